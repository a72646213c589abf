"""Self-attention, guided attention and attention reduction (Yu et al., 2019), over packed sequences."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn

from vdgen.learning.blocks.kernels import attend
from vdgen.learning.blocks.packing import Layout


class Packed(NamedTuple):
    states: Tensor
    """[layout.total, width]"""
    layout: Layout


class Shape(NamedTuple):
    width: int
    heads: int
    feed_forward: int
    dropout: float
    norm_first: bool


class Attention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query, self.key_value, self.out = (
            nn.Linear(width, width),
            nn.Linear(width, 2 * width),
            nn.Linear(width, width),
        )

    def forward(self, states: Tensor, layout: Layout, guide: Packed | None = None) -> Tensor:
        keys, keys_at = guide or (states, layout)
        key, value = self.key_value(keys).unflatten(1, (2, self.heads, -1)).unbind(1)
        query = self.query(states).unflatten(1, (self.heads, -1))
        result: Tensor = self.out(attend(query, key, value, layout, keys_at).flatten(1))
        return result


class Layer(nn.Module):
    """Self-attention, then optionally guided attention, then a feed-forward network."""

    def __init__(self, shape: Shape, guided: bool) -> None:
        super().__init__()
        width, self.norm_first = shape.width, shape.norm_first
        self.own = Attention(width, shape.heads)
        self.guided = Attention(width, shape.heads) if guided else None
        self.feed_forward = perceptron(width, shape.feed_forward, width, shape.dropout)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(2 + guided))
        self.dropout = nn.Dropout(shape.dropout)

    def forward(self, states: Tensor, layout: Layout, guide: Packed | None) -> Tensor:
        states = self._residual(0, states, lambda given: self.own(given, layout))
        if guided := self.guided:
            states = self._residual(1, states, lambda given: guided(given, layout, guide))
        return self._residual(-1, states, self.feed_forward)

    def _residual(self, place: int, states: Tensor, change: Callable[[Tensor], Tensor]) -> Tensor:
        norm = self.norms[place]
        changed = states + self.dropout(change(norm(states) if self.norm_first else states))
        result: Tensor = changed if self.norm_first else norm(changed)
        return result


class Stack(nn.Module):
    def __init__(self, shape: Shape, layers: int, guided: bool) -> None:
        super().__init__()
        self.layers = nn.ModuleList(Layer(shape, guided) for _ in range(layers))
        self.norm = nn.LayerNorm(shape.width) if shape.norm_first else nn.Identity()

    def forward(self, sequences: Packed, guide: Packed | None = None) -> Packed:
        states, layout = sequences
        for layer in self.layers:
            states = layer(states, layout, guide)
        return Packed(self.norm(states), layout)


class Reduction(nn.Module):
    """Each sequence's weighted mean [N, width], and the weights [N, longest]."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.score = perceptron(width, width, 1, dropout)

    def forward(self, sequences: Packed) -> tuple[Tensor, Tensor]:
        states, layout = sequences
        weights = masked_softmax(layout.pad(self.score(states)[:, 0]), layout.mask)
        weighted = states * (layout.unpad(weights) * layout.used)[:, None]
        return weighted.new_zeros(len(weights), states.shape[1]).index_add(0, layout.owner, weighted), weights


def perceptron(inputs: int, hidden: int, outputs: int, dropout: float) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Dropout(dropout), nn.Linear(hidden, outputs))


def masked_softmax(scores: Tensor, mask: Tensor) -> Tensor:
    """Over the last axis, in full precision."""
    return torch.softmax(scores.float().masked_fill(~mask, -1e9), -1)
