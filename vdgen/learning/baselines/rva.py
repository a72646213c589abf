"""Recursive visual attention (Niu et al., 2019)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from vdgen.learning.baselines.common import Baseline, BaselineOptions, GatedTanh, RegionAttention, exchanges, so_far
from vdgen.learning.blocks.attention import masked_softmax, perceptron
from vdgen.learning.blocks.regions import RegionEncoder
from vdgen.learning.blocks.text import last_states
from vdgen.learning.data.batch import Batch, Tokens
from vdgen.learning.setup import Setup


class RvA(Baseline):
    """A question that is unclear by itself refines its attention with that of the earlier round that suits it best."""

    def __init__(self, options: BaselineOptions, setup: Setup) -> None:
        super().__init__(options, setup)
        width, word_size = options.width, self.words.embedding_dim
        self.question, self.history, self.regions = self.reader(width), self.reader(width), RegionEncoder(setup, width)
        self.stress = nn.Linear(width, 2)  # on the words that refer, and on those that ask
        self.attend = RegionAttention(word_size, width)
        self.infer = nn.Sequential(GatedTanh(word_size, width), nn.Linear(width, 2))
        self.pair, self.recency = perceptron(2 * width, width, 1, options.dropout), nn.Parameter(torch.zeros(()))
        self.filter, self.fact_query = nn.Linear(word_size, width), nn.Linear(width, width)
        self.join = nn.Sequential(nn.Linear(3 * width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width), nn.Tanh())

    def encode(self, batch: Batch) -> tuple[Tensor, Tensor]:
        questions, referring, asking = self._read(batch.questions)
        _, caption, _ = self._read(Tokens(batch.captions.ids[:, None], batch.captions.lengths[:, None]))
        regions, history = self.regions(batch.images), self.history.summarise(self.words, exchanges(batch))

        inferred = self.infer(referring).float()
        recursion = self._decide(inferred)[..., 1:] * inferred.softmax(-1)[..., 1:]
        paired = self._decide(self._pairings(questions, history))
        own = self.attend(referring, regions, batch.images)
        attention = self.attend(caption, regions, batch.images)
        for turn in range(own.shape[1]):
            earlier = paired[:, turn, None, : turn + 1] @ attention
            refined = torch.lerp(own[:, turn, None], earlier.float(), recursion[:, turn, None])
            attention = torch.cat([attention, refined], 1)
        attention = attention[:, 1:]

        seen = (attention @ regions) * self.filter(asking).sigmoid()
        facts = masked_softmax(self.fact_query(questions) @ history.mT, so_far(history)) @ history
        return self.join(torch.cat([seen, questions, facts], -1)), attention

    def _read(self, texts: Tokens) -> tuple[Tensor, Tensor, Tensor]:
        """Each text's last state, and two weighted means of its word vectors."""
        words = self.words(texts.ids)
        states = self.question(words.flatten(0, 1))
        present = torch.arange(words.shape[2], device=words.device) < texts.lengths[..., None, None]
        stress = masked_softmax(torch.unflatten(self.stress(states), 0, texts.lengths.shape).mT, present)
        referring, asking = (stress @ words).unbind(2)
        return last_states(states, texts.lengths), referring, asking

    def _pairings(self, questions: Tensor, history: Tensor) -> Tensor:
        """[B, R, R]: a logit for each question and each exchange before it."""
        earlier = history[:, None].expand(-1, history.shape[1], -1, -1)
        pairs = torch.cat([questions[:, :, None].expand_as(earlier), earlier], -1)
        turns = torch.arange(history.shape[1], device=history.device)
        logits: Tensor = self.pair(pairs)[..., 0].float() - self.recency * (turns[:, None] - turns)
        return logits.masked_fill(~so_far(history), -1e9)

    def _decide(self, logits: Tensor) -> Tensor:
        if self.training:
            return functional.gumbel_softmax(logits, hard=True)
        return (torch.arange(logits.shape[-1], device=logits.device) == logits.argmax(-1, keepdim=True)).float()
