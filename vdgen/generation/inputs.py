"""The three kinds of input (files, sampled scenes and Python objects) behind one interface."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

from vdgen.errors import VdgenError
from vdgen.records.settings import Settings
from vdgen.scenes.build import raw_from_python
from vdgen.scenes.readers.raw import Paths, RawScene, as_paths, raw_scenes, scene_sources
from vdgen.scenes.scene import Scene
from vdgen.scenes.synthetic import raw_synthetic_scenes

DEFAULT_SYNTHETIC = 100
Scenes = Paths | Scene | Iterable[Scene] | None
"""Files and folders, scenes, or None for sampled ones."""
FROM_PYTHON = "scenes from Python"


@dataclass
class Input:
    raw_scenes: Iterator[RawScene]
    names: list[str]
    paths: list[Path] = field(default_factory=list)
    ignore: Path | None = None
    synthetic: int = 0
    seed: int = 0
    total_bytes: int = 0
    """Known once the fingerprint is."""

    def fingerprint(self) -> str:
        """Empty for scenes from Python, which can be read only once."""
        if not (self.paths or self.synthetic):
            return ""
        digest = hashlib.sha256(f"synthetic {self.synthetic} {self.seed}".encode() if self.synthetic else b"")
        for source, _ in scene_sources(self.paths, self.ignore):
            digest.update(source.sha256().encode())
            self.total_bytes += source.size
        return digest.hexdigest()


def open_input(scenes: Scenes, settings: Settings, ignore: Path | None = None) -> Input:
    """`ignore` is the output folder, which may lie inside an input folder."""
    if scenes is None:
        count = settings.synthetic or DEFAULT_SYNTHETIC
        return Input(raw_synthetic_scenes(count, settings.seed), [], synthetic=count, seed=settings.seed)
    if settings.synthetic:
        raise VdgenError("--synthetic samples scenes instead of reading any; leave out the scenes or set it to 0")
    rest: Iterator[Any] = iter([scenes] if isinstance(scenes, str | PathLike | Scene) else scenes)
    first = next(rest, None)
    if first is None:
        raise VdgenError("no scenes were given")
    if isinstance(first, str | PathLike):
        paths = as_paths([first, *rest])
        names = [path.name if path.name not in ("", "..") else path.resolve().name for path in paths]
        return Input(raw_scenes(paths, ignore), names, paths, ignore)
    numbered = enumerate(chain([first], rest), 1)
    return Input((raw_from_python(scene, f"scene {number:,}") for number, scene in numbered), [FROM_PYTHON])
