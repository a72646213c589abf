"""One model's running scores."""

from collections import Counter

from vdgen.analysis.evaluation.predictions import Key, Prediction, PredictionFile
from vdgen.analysis.evaluation.results import ModelResult
from vdgen.analysis.evaluation.tally import OVERALL, Tally
from vdgen.errors import VdgenError

_LAPSES = {
    "missing": "missing",
    "unreadable": "unreadable",
    "hedged": "hedged",
    "missing probes": "missing probes",
    "unranked": "without the right answer in `ranks`, so there is no mean rank",
}


class Sheet:
    """The answer prior has a sheet without a file."""

    def __init__(self, name: str, file: PredictionFile | None, tally: Tally) -> None:
        self.name, self.file, self.tally = name, file, tally
        self.lapses: Counter[str] = Counter()
        self.has_ranks = bool(file and file.has_ranks)
        conditions = file.conditions if file else set()
        histories = sorted({history for history, _, _ in conditions if history})
        if file and len(histories) > 1:
            raise VdgenError(f"{file.path}: mixes the histories {' and '.join(histories)}; give each its own file")
        self.history = "".join(histories)
        self._setup = "; ".join(sorted({setup for _, _, setup in conditions if setup}))

    def predictions(self, dialog: str, rounds: int) -> dict[Key, Prediction]:
        found = self.file.of(dialog) if self.file else {}
        for round_, probe in found:
            if not 1 <= round_ <= rounds:
                raise self.error(found[round_, probe], f"{dialog!r} has rounds 1 to {rounds}, and no round {round_}")
        return found

    def error(self, prediction: Prediction, cause: str) -> VdgenError:
        assert self.file
        return self.file.error(prediction, cause)

    def add_rank(self, rank: int | None) -> None:
        """The right answer's rank, if it has one."""
        self.tally.add("mrr", 1 / rank if rank else 0)
        for cut in (1, 5, 10):
            self.tally.add(f"r@{cut}", rank is not None and rank <= cut)

    def notes(self) -> list[str]:
        found = [f"{self.lapses[kind]:,} {words}" for kind, words in _LAPSES.items() if self.lapses[kind]]
        return [f"{self.name}: {'; '.join(found)}. These count as wrong."] if found else []

    def result(self) -> ModelResult:
        scores = self.tally.scores()
        metrics = scores.pop(OVERALL)
        if self.lapses["unranked"]:  # a mean over the rest would reward short lists
            metrics.pop("mean_rank", None)
        missing, unreadable, hedged = (self.lapses[kind] for kind in ("missing", "unreadable", "hedged"))
        file = str(self.file.path) if self.file else ""
        return ModelResult(self.name, file, self.history, self._setup, missing, unreadable, hedged, metrics, scores)
