"""Means with intervals that resample images, gathered in one pass."""

from array import array
from collections import defaultdict

import numpy as np

from vdgen.analysis.evaluation.results import Score

RESAMPLES = 1000
OVERALL = ""
"""The group of the cells that are metrics rather than breakdowns of accuracy."""
_BATCH = 256
Label = tuple[str, str]
"""A group and a name in it."""


class Cells(dict[Label, int]):
    """Numbers each label on first use."""

    def __missing__(self, label: Label) -> int:
        self[label] = len(self)
        return self[label]


class Tally:
    """A Poisson bootstrap: each resample takes each image a Poisson(1) number of times, so none need be kept."""

    def __init__(self, cells: Cells, tested: str, seed: int) -> None:
        self._cells = cells
        self._tested = cells[OVERALL, tested]
        self._random = np.random.default_rng(abs(seed))
        self.by_image = array("d")
        """The tested metric's mean for each image that has one."""
        self.asked: list[int] = []
        self.right: list[int] = []
        """The cells of this image's turns and of those answered rightly. Callers extend both, for speed."""
        self._measured: list[int] = []
        self._values: list[float] = []
        self._batch: list[np.ndarray] = []
        self._images = np.zeros(0)
        # Sums and counts, by resample and cell. Row 0 is the sample itself.
        self._totals = np.zeros((2, RESAMPLES + 1, 0))

    def add(self, metric: str, value: float) -> None:
        self._measured.append(self._cells[OVERALL, metric])
        self._values.append(value)

    def count(self, label: Label, right: bool) -> None:
        self.asked.append(self._cells[label])
        self.right += [self._cells[label]] * right

    def end_image(self) -> None:
        size = len(self._cells)
        row = np.empty((2, size))
        for at, cells in enumerate((self.right, self.asked + self._measured)):
            row[at] = np.bincount(np.fromiter(cells, np.intp, len(cells)), minlength=size)
        row[0] += np.bincount(self._measured, self._values, minlength=size)
        if count := row[1, self._tested]:
            self.by_image.append(row[0, self._tested] / count)
        for gathered in (self.asked, self.right, self._measured, self._values):
            gathered.clear()
        self._batch.append(row)
        if len(self._batch) == _BATCH:
            self._resample()

    def _resample(self) -> None:
        size = len(self._cells)
        rows = np.zeros((2, len(self._batch), size))
        for at, row in enumerate(self._batch):
            rows[:, at, : row.shape[1]] = row
        weights = self._random.poisson(size=(RESAMPLES + 1, len(self._batch))).astype(float)
        weights[0] = 1
        added = size - len(self._images)
        self._totals = np.pad(self._totals, ((0, 0), (0, 0), (0, added))) + weights @ rows
        self._images = np.pad(self._images, (0, added)) + (rows[1] > 0).sum(axis=0)
        self._batch.clear()

    def scores(self) -> dict[str, dict[str, Score]]:
        """By group, then by name in natural order."""
        self._resample()
        found: dict[str, dict[str, Score]] = defaultdict(dict)
        for (group, name), cell in sorted(self._cells.items(), key=lambda item: natural_order(item[0][1])):
            sums, counts = self._totals[:, :, cell]
            if not counts[0]:
                continue
            means = sums[counts > 0] / counts[counts > 0]
            low, high = np.percentile(means[1:], [2.5, 97.5]).tolist() if self._images[cell] > 1 else (None, None)
            found[group][name] = Score(float(means[0]), low, high, int(counts[0]))
        return dict(sorted(found.items()))


def natural_order(name: str) -> tuple[int, str]:
    return len(name) * name.isdigit(), name
