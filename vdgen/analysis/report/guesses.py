"""A model's predictions, as the report shows them beside the true turns."""

from pathlib import Path

import msgspec
from msgspec import Struct

from vdgen.analysis.evaluation.answer_key import dataset_mark
from vdgen.analysis.evaluation.answers import AnswerReader
from vdgen.analysis.evaluation.grounding import weights_by_object
from vdgen.analysis.evaluation.predictions import Prediction, PredictionFile, Weight
from vdgen.errors import VdgenError
from vdgen.records.dialog import Dialog, Turn
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Dataset

_MAX_ANSWER = 300


class GuessedStep(Struct, gc=False):
    op: str
    inputs: tuple[int, ...] = ()
    args: tuple[str, ...] = ()


class _Reasoning(Struct, gc=False):
    program: list[GuessedStep] | None = None
    step_attention: list[list[Weight] | None] | None = None


class Guess(Struct, gc=False):
    answer: str
    right: bool
    program: list[GuessedStep]
    step_attention: list[list[float]]
    """For each step, a weight for each of the scene's objects, or none."""
    attention: list[float]


class Guesses(PredictionFile):
    def __init__(self, path: Path, dataset: Dataset) -> None:
        self._reader = AnswerReader(dataset.domain)
        super().__init__(path)
        if {mark for _, mark, _ in self.conditions if mark} - {dataset_mark(dataset.manifest)}:
            self.close()
            raise VdgenError(f"{path}: was made for another dataset than {dataset.path}")

    def covers(self, scene: Scene) -> bool:
        query = "SELECT 1 FROM rows WHERE id BETWEEN ? AND ? LIMIT 1"
        return bool(self._database.execute(query, (f"{scene.id}-0", f"{scene.id}-:")).fetchone())

    def for_dialog(self, dialog: Dialog, scene: Scene) -> dict[int, Guess]:
        """By round."""
        predictions = self.of(dialog.id)
        lines = dict(self._database.execute("SELECT round, json FROM rows WHERE id = ? AND probe = ''", (dialog.id,)))
        guesses = {}
        for turn in dialog.turns:
            if prediction := predictions.get((turn.round, "")):
                try:
                    reasoning = msgspec.json.decode(lines[turn.round], type=_Reasoning, strict=False)
                    guesses[turn.round] = self._guess(prediction, reasoning, turn, scene)
                except ValueError as error:
                    raise self.error(prediction, str(error)) from None
        return guesses

    def _guess(self, prediction: Prediction, reasoning: _Reasoning, turn: Turn, scene: Scene) -> Guess:
        program, by_step = reasoning.program or [], [weights or [] for weights in reasoning.step_attention or []]
        if by_step and len(by_step) != len(program):
            raise ValueError(f"`step_attention` has {len(by_step)} lists, but `program` has {len(program)} steps")
        if wrong := {len(weights) for weights in by_step} - {0, len(scene.objects)}:
            raise ValueError(
                f"`step_attention` has {min(wrong)} weights, but the scene has {len(scene.objects)} objects"
            )
        overall = dict.fromkeys([item.id for item in scene.objects] if prediction.attention else [], 0.0)
        for name, weight in weights_by_object(prediction.attention or [], scene):
            if name:
                overall[name] += weight
        return Guess(
            prediction.text[:_MAX_ANSWER],
            self._reader.read(prediction.text, turn.answer_type, turn.question) == turn.answer,
            program,
            [[round(weight, 3) for weight in weights] for weights in by_step],
            [round(weight, 3) for weight in overall.values()],
        )
