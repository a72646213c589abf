"""Output that appears whole or not at all, and replaces nothing unless told to."""

import os
import shutil
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from vdgen.errors import VdgenError
from vdgen.scenes.readers.raw import AnyPath


@contextmanager
def output_file(path: AnyPath, overwrite: bool = False, scratch: Path | None = None) -> Iterator[Path]:
    """A temporary path to write to, which becomes `path` if the block succeeds. It lies in `scratch` if given."""
    path = Path(path)
    if path.is_dir():
        raise VdgenError(f"{path}: is a folder; name a file")
    if path.exists() and not path.is_file():  # such as /dev/stdout, which a rename would destroy
        yield path
        return
    _refuse_existing(path, overwrite)
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    temporary = (scratch or target.parent) / f".{uuid.uuid4().hex[:12]}{path.suffix}"
    try:
        yield temporary
        _refuse_existing(path, overwrite)
        shutil.move(temporary, target) if scratch else os.replace(temporary, target)
    except OSError as error:
        if error.filename in (None, str(temporary)) and error.errno:
            error.filename = str(path)
        raise
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def output_folder(
    path: AnyPath, overwrite: bool = False, stale: Callable[[Path], Iterable[str]] = lambda folder: ()
) -> Iterator[Path]:
    """A temporary folder to fill, whose files move into `path` if the block succeeds.

    Overwriting replaces files of the same names, removes the relative paths that `stale` finds, and keeps the rest.
    """
    path = Path(path)
    if path.exists() and not path.is_dir():
        raise VdgenError(f"{path}: is a file; name a folder")
    existed = path.exists()
    if existed and not overwrite and any(path.iterdir()):
        raise VdgenError(f"{path}: is not empty; choose another folder, or pass --overwrite")
    temporary = (path if existed else path.parent) / f".{uuid.uuid4().hex[:12]}.partial"
    temporary.mkdir(parents=True)
    try:
        yield temporary
        if not existed:
            temporary.rename(path)
            return
        remove_files(path, list(stale(path)))
        written = [file.relative_to(temporary) for file in temporary.rglob("*") if file.is_file()]
        # Deepest first, since an index or a manifest lies at the top.
        move_files(temporary, path, map(str, sorted(written, key=lambda file: (-len(file.parts), file))))
    finally:
        shutil.rmtree(temporary, ignore_errors=True)


def move_files(source: Path, target: Path, relative_paths: Iterable[str]) -> None:
    for relative in relative_paths:
        (target / relative).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(source / relative, target / relative)


def remove_files(folder: Path, relative_paths: Iterable[str]) -> None:
    """Sub-folders that become empty go too."""
    for relative in map(Path, relative_paths):
        (folder / relative).unlink(missing_ok=True)
        with suppress(OSError):
            for parent in relative.parents[:-1]:
                (folder / parent).rmdir()


def _refuse_existing(path: Path, overwrite: bool) -> None:
    if path.exists() and not overwrite:
        raise VdgenError(f"{path}: already exists; choose another name, or pass --overwrite")
