"""The sample of scenes and dialogs that the report's browser holds."""

from collections.abc import Sequence
from heapq import nsmallest
from math import ceil, sqrt

import msgspec
from msgspec import Struct

from vdgen.analysis.pages.pictures import embedded_picture
from vdgen.analysis.pages.render import script_json
from vdgen.analysis.report.guesses import Guess, Guesses
from vdgen.analysis.sampling import lot, with_dialogs
from vdgen.analysis.transcript import object_label
from vdgen.errors import VdgenError
from vdgen.records.dialog import Dialog
from vdgen.scenes.domain import Domain
from vdgen.scenes.scene import Scene, attribute_of, value_of
from vdgen.storage.dataset import Dataset
from vdgen.storage.image_folder import ImageFolder
from vdgen.storage.writer import drop_lone_twins

MAX_BYTES = 17_000_000
"""The rest of the page stays well under a megabyte, as it lists only the commonest of anything."""
_DIALOGS_PER_SCENE = 5
_PICTURE_SIDE = 720
_CANVAS = (480, 320)


class ShownObject(Struct):
    id: str
    label: str
    box: list[float]
    """Left, top, width and height, as shares of the picture."""
    attributes: dict[str, str]
    noun: str


class ShownScene(Struct):
    id: str
    picture: str
    """A `data:` URL; empty if the scene is to be drawn."""
    aspect: float
    placement: str
    """What the boxes come from: `boxes`, `positions` or `none`."""
    objects: list[ShownObject]
    dialogs: list[Dialog]
    guesses: dict[str, dict[int, Guess]]


def gallery(
    dataset: Dataset, split: str | None, count: int, seed: int, images: ImageFolder | None, guesses: Guesses | None
) -> list[msgspec.Raw]:
    """Up to `count` encoded scenes, within the budget of bytes. Those with predictions and images come first."""

    def rank(scene: Scene) -> tuple[float, ...]:
        unseen = bool(images and not images.find(scene.image, scene.id))
        return bool(guesses and not guesses.covers(scene)), unseen, lot(seed, scene.id)

    scenes = ((block, scene) for block in dataset.blocks(split) for scene in block.scenes())
    chosen = nsmallest(count, scenes, key=lambda pair: rank(pair[1]))
    if guesses and not guesses.prepare({scene.id for _, scene in chosen}):
        raise VdgenError(f"{guesses.path}: has no prediction for a dialog of {dataset.path}")
    if images and not any(images.find(scene.image, scene.id) for _, scene in chosen):
        raise VdgenError(f"{images.path}: has none of the scenes' images, such as {chosen[0][1].image!r}")
    shown, room = {}, MAX_BYTES
    for scene, dialogs in with_dialogs((block, scene.id) for block, scene in chosen):
        encoded = script_json(_shown(scene, dialogs, dataset.domain, images, guesses))
        if len(encoded) <= room:
            shown[scene.id], room = msgspec.Raw(encoded), room - len(encoded)
        elif room < MAX_BYTES / 20:
            break
    return [shown[scene.id] for _, scene in chosen if scene.id in shown]


def _shown(
    scene: Scene, dialogs: Sequence[Dialog], domain: Domain, images: ImageFolder | None, guesses: Guesses | None
) -> ShownScene:
    guessed = {dialog.id: guesses.for_dialog(dialog, scene) for dialog in dialogs} if guesses else {}
    first = sorted(dialogs, key=lambda dialog: not guessed.get(dialog.id))[:_DIALOGS_PER_SCENE]
    twins = {turn.twin for dialog in first for turn in dialog.turns}
    kept = drop_lone_twins([dialog for dialog in dialogs if dialog in first or dialog.id in twins])
    path = images.find(scene.image, scene.id) if images else None
    placement, boxes = _boxes(scene)
    objects = []
    for item, box in zip(scene.objects, boxes, strict=True):
        attributes = {attribute_of(fact): value_of(fact) for fact in reversed(item.attributes)}
        box = [round(share, 4) for share in box] if placement == "boxes" or not path else []
        noun = attributes.get(domain.noun, "object")
        objects.append(ShownObject(item.id, object_label(item, domain), box, attributes, noun))
    width, height = (scene.width, scene.height) if placement == "boxes" and scene.width and scene.height else _CANVAS
    picture = embedded_picture(path, _PICTURE_SIDE) if path else ""
    guessed = {dialog.id: guessed[dialog.id] for dialog in kept if guessed.get(dialog.id)}
    return ShownScene(scene.id, picture, width / height, placement, objects, kept, guessed)


def _boxes(scene: Scene) -> tuple[str, list[list[float]]]:
    """Without boxes, objects are drawn as seen from above, or else in a grid."""
    objects = scene.objects
    if any(item.box for item in objects):
        size = (scene.width or 1, scene.height or 1) * 2
        return "boxes", [[length / whole for length, whole in zip(item.box, size, strict=False)] for item in objects]
    if all(item.position for item in objects):
        placement, points = "positions", [(item.position[0], -item.position[1]) for item in objects]
    else:
        across = ceil(sqrt(len(objects)))
        placement, points = "none", [(index % across, index // across) for index in range(len(objects))]
    columns, rows = (_spread(along) for along in zip(*points, strict=True))
    return placement, [[0.05 + 0.8 * x, 0.1 + 0.7 * y, 0.1, 0.15] for x, y in zip(columns, rows, strict=True)]


def _spread(values: Sequence[float]) -> list[float]:
    low, span = min(values), max(values) - min(values)
    return [(value - low) / span if span else 0.5 for value in values]
