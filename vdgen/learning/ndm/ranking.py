"""Ranks free-text options, as VisDial has them."""

import torch
from torch import Tensor, nn

from vdgen.learning.blocks.attention import perceptron
from vdgen.learning.blocks.decoder import Decoder, for_options
from vdgen.learning.blocks.text import WordEmbedding
from vdgen.learning.data.batch import Candidates
from vdgen.learning.ndm.grammar import Grammar


class Ranker(nn.Module):
    """Encodes a round for the shared decoder from its question, its program's result and the regions attended to."""

    def __init__(self, grammar: Grammar, word_size: int, width: int) -> None:
        super().__init__()
        self.result = nn.Linear(len(grammar.sayable), width, bias=False)
        self.encode = perceptron(4 * width, 2 * width, width + 1, 0.1)
        self.decoder = Decoder(word_size, width)

    def forward(
        self, gist: Tensor, regions: Tensor, said: Tensor, votes: Tensor, words: WordEmbedding, candidates: Candidates
    ) -> Tensor:
        """`votes` [N, U] favour the options that are the program's result word for word, as far as it is trusted."""
        encoded = self.encode(torch.cat([gist, regions, self.result(said)], -1))
        scores: Tensor = self.decoder(encoded[:, 1:], words, candidates)
        return scores + for_options(votes * (1 + encoded[:, :1]), candidates)
