"""A scene graph as vdgen understands it, whatever format it came in."""

from msgspec import Struct

# Attributes that readers set and no domain file declares.
PLURAL = "number=plural"  # one box around several things
UNTYPED = "other"  # an attribute word that the domain lacks


class SceneObject(Struct, gc=False):
    id: str
    box: list[float]
    """Left, top, width and height in pixels; empty if unknown."""
    position: list[float]
    """Distance to the camera's right, away from the camera and up, in scene units; empty if unknown."""
    attributes: list[str]
    """Facts such as `color=red`, in the domain's canonical words."""


class Edge(Struct, gc=False):
    """Reads "`subject` is `relation` `object`"."""

    subject: str
    relation: str
    object: str


class Scene(Struct, gc=False):
    id: str
    split: str
    image: str
    width: int
    height: int
    facts: list[str]
    """Facts about the whole scene, such as `location=outdoors`."""
    objects: list[SceneObject]
    relations: list[Edge]


def attribute_of(fact: str) -> str:
    return fact.partition("=")[0]


def value_of(fact: str) -> str:
    return fact.partition("=")[2]
