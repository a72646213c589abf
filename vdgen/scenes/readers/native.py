"""vdgen's own form: as datasets store it, or as people write it, with most fields left out."""

from typing import Any

import msgspec
from msgspec import Struct

from vdgen.scenes.draft import Draft, DraftObject
from vdgen.scenes.images import image_stem
from vdgen.scenes.scene import UNTYPED

Id = str | int
Attributes = list[str] | dict[str, Any] | None
"""`["color=red"]`, `["red"]` or `{"color": "red"}`."""
_OBJECT_FIELDS = ("id", "box", "position", "attributes")


class _Object(Struct):
    id: Id | None = None
    box: list[Any] | None = None
    position: list[float] | None = None
    attributes: Attributes = None


class _Edge(Struct):
    subject: Id
    relation: str
    object: Id


class _Scene(Struct):
    objects: list[_Object]
    id: Id | None = None
    split: str | None = None
    image: str | None = None
    width: float | None = None
    height: float | None = None
    facts: Attributes = None
    relations: list[_Edge | tuple[Id, str, Id]] | None = None


def read_native(data: dict[str, Any], default_id: str) -> Draft:
    scene = msgspec.convert(data, _Scene, strict=False)
    objects = []
    for index, (item, fields) in enumerate(zip(scene.objects, data["objects"], strict=True)):
        values = {key: value for key, value in fields.items() if key not in _OBJECT_FIELDS} | _values(item.attributes)
        object_id = str(index if item.id is None else item.id)
        objects.append(DraftObject(object_id, item.box or (), item.position or (), values=values))
    triples = (edge if isinstance(edge, tuple) else msgspec.structs.astuple(edge) for edge in scene.relations or ())
    edges = [(str(subject), relation, str(target)) for subject, relation, target in triples]
    image = scene.image or ""
    scene_id = image_stem(image) or default_id if scene.id is None else str(scene.id)
    values = data | _values(scene.facts)
    return Draft(scene_id, objects, edges, scene.split or "", image, scene.width or 0, scene.height or 0, values)


def _values(attributes: Attributes) -> dict[str, Any]:
    if isinstance(attributes, dict):
        return attributes
    values: dict[str, list[str]] = {}
    for fact in attributes or ():
        attribute, typed, word = fact.partition("=")
        values.setdefault(attribute.strip() if typed else UNTYPED, []).append(word if typed else fact)
    return values
