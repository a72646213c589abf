"""Bottom-up and top-down attention (Anderson et al., 2018)."""

from torch import Tensor, nn

from vdgen.learning.baselines.common import Baseline, BaselineOptions, GatedTanh, RegionAttention
from vdgen.learning.blocks.regions import RegionEncoder
from vdgen.learning.data.batch import Batch
from vdgen.learning.setup import Setup


class BUTD(Baseline):
    def __init__(self, options: BaselineOptions, setup: Setup) -> None:
        super().__init__(options, setup)
        width = options.width
        self.question, self.regions = self.reader(width), RegionEncoder(setup, width)
        self.attend = RegionAttention(width, width)
        self.asked, self.seen = GatedTanh(width, width), GatedTanh(width, width)
        self.join = nn.Sequential(nn.LayerNorm(width), GatedTanh(width, 2 * width), nn.Linear(2 * width, width))

    def encode(self, batch: Batch) -> tuple[Tensor, Tensor]:
        questions, regions = self.question.summarise(self.words, batch.questions), self.regions(batch.images)
        attention = self.attend(questions, regions, batch.images)
        return self.join(self.asked(questions) * self.seen(attention @ regions)), attention
