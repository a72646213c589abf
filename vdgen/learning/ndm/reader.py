"""The question LSTM, which reads each question and its answer, and the memory LSTM, which starts the next."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from vdgen.learning.blocks.text import WordEmbedding
from vdgen.learning.data.vocabulary import UNKNOWN
from vdgen.learning.ndm.grammar import Grammar
from vdgen.learning.ndm.scripts import Script
from vdgen.learning.ndm.sparing import longest
from vdgen.learning.setup import Setup


class Reading(NamedTuple):
    """Nothing here depends on a round's own answer."""

    states: Tensor
    """[B, R, tokens, width]"""
    present: Tensor
    """[B, R, tokens]: the question's tokens."""
    gist: Tensor
    """[B, R, 2 x width]: the last state in each direction."""


class Reader(nn.Module):
    def __init__(
        self, setup: Setup, symbols: int, word_size: int, width: int, word_dropout: float, follows_dialog: bool
    ) -> None:
        super().__init__()
        self.word_dropout = word_dropout
        self.words = WordEmbedding(setup, word_size)
        word_size = self.words.embedding_dim
        self.spotted = nn.Embedding(symbols, word_size, 0)
        self.question = nn.LSTM(word_size, width, batch_first=True)
        self.backward = nn.LSTM(word_size, width, batch_first=True)
        self.memory = nn.LSTMCell(width, width) if follows_dialog else None
        with torch.no_grad():
            self.words.weight.mul_(0.5)

    def forward(self, script: Script, grammar: Grammar) -> Reading:
        embedded = self._embed(script, grammar)
        places = torch.arange(embedded.shape[2], device=embedded.device)
        last = (script.asking - 1).clamp(min=0)
        mirrored = (last[..., None] - places).clamp(min=0)
        backward = self.backward(_at(embedded, mirrored).flatten(0, 1))[0]
        backward = _at(torch.unflatten(backward, 0, last.shape), mirrored)
        forward = self._forward(embedded, script.lengths)
        gist = torch.cat([_at(forward, last[..., None])[:, :, 0], backward[:, :, 0]], -1)
        return Reading(forward + backward, places <= last[..., None], gist)

    def _embed(self, script: Script, grammar: Grammar) -> Tensor:
        words, (args, places, _) = script.words, script.spots.unbind(-1)
        if self.training and self.word_dropout:
            words = words.masked_fill(torch.rand_like(words, dtype=torch.float) < self.word_dropout, UNKNOWN)
        marks = self.spotted(grammar.symbol[args])
        embedded: Tensor = self.words(words).scatter_add(2, places[..., None].expand_as(marks), marks)
        return embedded

    def _forward(self, embedded: Tensor, lengths: Tensor) -> Tensor:
        dialogs, _, tokens, _ = embedded.shape
        if not self.memory:
            return torch.unflatten(self.question(embedded.flatten(0, 1))[0], 0, lengths.shape)
        blank = embedded.new_zeros(dialogs, self.memory.hidden_size)
        memory, rounds = (blank, blank), []
        for words, length in zip(embedded.unbind(1), lengths.unbind(1), strict=True):
            states = self.question(words[:, : longest(length, tokens)], (memory[0][None], blank[None]))[0]
            memory = self.memory(_at(states, (length - 1).clamp(min=0)[:, None])[:, 0], memory)
            rounds.append(nn.functional.pad(states, (0, 0, 0, tokens - states.shape[1])))
        return torch.stack(rounds, 1)


def _at(states: Tensor, places: Tensor) -> Tensor:
    """[..., tokens, width] at [..., places]."""
    firsts = torch.arange(places.shape[:-1].numel(), device=places.device).view(*places.shape[:-1], 1)
    rows = (firsts * states.shape[-2] + places).flatten()
    return states.flatten(0, -2).index_select(0, rows).view(*places.shape, -1)
