"""What an evaluation finds. `vdgen evaluate --json` prints these records."""

from msgspec import Struct


class Score(Struct, frozen=True):
    value: float
    """From 0 to 1, except for `mean_rank`."""
    low: float | None
    high: float | None
    """The 95% interval from resampling images; None where there is only one image."""
    n: int
    """The turns, dialogs or pairs that it is the mean of."""


class ModelResult(Struct):
    name: str
    file: str
    history: str
    """`true`, `own` or `none`, where the file says."""
    setup: str
    """How `run_model` put the questions, if it made the file."""
    missing: int
    unreadable: int
    hedged: int
    metrics: dict[str, Score]
    """`accuracy`, and whichever others the source and the predictions allow."""
    breakdowns: dict[str, dict[str, Score]]
    """Accuracy by group and then by name, as in `breakdowns["distance"]["2"]`."""

    @property
    def accuracy(self) -> float:
        return self.metrics["accuracy"].value


class Difference(Struct, frozen=True):
    first: str
    second: str
    difference: float
    """The mean over images of the first model's score less the second's."""
    statistic: float
    p: float
    corrected_p: float


class Comparison(Struct, frozen=True):
    """Tests on one score for each image and model."""

    metric: str
    images: int
    kruskal_h: float
    kruskal_p: float
    wilcoxon: list[Difference]


class Evaluation(Struct, kw_only=True):
    accuracy: float | None
    """The model's, when there is only one."""
    source: str
    splits: list[str]
    images: int
    dialogs: int
    turns: int
    models: list[ModelResult]
    prior: ModelResult | None
    """A model that always gives the commonest answer of the question's type."""
    comparison: Comparison | None
    notes: list[str]
