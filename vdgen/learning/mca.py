"""Modular co-attention networks for visual dialog (Agarwal et al., 2020). docs/mca.md describes the variants."""

from typing import Literal

import torch
from msgspec import Struct
from torch import Tensor, nn

from vdgen.learning.blocks.attention import Packed, Reduction, Shape, Stack, perceptron
from vdgen.learning.blocks.decoder import Decoder
from vdgen.learning.blocks.packing import Layout
from vdgen.learning.blocks.regions import RegionEncoder
from vdgen.learning.blocks.text import TextReader, WordEmbedding
from vdgen.learning.data.batch import Batch, Rounds, Spans
from vdgen.learning.model import Model, Output
from vdgen.learning.recipes import Count, Share, Size
from vdgen.learning.setup import Setup


class MCAOptions(Struct, frozen=True):
    variant: Literal["i", "h", "i-hconcq", "i-hguidedq", "i-vgh", "i-h"]
    width: Size
    heads: Size
    layers: Size
    history_layers: Size
    feed_forward: Size
    word_size: Size
    dropout: Share
    norm_first: bool = False
    recency: Count = 0
    fusion_hidden: Count = 0

    def __post_init__(self) -> None:
        if self.width % self.heads:
            raise ValueError(f"the width, {self.width}, must be a multiple of the heads, {self.heads}")


class CoAttention(nn.Module):
    """The MCA module: the guide attends to itself, and then guides the other sequence."""

    def __init__(self, shape: Shape, layers: int) -> None:
        super().__init__()
        self.encoder, self.decoder = Stack(shape, layers, guided=False), Stack(shape, layers, guided=True)

    def forward(self, guide: Packed, other: Packed) -> tuple[Packed, Packed]:
        guide = self.encoder(guide)
        return guide, self.decoder(other, guide)


class Stream(nn.Module):
    """An MCA module and multi-modal fusion: a vector a round, and the attention on the guided sequence."""

    def __init__(self, shape: Shape, layers: int) -> None:
        super().__init__()
        width = shape.width
        self.co_attention = CoAttention(shape, layers)
        self.reduce_guide, self.reduce_other = Reduction(width, shape.dropout), Reduction(width, shape.dropout)
        self.fuse = nn.Sequential(nn.Linear(2 * width, 2 * width), nn.LayerNorm(2 * width), nn.Linear(2 * width, width))

    def forward(self, guide: Packed, other: Packed) -> tuple[Tensor, Tensor]:
        guide, other = self.co_attention(guide, other)
        summary, attention = self.reduce_other(other)
        return self.fuse(torch.cat([self.reduce_guide(guide)[0], summary], -1)), attention


class MCA(Model):
    Options = MCAOptions
    static_shapes = True

    def __init__(self, options: MCAOptions, setup: Setup) -> None:
        super().__init__(options, setup)
        variant, width = options.variant, options.width
        shape = Shape(width, options.heads, options.feed_forward, options.dropout, options.norm_first)
        self.variant = variant
        self.words = WordEmbedding(setup, options.word_size)
        word_size = self.words.embedding_dim
        self.decoder = Decoder(word_size, width)
        if variant != "i-hconcq":
            self.question_reader = TextReader(word_size, width)
        if variant != "h":
            self.regions, self.image_stream = RegionEncoder(setup, width), Stream(shape, options.layers)
        if variant != "i":
            self.history_reader = TextReader(word_size, width)
            self.recency = nn.Embedding(options.recency + 1, width) if options.recency else None
        if variant in ("h", "i-h", "i-vgh"):
            self.history_stream = Stream(shape, options.history_layers)
        if variant == "i-hguidedq":
            self.question_guide = CoAttention(shape, options.history_layers)
        if variant == "i-vgh":
            self.grounding = Stream(shape, options.history_layers)
        if variant in ("i-h", "i-vgh"):
            hidden = options.fusion_hidden
            join = perceptron(2 * width, hidden, width, 0) if hidden else nn.Linear(2 * width, width)
            self.fusion = nn.Sequential(nn.Dropout(options.dropout), join)
        self.text_norm = nn.LayerNorm(width, elementwise_affine=False) if options.norm_first else nn.Identity()

    @classmethod
    def reads_image(cls, options: MCAOptions) -> bool:
        return options.variant != "h"

    def forward(self, batch: Batch) -> Output:
        encoded, attention = self._encode(batch)
        return Output(self.decoder(encoded, self.words, batch.candidates), attention)

    def _encode(self, batch: Batch) -> tuple[Tensor, Tensor | None]:
        asked, variant = batch.asked, self.variant
        # One pass a dialog: each round's history is a stretch of these states.
        transcript = torch.empty(0) if variant == "i" else self._read(self.history_reader, batch.transcript.ids)
        if variant == "i-hconcq":
            question = self._from_transcript(transcript, batch, _joined(asked.history, asked.question))
        else:
            question = _packed(self._read(self.question_reader, asked.select(batch.questions.ids)), asked.question)
        if variant == "h":
            return self.history_stream(question, self._from_transcript(transcript, batch, asked.history))[0], None
        if variant == "i-hguidedq":
            _, question = self.question_guide(self._from_transcript(transcript, batch, asked.history), question)
        regions = self.regions(batch.images)
        seen, attention = self.image_stream(question, _packed(regions, asked.regions, asked.dialog))
        if variant == "i-h":
            history = self._from_transcript(transcript, batch, asked.history)
        elif variant == "i-vgh":
            history = self._grounded(transcript, regions, batch)
        else:
            return seen, attention
        return self.fusion(torch.cat([seen, self.history_stream(question, history)[0]], -1)), attention

    def _read(self, reader: TextReader, tokens: Tensor) -> Tensor:
        states: Tensor = self.text_norm(reader(self.words(tokens)))
        return states

    def _from_transcript(self, transcript: Tensor, batch: Batch, spans: Spans) -> Packed:
        return self._dated(_packed(transcript, spans, batch.asked.dialog), batch.transcript_rounds, batch.asked)

    def _grounded(self, transcript: Tensor, regions: Tensor, batch: Batch) -> Packed:
        """For each round, a vector for each earlier exchange: what that exchange picks out of the image."""
        every, asked = batch.every, batch.asked
        exchanges = _packed(transcript, every.last_exchange, every.dialog)
        vectors, _ = self.grounding(exchanges, _packed(regions, every.regions, every.dialog))
        dialogs, rounds = batch.questions.lengths.shape
        real = vectors * (every.question.lengths > 0)[:, None]
        by_round = real.new_zeros(dialogs * rounds, real.shape[1]).index_add(
            0, every.dialog * rounds + every.turn, real
        )
        history = _packed(by_round.view(dialogs, rounds, -1), asked.so_far, asked.dialog)
        return self._dated(history, torch.arange(rounds, device=real.device).expand(dialogs, -1), asked)

    def _dated(self, history: Packed, said_in: Tensor, asked: Rounds) -> Packed:
        """Marks each state with how many rounds ago it was said, which a left-to-right LSTM cannot know."""
        if self.recency is None:
            return history
        states, layout = history
        age = asked.turn.index_select(0, layout.owner) + 1 - layout.take(said_in, asked.dialog)
        return Packed(states + self.recency(age.clamp(0, self.recency.num_embeddings - 1)), layout)


def _packed(source: Tensor, spans: Spans, rows: Tensor | None = None) -> Packed:
    layout = Layout(spans)
    return Packed(layout.take(source, rows), layout)


def _joined(first: Spans, second: Spans) -> Spans:
    return Spans(
        first.starts, first.lengths + second.lengths, first.total + second.total, first.longest + second.longest
    )
