"""The questions found so far on a scene, so that its later dialogs need not search for them again."""

from collections.abc import Hashable
from enum import IntEnum
from typing import Any, NamedTuple

from msgspec import Struct

from vdgen.programs.primitives import Args
from vdgen.promises.reading import Reference


class Scope(IntEnum):
    """How long the questions that a compound can ask stay the same."""

    SCENE = 0
    FOCUS = 1
    """Until the dialog turns to another object."""
    ROUND = 2
    """Until another value, number or group is said, or an ellipsis would borrow something else."""


class Replacement(NamedTuple):
    """A decoy that passed the sanity rules."""

    original: Args
    words: Args
    absent: bool


class Finding(Struct, eq=False, gc=False):
    """A question with a certain answer, and what judging it has shown so far."""

    keys: list[Any]
    references: dict[int, Reference]
    decoy: Replacement | None
    rate: float = 1.0
    witnesses: int = -1
    """Those that a dialog has ruled out too."""
    idle: bool = False
    """Whether it can be answered without the history."""


class Findings(dict[Hashable, Finding]):
    """One compound's, in one scope."""

    effort = 0.0
    """About 1 when as many proposals have failed as there are ways to fill its slots."""
