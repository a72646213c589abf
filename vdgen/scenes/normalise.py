"""The one path from a draft to a checked scene, whatever its source."""

from collections.abc import Sequence
from math import ceil, isfinite
from typing import Any

from msgspec import Struct

from vdgen.scenes.domain import Domain
from vdgen.scenes.draft import Draft
from vdgen.scenes.limits import MAX_OBJECTS, MalformedScene
from vdgen.scenes.scene import Edge, Scene, SceneObject
from vdgen.scenes.vocabulary import Vocabulary, check_length

BAD_BOX = "bad boxes dropped"
CLIPPED_BOX = "boxes clipped to the image"
SELF_LOOP = "self-loops dropped"
DANGLING_EDGE = "dangling edges dropped"
NO_GEOMETRY = "scenes without relationships or a known camera, so spatial questions were left out"
_MAX_PIXELS = 10**9


class Notes(Struct, gc=False):
    """What reading left out or could not place, one entry for each time."""

    skips: list[str] = []
    unknown_words: list[str] = []


class Normaliser:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self._vocabulary = Vocabulary(domain)
        self._opposites = {name: entry.opposite for name, entry in domain.relations.items()}
        self._computed = {name for name, entry in domain.relations.items() if entry.axes}

    def scene(self, draft: Draft) -> tuple[Scene, Notes]:
        if len(draft.objects) > MAX_OBJECTS:
            raise MalformedScene(f"it has {len(draft.objects):,} objects; the limit is {MAX_OBJECTS:,}")
        if not draft.id.strip():
            raise MalformedScene("its id is empty")
        notes = Notes()
        boxes = [_as_box(item.box) for item in draft.objects]
        width, height = _image_size(draft, boxes)
        objects = []
        object_facts = self._vocabulary.object_facts
        for item, box in zip(draft.objects, boxes, strict=True):
            try:
                facts, unknown, missing = object_facts(item.names, item.words, item.values)
                position = _position(item.position) if item.position else []
            except MalformedScene as error:
                raise MalformedScene(f"object {item.id[:40]!r}: {error}") from None
            if unknown or missing:
                notes.unknown_words += unknown
                notes.skips += [f"objects with no {attribute}" for attribute in missing]
            if box and (box[0] < 0 or box[1] < 0 or box[0] + box[2] > width or box[1] + box[3] > height):
                box = _clipped(box, width, height)
                if box and draft.photo:
                    notes.skips.append(CLIPPED_BOX)
            if item.box and not box:
                notes.skips.append(BAD_BOX)
            objects.append(SceneObject(item.id, box, position, list(facts)))
        edges = self._edges(draft, notes)
        if self._computed and len(objects) > 1 and not edges and not any(item.box or item.position for item in objects):
            notes.skips.append(NO_GEOMETRY)
        facts, unknown, _ = self._vocabulary.scene_facts(draft.values)
        notes.unknown_words += unknown
        scene_id, split, image = map(check_length, (draft.id, draft.split, draft.image))
        return Scene(scene_id, split, image, width, height, list(facts), objects, edges), notes

    def _edges(self, draft: Draft, notes: Notes) -> list[Edge]:
        ids = {item.id for item in draft.objects}
        check_length(max(ids, key=len, default=""))
        if len(ids) < len(draft.objects):
            listed = [item.id for item in draft.objects]
            raise MalformedScene(f"two objects have the id {max(listed, key=listed.count)!r}")
        dropped = self._computed if draft.photo else ()
        look_up, opposites = self._vocabulary.relation, self._opposites
        kept: dict[tuple[str, str, str], None] = {}
        for subject, label, target in draft.edges:
            relation, inverse = look_up(label)
            if subject not in ids or target not in ids:
                notes.skips.append(DANGLING_EDGE)
            elif subject == target:
                notes.skips.append(SELF_LOOP)
            elif relation and relation not in dropped:
                if inverse:
                    subject, target = target, subject
                opposite = opposites.get(relation)
                if opposite is None:
                    notes.unknown_words.append(f"relation={relation}")
                if (target, opposite, subject) not in kept:
                    kept[subject, relation, target] = None
        return [Edge(*edge) for edge in kept]


def _as_box(numbers: Sequence[Any]) -> list[float]:
    try:
        left, top, width, height = numbers
        left, top, width, height = box = [float(left), float(top), float(width), float(height)]
    except (TypeError, ValueError, OverflowError):
        return []
    return box if width > 0 and height > 0 and abs(left) + abs(top) + width + height < _MAX_PIXELS else []


def _clipped(box: list[float], width: int, height: int) -> list[float]:
    left, top = max(box[0], 0.0), max(box[1], 0.0)
    right, bottom = min(box[0] + box[2], width), min(box[1] + box[3], height)
    return [left, top, right - left, bottom - top] if right > left and bottom > top else []


def _image_size(draft: Draft, boxes: list[list[float]]) -> tuple[int, int]:
    """The stated size, or else the extent of the boxes."""
    if not (0 <= draft.width < _MAX_PIXELS and 0 <= draft.height < _MAX_PIXELS):
        raise MalformedScene(f"{draft.width:g} by {draft.height:g} is not the size of an image")
    width = draft.width or max([0, *(box[0] + box[2] for box in boxes if box)])
    height = draft.height or max([0, *(box[1] + box[3] for box in boxes if box)])
    return ceil(width), ceil(height)


def _position(numbers: Sequence[float]) -> list[float]:
    if len(numbers) != 3 or not isfinite(sum(numbers)):
        raise MalformedScene("a position is three finite numbers")
    return [round(number, 4) + 0.0 for number in numbers]  # adding zero turns -0.0 into 0.0
