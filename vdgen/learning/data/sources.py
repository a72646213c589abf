"""Generated datasets and VisDial files, read as the same plain conversations."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from vdgen.analysis.evaluation.answer_key import dataset_mark
from vdgen.learning.data.vocabulary import tokenise
from vdgen.records.dialog import Mention, Step
from vdgen.scenes.domain import Domain
from vdgen.scenes.images import image_stem
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Dataset


class Exchange(NamedTuple):
    question: str
    answer: str | None
    """None where a test set withholds it."""
    options: Sequence[str] = ()
    target: int = -1
    """The answer's place among the options."""
    relevance: Sequence[float] = ()


class TaughtStep(Step, array_like=True):
    phrase: tuple[int, int] | None = None
    """The tokens, end excluded, of the first mention that denotes the step."""


@dataclass
class Conversation:
    id: str
    image: str
    """The image's name without its extension."""
    caption: str
    exchanges: list[Exchange]
    scene: Scene | None = None
    programs: list[list[TaughtStep]] | None = None
    """The caption's first."""


class DialogSource(ABC):
    path: Path
    splits: list[str]
    fingerprint: str
    domain: Domain | None = None
    mark: str | None = None
    """Lets `evaluate` tell that predictions were made for this dataset."""
    has_options: bool
    """Whether each question comes with its candidates. Otherwise they are all the training answers."""

    @abstractmethod
    def conversations(self, split: str, programs: bool) -> Iterator[Conversation]: ...


class _Caption(Struct):
    text: str


class _Turn(Struct):
    question: str
    answer: str


class _Text(Struct):
    """All of a dialog that a model may see."""

    id: str
    scene_id: str
    caption: _Caption
    turns: list[_Turn]


class _Program(Struct):
    program: list[Step]
    mentions: list[Mention] = []

    def taught(self, text: str) -> list[TaughtStep]:
        steps = [TaughtStep(*msgspec.structs.astuple(step)) for step in self.program]
        for mention in reversed(self.mentions if steps else ()):
            start = len(tokenise(text[: mention.start])) if mention.start else 0
            steps[mention.step].phrase = start, start + len(tokenise(text[mention.start : mention.end]))
        return steps


class _Programs(Struct):
    caption: _Program
    turns: list[_Program]


class GeneratedSource(DialogSource):
    has_options = False

    def __init__(self, path: Path) -> None:
        self._dataset = Dataset(path)
        self.path, self.domain = path, self._dataset.domain
        self.mark = dataset_mark(self._dataset.manifest)
        self.splits = [split.name for split in self._dataset.manifest.splits if split.dialogs]
        self.fingerprint = sha256(msgspec.json.encode(self._dataset.manifest.files)).hexdigest()[:16]

    def conversations(self, split: str, programs: bool) -> Iterator[Conversation]:
        supervision = self._dataset.dialogs(split, record=_Programs)
        for scene, dialogs in self._dataset.scene_dialogs(split, record=_Text):
            for dialog in dialogs:
                exchanges = [Exchange(turn.question, turn.answer) for turn in dialog.turns]
                found = Conversation(
                    dialog.id, image_stem(scene.image) or scene.id, dialog.caption.text, exchanges, scene
                )
                if programs:
                    rounds = next(supervision)
                    texts = [found.caption, *(exchange.question for exchange in exchanges)]
                    found.programs = list(map(_Program.taught, [rounds.caption, *rounds.turns], texts))
                yield found
