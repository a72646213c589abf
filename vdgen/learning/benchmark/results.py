"""What a benchmark finds, and its tables."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from vdgen.analysis.evaluation import Evaluation, ModelResult, Score, format_evaluation
from vdgen.analysis.evaluation.tables import Style
from vdgen.learning.training.result import Result

_PRIOR = "commonest of its type"


class Standings(Struct):
    """On one test set. Each list has an entry for each seed."""

    evaluations: list[Evaluation]
    exact_programs: dict[str, list[float]]
    """For the models that write programs."""

    def mean(self) -> Evaluation:
        """Over the seeds, the ends of intervals too. The tests of significance hold for one seed only."""
        first, *more = self.evaluations
        models = [_mean_result(seeds) for seeds in zip(*(own.models for own in self.evaluations), strict=True)]
        prior = first.prior and replace(first.prior, name=_PRIOR)
        comparison = None if more else first.comparison
        # The notes would only count answers of the wrong type, which validity shows.
        return replace(first, accuracy=None, models=models, prior=prior, comparison=comparison, notes=[])


class Benchmark(Struct):
    """`results.json`."""

    budget: str
    runs: dict[str, list[Result]]
    """By model, and then by seed."""
    tests: dict[str, Standings]
    notes: list[str]

    def tables(self, style: Style = "text", by: Sequence[str] | None = None) -> str:
        """`evaluate`'s tables for each test set. By default, only the first table of each."""
        blocks = [self.budget, *self.notes]
        blocks = [f"% {block}" for block in blocks] if style == "latex" else blocks
        for standings in self.tests.values():
            evaluation = standings.mean() if by else replace(standings.mean(), comparison=None)
            blocks.append(format_evaluation(evaluation, style, by=by or ["none"], columns=self._columns(standings)))
        return "\n\n".join(blocks)

    def _columns(self, standings: Standings) -> dict[str, dict[str, str]]:
        columns = {
            "Supervision": {name: runs[0].supervision for name, runs in self.runs.items()},
            "Parameters": {name: f"{runs[0].parameters:,}" for name, runs in self.runs.items()},
            "Training": {name: f"{fmean(run.seconds for run in runs):,.0f} s" for name, runs in self.runs.items()},
        }
        if exact := standings.exact_programs:
            columns["Exact programs"] = {name: f"{100 * fmean(shares):.1f}" for name, shares in exact.items()}
        if len(standings.evaluations) > 1:
            columns["Accuracy by seed"] = {
                seeds[0].name: ", ".join(f"{100 * own.accuracy:.1f}" for own in seeds)
                for seeds in zip(*(own.models for own in standings.evaluations), strict=True)
            }
        return columns


def _mean_result(seeds: Sequence[ModelResult]) -> ModelResult:
    groups = {group: _mean_scores([own.breakdowns.get(group, {}) for own in seeds]) for group in seeds[0].breakdowns}
    return replace(seeds[0], metrics=_mean_scores([own.metrics for own in seeds]), breakdowns=groups)


def _mean_scores(seeds: Sequence[Mapping[str, Score]]) -> dict[str, Score]:
    means = {}
    for name in seeds[0]:
        scores = [own[name] for own in seeds if name in own]
        lows, highs = ([end for own in scores if (end := getattr(own, side)) is not None] for side in ("low", "high"))
        low, high = (fmean(ends) if len(ends) == len(scores) else None for ends in (lows, highs))
        means[name] = Score(fmean(own.value for own in scores), low, high, round(fmean(own.n for own in scores)))
    return means
