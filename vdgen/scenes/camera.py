"""CLEVR's camera, which looks at the origin from a jittered point. Positions here are (right, behind, up)."""

from collections.abc import Sequence
from math import hypot, sqrt

Vector = Sequence[float]

RIGHT = (0.6563112735748291, 0.7544902563095093, 0.0)
BEHIND = (-0.7544902563095093, 0.6563112735748291, 0.0)
LOCATION = (7.4811, -6.5076, 5.3437)
"""In the scene's own coordinates, like RIGHT and BEHIND."""
JITTER = 0.5
FOCAL_LENGTH = 35 / 32
"""As a share of the image's longer side."""
OFFICIAL_SIZE = (480, 320)
RADII = {"small": 0.35, "large": 0.7}
_COMMON_SIZES = (OFFICIAL_SIZE, (320, 240), (640, 480), *((side, side) for side in (64, 128, 224, 256, 512, 1024)))
_SIZE_TOLERANCE = 0.05
_DISTANCE = hypot(*LOCATION)
_SINE, _COSINE = LOCATION[2] / _DISTANCE, hypot(*LOCATION[:2]) / _DISTANCE
"""Of the angle by which the camera looks down."""
_FOOTPRINT = {"cube": 1.15}
"""Half the width that a shape shows, in radii, averaged over its rotations."""


def dot(first: Vector, second: Vector) -> float:
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


def project(positions: Sequence[Vector], camera: Vector) -> list[tuple[int, int, float]]:
    """The column, row and depth of each position in an image of the official size."""
    distance, across = hypot(*camera), hypot(camera[0], camera[1])
    back = [number / distance for number in camera]
    right = (-camera[1] / across, camera[0] / across, 0.0)
    up = (-back[2] * right[1], back[2] * right[0], sqrt(1 - back[2] ** 2))
    width, height = OFFICIAL_SIZE
    pixels = []
    for position in positions:
        depth = distance - dot(position, back)
        scale = FOCAL_LENGTH * width / depth
        column, row = width / 2 + scale * dot(position, right), height / 2 - scale * dot(position, up)
        pixels.append((round(column), round(row), depth))
    return pixels


def estimate_box(pixel: Vector, radius: float, shape: object, longer_side: float) -> list[float]:
    """Left, top, width and height around an object's projected centre."""
    column, row, depth = pixel
    half_width = half_height = radius * FOCAL_LENGTH * longer_side / depth
    if shape != "sphere":
        half_width *= _FOOTPRINT.get(str(shape), 1)
        half_height = half_height * _COSINE + half_width * _SINE
    half_width, half_height = half_width // 1 + 1, half_height // 1 + 1
    return [column - half_width, row - half_height, 2 * half_width, 2 * half_height]


def estimate_image_size(positions: Sequence[Vector], pixels: Sequence[Vector]) -> tuple[float, float]:
    """CLEVR files do not state the size, but the projection gives it away. Zeros if another camera took the image."""
    # column = width * (a + turn * b), where the turn is the camera's jitter. Least squares, leaning to no turn.
    aa = ab = a_column = b_column = 0.0
    bb = 1e-3
    for (right, behind, _), (column, _, depth) in zip(positions, pixels, strict=True):
        a, b = 0.5 + FOCAL_LENGTH * right / depth, FOCAL_LENGTH * behind / depth
        aa, ab, bb = aa + a * a, ab + a * b, bb + b * b
        a_column, b_column = a_column + a * column, b_column + b * column
    width = (a_column * bb - b_column * ab) / (aa * bb - ab * ab or 1)
    middles = [
        row + FOCAL_LENGTH * width * (behind * _SINE + up * _COSINE) / depth
        for (_, behind, up), (_, row, depth) in zip(positions, pixels, strict=True)
    ]
    height = 2 * sum(middles) / len(middles)
    for size in _COMMON_SIZES:
        if abs(width / size[0] - 1) < _SIZE_TOLERANCE and abs(height / size[1] - 1) < 2 * _SIZE_TOLERANCE:
            return size
    return (width // 1, height // 1) if fits(pixels, width, height) else (0, 0)


def fits(pixels: Sequence[Vector], width: float, height: float) -> bool:
    return all(0 <= column < width and 0 <= row < height for column, row, _ in pixels)
