"""Multinomial logistic regression on sparse features, with an L2 penalty."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import log_softmax, softmax

from vdgen.analysis.blind.features import BUCKETS, View

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
_MAX_WEIGHTS = 600_000
_MIN_OCCURRENCES = 3
_MAX_STEPS = 30
_TOLERANCE = 5e-5  # in nats a turn
_LAST_GAIN = 5e-3  # Newton's steps shrink fast, so the one after this small would not matter


class Design:
    """Each word has a weight for each answer. Each echo has one for all answers, so rare answers can be copied too."""

    def __init__(self, words: sparse.csr_array, echoes: sparse.csr_array, classes: int) -> None:
        self.words, self.echoes, self.classes = words, echoes, classes
        self.size = words.shape[1] * classes + echoes.shape[1]

    @classmethod
    def of(cls, view: View, class_of_answer: Integers) -> "Design":
        """Answers of class -1 are never predicted."""
        turns, classes = len(view.starts) - 1, int(class_of_answer.max()) + 1
        features = np.asarray(view.features)
        words = sparse.csr_array((np.ones(len(features), np.float32), features, view.starts), (turns, BUCKETS))
        rows, answers, places = np.asarray(view.echoes).reshape(-1, 3).T
        kept = class_of_answer[answers] >= 0
        cells = (rows * classes + class_of_answer[answers])[kept], places[kept]
        echoes = sparse.csr_array((np.ones(kept.sum(), np.float32), cells), (turns * classes, BUCKETS))
        return cls(
            _commonest_columns(words, _MAX_WEIGHTS // classes), _commonest_columns(echoes, _MAX_WEIGHTS), classes
        )

    def rows(self, chosen: NDArray[np.bool_]) -> "Design":
        return Design(self.words[chosen], self.echoes[np.repeat(chosen, self.classes)], self.classes)

    def scores(self, weights: Floats) -> Floats:
        own, shared = np.split(weights, [self.size - self.echoes.shape[1]])
        scores: Floats = self.words @ own.reshape(-1, self.classes) + (self.echoes @ shared).reshape(-1, self.classes)
        return scores

    def back(self, slopes: Floats) -> Floats:
        """The transpose of `scores`."""
        return np.concatenate([(self.words.T @ slopes).ravel(), self.echoes.T @ slopes.ravel()])


def _commonest_columns(matrix: sparse.csr_array, most: int) -> sparse.csr_array:
    counts = np.bincount(matrix.indices, minlength=BUCKETS)
    columns = np.flatnonzero(counts >= _MIN_OCCURRENCES)
    return matrix[:, np.sort(columns[np.argsort(-counts[columns], kind="stable")[:most]])]


def log_loss(scores: Floats, labels: Integers) -> float:
    return -float(log_softmax(scores, axis=1)[np.arange(len(labels)), labels].sum(dtype=np.float64))


def fit(design: Design, labels: Integers, offsets: Floats, penalty: float, start: Floats | None = None) -> Floats:
    """The weights to add to scores that start from `offsets`, so that a great penalty leaves those as they are.

    This is Newton's method. SciPy's solvers would work in double precision, which is slower.
    """
    weights = np.zeros(design.size, np.float32) if start is None else start
    scores = offsets + design.scores(weights)
    loss = log_loss(scores, labels) + penalty / 2 * _dot(weights, weights)
    for _ in range(_MAX_STEPS):
        chances = softmax(scores, axis=1)
        slopes = chances.copy()
        slopes[np.arange(len(labels)), labels] -= 1
        gradient = design.back(slopes) + penalty * weights
        # The penalty bounds the curvature, so this bounds what is left to gain.
        if _dot(gradient, gradient) / (2 * penalty) <= _TOLERANCE * len(labels):
            break
        step = _newton_step(design, chances, gradient, penalty)
        change = design.scores(step)
        for length in (1, 0.5, 0.25, 0.1, 0.01):
            moved = weights + length * step
            if (lower := log_loss(scores + length * change, labels) + penalty / 2 * _dot(moved, moved)) < loss:
                break
        else:
            break
        weights, scores, loss, gained = moved, scores + length * change, lower, loss - lower
        if length == 1 and gained <= _LAST_GAIN * len(labels):
            break
    return weights


def _newton_step(design: Design, chances: Floats, gradient: Floats, penalty: float) -> Floats:
    """By conjugate gradients, until the residual has fallen to a fifth."""
    step, residual = np.zeros_like(gradient), -gradient
    direction, size = residual, _dot(residual, residual)
    goal = size / 25
    for _ in range(_MAX_STEPS):
        moved = chances * design.scores(direction)
        curved = design.back(moved - chances * moved.sum(axis=1, keepdims=True)) + penalty * direction
        length = size / _dot(direction, curved)
        step, residual = step + length * direction, residual - length * curved
        size, before = _dot(residual, residual), size
        if size <= goal:
            break
        direction = residual + size / before * direction
    return step


def _dot(first: Floats, second: Floats) -> float:
    """Not `@`, whose threads spin on a busy machine."""
    return float(np.einsum("i,i", first, second))
