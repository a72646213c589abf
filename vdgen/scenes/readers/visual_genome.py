"""Visual Genome's `scene_graphs.json`, from which GQA was cleaned."""

from collections import Counter
from typing import Any

import msgspec
from msgspec import Struct

from vdgen.scenes.draft import Draft
from vdgen.scenes.readers.gqa import Boxed, Photo

_NAMELESS = ("unnamed object",)


class _Object(Boxed, gc=False):
    object_id: int | str
    names: tuple[str, ...] = ()
    name: str = ""


class _End(Struct, gc=False):
    object_id: int | str


class _Relationship(Struct, gc=False):
    predicate: str
    subject_id: int | str | None = None
    object_id: int | str | None = None
    subject: _End | None = None
    """Some releases spell out both ends."""
    object: _End | None = None


class _Scene(Photo, gc=False):
    objects: list[_Object]
    relationships: list[_Relationship] | None = None


def read_visual_genome(data: dict[str, Any], default_id: str) -> Draft:
    scene = msgspec.convert(data, _Scene, strict=False)
    objects = []
    uses: Counter[str] = Counter()
    for item in scene.objects:
        object_id = str(item.object_id)
        uses[object_id] += 1
        if uses[object_id] > 1:  # edges stay with the first; the repeat still blocks what it might make untrue
            object_id += f"~{uses[object_id]}"
        names = tuple(name for name in (*item.names, item.name) if name.strip())
        objects.append(item.draft(object_id, names or _NAMELESS))
    edges = [
        (_id_of(link.subject, link.subject_id), link.predicate, _id_of(link.object, link.object_id))
        for link in scene.relationships or ()
    ]
    return scene.draft(default_id, objects, edges, data)


def _id_of(end: _End | None, stated: int | str | None) -> str:
    return str(end.object_id if end else stated)
