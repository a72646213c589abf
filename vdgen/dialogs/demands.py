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
    FAR = 3
    """It needs a round before the previous one."""


class Phase(NamedTuple):
    demand: Demand
    draws: int = 0
    """Proposals drawn by weight. With none, every compound is tried once."""


def phases(trust: Trust) -> tuple[Phase, ...]:
    """Complete scenes offer plenty, so drawing is quickest. Partial ones offer little, so nothing may be missed."""
    last_resort = Phase(Demand.USEFUL), Phase(Demand.ANY), Phase(Demand.ANY)
    if trust.photo:
        return *[Phase(Demand.NEEDED)] * 2, *[Phase(Demand.ANY)] * 4
    if trust.closed:
        return *[Phase(Demand.NEEDED)] * 4, *[Phase(Demand.USEFUL)] * 2, *last_resort, Phase(Demand.ANY)
    return Phase(Demand.FAR, 18), Phase(Demand.USEFUL, 20), *last_resort


def restarts(trust: Trust, *, first: bool) -> tuple[int, ...]:
    """A dialog that runs out of questions is begun again, as another opening may leave more to ask.

    For each new attempt: by how many rounds the best so far may fall short of the least, for it to be worth making.
    """
    if trust.photo:  # most of its scenes only just have enough
        return (3, 3, *[2] * 6) if first else (3, 2, 1)
    return (2, 1, 1, 1) if first or not trust.closed else (2,)
