"""Seeded choices that depend on a name alone, so that they hold for any order of reading."""

from hashlib import blake2b


def lot(seed: int, *names: object) -> float:
    """A number from 0 up to 1."""
    return int.from_bytes(blake2b(repr((seed, *names)).encode(), digest_size=6).digest()) / 2**48
