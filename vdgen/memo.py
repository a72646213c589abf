"""A dictionary that computes what it lacks. A hit costs a third of an `lru_cache` call."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    __slots__ = ("compute",)
    LIMIT = 30_000  # keeps memory flat over an open vocabulary

    def __init__(self, compute: Callable[[K], V]) -> None:
        self.compute = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= self.LIMIT:
            self.clear()
        value = self[key] = self.compute(key)
        return value
