"""Runs a model without training it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch

from vdgen.errors import VdgenError
from vdgen.learning.data.collate import asked_rounds, collate
from vdgen.learning.data.examples import Example, Examples, Round
from vdgen.learning.data.loader import Parcel
from vdgen.learning.data.ragged import Floats, Ints
from vdgen.learning.devices import autocast
from vdgen.learning.model import Model


class Scored(NamedTuple):
    dialog: int
    turn: int
    round: Round
    scores: Floats
    explanation: dict[str, Any]

    @property
    def choice(self) -> int:
        return int(self.scores.argmax())

    @property
    def ranks(self) -> Ints:
        """Each candidate's, from 1."""
        ranks: Ints = np.argsort(-self.scores, kind="stable").argsort() + 1
        return ranks


@torch.no_grad()
def score(
    model: Model, examples: Sequence[Example], source: Examples, device: torch.device, explain: bool = False
) -> list[Scored]:
    """Each asked round's scores. The model must be in evaluation mode."""
    if not (places := asked_rounds(examples)):
        return []
    batch = Parcel(collate(examples, source, model.prepare(examples))).open(device)
    with autocast(device, source.settings.precision):
        output = model(batch)
    scores = output.scores.float().cpu().numpy()
    if np.isnan(scores).any():
        raise VdgenError("the model's scores are not numbers: its training diverged; lower its learning_rate")
    asked = [(examples[dialog], turn) for dialog, turn in places]
    explanations = model.explain(output, asked) if explain else [{}] * len(places)
    rounds = [example.rounds[turn] for example, turn in asked]
    return [
        Scored(*place, round_, row[: len(round_.options) or None], explanation)
        for place, round_, row, explanation in zip(places, rounds, scores, explanations, strict=True)
    ]
