"""Visual-dialog datasets from scene graphs."""
