"""How much the search asks of a question. It starts high each round, and comes down as proposals fail."""

from enum import IntEnum
from typing import NamedTuple

from vdgen.programs.trust import Trust


class Demand(IntEnum):
    ANY = 0
    USEFUL = 1
    """It mostly needs the history, or at least leaves the next question something to refer to."""
    NEEDED = 2
    """It needs the history."""
    STAYING = 3
    """It needs the history and brings up no other object, so that "it" lasts."""
    FAR = 4
    """It needs a round before the previous one."""


class Phase(NamedTuple):
    demand: Demand
    draws: int = 0
    """Proposals drawn by weight. With none, every compound is swept."""


class Thoroughness(NamedTuple):
    phases: tuple[Phase, ...]
    proposals: int
    """The most that one pass of a sweep spends on a compound."""
    passes: float
    restarts: tuple[int, ...]
    """A scene's first dialog is begun again if it runs out of questions, as another opening may leave more to ask.

    For each new attempt: by how many rounds the best so far may fall short of the least, for it to be worth making.
    """
    later_restarts: tuple[int, ...]


def thoroughness(trust: Trust) -> Thoroughness:
    """Complete scenes offer plenty, so drawing is quickest. Partial ones offer little, so nothing may be missed."""
    staying, needed, useful, any_ = map(Phase, (Demand.STAYING, Demand.NEEDED, Demand.USEFUL, Demand.ANY))
    if trust.photo:  # most of its scenes only just have enough
        return Thoroughness((staying, needed, any_), 8, 1.5, (3, 3, *[2] * 8, *[1] * 20), (3, 2, *[1] * 4))
    if trust.closed:
        return Thoroughness((staying, needed, useful, any_), 24, 2.0, (2, 1, 1, 1), (2,))
    drawing = Phase(Demand.FAR, 18), Phase(Demand.USEFUL, 12), Phase(Demand.ANY, 20)
    return Thoroughness((*drawing, any_), 3, 3.0, (2, 1, 1, 1), (2, 1, 1, 1))
