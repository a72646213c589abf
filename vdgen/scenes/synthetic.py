"""CLEVR-style scenes without a renderer: the same objects, spacing and camera."""

from collections.abc import Iterator
from math import hypot, pi
from random import Random
from typing import Any, NamedTuple

from vdgen.scenes import camera
from vdgen.scenes.camera import BEHIND, RADII, RIGHT, dot
from vdgen.scenes.read import DEFAULT_SPLIT, SceneReader
from vdgen.scenes.readers.raw import RawScene
from vdgen.scenes.scene import Scene

_OBJECT_COUNTS = (3, 10)
_HALF_FIELD = 3.0
_MIN_GAP = 0.25
"""Between the footprints of two objects."""
_MIN_OFFSET = 0.4
"""Between two centres along each of the camera's axes, so that every pair has a left and a front."""
_MIN_VISIBLE_PIXELS = 200
_TRIES = 50
_CHOICES = {
    "color": ("gray", "red", "blue", "green", "brown", "purple", "cyan", "yellow"),
    "material": ("metal", "rubber"),
    "shape": ("cube", "sphere", "cylinder"),
}
_DIRECTIONS = {
    "left": (-RIGHT[0], -RIGHT[1], 0.0),
    "right": RIGHT,
    "front": (-BEHIND[0], -BEHIND[1], 0.0),
    "behind": BEHIND,
}
_GRID = [(x / 3, y / 3) for x in range(-3, 4) for y in range(-3, 4) if x * x + y * y < 9]
"""Points spread over a disc, at which visibility is tested."""


class _Spot(NamedTuple):
    size: str
    coordinates: tuple[float, float, float]
    position: tuple[float, float, float]


def synthetic_scenes(count: int, seed: int = 0) -> Iterator[Scene]:
    """Each scene depends only on the seed and its index, so a longer run starts with a shorter one's scenes."""
    reader = SceneReader("clevr")
    for raw in raw_synthetic_scenes(count, seed):
        scene, _ = reader.read(raw)
        scene.split = DEFAULT_SPLIT
        yield scene


def raw_synthetic_scenes(count: int, seed: int) -> Iterator[RawScene]:
    for index in range(count):
        yield RawScene(sample_clevr_scene(seed, index), f"synthetic scene {index + 1:,}", "")


def sample_clevr_scene(seed: int, index: int) -> dict[str, Any]:
    """One scene in the format of CLEVR's files."""
    random = Random(f"{seed}/{index}")  # a string seed is hashed with SHA-512
    count = random.randint(*_OBJECT_COUNTS)
    jittered = [number + random.uniform(-camera.JITTER, camera.JITTER) for number in camera.LOCATION]
    viewpoint = (dot(jittered, RIGHT), dot(jittered, BEHIND), jittered[2])
    while True:
        spots = _place(random, count)
        pixels = camera.project([spot.position for spot in spots], viewpoint)
        objects = [
            {
                "size": spot.size,
                **{attribute: random.choice(values) for attribute, values in _CHOICES.items()},
                "3d_coords": spot.coordinates,
                "pixel_coords": [column, row, round(depth, 4)],
            }
            for spot, (column, row, depth) in zip(spots, pixels, strict=True)
        ]
        if spots and _all_visible(objects):
            break
    return {
        "image_index": index,
        "image_filename": f"synthetic_{seed}_{index:06d}.png",
        "width": camera.OFFICIAL_SIZE[0],
        "height": camera.OFFICIAL_SIZE[1],
        "objects": objects,
        "directions": _DIRECTIONS,
        "relationships": {
            "left": _beyond(spots, 0, -1),
            "right": _beyond(spots, 0, 1),
            "front": _beyond(spots, 1, -1),
            "behind": _beyond(spots, 1, 1),
        },
    }


def _place(random: Random, count: int) -> list[_Spot]:
    """Empty if an object finds no room. Large ones fail more often, which is why CLEVR has more small ones."""
    spots: list[_Spot] = []
    for _ in range(count):
        size = random.choice(("small", "large"))
        radius = RADII[size]
        for _ in range(_TRIES):
            x, y = (2 * random.random() - 1) * _HALF_FIELD, (2 * random.random() - 1) * _HALF_FIELD
            right, behind = x * RIGHT[0] + y * RIGHT[1], x * BEHIND[0] + y * BEHIND[1]
            for _, _, (other_right, other_behind, other_radius) in spots:
                across, along = abs(right - other_right), abs(behind - other_behind)
                if (
                    across < _MIN_OFFSET
                    or along < _MIN_OFFSET
                    or hypot(across, along) < radius + other_radius + _MIN_GAP
                ):
                    break
            else:
                spots.append(_Spot(size, (round(x, 4), round(y, 4), radius), (right, behind, radius)))
                break
        else:
            return []
    return spots


def _all_visible(objects: list[dict[str, Any]]) -> bool:
    """Takes each outline for the ellipse in its box."""
    nearer: list[tuple[float, float, float, float]] = []
    for item in sorted(objects, key=lambda item: item["pixel_coords"][2]):
        x, y, _ = pixel = item["pixel_coords"]
        box = camera.estimate_box(pixel, RADII[item["size"]], item["shape"], camera.OFFICIAL_SIZE[0])
        wide, tall = box[2] / 2, box[3] / 2
        points = None
        for other_x, other_y, other_wide, other_tall in nearer:
            if abs(x - other_x) < wide + other_wide and abs(y - other_y) < tall + other_tall:
                points = [
                    (across, down)
                    for across, down in points or _GRID
                    if hypot((x + across * wide - other_x) / other_wide, (y + down * tall - other_y) / other_tall) > 1
                ]
                if len(points) / len(_GRID) * pi * wide * tall < _MIN_VISIBLE_PIXELS:
                    return False
        nearer.append((x, y, wide, tall))
    return True


def _beyond(spots: list[_Spot], axis: int, sign: int) -> list[list[int]]:
    offsets = [sign * spot.position[axis] for spot in spots]
    return [[index for index, offset in enumerate(offsets) if offset > anchor] for anchor in offsets]
