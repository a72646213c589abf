"""Lays out the sunburst of questions' first words, on a canvas whose origin is its centre."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import cos, degrees, pi, sin
from typing import NamedTuple

from vdgen.analysis.report.survey import OPENING_WORDS

_HOLE, _RING = 62, 66
RADIUS = _HOLE + _RING * OPENING_WORDS
_LEAST_SHARE = 0.003
_LETTER, _LINE = 6, 11.5  # roughly, the room that a label takes


class Wedge(NamedTuple):
    words: tuple[str, ...]
    share: float
    family: int
    """The rank of its first word, which decides its colour."""
    path: str
    label: str
    """Empty if there is no room."""
    label_transform: str


def sunburst(openings: Counter[tuple[str, ...]]) -> list[Wedge]:
    following: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for words, count in openings.items():
        for depth, word in enumerate(words):
            following[words[:depth]][word] += count
    total = openings.total()

    def ring(before: tuple[str, ...], start: float, family: int) -> Iterator[Wedge]:
        for rank, (word, count) in enumerate(sorted(following[before].items(), key=lambda item: (-item[1], item[0]))):
            if (share := count / total) < _LEAST_SHARE:
                return
            yield (wedge := _wedge((*before, word), start, share, family if before else rank))
            yield from ring(wedge.words, start, wedge.family)
            start += 2 * pi * share

    return list(ring((), 0, 0))


def _wedge(words: tuple[str, ...], start: float, share: float, family: int) -> Wedge:
    outer = _HOLE + _RING * len(words)
    inner, middle = outer - _RING, outer - _RING / 2
    sweep = 2 * pi * min(share, 0.9999)  # an arc that ends where it began is not drawn
    end, large = start + sweep, int(sweep > pi)
    path = (
        f"M{_point(outer, start)}A{outer} {outer} 0 {large} 1 {_point(outer, end)}"
        f"L{_point(inner, end)}A{inner} {inner} 0 {large} 0 {_point(inner, start)}Z"
    )
    word, letters, angle = words[-1], _RING // _LETTER, start + sweep / 2
    label = "I" if word == "i" else word if len(word) <= letters else f"{word[: letters - 1]}…"
    level = sweep * inner > _RING
    turn = 0 if level else degrees(angle) % 180 - 90
    transform = f"translate({_point(middle, angle)}) rotate({turn:.1f})"
    return Wedge(words, share, family, path, label if sweep * middle >= _LINE else "", transform)


def _point(radius: float, angle: float) -> str:
    """Angles run clockwise from the top."""
    return f"{radius * sin(angle):.1f} {-radius * cos(angle):.1f}"
