"""Gets batches to the device, ahead of time and in one copy each."""

import sys
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from vdgen.errors import VdgenError
from vdgen.learning.data.batch import Batch, map_leaves

_ALIGNMENT = 16


@dataclass
class _Slot:
    start: int
    size: int
    shape: tuple[int, ...]
    dtype: torch.dtype

    def view(self, data: Tensor) -> Tensor:
        return data[self.start : self.start + self.size].view(self.dtype).view(self.shape)


class Parcel:
    """A batch's tensors in one buffer. Each separate one would cost a shared-memory file and a copy to the GPU."""

    def __init__(self, batch: Batch) -> None:
        placed: list[tuple[_Slot, Tensor]] = []
        end = 0

        def place(leaf: Any) -> Any:
            nonlocal end
            if not isinstance(leaf, Tensor):
                return leaf
            placed.append((_Slot(end, leaf.nbytes, tuple(leaf.shape), leaf.dtype), leaf))
            end += -(-leaf.nbytes // _ALIGNMENT) * _ALIGNMENT
            return placed[-1][0]

        self._slots = map_leaves(place, batch)
        self._data = torch.empty(end, dtype=torch.uint8)
        for slot, tensor in placed:
            slot.view(self._data).copy_(tensor)

    def pin_memory(self) -> "Parcel":
        self._data = self._data.pin_memory()
        return self

    def open(self, device: torch.device) -> Batch:
        data = self._data.to(device, non_blocking=True)
        return map_leaves(lambda leaf: leaf.view(data) if isinstance(leaf, _Slot) else leaf, self._slots)


class _Parcels(Dataset[Parcel | Exception]):
    def __init__(self, make: Callable[[int], Batch]) -> None:
        self._make = make

    def __getitem__(self, index: int) -> Parcel | Exception:
        try:
            return Parcel(self._make(index))
        except VdgenError as error:  # the loader would wrap it in a traceback
            return error


def load_ahead(
    make: Callable[[int], Batch], steps: Iterable[int], device: torch.device, workers: int
) -> Generator[Batch]:
    workers = workers if sys.platform == "linux" else 0  # they inherit the open arrays by forking
    loader = DataLoader(
        _Parcels(make),
        batch_size=None,
        sampler=steps,
        num_workers=workers,
        pin_memory=device.type == "cuda",
        multiprocessing_context="fork" if workers else None,
        generator=torch.Generator(),  # leaves the seed of dropout alone
    )
    for parcel in loader:
        if isinstance(parcel, Exception):
            raise parcel
        yield parcel.open(device)
