"""Attention over packed sequences: FlashAttention where the GPU has it, and a padded equivalent everywhere."""

import warnings
from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from vdgen.learning.blocks.packing import Layout
from vdgen.learning.data.batch import Spans


def attend(query: Tensor, key: Tensor, value: Tensor, asking: Layout, asked: Layout) -> Tensor:
    """Sequence i of the queries attends to sequence i of the keys. Tensors are [total, heads, head size]."""
    if query.dtype == torch.bfloat16 and query.is_cuda and flash_works(query.device, query.shape[-1]):
        return flash_attention(query, key, value, asking, asked)
    return padded_attention(query, key, value, asking, asked)


def flash_attention(query: Tensor, key: Tensor, value: Tensor, asking: Layout, asked: Layout) -> Tensor:
    from torch.nn.attention.varlen import varlen_attn

    # The kernels leave slack rows uninitialised, in the result and in the gradients; `where` zeroes both.
    query, key, value = _zero_slack(query, asking), _zero_slack(key, asked), _zero_slack(value, asked)
    result = varlen_attn(query, key, value, asking.offsets, asked.offsets, asking.longest, asked.longest)
    assert isinstance(result, Tensor)
    return _zero_slack(result, asking)


def padded_attention(query: Tensor, key: Tensor, value: Tensor, asking: Layout, asked: Layout) -> Tensor:
    parts = _in_pieces(query, asking), _in_pieces(key, asked), _in_pieces(value, asked)
    results = []
    for rows, keys, values, queries_at, keys_at in zip(*parts, asking.pieces, asked.pieces, strict=True):
        if not (len(rows) and len(keys)):
            results.append(rows)
            continue
        result = functional.scaled_dot_product_attention(
            queries_at.pad(rows).transpose(1, 2),
            keys_at.pad(keys).transpose(1, 2),
            keys_at.pad(values).transpose(1, 2),
            keys_at.mask[:, None, None],
        )
        results.append(queries_at.unpad(result.transpose(1, 2)))
    return torch.cat(results)


@cache
def flash_works(device: torch.device, head_size: int) -> bool:
    """Tries it once against the padded path, since support varies with the GPU and the build of torch."""
    try:
        with torch.inference_mode(False), torch.enable_grad(), torch.autocast(device.type, enabled=False):
            cause = "" if _flash_agrees(device, head_size) else "it gave other results"
    except (RuntimeError, ImportError, TypeError) as error:
        cause = str(error).partition("\n")[0] or type(error).__name__
    if cause:
        warnings.warn(f"using padded attention, which is slower than FlashAttention: {cause}", stacklevel=1)
    return not cause


def _flash_agrees(device: torch.device, head_size: int) -> bool:
    random = torch.Generator().manual_seed(0)
    query_lengths, key_lengths = torch.tensor([[5, 1, 140, 0], [9, 3, 1, 0]], device=device)
    asking, asked = (
        Layout(Spans(0 * query_lengths, query_lengths, 150, 144)),
        Layout(Spans(0 * key_lengths, key_lengths, 16, 10)),
    )
    inputs = [
        torch.randn(rows, 2, head_size, generator=random).to(device, torch.bfloat16) for rows in (150, 16, 16, 150)
    ]
    *inputs, pull = inputs
    found = []
    for kernel, dtype in ((flash_attention, torch.bfloat16), (padded_attention, torch.float32)):
        query, key, value = (tensor.to(dtype, copy=True).requires_grad_() for tensor in inputs)
        result = _zero_slack(kernel(query, key, value, asking, asked), asking)
        found.append([result.detach(), *torch.autograd.grad(result, (query, key, value), pull.to(dtype))])
    return all(bool((fast - plain).norm() <= 0.05 * plain.norm()) for fast, plain in zip(*found, strict=True))


def _in_pieces(packed: Tensor, layout: Layout) -> Sequence[Tensor]:
    return torch.split(packed, [piece.total for piece in layout.pieces])


def _zero_slack(packed: Tensor, layout: Layout) -> Tensor:
    return torch.where(layout.used[:, None, None], packed, 0.0)
