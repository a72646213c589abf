"""What the encoder-decoder baselines share."""

import torch
from msgspec import Struct
from torch import Tensor, nn

from vdgen.learning.blocks.attention import masked_softmax
from vdgen.learning.blocks.decoder import Decoder
from vdgen.learning.blocks.text import TextReader, WordEmbedding
from vdgen.learning.data.batch import Batch, Images, Tokens
from vdgen.learning.model import Model, Output
from vdgen.learning.recipes import Share, Size
from vdgen.learning.setup import Setup


class BaselineOptions(Struct, frozen=True):
    width: Size
    word_size: Size
    dropout: Share = 0


class Baseline(Model):
    """Encodes every round of every dialog, [B, R, width], and ranks the candidates with the shared decoder."""

    Options = BaselineOptions
    static_shapes = True
    scoring_batch = 32

    def __init__(self, options: BaselineOptions, setup: Setup) -> None:
        super().__init__(options, setup)
        self.words = WordEmbedding(setup, options.word_size)
        self.decoder = Decoder(self.words.embedding_dim, options.width)
        self.finish = nn.Sequential(nn.LayerNorm(options.width), nn.Dropout(options.dropout))

    def encode(self, batch: Batch) -> tuple[Tensor, Tensor | None]:
        """Also returns the attention over regions, [B, R, n], if it has any."""
        raise NotImplementedError

    def forward(self, batch: Batch) -> Output:
        encoded, attention = self.encode(batch)
        scores = self.decoder(self.finish(batch.asked.select(encoded)), self.words, batch.candidates)
        return Output(scores, None if attention is None else batch.asked.select(attention))

    def reader(self, width: int) -> TextReader:
        return TextReader(self.words.embedding_dim, width)


class GatedTanh(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.both = nn.Linear(inputs, 2 * outputs)

    def forward(self, given: Tensor) -> Tensor:
        content, gate = self.both(given).chunk(2, -1)
        return torch.tanh(content) * torch.sigmoid(gate)


class RegionAttention(nn.Module):
    """Shares [B, R, n] of the regions [B, n, width], for the queries [B, R, any]."""

    def __init__(self, query_size: int, width: int) -> None:
        super().__init__()
        self.query, self.region = GatedTanh(query_size, width), GatedTanh(width, width)
        self.weights = nn.Parameter(torch.ones(width))

    def forward(self, queries: Tensor, regions: Tensor, images: Images) -> Tensor:
        scores = (self.query(queries) * self.weights) @ self.region(regions).mT
        return masked_softmax(scores, present_regions(images)[:, None])


def present_regions(images: Images) -> Tensor:
    return torch.arange(images.boxes.shape[1], device=images.counts.device) < images.counts[:, None]


def whole_image(regions: Tensor, images: Images) -> Tensor:
    """[B, width]: the mean region, in place of a network's last layer."""
    return (regions * present_regions(images)[..., None]).sum(1) / images.counts.clamp(min=1)[:, None]


def exchanges(batch: Batch) -> Tokens:
    """[B, R, tokens]: what was said just before each question: the caption, or a question and its answer."""
    every, (dialogs, rounds) = batch.every, batch.questions.lengths.shape
    spans = every.last_exchange
    rows = every.dialog * rounds + every.turn
    starts, lengths = (
        part.new_zeros(dialogs * rounds).index_add(0, rows, part).view(dialogs, rounds)
        for part in (spans.starts, spans.lengths)
    )
    places = starts[..., None] + torch.arange(spans.longest, device=starts.device)
    ids = batch.transcript.ids.gather(1, places.flatten(1).clamp(max=batch.transcript.ids.shape[1] - 1))
    return Tokens(ids.view_as(places), lengths)


def so_far(rounds: Tensor) -> Tensor:
    """[R, R]: for rounds [B, R, ...], the exchanges that each may see."""
    return torch.ones(rounds.shape[1], rounds.shape[1], dtype=torch.bool, device=rounds.device).tril()
