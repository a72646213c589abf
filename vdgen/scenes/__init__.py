"""Domains, scenes and their readers."""
