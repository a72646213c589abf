"""What verification finds."""

from typing import Literal

from msgspec import Struct

Promise = Literal["right", "clear", "honest", "visual", "whole", "held out"]
_NAMES = {
    "right": "promise 1 (right)",
    "clear": "promise 2 (clear)",
    "honest": "promise 3 (honest about context)",
    "visual": "promise 4 (visual)",
    "whole": "not whole",
    "held out": "hold-out",
}


class BrokenError(Exception):
    def __init__(self, promise: Promise, cause: str) -> None:
        self.promise, self.cause = promise, cause


class Fault(Struct, frozen=True):
    promise: Promise
    cause: str
    dialog: str = ""
    round: int | None = None

    def __str__(self) -> str:
        place = self.dialog + ("" if self.round is None else f", round {self.round}")
        return ": ".join(filter(None, (place, _NAMES[self.promise], self.cause)))
