"""Scores candidate answers."""

import torch
from torch import Tensor, nn

from vdgen.learning.blocks.text import TextReader, WordEmbedding, full_precision
from vdgen.learning.data.batch import Candidates


class Decoder(nn.Module):
    """The discriminative decoder: the dot product of a round's encoding and each candidate's."""

    def __init__(self, word_size: int, width: int) -> None:
        super().__init__()
        self.reader = TextReader(word_size, width)

    def forward(self, encoded: Tensor, words: WordEmbedding, candidates: Candidates) -> Tensor:
        """[N, width] to [N, K]."""
        with full_precision(encoded):  # in bf16, close candidates would tie
            return for_options(encoded.float() @ self.encode(words, candidates).T, candidates)

    def encode(self, words: WordEmbedding, candidates: Candidates) -> Tensor:
        """[U, width]: each distinct candidate once, however many rounds offer it."""
        groups = [self.reader.summarise(words, group) for group in candidates.groups]
        rows = candidates.row
        for number, group in enumerate(groups[:-1]):
            rows = rows + (candidates.group > number) * len(group)
        return torch.cat(groups).index_select(0, rows)


def for_options(scores: Tensor, candidates: Candidates) -> Tensor:
    """From scores [N, U] of the distinct candidates to each round's own, [N, K]."""
    if candidates.options is None or candidates.option_counts is None:
        return scores.float()
    absent = torch.arange(candidates.options.shape[1], device=scores.device) >= candidates.option_counts[:, None]
    return scores.float().gather(1, candidates.options).masked_fill(absent, -1e9)
