"""How far a dataset can be answered without its images. docs/statistics.md describes the method."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt

import numpy as np
from msgspec import Struct
from scipy.special import stdtrit

from vdgen.analysis.blind.features import SpokenDialog, read_examples
from vdgen.analysis.blind.predictors import FOLDS, Hits, Mask, predict
from vdgen.analysis.blind.regression import Integers
from vdgen.analysis.sampling import lot
from vdgen.analysis.text import columns, percent
from vdgen.errors import VdgenError
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage.dataset import Dataset

MAX_TURNS = 100_000
MIN_SCENES = 2 * FOLDS
_LEAKS_SHOWN = 8


class Gain(Struct):
    """In percentage points of accuracy over the baseline, with a 95% interval."""

    points: float
    low: float
    high: float


class Part(Struct):
    """The turns of one compound or answer type."""

    name: str
    turns: int
    baseline: float
    accuracy: float
    gain: Gain
    points_of_total: float
    """What it adds to the gain over all turns."""


class Predictor(Struct):
    method: str
    """The better of `lookup table` and `logistic regression`."""
    accuracy: float
    gain: Gain
    lookup_gain: Gain
    regression_gain: Gain
    answer_types: list[Part]
    compounds: list[Part]
    """Those that add most to the gain come first."""


class Shortcuts(Struct):
    scenes: int
    turns: int
    baseline: float
    """The accuracy of always giving the commonest training answer of the true answer's type."""
    question: Predictor
    history: Predictor
    """It reads the question, the caption, and the earlier questions and answers."""


def find_shortcuts(path: AnyPath, split: str | None = None, *, seed: int = 0, max_turns: int = MAX_TURNS) -> Shortcuts:
    """Cross-validate blind predictors by scene, on a sample of about `max_turns` turns if there are more."""
    sampled = _sample_scenes(Dataset(path), split, seed, max_turns)
    if (count := len(sampled)) < MIN_SCENES:
        raise VdgenError(f"{path}: looking for shortcuts takes at least {MIN_SCENES} scenes, but there are {count}")
    examples = read_examples(sampled)
    del sampled
    hits = Hits(*np.concatenate([predict(kind) for kind in examples.values()], axis=1))
    scenes = np.concatenate([kind.scenes for kind in examples.values()])
    types = [name for name, kind in examples.items() for _ in kind.answers]
    scoring = _Scoring(hits.baseline, scenes, types, [name for kind in examples.values() for name in kind.compounds])
    question = scoring.predictor(hits.question_lookup, hits.question_regression)
    history = scoring.predictor(hits.history_lookup, hits.history_regression)
    return Shortcuts(count, len(scenes), float(hits.baseline.mean()), question, history)


def _sample_scenes(dataset: Dataset, split: str | None, seed: int, max_turns: int) -> list[list[SpokenDialog]]:
    dialogs = dataset.dialogs(split, record=SpokenDialog)
    turns = sum(counted.turns for counted in dataset.manifest.splits if split in (None, counted.name))
    scenes: defaultdict[float, list[SpokenDialog]] = defaultdict(list)
    for dialog in dialogs:
        if (drawn := lot(seed, dialog.scene_id)) * turns < max_turns:
            scenes[drawn].append(dialog)
    return [scenes[drawn] for drawn in sorted(scenes)]


class _Scoring:
    def __init__(self, baseline: Mask, scenes: Integers, types: Sequence[str], compounds: Sequence[str]) -> None:
        self.baseline, self.scenes, self.types, self.compounds = baseline, scenes, types, compounds

    def predictor(self, lookup: Mask, regression: Mask) -> Predictor:
        method, hits = (
            ("lookup table", lookup) if lookup.sum() > regression.sum() else ("logistic regression", regression)
        )
        everything = np.arange(len(hits))
        gains = [self._gain(right, everything) for right in (hits, lookup, regression)]
        types, compounds = self._parts(hits, self.types), self._parts(hits, self.compounds)
        return Predictor(method, float(hits.mean()), gains[0], gains[1], gains[2], types, compounds)

    def _parts(self, hits: Mask, names: Sequence[str]) -> list[Part]:
        members: defaultdict[str, list[int]] = defaultdict(list)
        for row, name in enumerate(names):
            members[name].append(row)
        parts = []
        for name, rows in members.items():
            gain, baseline, accuracy = self._gain(hits, np.array(rows)), self.baseline[rows].mean(), hits[rows].mean()
            added = gain.points * len(rows) / len(hits)
            parts.append(Part(name, len(rows), float(baseline), float(accuracy), gain, added))
        return sorted(parts, key=lambda part: (-part.points_of_total, part.name))

    def _gain(self, hits: Mask, rows: Integers) -> Gain:
        """Turns of one scene are not independent, so the spread is that between scenes."""
        differences = 100.0 * hits[rows] - 100.0 * self.baseline[rows]
        points, count = float(differences.mean()), len(np.unique(self.scenes[rows]))
        if count < MIN_SCENES:
            return Gain(points, -100, 100)
        residuals = np.bincount(self.scenes[rows], differences - points)
        margin = float(stdtrit(count - 1, 0.975)) * sqrt(residuals @ residuals * count / (count - 1)) / len(rows)
        return Gain(points, max(points - margin, -100), min(points + margin, 100))


def format_shortcuts(found: Shortcuts) -> str:
    predictors = {"Question only": found.question, "Question and history": found.history}
    rows = [
        ("", "accuracy", "gain", "95% interval", "lookup table", "regression"),
        ("Commonest answer of each type", percent(found.baseline)),
    ]
    for name, best in predictors.items():
        others = f"{best.lookup_gain.points:+.1f}", f"{best.regression_gain.points:+.1f}"
        rows.append((name, percent(best.accuracy), *_gain_cells(best.gain), *others))
    title = f"Shortcuts: blind predictors on {found.turns:,} turns of {found.scenes:,} scenes, with gains in points"
    paragraphs = [[title, *columns(rows, "<>>>>>")]]
    for name, best in predictors.items():
        by_type = ", ".join(f"{part.name} {part.gain.points:+.1f}" for part in best.answer_types[:_LEAKS_SHOWN])
        leaks = [part for part in best.compounds if part.gain.low > 0][:_LEAKS_SHOWN]
        rows = [("", "turns", "baseline", "accuracy", "gain", "95% interval", "of the total"), *map(_leak_row, leaks)]
        lines = columns(rows, "<>>>>>>") if leaks else ["  None leaks clearly."]
        paragraphs.append([f"{name}: the compounds that leak most", *lines, *columns([[f"By type: {by_type}"]], "<")])
    return "\n\n".join(map("\n".join, paragraphs))


def _leak_row(part: Part) -> tuple[str, ...]:
    accuracies = percent(part.baseline), percent(part.accuracy)
    return part.name, f"{part.turns:,}", *accuracies, *_gain_cells(part.gain), f"{part.points_of_total:+.2f}"


def _gain_cells(gain: Gain) -> tuple[str, str]:
    return f"{gain.points:+.1f}", f"{gain.low:+.1f} to {gain.high:+.1f}"
