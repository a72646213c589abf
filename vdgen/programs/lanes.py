"""Arithmetic on many bitsets at once, laid side by side in one integer.

A lane holds one variant of a scene, with a bit for each object. Every value is a *pair*: the low half of the
integer holds what is certain in each lane and the high half what is possible. A set pairs two bitsets, a number
its two bounds, and a yes/no two *flags*, which are the lowest bits of the lanes.
"""

from collections.abc import Iterator
from functools import lru_cache


class Lanes:
    def __init__(self, width: int, count: int) -> None:
        self.width = width
        self.half = width * count
        self.low = (1 << self.half) - 1
        self.ones = self.low // ((1 << width) - 1)
        """A flag in every lane of the certain half."""
        self.both = self.ones | self.ones << self.half
        self.top = width - 1
        self.full = (1 << self.top) - 1
        """A lane without its top bit, which stays free to catch carries."""
        self.fill = self.full * self.both
        whole = (1 << 2 * self.half) - 1
        shifts = [1 << power for power in range(width.bit_length() - 1)]
        self._adders = [(shift, whole // ((1 << 2 * shift) - 1) * ((1 << shift) - 1)) for shift in shifts]
        self._single = count == 1

    def any(self, pair: int) -> int:
        """Flags for the lanes that are not empty."""
        return ((pair + self.fill) >> self.top) & self.both

    def either(self, pair: int) -> int:
        """Flags for the lanes that are not empty in one half or the other."""
        return (((pair >> self.half | pair & self.low) + self.fill) >> self.top) & self.ones

    def swap(self, pair: int) -> int:
        return pair >> self.half | (pair & self.low) << self.half

    def minus(self, pair: int, removed: int) -> int:
        """Certainly left is what is not even possibly removed."""
        return pair & (self.fill ^ (removed >> self.half | (removed & self.low) << self.half))

    def count(self, pair: int) -> int:
        if self._single:
            return (pair & self.low).bit_count() | (pair >> self.half).bit_count() << self.half
        for shift, mask in self._adders:
            pair = (pair & mask) + (pair >> shift & mask)
        return pair

    def greater(self, first: int, second: int) -> int:
        """Flags for the lanes where the first number exceeds the second."""
        return ((first + self.fill - second) >> self.top) & self.both


@lru_cache(maxsize=1024)
def lanes_for(bits: int, count: int) -> Lanes:
    return Lanes(1 << bits.bit_length(), count)


def indices(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
