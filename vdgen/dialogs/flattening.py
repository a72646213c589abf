"""Acceptance rates that flatten the answers seen in a pilot."""

from collections import defaultdict
from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from vdgen.dialogs.balance import Rates

Counts = dict[str, float]
MIN_SAMPLES = 12
PRIOR = 4
"""A shape's answers are smoothed with this many drawn from its whole compound."""
NEGLIGIBLE = 0.004
"""Words that give away less than this share of all answers are not worth a look-up for every proposal."""
COUNT_WEIGHTS = (1.0, 1.0, 1.0, 1.0, 0.8, 0.6, 0.5)
COUNT_SHARE = 0.25
"""The most that one count should get. A shape that cannot come near it is asked less."""
COUNT_FLOOR, VALUE_FLOOR = 0.15, 0.45
"""The least share of its questions that flattening leaves a shape."""


class Sample(NamedTuple):
    blueprint: str
    yields: str
    shape: str
    words: str
    answer: str


def flatten(
    samples: Mapping[Sample, float], fixed_words: dict[str, Rates] | None, *, partial: bool
) -> tuple[dict[str, dict[str, Rates]], dict[str, Rates]]:
    """Rates by blueprint and shape, and by words. The two multiply, so each is refitted given the other."""
    words = fixed_words or {}
    shapes = _by_shape(samples, words, partial)
    for _ in range(0 if fixed_words is not None else 3):
        words = _by_words(samples, shapes)
        shapes = _by_shape(samples, words, partial)
    return shapes, words


def _by_shape(samples: Mapping[Sample, float], words: dict[str, Rates], partial: bool) -> dict[str, dict[str, Rates]]:
    seen: dict[tuple[str, str], dict[str, Counts]] = defaultdict(lambda: defaultdict(lambda: defaultdict(float)))
    for sample, count in samples.items():
        if sample.yields != "concept":
            for shape in {"", sample.shape}:
                weight = words.get(sample.words, {}).get(sample.answer, 1.0)
                seen[sample.blueprint, sample.yields][shape][sample.answer] += count * weight
    found: dict[str, dict[str, Rates]] = {}
    for (blueprint, yields), shapes in seen.items():
        overall = shapes[""]
        total = sum(overall.values()) or 1
        found[blueprint] = {}
        for shape, counts in shapes.items():
            if not shape or sum(counts.values()) >= MIN_SAMPLES:
                smooth = {answer: counts.get(answer, 0) + PRIOR * count / total for answer, count in overall.items()}
                found[blueprint][shape] = _even(smooth) if yields == "bool" else _spread(smooth, partial)
    return found


def _by_words(samples: Mapping[Sample, float], shapes: dict[str, dict[str, Rates]]) -> dict[str, Rates]:
    seen: dict[tuple[str, str], Counts] = defaultdict(lambda: defaultdict(float))
    for sample, count in samples.items():
        if sample.words and sample.yields != "number":
            rates = shapes.get(sample.blueprint, {})
            weight = rates.get(sample.shape, rates.get("", {})).get(sample.answer, 1.0)
            seen[sample.words, sample.yields][sample.answer] += count * weight
    found = {}
    leak = 0.0
    for (words, yields), counts in seen.items():
        total, ranked = sum(counts.values()), sorted(counts.values(), reverse=True)
        lead = ranked[0] - (ranked[1] if len(ranked) > 1 else 0)
        # Only a lead that chance does not explain, and that a blind guesser would profit from, is corrected.
        if total >= MIN_SAMPLES and lead > max(2.5 * sqrt(total), 0.1 * total):
            leak += lead / 2
            if yields == "bool":
                found[words] = _even(counts)
            else:
                level = _level(counts, dict.fromkeys(counts, 1.0), 0.0, VALUE_FLOOR)
                level = max(level, ranked[0] - lead)
                found[words] = _rates(counts, dict.fromkeys(counts, level))
    return found if leak > NEGLIGIBLE * sum(samples.values()) else {}


def _even(counts: Counts) -> Rates:
    both = {answer: counts.get(answer, 0) + 0.5 for answer in ("yes", "no")}
    return _rates(both, dict.fromkeys(both, min(both.values())))


def _spread(counts: Counts, partial: bool) -> Rates:
    weights = {answer: COUNT_WEIGHTS[min(int(answer), len(COUNT_WEIGHTS) - 1)] for answer in counts}
    level = _level(counts, weights, COUNT_SHARE, COUNT_FLOOR / 5 if partial else COUNT_FLOOR)
    caps = {answer: min(level * weight, counts[answer]) for answer, weight in weights.items()}
    share = max(caps.values()) / (sum(caps.values()) or 1)
    rarity = min(1.0, ((0.55 if partial else 0.31) / (share or 1)) ** 4)
    return _rates(counts, {answer: cap * rarity for answer, cap in caps.items()})


def _level(counts: Counts, weights: Counts, share: float, floor: float) -> float:
    """The highest cap at which no answer exceeds `share`, or lowering it stops helping, or it would cut too much."""

    def outcome(level: float) -> tuple[float, float]:
        kept = [min(count, level * weights[answer]) for answer, count in counts.items()]
        return max(kept) / sum(kept), sum(kept) / sum(counts.values())

    if not (top := max(counts.values())):
        return 0.0
    levels = [level for step in range(100) if outcome(level := top * 0.95**step)[1] >= floor] or [top]
    best = max(share, outcome(levels[-1])[0] + 0.01)
    return next(level for level in levels if outcome(level)[0] <= best)


def _rates(counts: Counts, caps: Counts) -> Rates:
    return {answer: round(caps[answer] / count, 3) for answer, count in counts.items() if caps[answer] < count}
