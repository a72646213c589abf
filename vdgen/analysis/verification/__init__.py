"""Checks a stored dataset against its scene graphs: `vdgen verify`."""
