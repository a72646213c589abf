"""Which places lie clearly beyond which, from their positions and boxes."""

from bisect import bisect_right
from collections.abc import Sequence
from math import inf, log2

from vdgen.scenes.domain_file import Axis

Place = tuple[Sequence[float], Sequence[float]]
"""A box as shares of the image, and a position. Either may be empty."""

_POSITION = {"x": 0, "y": 1, "z": 2}


def measurable(axis: Axis, places: Sequence[Place]) -> bool:
    part = axis.measure in _POSITION
    return any(place[part] for place in places)


def clearly_beyond(axis: Axis, sign: int, places: Sequence[Place]) -> list[int]:
    """For each place, the bitset of the places that exceed it by the axis's margin."""
    spans = _spans(axis, sign, places)
    starts = sorted([(start, 1 << index) for index, (start, _) in enumerate(spans)])
    from_rank = [0] * (len(starts) + 1)
    for rank in range(len(starts) - 1, -1, -1):
        from_rank[rank] = from_rank[rank + 1] | starts[rank][1]
    return [from_rank[bisect_right(starts, (end, inf))] for _, end in spans]


def _spans(axis: Axis, sign: int, places: Sequence[Place]) -> list[tuple[float, float]]:
    pad, unknown = axis.margin / 2, (-inf, inf)
    if axis.measure in _POSITION:
        at = _POSITION[axis.measure]
        return [((x := sign * position[at]) - pad, x + pad) if position else unknown for _, position in places]
    if axis.measure == "area":
        return [((x := sign * log2(box[2] * box[3])) - pad, x + pad) if box else unknown for box, _ in places]
    at, extent = int(axis.measure == "box_y"), axis.extent / 2
    return [
        ((x := sign * (box[at] + box[at + 2] / 2)) - (reach := pad + extent * box[at + 2]), x + reach)
        if box
        else unknown
        for box, _ in places
    ]


def overlap(first: Sequence[float], second: Sequence[float]) -> float:
    """The share of the smaller box that the other covers."""
    width = min(first[0] + first[2], second[0] + second[2]) - max(first[0], second[0])
    height = min(first[1] + first[3], second[1] + second[3]) - max(first[1], second[1])
    if width <= 0 or height <= 0:
        return 0.0
    return width * height / min(first[2] * first[3], second[2] * second[3])
