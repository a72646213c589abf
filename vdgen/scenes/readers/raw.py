"""Scenes as their files hold them, each with the format that its content shows."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

import msgspec

from vdgen.errors import VdgenError
from vdgen.scenes.draft import Draft
from vdgen.scenes.limits import MalformedScene
from vdgen.scenes.readers.clevr import read_clevr
from vdgen.scenes.readers.gqa import read_gqa
from vdgen.scenes.readers.json_stream import BrokenJson, Layout, entries, find_layout
from vdgen.scenes.readers.native import read_native
from vdgen.scenes.readers.sources import Source, find_sources
from vdgen.scenes.readers.visual_genome import read_visual_genome

Format = Literal["clevr", "gqa", "visual_genome", "vdgen"]
AnyPath = str | PathLike[str]
Paths = AnyPath | Iterable[AnyPath]

_READERS: dict[Format, Callable[[dict[str, Any], str], Draft]] = {
    "clevr": read_clevr,
    "gqa": read_gqa,
    "visual_genome": read_visual_genome,
    "vdgen": read_native,
}
_CLEVR_SCENE_KEYS = frozenset(("image_filename", "image_index", "directions"))
_CLEVR_OBJECT_KEYS = frozenset(("3d_coords", "pixel_coords"))
_EXPECTED = "expected scenes with `objects`, in the format of CLEVR, GQA, Visual Genome or vdgen"


@dataclass(slots=True)
class RawScene:
    data: Any
    """Its JSON, or the error that took its place."""
    where: str
    default_id: str
    """Its id if it states none."""
    file_name: str = ""
    bytes_read: int = 0
    """How far into all the input it ends, roughly."""

    @property
    def format(self) -> Format:
        data = self.data if isinstance(self.data, dict) else {}
        objects = data.get("objects")
        if isinstance(objects, dict):
            return "gqa"
        first = objects[0] if isinstance(objects, list) and objects and isinstance(objects[0], dict) else {}
        if "object_id" in first or "names" in first or (not first and "image_id" in data):
            return "visual_genome"
        if "attributes" in first or "relations" in data:
            return "vdgen"
        is_clevr = _CLEVR_SCENE_KEYS & data.keys() or _CLEVR_OBJECT_KEYS & first.keys() or "relationships" in data
        return "clevr" if is_clevr else "vdgen"

    def draft(self) -> Draft:
        """The scene in a form common to all formats, still in its own words."""
        if isinstance(self.data, VdgenError):
            raise self.data
        if not isinstance(self.data, dict) or "objects" not in self.data:
            raise self.error("it has no `objects`")
        try:
            return _READERS[self.format](self.data, self.default_id)
        except (MalformedScene, msgspec.ValidationError) as error:
            raise self.error(str(error).replace("`$.", "`")) from None

    def error(self, cause: str) -> VdgenError:
        data = self.data if isinstance(self.data, dict) else {}
        names = (data.get(key) for key in ("image_filename", "image_id", "id", "image"))
        name = next((f" ({str(name)[:60]!r})" for name in names if isinstance(name, str | int)), "")
        return VdgenError(f"{self.where}{name}: {cause}")


def as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | PathLike) else [Path(path) for path in paths]


def scene_sources(paths: Paths, ignore: Path | None = None) -> Iterator[tuple[Source, Layout | BrokenJson]]:
    """The files that hold scenes, or that are too broken to tell. Every path must give at least one."""
    for path in as_paths(paths):
        found = False
        for source in find_sources(path, ignore):
            layout: Layout | BrokenJson | None
            try:
                layout = find_layout(source)
            except BrokenJson as error:
                if source.named:
                    raise
                layout = error
            if layout:
                found = True
                yield source, layout
        if not found:
            raise VdgenError(f"{path}: holds no scenes; {_EXPECTED}")


def raw_scenes(paths: Paths, ignore: Path | None = None) -> Iterator[RawScene]:
    """Damage that costs one scene is yielded as that scene, and raised by its `draft`. Other damage raises here."""
    bytes_before = 0
    for source, layout in scene_sources(paths, ignore):
        stem = source.name.partition(".")[0]
        index = -1
        try:
            if isinstance(layout, BrokenJson):
                raise layout
            for index, (place, key, data) in enumerate(entries(source, layout)):
                where = f"{source.label}: {place}" + (f" ({key[:60]!r})" if key else "")
                yield RawScene(
                    data, where, key or f"{stem}_{index:06d}", source.name, bytes_before + source.bytes_read()
                )
        except BrokenJson as error:
            if index >= 0 or layout not in (error, Layout.BARE):
                raise
            yield RawScene(error, source.label, stem, source.name, bytes_before)
        bytes_before += source.size
