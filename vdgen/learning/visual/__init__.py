"""What a model sees of an image."""
