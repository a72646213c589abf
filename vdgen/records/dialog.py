"""One line of `dialogs/*.jsonl`. docs/format.md describes each field."""

from typing import Literal

from msgspec import Struct

DependencyKind = Literal["entity", "concept", "ellipsis"]
Form = Literal["new", "pronoun", "description", "position"]


class Step(Struct, gc=False):
    op: str
    inputs: tuple[int, ...]
    args: tuple[str, ...]
    refs: tuple[tuple[int, int], ...]
    objects: tuple[str, ...]
    """The objects certainly in the set that the step yields."""
    value: str
    """The concept, number, `yes` or `no` that the step yields; empty for a set."""


class Mention(Struct, gc=False):
    start: int
    end: int
    step: int
    form: Form
    objects: tuple[str, ...]


class Dependency(Struct, gc=False):
    round: int
    kind: DependencyKind
    steps: tuple[int, ...]
    needed: bool


class Decoy(Struct, frozen=True, gc=False):
    kind: Literal["", "present", "absent"]
    original: str
    replacement: str


NO_DECOY = Decoy("", "", "")


class Caption(Struct, gc=False):
    text: str
    program: list[Step]
    mentions: list[Mention]
    compound: str
    template: str


class Turn(Struct, gc=False):
    round: int
    question: str
    answer: str
    answer_type: str
    compound: str
    template: str
    depends_on: list[Dependency]
    mentions: list[Mention]
    program: list[Step]
    witness: list[str]
    decoy: Decoy
    twin: str


class Dialog(Struct, gc=False):
    id: str
    split: str
    scene_id: str
    image: str
    caption: Caption
    turns: list[Turn]
