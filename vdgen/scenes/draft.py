"""A scene in its source's own words: what every format is read into, before a domain is applied."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct


class DraftObject(Struct, gc=False):
    id: str
    box: Sequence[Any] = ()
    """Left, top, width and height, unchecked; empty if the source has none."""
    position: Sequence[float] = ()
    names: tuple[str, ...] = ()
    """Its nouns, where the format sets them apart."""
    words: tuple[str, ...] = ()
    """Attribute words of no stated type."""
    values: Mapping[str, Any] = {}
    """Attribute names with a value or a list of values. It may hold other keys too."""


class Draft(Struct, gc=False):
    id: str
    objects: list[DraftObject]
    edges: list[tuple[str, str, str]]
    """Subject, label and object."""
    split: str = ""
    image: str = ""
    width: float = 0
    """Zero if unknown."""
    height: float = 0
    values: Mapping[str, Any] = {}
    """Attributes of the whole scene. It may hold other keys too."""
    photo: bool = False
    """Whether people drew its boxes on a photo. They then replace its labels for left and right."""
