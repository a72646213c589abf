"""The schema of a template pack."""

from typing import Annotated

from msgspec import Meta

from vdgen.scenes.domain_file import Entry

Id = Annotated[str, Meta(pattern=r"^[\w.-]+$")]


class ConditionalWording(Entry, frozen=True):
    text: str
    when: dict[str, str | tuple[str, ...]]
    """For each slot, the attributes, relations or values that this wording is for."""


class CompoundEntry(Entry, frozen=True):
    program: str = ""
    """Leave it out to add to an existing compound. With it, the entry replaces any of the same id."""
    tags: tuple[str, ...] = ()
    weight: Annotated[float, Meta(ge=0, le=1000)] | None = None
    """How often it is proposed, relative to the default of 1."""
    wordings: tuple[str | ConditionalWording, ...] = ()
    ellipses: tuple[str | ConditionalWording, ...] = ()
    """Wordings that borrow the operation, and every slot that they leave out, from the previous question."""
    follows: tuple[Id, ...] = ()
    """Other compounds after which the ellipses can be asked. Slots are matched by name."""


class PackFile(Entry, frozen=True):
    compounds: dict[Id, CompoundEntry] = {}  # noqa: RUF012
    captions: dict[Id, CompoundEntry] = {}  # noqa: RUF012
    """Statements. `{{ answer }}` is what the program yields; a yes/no program is stated only when it holds."""
