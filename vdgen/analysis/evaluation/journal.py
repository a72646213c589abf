"""The predictions file that a run appends to, and resumes from."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import IO, Any

import msgspec
from filelock import FileLock, Timeout

from vdgen.analysis.evaluation.predictions import MAX_LINE_CHARACTERS, Key, PredictionFile
from vdgen.errors import VdgenError

_ADVICE = "choose another file, or pass overwrite=True"


class Journal:
    def __init__(self, stream: IO[bytes], earlier: PredictionFile | None, marks: dict[str, str]) -> None:
        self._stream, self._earlier, self._marks = stream, earlier, marks
        self._writing = threading.Lock()

    def answers(self, dialog: str) -> dict[Key, str]:
        """What an earlier run got for this dialog."""
        return {key: given.text for key, given in self._earlier.of(dialog).items()} if self._earlier else {}

    def write(self, fields: dict[str, Any]) -> None:
        line = msgspec.json.encode(fields | self._marks) + b"\n"
        with self._writing:
            self._stream.write(line)
            self._stream.flush()


@contextmanager
def open_journal(path: Path, history: str, dataset: str, setup: str, overwrite: bool) -> Iterator[Journal]:
    """An existing file is continued only if it was made in the same way."""
    marks = {"history": history, "dataset": dataset, "setup": setup}
    if path.suffix == ".gz" or path.is_dir():
        raise VdgenError(f"{path}: name a plain file, such as predictions.jsonl")
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=0)
    with ExitStack() as stack:
        try:
            stack.enter_context(lock)
        except Timeout:
            raise VdgenError(f"{path}: another run is writing it") from None
        stack.callback(Path(lock.lock_file).unlink, missing_ok=True)
        earlier = None
        if not overwrite and path.exists() and path.stat().st_size:
            _check_origin(path, marks)
            _end_at_a_line(path)
            earlier = stack.enter_context(closing(PredictionFile(path)))
        yield Journal(stack.enter_context(path.open("ab" if earlier else "wb")), earlier, marks)


def _check_origin(path: Path, marks: dict[str, str]) -> None:
    with path.open(encoding="utf-8-sig", errors="replace") as text:
        try:
            first = msgspec.json.decode(text.readline(MAX_LINE_CHARACTERS), type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError):
            first = {}
    if "setup" not in first:
        raise VdgenError(f"{path}: already exists, and is not a run to resume; {_ADVICE}")
    for name, mark in marks.items():
        if first.get(name) != mark:
            raise VdgenError(f"{path}: was made with the {name} {first.get(name)!r}, not {mark!r}; {_ADVICE}")


def _end_at_a_line(path: Path) -> None:
    """Drop what a killed run wrote of its last line, or end the line if it is whole."""
    with path.open("r+b") as stream:
        start = stream.seek(max(0, path.stat().st_size - 4 * MAX_LINE_CHARACTERS))
        tail = stream.read()
        last = tail.rfind(b"\n") + 1
        try:
            msgspec.json.decode(tail[last:])
            stream.write(b"\n")
        except (msgspec.DecodeError, UnicodeDecodeError):
            stream.truncate(start + last)
