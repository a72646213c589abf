"""A model's predictions, as the report shows them beside the true turns."""

from collections.abc import Container, Iterator

import msgspec
from msgspec import Struct

from vdgen.analysis.evaluation.answer_key import dataset_mark
from vdgen.analysis.evaluation.answers import AnswerReader
from vdgen.analysis.evaluation.files import first_character, list_items, open_text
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


class _Key(Struct, gc=False):
    id: str | int = ""
    round: int = 0
    probe: str | None = None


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


class Guesses:
    """Ask `covers` of each scene once, then `prepare` the chosen ones, and then read their dialogs."""

    def __init__(self, file: PredictionFile, dataset: Dataset) -> None:
        if {mark for _, mark, _ in file.conditions if mark} - {dataset_mark(dataset.manifest)}:
            raise VdgenError(f"{file.path}: was made for another dataset than {dataset.path}")
        self.path, self._file = file.path, file
        self._reader = AnswerReader(dataset.domain)
        self._numbers = range(dataset.manifest.settings.dialogs)
        self._lines: dict[tuple[str, int], str | bytes] = {}

    def covers(self, scene: Scene) -> bool:
        return self._file.claim(f"{scene.id}-{number}" for number in self._numbers) > 0

    def prepare(self, scene_ids: Container[str]) -> bool:
        """Keeps these scenes' lines whole, since a `Prediction` drops the program. Returns whether there are any."""
        for line in self._all_lines():
            key = msgspec.json.decode(line, type=_Key, strict=False)
            if not key.probe and str(key.id).rpartition("-")[0] in scene_ids:
                self._lines[str(key.id), key.round] = line
        return bool(self._lines)

    def for_dialog(self, dialog: Dialog, scene: Scene) -> dict[int, Guess]:
        """By round."""
        predictions, guesses = self._file.of(dialog.id), {}
        for turn in dialog.turns:
            if prediction := predictions.get((turn.round, "")):
                line = self._lines.get((dialog.id, turn.round), "{}")
                try:
                    reasoning = msgspec.json.decode(line, type=_Reasoning, strict=False)
                    guesses[turn.round] = self._guess(prediction, reasoning, turn, scene)
                except ValueError as error:
                    raise self._file.error(prediction, str(error)) from None
        return guesses

    def _all_lines(self) -> Iterator[str | bytes]:
        if first_character(self.path) == "[":
            yield from (msgspec.json.encode(item) for _, item in list_items(self.path))
            return
        with open_text(self.path) as text:
            yield from (line.removeprefix("\ufeff") for line in text if not line.isspace())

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
