"""Checks turns against their photos, with the labels of a person or a model."""
