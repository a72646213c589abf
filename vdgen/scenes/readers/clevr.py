"""Scenes from the CLEVR renderer and its forks, such as Super-CLEVR."""

from typing import Any

import msgspec
from msgspec import Struct, field

from vdgen.scenes import camera
from vdgen.scenes.camera import RADII, Vector, dot
from vdgen.scenes.draft import Draft, DraftObject
from vdgen.scenes.images import image_stem
from vdgen.scenes.limits import MalformedScene

Triple = tuple[float, float, float]
_FIRST_RELATIONS = ("left", "front")


class _Object(Struct):
    coordinates: Triple | None = field(default=None, name="3d_coords")
    position: Triple | None = None
    """What detectors call the coordinates."""
    pixel_coords: list[float | list[float]] | None = None
    """Column, row and depth. Super-CLEVR nests them in a list with the image's size."""
    bbox: Any = None


class _Directions(Struct):
    right: Triple | None = None
    behind: Triple | None = None


class _Scene(Struct):
    objects: list[_Object]
    image_filename: str | None = None
    split: str | None = None
    width: float | None = None
    height: float | None = None
    directions: _Directions | None = None
    relationships: dict[str, list[list[int]]] | None = None


def read_clevr(data: dict[str, Any], default_id: str) -> Draft:
    scene = msgspec.convert(data, _Scene, strict=False)
    axes = scene.directions or _Directions()
    camera_known = axes.right and axes.behind
    right, behind = axes.right or camera.RIGHT, axes.behind or camera.BEHIND
    points = [item.coordinates or item.position for item in scene.objects]
    positions = [(dot(point, right), dot(point, behind), point[2]) if point else () for point in points]
    pixels = [_pixel(item) for item in scene.objects]
    width, height = _image_size(scene, positions, pixels)
    objects = []
    for index, (item, values) in enumerate(zip(scene.objects, data["objects"], strict=True)):
        position, pixel = positions[index], pixels[index]
        box: list[Any] = []
        if isinstance(item.bbox, dict):
            box = [item.bbox.get(key) for key in ("x", "y", "width", "height")]
        elif pixel and (camera_known or scene.relationships):
            # Objects rest on the ground, so without a known size their height gives their radius.
            radius = RADII.get(str(values.get("size"))) or (position[2] if position else RADII["small"])
            box = camera.estimate_box(pixel, radius, values.get("shape"), max(width, height) or camera.OFFICIAL_SIZE[0])
        objects.append(DraftObject(str(index), box, position if camera_known else (), values=values))
    image = scene.image_filename or ""
    edges = _edges(scene.relationships or {}, len(objects))
    return Draft(image_stem(image) or default_id, objects, edges, scene.split or "", image, width, height, data)


def _pixel(item: _Object) -> Vector:
    numbers = item.pixel_coords
    if not numbers:
        return ()
    pixel = msgspec.convert(numbers[0] if isinstance(numbers[0], list) else numbers, list[float])
    return pixel if len(pixel) == 3 and pixel[2] > 0 else ()


def _image_size(scene: _Scene, positions: list[Any], pixels: list[Vector]) -> tuple[float, float]:
    if scene.width and scene.height:
        return scene.width, scene.height
    match scene.objects and scene.objects[0].pixel_coords:
        case [list(), [float(width), float(height)]]:
            return width, height
    if pixels and all(pixels) and all(positions):
        return camera.estimate_image_size(positions, pixels)
    return camera.OFFICIAL_SIZE if camera.fits(list(filter(None, pixels)), *camera.OFFICIAL_SIZE) else (0, 0)


def _edges(relationships: dict[str, list[list[int]]], count: int) -> list[tuple[str, str, str]]:
    """In a fixed order, so that the same direction of each pair is kept however the file orders its keys."""
    edges = []
    for relation in sorted(relationships, key=lambda name: (name not in _FIRST_RELATIONS, name)):
        lists = relationships[relation]
        if len(lists) != count:
            raise MalformedScene(f"relationships[{relation!r}] has {len(lists)} lists for {count} objects")
        for anchor, subjects in enumerate(lists):
            name = str(anchor)
            edges += [(str(subject), relation, name) for subject in subjects]
    return edges
