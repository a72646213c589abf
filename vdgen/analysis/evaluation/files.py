"""Opens the files that evaluation reads: UTF-8 text, which may be gzipped."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TypeVar

import msgspec

from vdgen.errors import VdgenError
from vdgen.scenes.readers.json_stream import Layout, entries
from vdgen.scenes.readers.sources import Source

T = TypeVar("T")
BAD_JSON = (msgspec.DecodeError, RecursionError)


def _source(path: Path) -> Source:
    if path.exists() and not path.is_file():
        raise VdgenError(f"{path}: is a folder or a pipe; name a file")
    return Source(str(path), path.name, 0, True, lambda: path.open("rb"))


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    with _source(path).open() as text:
        try:
            yield text
        except UnicodeDecodeError:
            raise VdgenError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def first_character(path: Path) -> str:
    with open_text(path) as text:
        return text.read(1 << 16).lstrip()[:1]


def list_items(path: Path) -> Iterator[tuple[str, Any]]:
    """Each item of a JSON list, after its place."""
    if first_character(path) != "[":
        raise VdgenError(f"{path}: expected a JSON list")
    for number, entry in enumerate(entries(_source(path), Layout.LIST), 1):
        yield f"{path}: item {number}", entry.value


def convert(value: Any, record: type[T], place: str) -> T:
    try:
        return msgspec.convert(value, record, strict=False)
    except BAD_JSON as error:
        raise VdgenError(f"{place}: {error}") from None
