"""GQA's scene graphs."""

from typing import Any

import msgspec
from msgspec import Struct

from vdgen.scenes.draft import Draft, DraftObject
from vdgen.scenes.images import image_stem
from vdgen.scenes.limits import MalformedScene


class _Relation(Struct, gc=False):
    name: str
    object: str | int


class Boxed(Struct, kw_only=True, gc=False):
    """What objects in GQA and Visual Genome share. A bad box must not stop a run, so its numbers are unchecked."""

    x: Any = None
    y: Any = None
    w: Any = None
    h: Any = None
    attributes: tuple[str, ...] | None = None

    def draft(self, object_id: str, names: tuple[str, ...]) -> DraftObject:
        return DraftObject(object_id, (self.x, self.y, self.w, self.h), (), names, self.attributes or ())


class _Object(Boxed, gc=False):
    name: str
    relations: list[_Relation] | dict[str, _Relation] | None = None
    """A list in the files, and a mapping in GQA's documentation."""


class Photo(Struct, kw_only=True, gc=False):
    image_id: str | int | None = None
    id: str | int | None = None
    split: str | None = None
    width: float | None = None
    height: float | None = None

    def draft(self, name: str, objects: list[DraftObject], edges: list[tuple[str, str, str]], data: Any) -> Draft:
        name = next((str(stated) for stated in (self.image_id, self.id) if stated is not None), name)
        stem = image_stem(name)
        image = f"{name}.jpg" if name.endswith(stem) else name
        return Draft(stem, objects, edges, self.split or "", image, self.width or 0, self.height or 0, data, photo=True)


class _Scene(Photo, gc=False):
    objects: dict[str, _Object] | tuple[()]


def read_gqa(data: dict[str, Any], default_id: str) -> Draft:
    try:
        scene = msgspec.convert(data, _Scene, strict=False)
    except msgspec.ValidationError:
        _blame_object(data["objects"] or {})
        raise
    objects, edges = [], []
    for object_id, item in dict(scene.objects).items():
        objects.append(item.draft(object_id, (item.name,)))
        if item.relations:
            relations = item.relations.values() if isinstance(item.relations, dict) else item.relations
            for relation in relations:
                edges.append((object_id, relation.name, str(relation.object)))
    return scene.draft(default_id, objects, edges, data)


def _blame_object(objects: dict[str, Any]) -> None:
    """msgspec's messages leave out the keys of mappings."""
    for object_id, item in objects.items():
        try:
            msgspec.convert(item, _Object, strict=False)
        except msgspec.ValidationError as error:
            raise MalformedScene(f"object {object_id[:40]!r}: {error}") from None
