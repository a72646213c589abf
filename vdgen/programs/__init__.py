"""Primitives, their notation and the bitset executor."""
