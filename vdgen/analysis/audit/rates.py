"""Rates with intervals that allow for the turns on one photo standing or falling together."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

_Z = 1.959964


class Rate(Struct):
    count: int
    share: float
    low: float
    high: float
    """Wilson's 95% interval."""


def rate(photos: Sequence[str], holds: Sequence[bool]) -> Rate:
    """From each turn's photo, and whether something holds of the turn."""
    total, count = len(holds), sum(holds)
    share = count / total
    sizes, hits = Counter(photos), Counter(photo for photo, held in zip(photos, holds, strict=True) if held)
    if 0 < count < total and len(sizes) > 1:
        spread = sum((hits[photo] - share * size) ** 2 for photo, size in sizes.items()) * len(sizes) / (len(sizes) - 1)
        effective = total / max(spread / (total * share * (1 - share)), 1)
    else:  # nothing shows how alike a photo's turns are, so they count as one
        effective = len(sizes)
    pull = _Z**2 / effective
    centre, margin = share + pull / 2, sqrt(pull * share * (1 - share) + pull**2 / 4)
    return Rate(count, share, max((centre - margin) / (1 + pull), 0), min((centre + margin) / (1 + pull), 1))
