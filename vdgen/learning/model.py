"""What the trainer asks of a model. docs/training.md shows how to add one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import torch
from msgspec import Struct
from torch import Tensor, nn

from vdgen.learning.data.batch import Batch
from vdgen.learning.setup import Setup

if TYPE_CHECKING:
    from vdgen.learning.data.examples import Example
    from vdgen.learning.data.splits import Part


class Output(NamedTuple):
    """One row for each of `batch.asked`."""

    scores: Tensor
    """[N, K]: a logit a candidate, as `blocks.decoder.for_options` arranges them."""
    attention: Tensor | None = None
    """[N, n]: shares over the image's regions."""
    details: Any = None
    """For the model's own `losses` and `explain`."""


class Model(nn.Module):
    """A round's output may depend on its own question and on earlier rounds, and on nothing else in the text."""

    Options: ClassVar[type[Struct]]
    """The settings that a recipe gives it."""
    static_shapes: ClassVar[bool] = False
    """Whether a training step never reads a tensor's values on the host, and ignores padding: see `data.batch`.

    Such a model is replayed as a CUDA graph.
    """
    scoring_batch: ClassVar[int] = 0
    """The dialogs that validation and prediction take at once; 0 for as many as a training step."""

    def __init__(self, options: Any, setup: Setup) -> None:
        super().__init__()
        self.setup = setup

    @classmethod
    def reads_image(cls, options: Any) -> bool:
        return True

    @classmethod
    def reads_programs(cls, options: Any) -> bool:
        """Whether training examples should carry their programs. Validation and prediction never do."""
        return False

    @classmethod
    def survey(cls, options: Any, train: "Part", setup: Setup) -> Any:
        """Anything more to learn from the training dialogs before it is built, as JSON; it becomes `setup.survey`.

        When fine-tuning, `setup.survey` is still the earlier run's.
        """
        return setup.survey

    def prepare(self, examples: Sequence["Example"]) -> dict[str, Any]:
        """Makes `batch.extra`, whose tensors go to the device. A loader process may run it, so it uses no weights."""
        return {}

    def forward(self, batch: Batch) -> Output:
        raise NotImplementedError

    def losses(self, batch: Batch, output: Output) -> dict[str, Tensor]:
        """Named means over the batch. Training logs each and lowers their sum."""
        assert batch.labels is not None
        weights, targets, relevance = batch.labels
        surprise = -torch.log_softmax(output.scores.float(), -1)
        each = surprise.gather(1, targets[:, None])[:, 0] if relevance is None else (surprise * relevance).sum(-1)
        return {"answer": (each * weights).sum() / weights.sum().clamp(min=1)}

    def explain(self, output: Output, asked: Sequence[tuple["Example", int]]) -> list[dict[str, Any]]:
        """More fields for each row's prediction, under `predict --explain`. `asked` holds its dialog and turn."""
        if output.attention is None:
            return [{} for _ in asked]
        rows = zip(output.attention.tolist(), asked, strict=True)
        return [{"attention": on_objects(shares, example.regions.objects)} for shares, (example, _) in rows]


def on_objects(shares: Sequence[float], objects: Sequence[str]) -> list[dict[str, Any]]:
    """Attention over regions as a prediction states it. Regions that show no object share the empty id."""
    totals = dict.fromkeys(objects, 0.0)
    for name, share in zip(objects, shares, strict=False):
        totals[name] += share
    return [{"object": name, "weight": round(share, 4)} for name, share in totals.items()]
