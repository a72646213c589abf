"""Where an export goes: a folder, or one named file with any others beside it."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, TypeVar

import msgspec

from vdgen.storage.output import output_file, output_folder

T = TypeVar("T")
encode = msgspec.json.Encoder().encode


class Target:
    """Nothing appears unless the stack closes without an error."""

    def __init__(self, stack: ExitStack, out: Path, single_file: bool, overwrite: bool) -> None:
        self._stack, self._out, self._overwrite = stack, out, overwrite
        self.folder = None if single_file else stack.enter_context(output_folder(out, overwrite, _old_shards))
        self.written: list[Path] = []

    def file(self, name: str, beside: str = "") -> Path:
        """A path to write to. `beside` is added to the user's own name for a file other than the main one."""
        if self.folder is None:
            self.written.append(self._out.with_stem(self._out.stem + beside))
            return self._stack.enter_context(output_file(self.written[-1], self._overwrite))
        self.written.append(self._out / name)
        (self.folder / name).parent.mkdir(exist_ok=True)
        return self.folder / name

    def write_rows(self, name: str, rows: Iterable[object]) -> None:
        """As JSON Lines or as a JSON list, by the file's name. No rows make no file."""
        if not (present := unless_empty(rows)):
            return
        with self.file(name).open("wb") as stream:
            if self.written[-1].suffix.lower() == ".jsonl":
                stream.writelines(encode(row) + b"\n" for row in present)
                return
            with json_list(stream) as items:
                for row in present:
                    items.add(row)


def unless_empty(items: Iterable[T]) -> Iterator[T] | None:
    rest = iter(items)
    for first in rest:
        return chain([first], rest)
    return None


class JsonList:
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.length = 0

    def add(self, item: object) -> int:
        """Returns the item's index."""
        self._stream.write((b",\n" if self.length else b"\n") + encode(item))
        self.length += 1
        return self.length - 1


@contextmanager
def json_list(stream: IO[bytes]) -> Iterator[JsonList]:
    stream.write(b"[")
    yield JsonList(stream)
    stream.write(b"\n]\n")


def _old_shards(folder: Path) -> list[str]:
    """Readers that take a whole folder of Parquet files would mix an earlier export's in."""
    patterns = (f"{part}/*-{'[0-9]' * 5}.parquet" for part in ("data", "scenes"))
    return [path.relative_to(folder).as_posix() for pattern in patterns for path in folder.glob(pattern)]
