"""Dataset folders: writing, reading and exporting."""
