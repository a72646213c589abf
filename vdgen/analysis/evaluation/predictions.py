"""The prediction record, and a file of them indexed on disk, so that neither their order nor their number matters."""

import sqlite3
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from vdgen.analysis.evaluation.files import BAD_JSON, convert, first_character, list_items, open_text
from vdgen.errors import VdgenError

MAX_LINE_CHARACTERS = 4_000_000
_BATCH_CHARACTERS = 32_000_000
History = Literal["true", "own", "none"]
Control = Literal["spelled out", "not possible", "no reference"]
Weight = Annotated[float, Meta(ge=0, le=1e300)]


class Attention(Struct, gc=False):
    object: str | int
    """An object's id; empty for the background."""
    weight: Weight


class Prediction(Struct, omit_defaults=True, gc=False):
    """One line of a predictions file. docs/evaluation.md describes each field."""

    id: str | int
    round: Annotated[int, Meta(ge=0, le=1_000_000)]
    answer: str | bool | int | float | UnsetType | None = UNSET
    ranks: list[str | int] | None = None
    """For a dataset, answers, best first. For a VisDial file, each option's rank, from 1."""
    attention: list[Attention | Weight] | None = None
    """Weights by object, or bare weights in the scene's order."""
    history: History | None = None
    probe: str | None = None
    control: Control | None = None
    dataset: str | None = None
    setup: str | None = None

    @property
    def text(self) -> str:
        answer = self.answer
        if type(answer) is str:
            return answer
        if answer is UNSET or answer is None:
            return str(self.ranks[0]) if self.ranks else ""
        return ("yes" if answer else "no") if isinstance(answer, bool) else str(answer)


_DECODER = msgspec.json.Decoder(Prediction, strict=False)
_VISDIAL_NAMES = {"image_id": "id", "round_id": "round"}
Key = tuple[int, str]
"""A round, and a probe's name or nothing."""


class PredictionFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.count = 0
        self.has_probes = self.has_ranks = False
        self.conditions: set[tuple[str | None, str | None, str | None]] = set()
        """Each distinct history, dataset and setup that its lines state."""
        self._is_list = first_character(path) == "["
        self._database = sqlite3.connect("")  # a temporary file, which goes when it is closed
        try:
            self._load()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._database.close()

    def of(self, dialog: str) -> dict[Key, Prediction]:
        parts = self._database.execute("SELECT json FROM parts WHERE id = ?", (dialog,)).fetchall()
        predictions = _DECODER.decode_lines("\n".join([json for (json,) in parts]))
        found = {(given.round, given.probe or ""): given for given in predictions}
        if len(found) < len(predictions):
            repeated = next(given for given in predictions if found[given.round, given.probe or ""] is not given)
            first, second, *_ = map(self._place, self._lines_like(repeated))
            raise VdgenError(f"{second}: {dialog!r}, round {repeated.round} was already answered at {first}")
        return found

    def claim(self, dialogs: Iterable[str]) -> int:
        """Note that these dialogs exist. Returns how many of them have predictions."""
        claimed = self._database.executemany("DELETE FROM unclaimed WHERE id = ?", zip(dialogs)).rowcount
        self.unclaimed -= claimed
        return claimed

    def require_all_claimed(self, source: Path) -> None:
        if self.unclaimed:
            name, line = self._database.execute("SELECT id, min(line) FROM unclaimed").fetchone()
            others = f" (nor {self.unclaimed - 1:,} more)" * (self.unclaimed > 1)
            raise VdgenError(f"{self._place(line)}: {source} has no dialog {name!r}{others}")

    def error(self, prediction: Prediction, cause: str) -> VdgenError:
        return VdgenError(f"{self._place(self._lines_like(prediction)[0])}: {cause}")

    def _lines_like(self, wanted: Prediction) -> list[int]:
        parts = self._database.execute("SELECT lines, json FROM parts WHERE id = ?", (str(wanted.id),))
        return sorted(
            line
            for lines, json in parts
            for line, given in zip(array("q", lines), _DECODER.decode_lines(json), strict=True)
            if (given.round, given.probe or "") == (wanted.round, wanted.probe or "")
        )

    def _place(self, line: int) -> str:
        return f"{self.path}: item {line}" if self._is_list else f"{self.path}:{line}"

    def _load(self) -> None:
        run = self._database.execute
        try:
            run("PRAGMA journal_mode = OFF")
            run("CREATE TABLE parts (id TEXT, line INT, lines BLOB, json TEXT)")
            for batch in self._batches():
                parts = (
                    (name, given[0], array("q", given[::2]).tobytes(), "\n".join(given[1::2]))
                    for name, given in sorted(batch.items())
                )
                self._database.executemany("INSERT INTO parts VALUES (?, ?, ?, ?)", parts)
            run("CREATE INDEX by_id ON parts (id, line)")
            run("CREATE TABLE unclaimed (id TEXT PRIMARY KEY, line INT) WITHOUT ROWID")
            self.unclaimed = run("INSERT INTO unclaimed SELECT id, min(line) FROM parts GROUP BY id").rowcount
            self._database.commit()
        except sqlite3.OperationalError as error:
            raise VdgenError(f"{self.path}: cannot index it in the temporary folder ({error}); set TMPDIR") from None

    def _batches(self) -> Iterator[dict[str, list[Any]]]:
        """Each dialog's line numbers and lines, alternately. A row for each line would take twice as long."""
        batch: dict[str, list[Any]] = defaultdict(list)
        size = 0
        for line, prediction, json in self._items() if self._is_list else self._lines():
            if prediction.ranks:
                self.has_ranks = True
            elif prediction.answer is UNSET:
                raise VdgenError(f"{self._place(line)}: a prediction needs an `answer` or `ranks`")
            if prediction.probe:
                self.has_probes = True
            if len(self.conditions) < 10:
                self.conditions.add((prediction.history, prediction.dataset, prediction.setup))
            self.count += 1
            batch[str(prediction.id)] += line, json
            if (size := size + len(json)) > _BATCH_CHARACTERS:
                yield batch
                batch.clear()
                size = 0
        yield batch

    def _items(self) -> Iterator[tuple[int, Prediction, str]]:
        for number, (place, item) in enumerate(list_items(self.path), 1):
            yield number, *_renamed(item, place)

    def _lines(self) -> Iterator[tuple[int, Prediction, str]]:
        with open_text(self.path) as text:
            for number, line in enumerate(iter(partial(text.readline, MAX_LINE_CHARACTERS), ""), 1):
                try:
                    yield number, _DECODER.decode(line), line
                except BAD_JSON:
                    if not line.isspace():
                        yield number, *_renamed(_parse(line, self._place(number)), self._place(number))


def _parse(line: str, place: str) -> Any:
    if len(line) == MAX_LINE_CHARACTERS:
        raise VdgenError(f"{place}: longer than the limit of {MAX_LINE_CHARACTERS:,} characters")
    try:
        return msgspec.json.decode(line.removeprefix("\ufeff"))  # files joined with `cat` keep their marks
    except BAD_JSON as error:
        raise VdgenError(f"{place}: {error}; predictions are JSON Lines, one object a line") from None


def _renamed(item: Any, place: str) -> tuple[Prediction, str]:
    """Accepts VisDial's names for the fields too."""
    if isinstance(item, dict):
        item = {ours: item[theirs] for theirs, ours in _VISDIAL_NAMES.items() if theirs in item} | item
    prediction = convert(item, Prediction, place)
    return prediction, msgspec.json.encode(prediction).decode()
