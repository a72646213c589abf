"""Streams VisDial v1.0 files: dialogs, and dense annotations."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, TypeVar

import ijson
import msgspec
from msgspec import Meta, Struct

from vdgen.analysis.evaluation.visdial import Bytes, Dense, Relevances
from vdgen.errors import VdgenError
from vdgen.learning.data.sources import Conversation, DialogSource, Exchange
from vdgen.scenes.images import image_stem
from vdgen.scenes.read import DEFAULT_SPLIT, split_in_name
from vdgen.scenes.readers.sources import Source, find_sources

T = TypeVar("T")
Index = Annotated[int, Meta(ge=0)]
_EVENTS_TO_RECOGNISE = 2000


class _Round(Struct):
    question: Index
    answer: Index | None = None
    answer_options: list[Index] = []
    gt_index: Index | None = None


class _Dialog(Struct):
    image_id: int | str
    caption: str
    dialog: Annotated[list[_Round], Meta(min_length=1)]
    image: str = ""
    """In an export, each dialog has an `image_id` of its own, and this names the image that several share."""


class VisDialSource(DialogSource):
    has_options = True

    def __init__(self, path: Path) -> None:
        self.path = path
        self._labels: dict[str, str] = {}
        self._relevance: Relevances = {}
        digest = sha256()
        for file in find_sources(path):
            prefixes = _first_prefixes(file)
            if prefixes & {"data.dialogs", "data.questions", "data.answers"}:
                if (other := self._labels.setdefault(split := _split_of(file), file.label)) != file.label:
                    raise VdgenError(f"{path}: both {other} and {file.label} hold the split {split!r}; keep one")
                digest.update(split.encode())
            elif {"item.gt_relevance", "item.relevance"} & prefixes:
                for entry in _items(file, "item", Dense):
                    self._relevance[str(entry.image_id), entry.round_id] = entry.gt_relevance or entry.relevance
            else:
                continue
            digest.update(file.sha256().encode())
        if not self._labels:
            raise VdgenError(f"{path}: is neither a dataset from `vdgen generate` nor VisDial v1.0 dialogs")
        self.splits, self.fingerprint = sorted(self._labels), digest.hexdigest()[:16]

    def conversations(self, split: str, programs: bool) -> Iterator[Conversation]:
        for file in find_sources(self.path):
            if file.label == self._labels[split]:
                yield from self._read(file)

    def _read(self, file: Source) -> Iterator[Conversation]:
        questions, answers = (list(_items(file, f"data.{name}.item", str)) for name in ("questions", "answers"))
        seen = set()
        for dialog in _items(file, "data.dialogs.item", _Dialog):
            if (name := str(dialog.image_id)) in seen:
                raise VdgenError(f"{file.label}: two dialogs have the image_id {name}")
            seen.add(name)
            exchanges = []
            for number, round_ in enumerate(dialog.dialog, 1):
                try:
                    exchanges.append(_exchange(round_, questions, answers, self._relevance.get((name, number), [])))
                except (IndexError, ValueError) as error:
                    cause = "it names a question or answer that is not listed" if type(error) is IndexError else error
                    raise VdgenError(f"{file.label}: image {name}, round {number}: {cause}") from None
            yield Conversation(name, image_stem(dialog.image) or name, dialog.caption, exchanges)


def _exchange(round_: _Round, questions: list[str], answers: list[str], relevance: list[float]) -> Exchange:
    options, answer, target = round_.answer_options, round_.answer, round_.gt_index
    if relevance and len(relevance) != len(options):
        raise ValueError(f"its dense annotation has {len(relevance)} values for {len(options)} options")
    if target is None or not options:
        target = options.index(answer) if answer in options else -1
    elif target >= len(options):
        raise ValueError(f"its gt_index, {target}, is past its {len(options)} options")
    elif answer is None:
        answer = options[target]
    question = f"{questions[round_.question].rstrip('? ')}?"
    return Exchange(
        question, None if answer is None else answers[answer], [answers[at] for at in options], target, relevance
    )


def _split_of(file: Source) -> str:
    stated = re.match(r"[A-Za-z_]*", next(_items(file, "split", str), ""))  # "val2018"
    return (stated and stated[0]) or split_in_name(file.name) or DEFAULT_SPLIT


def _first_prefixes(file: Source) -> set[str]:
    with _reading(file) as stream:
        return {prefix for prefix, _, _ in islice(ijson.parse(stream, buf_size=4096), _EVENTS_TO_RECOGNISE)}


def _items(file: Source, prefix: str, record: type[T]) -> Iterator[T]:
    with _reading(file) as stream:
        for number, item in enumerate(ijson.items(stream, prefix, use_float=True), 1):
            try:
                yield msgspec.convert(item, record, strict=False)
            except msgspec.ValidationError as error:
                raise VdgenError(f"{file.label}: {prefix} {number:,}: {error}") from None


@contextmanager
def _reading(file: Source) -> Iterator[Any]:
    with file.open() as text:
        try:
            yield Bytes(text)
        except ijson.JSONError as error:
            cause = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
            raise VdgenError(f"{file.label}: not valid JSON ({cause.splitlines()[0]})") from None
