"""The JSON texts that paths stand for: files, the files in folders, and the members of zip archives."""

import gzip
import hashlib
import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from vdgen.errors import VdgenError

_JSON_SUFFIXES = tuple(suffix + packed for suffix in (".json", ".jsonl", ".ndjson") for packed in ("", ".gz"))
_GZIP_MAGIC, _ZIP_MAGIC = b"\x1f\x8b", b"PK"


@dataclass
class Source:
    """A member of an archive can be opened only until the next source is asked for."""

    label: str
    """For messages."""
    name: str
    """The file's own name."""
    size: int
    named: bool
    """Whether the user named this very file. Otherwise it is passed over if it holds no scenes."""
    open_bytes: Callable[[], IO[bytes]]
    _open: IO[bytes] | None = None

    @contextmanager
    def open(self) -> Iterator[IO[str]]:
        with self._explaining(), self.open_bytes() as stored:
            self._open = stored
            packed = stored.read(2) == _GZIP_MAGIC
            stored.seek(0)
            with io.TextIOWrapper(gzip.GzipFile(fileobj=stored) if packed else stored, encoding="utf-8-sig") as text:
                yield text

    def bytes_read(self) -> int:
        return self._open.tell() if self._open and not self._open.closed else self.size

    def sha256(self) -> str:
        digest = hashlib.sha256()
        with self._explaining(), self.open_bytes() as stored:
            while chunk := stored.read(1 << 20):
                digest.update(chunk)
        return digest.hexdigest()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:
            raise VdgenError(f"{self.label}: not UTF-8 text; scene files are JSON, saved as UTF-8") from None
        except (EOFError, gzip.BadGzipFile, zipfile.BadZipFile, zlib.error) as error:
            raise VdgenError(f"{self.label}: the compressed data is truncated or damaged ({error})") from None
        except OSError as error:
            raise VdgenError(f"{self.label}: {error.strerror or error}") from None


def find_sources(path: Path, ignore: Path | None = None) -> Iterator[Source]:
    """In the same order on every machine. `ignore` is a folder not to enter."""
    try:
        if path.is_dir():
            for file in _walk(path, ignore and ignore.resolve(), ()):
                yield from _sources_in(file, named=False)
        elif path.exists() and not path.is_file():
            raise VdgenError(f"{path}: scenes are read more than once, so they must be in a file, not a pipe")
        else:
            yield from _sources_in(path, named=True)
    except OSError as error:
        raise VdgenError(f"{error.filename or path}: {error.strerror}") from None


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _walk(folder: Path, ignore: Path | None, above: tuple[Path, ...]) -> Iterator[Path]:
    real = folder.resolve()
    if real == ignore or real in above:
        return
    with os.scandir(folder) as entries:
        names = sorted(
            entry.name for entry in entries if entry.name.lower().endswith((*_JSON_SUFFIXES, ".zip")) or entry.is_dir()
        )
    for name in names:
        if not _is_hidden(name):
            path = folder / name
            yield from _walk(path, ignore, (*above, real)) if path.is_dir() else [path]


def _sources_in(path: Path, named: bool) -> Iterator[Source]:
    with path.open("rb") as stream:
        is_archive = stream.read(2) == _ZIP_MAGIC
    if not is_archive:
        yield Source(str(path), path.name, path.stat().st_size, named, lambda: path.open("rb"))
        return
    try:
        archive = zipfile.ZipFile(path)
    except zipfile.BadZipFile:
        raise VdgenError(f"{path}: the zip archive is truncated or damaged") from None
    with archive:
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            if member.filename.lower().endswith(_JSON_SUFFIXES):
                parts = PurePosixPath(member.filename).parts
                if not any(map(_is_hidden, parts)):
                    label = f"{path}/{member.filename}"
                    yield Source(label, parts[-1], member.file_size, False, partial(_open_member, archive, member))


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    try:
        return archive.open(member)
    except RuntimeError:  # encrypted, or compressed in a way that Python lacks
        raise VdgenError(f"{archive.filename}: cannot unpack {member.filename}; unzip the archive first") from None
