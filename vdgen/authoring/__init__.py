"""Checking and previewing packs, and drafting domains."""
