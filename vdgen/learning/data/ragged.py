"""Rows of different lengths in one array, on disk or in memory."""

from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
TypeCode = Literal["i", "f", "B"]


class Ragged:
    def __init__(self, values: NDArray[Any], offsets: Ints) -> None:
        self.values, self.offsets = values, offsets

    @classmethod
    def of(cls, rows: Sequence[Sequence[int] | Ints]) -> "Ragged":
        return cls(np.concatenate(rows), np.cumsum([0, *map(len, rows)]))

    @classmethod
    def open(cls, path: Path, code: TypeCode) -> "Ragged":
        return cls(mapped(path, code), mapped(path.with_suffix(".offsets"), "q"))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, row: int) -> NDArray[Any]:
        return self.values[self.offsets[row] : self.offsets[row + 1]]

    def lengths(self, rows: Ints) -> Ints:
        return self.offsets[rows + 1] - self.offsets[rows]

    def padded(self, rows: Ints, width: int) -> NDArray[Any]:
        """Those rows, cut or padded with zeros to one width."""
        places = self.offsets[rows, None] + np.arange(width)
        return np.where(places < self.offsets[rows + 1, None], self.values.take(places, mode="clip"), 0)


class RaggedWriter:
    def __init__(self, path: Path, code: TypeCode) -> None:
        self._path, self._code = path, code
        self._file = path.open("wb")
        self._offsets = array("q", [0])

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def add(self, row: Sequence[Any]) -> int:
        array(self._code, row).tofile(self._file)
        self._offsets.append(self._offsets[-1] + len(row))
        return len(self._offsets) - 2

    def close(self) -> None:
        self._file.close()
        self._path.with_suffix(".offsets").write_bytes(self._offsets)


def mapped(path: Path, code: str) -> NDArray[Any]:
    # A plain view slices five times faster than a memmap, and an empty file cannot be mapped.
    return np.asarray(np.memmap(path, code, "r")) if path.stat().st_size else np.zeros(0, code)


def stacked(rows: Sequence[NDArray[Any]], dtype: type) -> NDArray[Any]:
    """Arrays of different shapes as one, padded with zeros. The first axis of a row is never left empty."""
    longest, *rest = map(max, zip(*(row.shape for row in rows), strict=True))
    result: NDArray[Any] = np.zeros((len(rows), max(longest, 1), *rest), dtype)
    for target, row in zip(result, rows, strict=True):
        target[tuple(map(slice, row.shape))] = row
    return result
