"""What a model is given. B counts dialogs, R rounds in a dialog, N rounds in the batch, and n regions in an image.

Every tensor is padded with zeros, and every int is an upper bound. More of either changes no result, which is what
lets one CUDA graph serve every batch.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from torch import Tensor

T = TypeVar("T")


class Tokens(NamedTuple):
    ids: Tensor
    """[..., tokens]"""
    lengths: Tensor


class Spans(NamedTuple):
    """For each of N rounds, a stretch of a longer sequence."""

    starts: Tensor
    lengths: Tensor
    total: int
    longest: int


class Rounds(NamedTuple):
    """Some of the batch's rounds, earliest first, and what each may see."""

    dialog: Tensor
    turn: Tensor
    """Counts from 0."""
    question: Spans
    history: Spans
    """In the transcript, where the round's question follows it."""
    last_exchange: Spans
    """The end of the history: the previous question and answer, or the caption."""
    regions: Spans
    so_far: Spans
    """The dialog's turns up to and with this one."""

    def select(self, by_round: Tensor) -> Tensor:
        """[B, R, ...] to [N, ...]."""
        return by_round.flatten(0, 1).index_select(0, self.dialog * by_round.shape[1] + self.turn)


class Images(NamedTuple):
    counts: Tensor
    """[B]"""
    features: Tensor
    """[B, n, setup.visual.width]; that width is 0 for scene graphs."""
    facts: Tensor
    """[B, n, most facts]: places in `setup.facts`. Only scene graphs have any."""
    boxes: Tensor
    """[B, n, 4]: left, top, right and bottom as shares of the image, or zeros."""
    positions: Tensor
    """[B, n, 3]: as in the scene graph, or zeros."""
    edges: Tensor
    """[B, most edges, 3]: subject, place in `setup.relations`, object. Only scene graphs have any."""


class Candidates(NamedTuple):
    """The batch's U distinct candidate answers, grouped by length."""

    groups: tuple[Tokens, ...]
    group: Tensor
    """[U]"""
    row: Tensor
    """[U]: the place in that group."""
    answer_ids: Tensor
    """[U]: the place in `setup.answers`, or -1."""
    options: Tensor | None
    """[N, K]: each asked round's candidates. None if every round has all of `setup.answers`, in order."""
    option_counts: Tensor | None
    """[N]"""


class Labels(NamedTuple):
    weights: Tensor
    """[N]: 1 for a round whose answer is among its candidates."""
    targets: Tensor
    """[N]"""
    relevance: Tensor | None
    """[N, K], when fine-tuning on dense annotations."""


class Batch(NamedTuple):
    round_counts: Tensor
    """[B]"""
    captions: Tokens
    """[B, tokens]"""
    questions: Tokens
    """[B, R, tokens]"""
    answers: Tokens
    """[B, R, tokens]: history for later rounds only."""
    answer_ids: Tensor
    """[B, R]: those answers' places in `setup.answers`, or -1."""
    transcript: Tokens
    """[B, tokens]: `caption <end> question answer <end> question ...`."""
    transcript_rounds: Tensor
    """[B, tokens]: each token's round, the caption's being 0."""
    images: Images
    candidates: Candidates
    asked: Rounds
    """The rounds to score."""
    every: Rounds
    labels: Labels | None
    """Only in training."""
    extra: dict[str, Any]
    """From the model's `prepare`."""


def map_leaves(change: Callable[..., Any], tree: T, *others: Any) -> T:
    """Applies a function to everything inside nested tuples and dicts."""
    mapped: Any
    if isinstance(tree, dict):
        mapped = {key: map_leaves(change, value, *(other[key] for other in others)) for key, value in tree.items()}
    elif isinstance(tree, tuple):
        parts = [map_leaves(change, *values) for values in zip(tree, *others, strict=True)]
        mapped = getattr(tree, "_make", tuple)(parts)
    else:
        mapped = change(tree, *others)
    return mapped  # type: ignore[no-any-return]
