"""The right answers of a vdgen dataset or a CLEVR-Dialog file, image by image."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

import msgspec
from msgspec import Struct

from vdgen.analysis.evaluation.answer_key import UNKNOWN_ROUND, KeyDependency, KeyDialog, KeyTurn, dataset_mark
from vdgen.analysis.evaluation.answers import NOTHING, AnswerReader
from vdgen.analysis.evaluation.files import convert, list_items
from vdgen.analysis.evaluation.marking import Image
from vdgen.analysis.evaluation.plausibility import Plausibility
from vdgen.analysis.evaluation.predictions import PredictionFile
from vdgen.analysis.evaluation.rewording import Reworder
from vdgen.analysis.evaluation.selection import Selection
from vdgen.errors import VdgenError
from vdgen.scenes.domain import load_domain
from vdgen.scenes.images import image_stem
from vdgen.scenes.scene import value_of
from vdgen.storage.dataset import Dataset

Answers = Counter[tuple[str, str]]
"""How often each answer type has each answer."""


class AnswerKey(NamedTuple):
    splits: list[str]
    answers: Answers
    images: Iterator[tuple[str, Image]]
    """Each with its split."""
    reader: AnswerReader
    plausibility: Plausibility | None


class _Answer(Struct, gc=False):
    answer: str
    answer_type: str


class _Outline(Struct, gc=False):
    id: str
    scene_id: str
    turns: list[_Answer]


def dataset_key(dataset: Dataset, files: Sequence[PredictionFile], splits: Sequence[str], only: Selection) -> AnswerKey:
    """Without `splits`, those that the predictions touch."""
    for file in files:
        if {mark for _, mark, _ in file.conditions if mark} - {dataset_mark(dataset.manifest)}:
            raise VdgenError(f"{file.path}: was made for another dataset than {dataset.path}")
    for split in splits:
        dataset.blocks(split)
    answers: Answers = Counter()
    chosen = []
    # Smallest first, so that a large training split is read only if some id is still unaccounted for.
    for counts in sorted(dataset.manifest.splits, key=lambda counts: (counts.name not in splits, counts.turns)):
        if counts.name in splits or only.unmatched or any(file.unclaimed and not only.restricts for file in files):
            found, touched = _survey(dataset, counts.name, files, only)
            if found and (counts.name in splits or (touched and not splits)):
                chosen.append(counts.name)
                answers += found
    chosen.sort(key=dataset.splits.index)
    images = _images(dataset, chosen, only, any(file.has_probes for file in files))
    return AnswerKey(chosen, answers, images, AnswerReader(dataset.domain), Plausibility(dataset))


def _survey(dataset: Dataset, split: str, files: Sequence[PredictionFile], only: Selection) -> tuple[Answers, bool]:
    answers: Answers = Counter()
    touched = 0
    for block in dataset.blocks(split):
        kept = [dialog for dialog in block.dialogs(_Outline) if only.keeps(dialog.id, dialog.scene_id)]
        answers.update([(turn.answer_type, turn.answer) for dialog in kept for turn in dialog.turns])
        touched += sum(file.claim(dialog.id for dialog in kept) for file in files)
    return answers, touched > 0


def _images(dataset: Dataset, splits: list[str], only: Selection, probed: bool) -> Iterator[tuple[str, Image]]:
    reworder = Reworder(dataset)
    for block in chain.from_iterable(map(dataset.blocks, splits)):
        whole = {dialog.id: dialog for dialog in block.dialogs()} if probed else {}
        for scene, dialogs in block.scene_dialogs(KeyDialog):
            if kept := [dialog for dialog in dialogs if only.keeps(dialog.id, dialog.scene_id)]:
                probes = {dialog.id: reworder.probes(scene, whole[dialog.id]) for dialog in kept if probed}
                yield block.split, Image(scene, kept, probes)


class _Round(Struct):
    question: str
    answer: str | int
    template: str = "unknown"


class _Trace(Struct):
    dependence: int | None = None
    """The round referred to, counting the caption as -1."""


class _Graph(Struct):
    history: list[_Trace] = []


class _ClevrDialog(Struct):
    dialog: list[_Round]
    graph: _Graph | None = None
    id: str = ""


class _ClevrImage(Struct):
    image_filename: str
    dialogs: list[_ClevrDialog]


def clevr_dialog_key(path: Path, files: Sequence[PredictionFile], only: Selection, spool: IO[bytes]) -> AnswerKey:
    """The file is slow to parse and mostly not needed, so what matters waits in `spool`."""
    domain = load_domain("clevr")
    types = {value_of(fact): name for name, facts in domain.facts.items() for fact in facts}
    types |= {"yes": "bool", "no": "bool", NOTHING: NOTHING}
    answers: Answers = Counter()
    numbered: Counter[str] = Counter()
    for place, item in list_items(path):
        image = convert(item, _ClevrImage, f"{place}: not a CLEVR-Dialog image")
        name, kept = image_stem(image.image_filename), []
        for dialog in image.dialogs:
            key = KeyDialog(dialog.id or f"{name}-{numbered[name]}", name, _turns(dialog, types, place))
            numbered[name] += 1
            if only.keeps(key.id, name) and key.turns:
                kept.append(key)
        answers.update((turn.answer_type, turn.answer) for dialog in kept for turn in dialog.turns)
        for file in files:
            file.claim(dialog.id for dialog in kept)
        spool.write(msgspec.json.encode(kept) + b"\n" if kept else b"")
    spool.seek(0)
    images = (("", Image(None, msgspec.json.decode(line, type=list[KeyDialog]), {})) for line in spool)
    return AnswerKey([], answers, images, AnswerReader(domain, allow_nothing=True), None)


def _turns(dialog: _ClevrDialog, types: dict[str, str], place: str) -> list[KeyTurn]:
    traces = dict(enumerate(dialog.graph.history if dialog.graph else []))
    turns = []
    for number, asked in enumerate(dialog.dialog, 1):
        answer = str(asked.answer)
        if not answer.isdecimal() and answer not in types:
            raise VdgenError(
                f"{place}: {answer!r} is not an answer about CLEVR; if this is an export, name its dataset"
            )
        earlier = traces.get(number, _Trace()).dependence
        # A turn that refers to nothing gets its own round, which is distance 0.
        referred = earlier + 1 if earlier is not None and -1 <= earlier < number else number
        depends_on = (KeyDependency(referred if number in traces else UNKNOWN_ROUND, "", None),)
        turns.append(KeyTurn(number, asked.question, answer, types.get(answer, "count"), asked.template, depends_on))
    return turns
