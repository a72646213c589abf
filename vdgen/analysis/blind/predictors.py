"""Predicts every turn of one answer type, each from the scenes of the other folds."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vdgen.analysis.blind.features import Examples, View
from vdgen.analysis.blind.regression import Design, Floats, Integers, fit, log_loss

FOLDS = 4
Mask = NDArray[np.bool_]
_MAX_CELLS = 2_000_000  # turns times answers; the rarest answers beyond it are never predicted
_PENALTIES = (3000.0, 1000.0, 300.0, 100.0, 30.0, 10.0, 3.0, 1.0, 0.3)
_BACKOFF = 3.0  # how many turns' worth of a more general key's answers each key starts with


class Hits(NamedTuple):
    """For each turn, whether each predictor was right."""

    baseline: Mask
    question_lookup: Mask
    question_regression: Mask
    history_lookup: Mask
    history_regression: Mask


def predict(examples: Examples) -> Hits:
    answers, folds = np.array(examples.answers), np.array(examples.scenes) % FOLDS
    commonest = np.argsort(-np.bincount(answers), kind="stable")[: _MAX_CELLS // len(answers)]
    class_of_answer = np.full(len(examples.numbers), -1)
    class_of_answer[commonest] = np.arange(len(commonest))
    labels = class_of_answer[answers]
    views = (examples.question, examples.history)
    designs = [Design.of(view, class_of_answer) for view in views]
    usable = labels >= 0

    penalties = []
    train, check = usable & (folds > 1), usable & (folds == 1)
    scores = _prior(labels, train)
    for design in designs:
        penalty, weights = _tune(design, labels, scores, train, check)
        penalties.append(penalty)
        scores = scores + design.scores(weights)

    hits = np.zeros((len(Hits._fields), len(labels)), bool)
    for fold in range(FOLDS):
        train, test = usable & (folds != fold), folds == fold
        scores = prior = _prior(labels, train)
        guesses = [prior[test]]
        # The history's regression corrects the question's, so that idle history cannot drown the question.
        for view, design, penalty in zip(views, designs, penalties, strict=True):
            scores = scores + design.scores(fit(design.rows(train), labels[train], scores[train], penalty))
            guesses += [_look_up(view, labels, np.exp(prior[test]), train, test), scores[test]]
        hits[:, test] = [guess.argmax(axis=1) == labels[test] for guess in guesses]
    return Hits(*hits)


def _prior(labels: Integers, train: Mask) -> Floats:
    counts = np.bincount(labels[train], minlength=labels.max() + 1) + 0.5
    return np.broadcast_to(np.log(counts / counts.sum()).astype(np.float32), (len(labels), len(counts)))


def _tune(design: Design, labels: Integers, offsets: Floats, train: Mask, check: Mask) -> tuple[float, Floats]:
    """Weakens the penalty for as long as that helps on other scenes."""
    fitting, checking = design.rows(train), design.rows(check)
    best: tuple[float, Floats] = _PENALTIES[0], np.zeros(design.size, np.float32)
    least = np.inf
    for penalty in _PENALTIES:
        weights = fit(fitting, labels[train], offsets[train], penalty, best[1])
        loss = log_loss(offsets[check] + checking.scores(weights), labels[check])
        if loss > least:
            break
        best, least = (penalty, weights), loss
    return best


def _look_up(view: View, labels: Integers, chances: Floats, train: Mask, test: Mask) -> Floats:
    """Each key's training answers refine the chances that the more general keys gave."""
    for keys in np.asarray(view.keys).reshape(len(labels), -1).T:
        distinct, index = np.unique(keys, return_inverse=True)
        table = np.zeros((len(distinct), chances.shape[1]), np.float32)
        np.add.at(table, (index[train], labels[train]), 1)
        seen = table[index[test]]
        chances = (seen + _BACKOFF * chances) / (seen.sum(axis=1, keepdims=True) + _BACKOFF)
    return chances
