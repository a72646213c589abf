"""Scores a model on the validation dialogs, with the true history."""

import numpy as np

from vdgen.analysis.evaluation.visdial import ndcg
from vdgen.learning.data.corpus import chunks
from vdgen.learning.data.examples import Examples
from vdgen.learning.model import Model
from vdgen.learning.scoring import Scored, score
from vdgen.learning.training.processes import Processes

_METRICS = ("NDCG", "MRR", "accuracy", "loss")


def validate(model: Model, examples: Examples, processes: Processes) -> dict[str, float]:
    """The first figure picks checkpoints: NDCG with dense annotations, MRR with options, or accuracy."""
    values: dict[str, list[float]] = {name: [] for name in _METRICS}
    model.eval()
    size = model.scoring_batch or examples.settings.batch_size
    for some in chunks(np.arange(len(examples))[processes.rank :: processes.count], size):
        for scored in score(model, [examples[index] for index in some], examples, processes.device):
            for name, value in _measure(scored, examples.has_options).items():
                values[name].append(value)
    model.train()
    sums = processes.sum_numbers([float(sum(found)) for found in values.values()])
    counts = processes.sum_numbers([len(found) for found in values.values()])
    return {name: total / count for name, total, count in zip(values, sums, counts, strict=True) if count}


def _measure(scored: Scored, has_options: bool) -> dict[str, float]:
    target, relevance, scores = scored.round.target, scored.round.relevance, scored.scores
    found = {}
    if target >= 0 or not has_options:  # an answer that training never saw counts as wrong
        found["accuracy"] = float(scored.choice == target)
    if target >= 0:
        found["loss"] = float(np.logaddexp.reduce(scores) - scores[target])
        if has_options:
            found["MRR"] = 1 / int(scored.ranks[target])
    if relevance.any():
        found["NDCG"] = ndcg(scored.ranks.tolist(), relevance.tolist())
    return found
