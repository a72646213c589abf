"""Scene files: finding them, streaming them, and one reader for each format."""
