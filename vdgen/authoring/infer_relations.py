"""The relations and spots of a drafted domain, from the scenes' edges and geometry."""

import re
from itertools import product
from typing import Any

import msgspec
from msgspec.structs import replace

from vdgen.authoring.survey import Survey
from vdgen.scenes.domain import load_domain
from vdgen.scenes.domain_file import RelationEntry

_CLEVR_SPAN = 8.0
"""The width of the space that CLEVR's objects fill, for which its margins were chosen."""
_OPPOSITES = (("left", "right"), ("front", "behind"), ("above", "below"), ("inside", "containing"))
_SYMMETRIC = re.compile(r"next to|near|nearby|beside|by|close to|adjacent to|touching|opposite|across from|far from")
_PREPOSITION = re.compile(
    r"(on|in|inside|into|at|atop|above|over|below|under|underneath|beneath|behind|front|left|right|against|around|"
    rf"outside|within|along|(north|south|east|west) of|{_SYMMETRIC.pattern})\b.*"
)
_PHRASES = {"left": "to the left of", "right": "to the right of", "front": "in front of"}


def relation_entries(survey: Survey) -> dict[str, dict[str, Any]]:
    entries = _computed(survey)
    known = load_domain("clevr").relation_labels
    for label in sorted(survey.relations.words):
        said = " ".join("".join(filter(str.isprintable, label)).replace("_", " ").split()).removeprefix("is ")
        name = known[said][0] if said in known else said or "related to"
        if survey.photo and name in ("front", "behind"):  # a box shows no depth
            name = said
        spatial = bool(_PREPOSITION.fullmatch(name))
        entry = entries.setdefault(name, RelationEntry(words=(_PHRASES.get(name, name),), spatial=spatial))
        if label not in (name, *entry.words):
            entries[name] = replace(entry, aliases=(*entry.aliases, label))
    pairs = [*_OPPOSITES, *((name, name) for name in entries if _SYMMETRIC.fullmatch(name))]
    for first, second in pairs:
        if first in entries and second in entries:
            entries[first] = replace(entries[first], opposite=second)
            entries[second] = replace(entries[second], opposite=first)
    if survey.photo:  # people label too few of a photo's edges for most of them to be trusted
        entries = {name: entry if entry.axes else replace(entry, spatial=False) for name, entry in entries.items()}
    elif "on" in entries and (under := [name for name in entries if name in ("under", "underneath", "beneath")]):
        # A table may be said to be under its lamp, so "no" would be unsafe.
        entries["on"] = replace(entries["on"], opposite="supporting")
        entries["supporting"] = replace(entries.get("supporting", RelationEntry()), opposite="on", like=tuple(under))
    return {name: msgspec.to_builtins(entry) for name, entry in entries.items()}


def _computed(survey: Survey) -> dict[str, RelationEntry]:
    """As CLEVR has them if there are positions, and as GQA has them if there are only boxes."""
    if survey.positions and (scale := _span(survey) / _CLEVR_SPAN):
        entries = {}
        for name, entry in load_domain("clevr").relations.items():
            axes = [
                axis if axis.measure.startswith("box") else replace(axis, margin=_rounded(axis.margin * scale))
                for axis in entry.axes
                if survey.boxes or not axis.measure.startswith("box")
            ]
            entries[name] = replace(entry, words=tuple(dict.fromkeys(entry.words)), axes=tuple(axes))
        return entries
    return {name: load_domain("gqa").relations[name] for name in ("left", "right") if survey.boxes}


def spot_entries(survey: Survey) -> dict[str, dict[str, Any]]:
    """The corners of the image, and those just outside the space that the objects fill."""
    spots: dict[str, dict[str, Any]] = {}
    for back, right in product((0, 1), repeat=2) if survey.positions or survey.boxes else ():
        row = ("front", "back") if survey.positions else ("bottom", "top")
        spots[f"{row[back]}-{('left', 'right')[right]}"] = spot = {}
        if survey.positions:
            gap, ends = _span(survey) / 10, (survey.low, survey.high)
            x, y = (ends[far][axis] + (gap if far else -gap) for axis, far in enumerate((right, back)))
            spot["position"] = [_rounded(x, 3), _rounded(y, 3), _rounded(survey.low[2], 3)]
        if survey.boxes:
            side = 0.2 if survey.photo else 0.1
            spot["box"] = [right * (1 - side), (not back) * (1 - side), side, side]
    return spots


def _span(survey: Survey) -> float:
    return max(survey.high[axis] - survey.low[axis] for axis in (0, 1))


def _rounded(number: float, digits: int = 2) -> float:
    return float(f"{number:.{digits}g}")
