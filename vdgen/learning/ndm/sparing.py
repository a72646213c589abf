"""Work that the CPU skips. A GPU does it all, since finding what to skip would make the host wait for it."""

from collections.abc import Callable

from torch import Tensor


def spares(tensor: Tensor) -> bool:
    return tensor.is_cpu


def longest(lengths: Tensor, bound: int) -> int:
    return max(int(lengths.max()), 1) if spares(lengths) else bound


def surely_none(flags: Tensor) -> bool:
    return spares(flags) and not flags.any()


def on_rows(wanted: Tensor, compute: Callable[..., Tensor], first: Tensor, *others: Tensor) -> Tensor:
    """A function of the rows that `wanted` [B, Q] marks, and zero in the rest. It keeps the shape of `first`."""
    inputs = [tensor.flatten(0, 1) for tensor in (first, *others)]
    if not spares(wanted):
        return compute(*inputs).view_as(first) * wanted[..., None]
    rows, result = wanted.flatten().nonzero()[:, 0], inputs[0].new_zeros(inputs[0].shape)
    if len(rows):
        result = result.index_copy(0, rows, compute(*(tensor.index_select(0, rows) for tensor in inputs)))
    return result.view_as(first)
