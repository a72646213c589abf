"""Which dialogs a step takes and at what learning rate. Both follow from the step, so a run resumes exactly."""

from functools import lru_cache
from math import ceil, cos, pi

import numpy as np

from vdgen.learning.data.ragged import Ints
from vdgen.learning.recipes import Training

_LAST_RATE = 0.02


class Schedule:
    def __init__(self, settings: Training, dialogs: int) -> None:
        self._settings, self._dialogs = settings, dialogs
        self.batch_size = min(settings.batch_size, dialogs)
        by_epochs = 0 if settings.max_minutes else ceil(settings.epochs * dialogs / self.batch_size)
        self.steps = settings.max_steps or by_epochs
        """0 if time alone limits the run."""

    def dialogs(self, step: int) -> Ints:
        """Every batch is full: the last of an epoch runs on into the next."""
        epoch, start = divmod(step * self.batch_size, self._dialogs)
        first = _shuffled(self._settings.seed, epoch, self._dialogs)[start : start + self.batch_size]
        rest = _shuffled(self._settings.seed, epoch + 1, self._dialogs)[: self.batch_size - len(first)]
        return np.concatenate([first, rest])

    def progress(self, step: int, seconds: float) -> float:
        """The share of the budget that is spent."""
        minutes = self._settings.max_minutes
        return min(max(step / self.steps if self.steps else 0, seconds / 60 / minutes if minutes else 0), 1)

    def learning_rate(self, step: int, seconds: float) -> float:
        settings, done = self._settings, self.progress(step, seconds)
        if settings.drops:
            decay = settings.drop_factor ** sum(done >= epoch / settings.epochs for epoch in settings.drops)
        else:
            decay = _LAST_RATE + (1 - _LAST_RATE) * (1 + cos(pi * done)) / 2
        rising = min(self.progress(step + 1, seconds) / settings.warm_up, 1) if settings.warm_up else 1
        return float(settings.learning_rate * decay * rising)


@lru_cache(2)
def _shuffled(seed: int, epoch: int, count: int) -> Ints:
    return np.random.default_rng([seed, epoch]).permutation(count)


def derived_seed(*parts: int) -> int:
    return int(np.random.SeedSequence(parts).generate_state(1)[0])
