"""Reads a dataset's folder, and refuses one that is not whole."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar, overload

import msgspec

from vdgen.errors import VdgenError, suggest
from vdgen.records.dialog import Dialog
from vdgen.records.manifest import FORMAT_VERSION, Manifest, StoredFile
from vdgen.records.settings import Settings
from vdgen.scenes.domain import Domain, load_domain
from vdgen.scenes.readers.raw import AnyPath
from vdgen.scenes.scene import Scene
from vdgen.storage import layout

T = TypeVar("T")


def file_fault(folder: Path, file: StoredFile, checksum: bool = True) -> str:
    """How a file differs from its record, or nothing."""
    path = folder / file.path
    if not path.is_file():
        return f"{path}: is missing"
    if (size := path.stat().st_size) != file.bytes:
        return f"{path}: has {size:,} bytes, but the manifest says {file.bytes:,}"
    if checksum:
        with path.open("rb") as stream:
            if hashlib.file_digest(stream, "sha256").hexdigest() != file.sha256:
                return f"{path}: its checksum differs from the manifest's"
    return ""


def _require_whole(folder: Path, file: StoredFile, checksum: bool = True) -> None:
    if fault := file_fault(folder, file, checksum):
        raise VdgenError(f"{fault}; the dataset is damaged")


@dataclass(frozen=True)
class Block:
    """One file of dialogs and the file of their scenes. It is small, so it can be sent to another process.

    Where a method takes a `record`, that is any msgspec struct with some of `Dialog`'s fields: fewer decode faster.
    """

    folder: Path
    name: str
    split: str
    dialogs_file: StoredFile
    scenes_file: StoredFile
    checked: bool = True

    @overload
    def dialogs(self) -> Iterator[Dialog]: ...
    @overload
    def dialogs(self, record: type[T]) -> Iterator[T]: ...
    def dialogs(self, record: type[Any] = Dialog) -> Iterator[Any]:
        return self._decode(self.dialogs_file, record)

    def scenes(self) -> Iterator[Scene]:
        return self._decode(self.scenes_file, Scene)

    @overload
    def scene_dialogs(self) -> Iterator[tuple[Scene, list[Dialog]]]: ...
    @overload
    def scene_dialogs(self, record: type[T]) -> Iterator[tuple[Scene, list[T]]]: ...
    def scene_dialogs(self, record: type[Any] = Dialog) -> Iterator[tuple[Scene, list[Any]]]:
        """The record needs a `scene_id`."""
        scenes = {scene.id: scene for scene in self.scenes()}
        for scene_id, dialogs in groupby(self.dialogs(record), attrgetter("scene_id")):
            if scene_id not in scenes:
                cause = f"the scene {scene_id!r} is not in {self.scenes_file.path}, or its dialogs are not together"
                raise VdgenError(f"{self.folder / self.dialogs_file.path}: {cause}")
            yield scenes.pop(scene_id), list(dialogs)

    def lines(self, file: StoredFile) -> Iterator[bytes]:
        """The undecoded lines of `dialogs_file` or `scenes_file`."""
        if self.checked or not (self.folder / file.path).is_file():
            _require_whole(self.folder, file)
        with (self.folder / file.path).open("rb", buffering=1 << 18) as stream:
            yield from stream

    def faults(self) -> list[str]:
        return [fault for file in (self.dialogs_file, self.scenes_file) if (fault := file_fault(self.folder, file))]

    def _decode(self, file: StoredFile, record: type[T]) -> Iterator[T]:
        decode = msgspec.json.Decoder(record).decode
        for number, line in enumerate(self.lines(file), 1):
            try:
                yield decode(line)
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
                raise VdgenError(f"{self.folder / file.path}:{number}: {error}") from None


class Dataset:
    """Opening checks every file's size, and reading a file checks its checksum first.

    With `checked=False`, damaged files are read anyway, and `faults` says which they are.
    """

    def __init__(self, path: AnyPath, checked: bool = True) -> None:
        self.path = Path(path)
        self.checked = checked
        self.manifest = read_manifest(self.path)
        self.splits = [split.name for split in self.manifest.splits]
        self._files = {file.path: file for file in self.manifest.files}
        self._blocks = self._list_blocks()
        if checked:
            for file in self.manifest.files:
                _require_whole(self.path, file, checksum=file.path.startswith(layout.RECIPE))

    @cached_property
    def domain(self) -> Domain:
        return load_domain(self.path / layout.DOMAIN)

    @property
    def recipe_files(self) -> list[StoredFile]:
        return [file for file in self.manifest.files if file.path.startswith(f"{layout.RECIPE}/")]

    def blocks(self, split: str | None = None) -> list[Block]:
        if split is not None and split not in self.splits:
            raise VdgenError(f"{self.path}: has no split {split!r}{suggest(split, self.splits)}")
        return [block for block in self._blocks if split in (None, block.split)]

    @overload
    def dialogs(self, split: str | None = None) -> Iterator[Dialog]: ...
    @overload
    def dialogs(self, split: str | None = None, *, record: type[T]) -> Iterator[T]: ...
    def dialogs(self, split: str | None = None, *, record: type[Any] = Dialog) -> Iterator[Any]:
        return (dialog for block in self.blocks(split) for dialog in block.dialogs(record))

    def scenes(self, split: str | None = None) -> Iterator[Scene]:
        return (scene for block in self.blocks(split) for scene in block.scenes())

    @overload
    def scene_dialogs(self, split: str | None = None) -> Iterator[tuple[Scene, list[Dialog]]]: ...
    @overload
    def scene_dialogs(self, split: str | None = None, *, record: type[T]) -> Iterator[tuple[Scene, list[T]]]: ...
    def scene_dialogs(self, split: str | None = None, *, record: type[Any] = Dialog) -> Iterator[Any]:
        return (pair for block in self.blocks(split) for pair in block.scene_dialogs(record))

    def faults(self) -> list[str]:
        """Every file that is missing or changed, and every block that the manifest does not list."""
        changed = [fault for file in self.manifest.files if (fault := file_fault(self.path, file))]
        blocks = filter(layout.BLOCK_FILE.fullmatch, layout.own_files(self.path))
        return changed + [f"{self.path / path}: is not in the manifest" for path in blocks if path not in self._files]

    def _list_blocks(self) -> list[Block]:
        names = {}
        for path in self._files:
            if found := layout.BLOCK_FILE.fullmatch(path):
                names[PurePosixPath(path).stem] = (found["split"], int(found["number"]))
        try:
            return [
                Block(
                    self.path,
                    name,
                    names[name][0],
                    self._files[layout.block_path(layout.DIALOGS, name)],
                    self._files[layout.block_path(layout.SCENES, name)],
                    self.checked,
                )
                for name in sorted(names, key=names.__getitem__)
            ]
        except KeyError as error:
            raise VdgenError(f"{self.path / layout.MANIFEST}: does not list {error}; the dataset is damaged") from None


def read_manifest(folder: Path) -> Manifest:
    path = folder / layout.MANIFEST
    if not path.is_file():
        if (folder / layout.UNFINISHED).is_dir():
            raise VdgenError(f"{folder}: the dataset is unfinished; repeat its `vdgen generate` command to resume")
        cause = f"has no {layout.MANIFEST}, so it is not a whole vdgen dataset" if folder.is_dir() else "no such folder"
        raise VdgenError(f"{folder}: {cause}")
    try:
        fields = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=dict[str, Any])
        if isinstance(version := fields.get("format_version"), int) and version > FORMAT_VERSION:
            cause = f"the dataset has format version {version}, but this vdgen reads up to {FORMAT_VERSION}"
            raise VdgenError(f"{folder}: {cause}; upgrade vdgen")
        if isinstance(settings := fields.get("settings"), dict):  # a later release may have more settings
            fields["settings"] = {name: settings[name] for name in Settings.__struct_fields__ if name in settings}
        manifest = msgspec.convert(fields, Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise VdgenError(f"{path}: damaged, or not a vdgen manifest ({error})") from None
    for file in manifest.files:
        if PurePosixPath(file.path).is_absolute() or ".." in file.path.split("/") or {*file.path} & {*"\\:\0"}:
            raise VdgenError(f"{path}: lists {file.path!r}, which is outside the dataset")
    return manifest
