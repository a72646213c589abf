"""Replays the forward and backward pass as one CUDA graph. Launching its kernels costs more than running them."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil
from typing import Any

import torch
from torch import Tensor

from vdgen.learning.data.batch import Batch, map_leaves

Compute = Callable[[Batch], dict[str, Tensor]]
"""Fills the gradients and returns the losses."""

_HEADROOM = 1.1


class StaticBatch:
    """Tensors at fixed addresses, into which any batch that is no larger can be copied."""

    def __init__(self, first: Batch) -> None:
        self.batch = map_leaves(lambda leaf: leaf.clone() if isinstance(leaf, Tensor) else leaf, first)

    def load(self, batch: Batch) -> bool:
        """Returns whether it had to grow, which moves it."""
        grew = False

        def room(have: int, need: int) -> int:
            nonlocal grew
            grew |= need > have
            return ceil(need * _HEADROOM) if need > have else have

        def fill(static: Any, leaf: Any) -> Any:
            if not isinstance(leaf, Tensor):
                return room(static, leaf) if isinstance(leaf, int) else leaf
            if (shape := tuple(map(room, static.shape, leaf.shape))) != static.shape:
                static = leaf.new_zeros(shape)
            elif shape != leaf.shape:
                static.zero_()
            static[tuple(map(slice, leaf.shape))].copy_(leaf)
            return static

        self.batch = map_leaves(fill, self.batch, batch)
        return grew


class Replayer:
    """Records again whenever a batch outgrows the last recording. If recording fails, steps run as usual."""

    def __init__(self, compute: Compute, gradients: Tensor) -> None:
        self._compute, self._gradients = compute, gradients
        self._stream = torch.cuda.Stream()  # type: ignore[no-untyped-call]
        self._static: StaticBatch | None = None
        self._recording: tuple[torch.cuda.CUDAGraph, dict[str, Tensor]] | None = None
        self.recordings = 0
        self.failed = False

    def __call__(self, batch: Batch) -> dict[str, Tensor]:
        if not self.failed:
            self._static = self._static or StaticBatch(batch)
            if self._static.load(batch) or not self._recording:
                self._recording = None  # frees its memory for the next
                try:
                    self._recording = self._record(self._static.batch)
                    self.recordings += 1
                except RuntimeError as error:
                    torch.cuda.synchronize()  # its stream may still be writing gradients
                    cause = str(error).partition("\n")[0]
                    warnings.warn(
                        f"training without CUDA graphs, as --set cuda_graphs=false does: {cause}", stacklevel=1
                    )
                    self.failed, self._static = True, None
        if not self._recording:
            return self._compute(batch)
        graph, losses = self._recording
        graph.replay()
        return losses

    def _record(self, batch: Batch) -> tuple[torch.cuda.CUDAGraph, dict[str, Tensor]]:
        torch.cuda.synchronize()
        torch.cuda.empty_cache()
        with torch.cuda.stream(self._stream):
            if not self.recordings:
                self._compute(batch)  # lazy set-up, which may wait for the GPU
            random = torch.cuda.get_rng_state()
            with _forbidding_waits():  # an error here is harmless, and one in the middle of a recording is not
                self._compute(batch)
            expected = self._gradients.clone()
            graph = torch.cuda.CUDAGraph()
            # The loader's thread may pin memory meanwhile.
            with torch.cuda.graph(graph, stream=self._stream, capture_error_mode="thread_local"):
                losses = self._compute(batch)
            torch.cuda.set_rng_state(random)
            self._gradients.zero_()
            graph.replay()
            agrees = bool(torch.dist(self._gradients, expected) <= 0.1 * expected.norm())
        if not agrees:
            raise RuntimeError("a replay gave other gradients")
        return graph, losses


@contextmanager
def _forbidding_waits() -> Iterator[None]:
    with warnings.catch_warnings(action="ignore"):  # torch calls this mode a prototype
        torch.cuda.set_sync_debug_mode("error")
    try:
        yield
    finally:
        torch.cuda.set_sync_debug_mode("default")
