"""The training loop: steps, logs, validation, early stopping and checkpoints."""

import sys
from collections import defaultdict
from contextlib import ExitStack, closing
from itertools import count
from math import isfinite
from time import perf_counter
from typing import TYPE_CHECKING

import torch
from torch import Tensor

from vdgen.errors import VdgenError
from vdgen.learning.checkpoint import Card, load_tensors, save_tensors
from vdgen.learning.data.batch import Batch
from vdgen.learning.data.collate import collate
from vdgen.learning.data.examples import Examples
from vdgen.learning.data.loader import load_ahead
from vdgen.learning.model import Model
from vdgen.learning.reporting import progress_bar
from vdgen.learning.training.processes import Processes
from vdgen.learning.training.result import Check, Position
from vdgen.learning.training.run_folder import RunFolder
from vdgen.learning.training.schedule import Schedule, derived_seed
from vdgen.learning.training.stepper import Stepper
from vdgen.learning.training.validation import validate

if TYPE_CHECKING:
    from torch.utils.tensorboard import SummaryWriter

_LOG_STEPS = 20
"""The host waits for the GPU only this often."""
_LEAST_STEPS_BETWEEN_CHECKS = 20
_GPU_LOADERS = 4


class Loop:
    def __init__(
        self, model: Model, card: Card, train: Examples, validation: Examples, folder: RunFolder, processes: Processes
    ) -> None:
        self._card, self._train, self._validation, self._folder, self._processes = (
            card,
            train,
            validation,
            folder,
            processes,
        )
        self._settings = card.recipe.training
        self._schedule = Schedule(self._settings, len(train))
        self._stepper = Stepper(model.train(), self._settings, processes)
        self.position = Position()
        if folder.state.is_file():
            self.position, state = load_tensors(folder.state, Position)
            self._stepper.restore(state)
        self._board: SummaryWriter | None = None
        self._losses: dict[str, list[Tensor]] = defaultdict(list)
        self._unlogged_rounds = 0

    @property
    def progress(self) -> float:
        return self._schedule.progress(self.position.step, self.position.seconds)

    def run(self, show: bool) -> None:
        position, settings, processes = self.position, self._settings, self._processes
        workers = settings.loader_workers
        if workers < 0:
            workers = min(_GPU_LOADERS, torch.get_num_threads()) if processes.device.type == "cuda" else 0
        torch.manual_seed(derived_seed(settings.seed, processes.rank, position.step))
        with ExitStack() as stack:
            batches = stack.enter_context(
                closing(load_ahead(self._batch, count(position.step), processes.device, workers))
            )
            bar = stack.enter_context(
                progress_bar(show, "training", "steps", self._schedule.steps or None, position.step)
            )
            if processes.is_main:
                from torch.utils.tensorboard import SummaryWriter

                self._board = stack.enter_context(SummaryWriter(self._folder.logs, purge_step=position.step + 1))
            saved, started = perf_counter(), perf_counter() - position.seconds
            while self.progress < 1 and not self._out_of_patience():
                waiting = perf_counter()
                batch = next(batches)
                position.loading_seconds += perf_counter() - waiting
                rate = self._step(batch)
                if processes.count == 1:  # several processes must agree on the time, which they do when they log
                    position.seconds = perf_counter() - started
                bar.update()
                if position.step % _LOG_STEPS and not self._check_is_due():
                    continue
                bar.set_postfix_str(
                    f"loss {self._log(rate, started):.3f}, {self.progress:.0%} of the budget", refresh=False
                )
                if checking := self._check_is_due():
                    check = self._check()
                    if show:
                        bar.clear()
                        print(f"step {check.step:,}: validation {check}", file=sys.stderr)
                if processes.is_main and (checking or perf_counter() - saved >= settings.checkpoint_seconds):
                    save_tensors(self._folder.state, position, self._stepper.state())
                    saved = perf_counter()
                started = perf_counter() - position.seconds

    def _batch(self, step: int) -> Batch:
        dialogs = self._schedule.dialogs(step)[self._processes.rank :: self._processes.count]
        examples = [self._train[dialog] for dialog in dialogs]
        return collate(examples, self._train, self._stepper.model.prepare(examples))

    def _step(self, batch: Batch) -> float:
        position = self.position
        # Dropout on the CPU then follows from the step, and no random state needs saving.
        torch.default_generator.manual_seed(derived_seed(self._settings.seed, self._processes.rank, position.step))
        rate = self._schedule.learning_rate(position.step, position.seconds)
        for name, loss in self._stepper.step(batch, rate).items():
            self._losses[name].append(loss.clone())
        self._unlogged_rounds += len(batch.asked.dialog)
        position.step += 1
        return rate

    def _log(self, rate: float, started: float) -> float:
        position, processes = self.position, self._processes
        means = {name: torch.stack(losses).mean().item() for name, losses in self._losses.items()}
        rounds, seconds, loss = processes.sum_numbers(
            [self._unlogged_rounds, perf_counter() - started, sum(means.values())]
        )
        if not isfinite(loss):
            raise VdgenError(f"the loss is not finite by step {position.step:,}; try a lower --set learning_rate=...")
        position.rounds += int(rounds)
        position.seconds = seconds / processes.count
        self._losses.clear()
        self._unlogged_rounds = 0
        self._plot("loss", means)
        self._plot("train", {"learning_rate": rate, "rounds_a_second": position.rounds / position.seconds})
        return loss / processes.count

    def _check_is_due(self) -> bool:
        position = self.position
        since = position.step - (position.checks[-1].step if position.checks else 0)
        reached = self.progress >= position.next_check / self._settings.validations
        return self.progress >= 1 or (reached and since >= _LEAST_STEPS_BETWEEN_CHECKS)

    def _check(self) -> Check:
        position, model = self.position, self._stepper.model
        check = Check(position.step, position.seconds, validate(model, self._validation, self._processes))
        position.checks.append(check)
        position.next_check = int(self.progress * self._settings.validations + 1e-9) + 1
        self._plot("validation", check.metrics)
        if position.best is check and self._processes.is_main:
            save_tensors(self._folder.model, self._card, model.state_dict())
        return check

    def _out_of_patience(self) -> bool:
        """Early on the loss often falls while accuracy stands still, so a new lowest loss is progress too."""
        checks, patience = self.position.checks, self._settings.patience
        if not 0 < patience < len(checks):
            return False
        lowest_loss = max(checks, key=lambda check: check.merit[1])
        return max(self.position.best.step, lowest_loss.step) < checks[-patience].step

    def _plot(self, group: str, values: dict[str, float]) -> None:
        for name, value in values.items() if self._board else ():
            self._board.add_scalar(f"{group}/{name}", value, self.position.step)  # type: ignore[union-attr]
