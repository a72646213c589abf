"""Sequences laid end to end without padding, so that layers spend nothing on it."""

from functools import cached_property

import torch
from torch import Tensor

from vdgen.learning.data.batch import Spans

_CPU_PIECES = 5


class Layout:
    """Where N sequences lie among `total` rows. Rows past the last sequence are slack: finite, and never read.

    Nothing here reads a tensor's values on the host, except on the CPU.
    """

    def __init__(self, spans: Spans) -> None:
        self.spans = spans
        self.lengths, self.total, self.longest = spans.lengths, spans.total, spans.longest
        ends = self.lengths.cumsum(0)
        self._firsts = ends - self.lengths
        self.offsets = torch.cat([ends.new_zeros(1), ends]).int()
        rows = torch.arange(self.total, device=ends.device)
        self.used = rows < ends[-1]
        self.owner = torch.searchsorted(ends, rows, right=True).clamp(max=len(ends) - 1)
        """Each row's sequence."""
        self._position = (rows - self._firsts.index_select(0, self.owner)) * self.used

    def take(self, source: Tensor, rows: Tensor | None = None) -> Tensor:
        """The spans of [any, length, ...] as [total, ...]. Sequence i lies in the source's `rows[i]`, or else row i."""
        row = self.owner if rows is None else rows.index_select(0, self.owner)
        column = self._position + self.spans.starts.index_select(0, self.owner)
        return source.flatten(0, 1).index_select(0, row * source.shape[1] + column)

    def pad(self, packed: Tensor) -> Tensor:
        """[total, ...] to [N, longest, ...]. What lies outside `mask` is finite and arbitrary."""
        return torch.unflatten(packed.index_select(0, self._padded_rows), 0, (-1, self.longest))

    def unpad(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self.owner * self.longest + self._position)

    @cached_property
    def mask(self) -> Tensor:
        """[N, longest]. An empty sequence keeps its first place, so that a softmax over it is defined."""
        return torch.arange(self.longest, device=self.lengths.device) < self.lengths.clamp(min=1)[:, None]

    @cached_property
    def pieces(self) -> list["Layout"]:
        """Runs of neighbouring sequences. Neighbours are of like length, so padding each run alone wastes less."""
        if self.lengths.device.type != "cpu" or len(self.lengths) < 4 * _CPU_PIECES:
            return [self]
        runs = self.lengths.chunk(_CPU_PIECES)
        totals = [int(run.sum()) for run in runs]
        totals[-1] += self.total - sum(totals)
        return [
            Layout(Spans(0 * run, run, total, max(int(run.max()), 1))) for run, total in zip(runs, totals, strict=True)
        ]

    @cached_property
    def _padded_rows(self) -> Tensor:
        places = self._firsts[:, None] + torch.arange(self.longest, device=self.lengths.device)
        return places.flatten().clamp(max=self.total - 1)
