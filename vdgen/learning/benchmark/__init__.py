"""Trains models on an equal budget, and compares them."""
