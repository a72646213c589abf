"""Models that see neither the image nor the history."""

import torch
from torch import Tensor, nn

from vdgen.learning.baselines.common import Baseline, BaselineOptions
from vdgen.learning.blocks.attention import perceptron
from vdgen.learning.data.batch import Batch
from vdgen.learning.setup import Setup


class _Blind(Baseline):
    @classmethod
    def reads_image(cls, options: BaselineOptions) -> bool:
        return False


class AnswerPrior(_Blind):
    """Scores each candidate by its own words (Das et al., 2017)."""

    def __init__(self, options: BaselineOptions, setup: Setup) -> None:
        super().__init__(options, setup)
        self.taste = nn.Parameter(torch.randn(options.width))

    def encode(self, batch: Batch) -> tuple[Tensor, None]:
        return self.taste.expand(*batch.questions.lengths.shape, -1), None


class QuestionOnly(_Blind):
    def __init__(self, options: BaselineOptions, setup: Setup) -> None:
        super().__init__(options, setup)
        width = options.width
        self.question, self.think = self.reader(width), perceptron(width, 2 * width, width, options.dropout)

    def encode(self, batch: Batch) -> tuple[Tensor, None]:
        return self.think(self.question.summarise(self.words, batch.questions)), None
