"""The processes of one run: one, or those that `accelerate launch` or `torchrun` started."""

import os
from datetime import timedelta

import torch
from torch import Tensor

from vdgen.learning import require
from vdgen.learning.devices import choose_device


class Processes:
    def __init__(self, device: str) -> None:
        self.device = choose_device(device)
        self.rank, self.count = 0, 1
        if int(os.environ.get("WORLD_SIZE", "1")) > 1:
            require("train", "accelerate")
            from accelerate import PartialState

            # The others wait while one tokenises.
            self._state = PartialState(cpu=self.device.type == "cpu", timeout=timedelta(hours=2))
            self.device, self.rank, self.count = (
                self._state.device,
                self._state.process_index,
                self._state.num_processes,
            )
        self.is_main = self.rank == 0

    def sum(self, tensor: Tensor) -> Tensor:
        if self.count == 1:
            return tensor
        from accelerate.utils import reduce

        total: Tensor = reduce(tensor, "sum")
        return total

    def sum_numbers(self, numbers: list[float]) -> list[float]:
        if self.count == 1:
            return numbers
        return self.sum(torch.tensor(numbers, dtype=torch.float64, device=self.device)).tolist()

    def wait(self) -> None:
        if self.count > 1:
            self._state.wait_for_everyone()
