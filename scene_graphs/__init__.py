"""Built-in domain files and example scenes."""
