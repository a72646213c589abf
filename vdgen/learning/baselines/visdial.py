"""The hierarchical recurrent encoder and the memory network of Das et al. (2017), with question, image and history."""

import torch
from torch import Tensor, nn

from vdgen.learning.baselines.common import Baseline, BaselineOptions, exchanges, so_far, whole_image
from vdgen.learning.blocks.attention import masked_softmax
from vdgen.learning.blocks.regions import RegionEncoder
from vdgen.learning.blocks.text import TextReader, last_states
from vdgen.learning.data.batch import Batch
from vdgen.learning.setup import Setup


class HRE(Baseline):
    """The image joins each word of the question, and a dialog LSTM runs over the rounds."""

    def __init__(self, options: BaselineOptions, setup: Setup) -> None:
        super().__init__(options, setup)
        width, word_size = options.width, self.words.embedding_dim
        self.regions, self.image = RegionEncoder(setup, width), nn.Linear(width, word_size)
        self.question, self.history = TextReader(2 * word_size, width), self.reader(width)
        self.dialog = nn.Sequential(nn.LayerNorm(2 * width), TextReader(2 * width, width))

    def encode(self, batch: Batch) -> tuple[Tensor, None]:
        words = self.words(batch.questions.ids)
        image = self.image(whole_image(self.regions(batch.images), batch.images))
        states = self.question(torch.cat([words, image[:, None, None].expand_as(words)], -1).flatten(0, 1))
        history = self.history.summarise(self.words, exchanges(batch))
        return self.dialog(torch.cat([last_states(states, batch.questions.lengths), history], -1)), None


class MemoryNetwork(Baseline):
    """Each earlier exchange is a fact, to which the question and the image attend."""

    def __init__(self, options: BaselineOptions, setup: Setup) -> None:
        super().__init__(options, setup)
        width = options.width
        self.question, self.history, self.regions = self.reader(width), self.reader(width), RegionEncoder(setup, width)
        self.query, self.recalled, self.join = (
            nn.Sequential(nn.Linear(inputs, width), nn.Tanh()) for inputs in (2 * width, width, width)
        )

    def encode(self, batch: Batch) -> tuple[Tensor, None]:
        questions = self.question.summarise(self.words, batch.questions)
        image = whole_image(self.regions(batch.images), batch.images)
        queries = self.query(torch.cat([questions, image[:, None].expand_as(questions)], -1))
        facts = self.history.summarise(self.words, exchanges(batch))
        recalled = masked_softmax(queries @ facts.mT, so_far(facts)) @ facts
        return self.join(queries + self.recalled(recalled)), None
