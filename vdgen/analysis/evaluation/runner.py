"""`run_model`: puts a dataset's questions to any callable, and writes its predictions."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, get_args

from tqdm import tqdm

from vdgen.analysis.evaluation.answer_key import dataset_mark
from vdgen.analysis.evaluation.files import convert
from vdgen.analysis.evaluation.journal import Journal, open_journal
from vdgen.analysis.evaluation.predictions import Control, History, Key, Prediction
from vdgen.analysis.evaluation.prompt import PROMPT_VERSION, Request, instructions
from vdgen.analysis.evaluation.rewording import Reworder
from vdgen.errors import VdgenError, suggest
from vdgen.generation.window import results_in_any_order
from vdgen.records.dialog import Dialog
from vdgen.scenes.readers.raw import AnyPath
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Dataset
from vdgen.storage.image_folder import ImageFolder

Model = Callable[[Request], str | int | Mapping[str, Any] | None]
"""Returns its reply, or a mapping with `answer` and any of `ranks`, `attention` and fields of its own."""


@dataclass(frozen=True)
class RunSummary:
    out: Path
    asked: int
    reused: int
    """Questions that the file had answered already."""
    spelled_out: int
    not_spelled_out: int
    """Turns with a reference that no description could replace. They were asked as they stand."""


class _Question(NamedTuple):
    round: int
    probe: str
    text: str
    control: Control | None = None


class _Sitting(NamedTuple):
    """One dialog, as it is put to the model."""

    dialog: Dialog
    image: Path | None
    questions: list[_Question]
    """Its turns, then any probes."""
    answers: dict[Key, str]


def run_model(
    model: Model,
    dataset: AnyPath,
    out: AnyPath,
    *,
    images: AnyPath | None,
    split: str | None = None,
    history: History = "true",
    caption: bool = True,
    spelled_out: bool = False,
    probes: bool = False,
    workers: int = 1,
    name: str = "",
    overwrite: bool = False,
    progress: bool = True,
) -> RunSummary:
    """Ask every question that `out` has not answered yet. `images=None` withholds the images.

    `workers` calls run at once, in threads. `name` tells models apart, so that one does not resume another's file.
    """
    if history not in get_args(History):
        raise VdgenError(f"unknown history {history!r}{suggest(str(history), get_args(History))}")
    if workers < 1:
        raise VdgenError("workers must be at least 1")
    source = Dataset(dataset)
    folder = None if images is None else ImageFolder(images)
    turns = sum(counts.turns for counts in source.manifest.splits if split in (None, counts.name))
    for scene in source.scenes(split):  # a missing image should stop the run before it has cost anything
        if folder:
            folder.require(scene.image, scene.id)
    changes = {"no image": not folder, "no caption": not caption, "spelled out": spelled_out}
    name = name or getattr(model, "__name__", type(model).__name__)
    setup = ", ".join([name, f"prompt {PROMPT_VERSION}", *(change for change, made in changes.items() if made)])
    reworder = Reworder(source)
    with (
        open_journal(Path(out), history, dataset_mark(source.manifest), setup, overwrite) as journal,
        tqdm(total=turns, unit=" turns", delay=2, disable=not progress) as bar,
    ):
        examiner = _Examiner(model, journal, instructions(source.domain), history, caption, bar.update)
        sittings = (
            _Sitting(
                dialog,
                folder.require(scene.image, scene.id) if folder else None,
                _questions(reworder, scene, dialog, spelled_out, probes),
                journal.answers(dialog.id),
            )
            for scene, dialogs in source.scene_dialogs(split)
            for dialog in dialogs
        )
        examiner.run(sittings, workers)
    counts = examiner.counts
    return RunSummary(Path(out), counts["asked"], counts["reused"], counts["spelled out"], counts["not possible"])


def _questions(reworder: Reworder, scene: Scene, dialog: Dialog, spelled_out: bool, probes: bool) -> list[_Question]:
    questions = [_Question(turn.round, "", turn.question) for turn in dialog.turns]
    if spelled_out:
        questions = [_Question(at, "", *spelled) for at, spelled in enumerate(reworder.spelled_out(scene, dialog), 1)]
    for round_, entailed in enumerate(reworder.probes(scene, dialog) if probes else [], 1):
        questions += [_Question(round_, probe.name, probe.question) for probe in entailed]
    return questions


class _Examiner:
    def __init__(
        self,
        model: Model,
        journal: Journal,
        instructions: str,
        history: History,
        caption: bool,
        advance: Callable[[int], object],
    ) -> None:
        self._model, self._journal, self._advance = model, journal, advance
        self._instructions, self._history, self._caption = instructions, history, caption
        self._stopped = threading.Event()
        self.counts: Counter[str | None] = Counter()

    def run(self, sittings: Iterator[_Sitting], workers: int) -> None:
        jobs = (job for sitting in sittings for job in self._jobs(sitting))
        if workers == 1:  # some models must stay in the thread that loaded them
            for job in jobs:
                self._advance(job())
            return
        with ThreadPoolExecutor(workers) as pool:
            try:
                for turns in results_in_any_order(pool.submit, jobs, 2 * workers):
                    self._advance(turns)
            finally:  # calls under way still finish and are kept
                self._stopped.set()

    def _jobs(self, sitting: _Sitting) -> list[Callable[[], int]]:
        pending = [asked for asked in sitting.questions if (asked.round, asked.probe) not in sitting.answers]
        self.counts.update(asked.control for asked in sitting.questions)
        self.counts.update(asked=len(pending), reused=len(sitting.questions) - len(pending))
        self._advance(len(sitting.dialog.turns) - sum(not asked.probe for asked in pending))
        batches = [pending] if self._history == "own" else [[asked] for asked in pending]
        return [partial(self._ask_in_order, sitting, batch) for batch in batches]

    def _ask_in_order(self, sitting: _Sitting, questions: Sequence[_Question]) -> int:
        for asked in questions:
            if self._stopped.is_set():
                break
            try:
                self._ask(sitting, asked)
            except BaseException as error:
                self._stopped.set()
                error.add_note(f"At {sitting.dialog.id}, round {asked.round}. Repeat the call to resume.")
                raise
        return sum(not asked.probe for asked in questions)

    def _ask(self, sitting: _Sitting, asked: _Question) -> None:
        dialog = sitting.dialog
        earlier = [] if self._history == "none" else dialog.turns[: asked.round - 1]
        own = self._history == "own"
        history = tuple((turn.question, sitting.answers[turn.round, ""] if own else turn.answer) for turn in earlier)
        caption = dialog.caption.text if self._caption else ""
        reply = self._model(
            Request(
                dialog.id, asked.round, asked.probe, self._instructions, sitting.image, caption, history, asked.text
            )
        )
        fields: dict[str, Any] = {"id": dialog.id, "round": asked.round}
        fields |= {"probe": asked.probe} if asked.probe else {"control": asked.control} if asked.control else {}
        fields["question"] = asked.text
        given = reply if isinstance(reply, Mapping) else {"answer": reply}
        fields |= {name: _plain(value) for name, value in given.items() if name not in fields}
        place = f"{dialog.id}, round {asked.round}: the model's reply"
        if "answer" not in fields and not fields.get("ranks"):
            raise VdgenError(f"{place} is a mapping without `answer` or `ranks`")
        sitting.answers[asked.round, asked.probe] = convert(fields, Prediction, f"{place} is unusable").text
        self._journal.write(fields)


def _plain(value: Any) -> Any:
    """Arrays and tensors become lists."""
    return value.tolist() if hasattr(value, "tolist") else value.strip() if isinstance(value, str) else value
