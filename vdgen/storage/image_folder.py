"""Finds scenes' images under the folder that `--images` names."""

import os
from functools import cached_property
from pathlib import Path

from vdgen.errors import VdgenError
from vdgen.scenes.images import IMAGE_SUFFIXES, image_stem
from vdgen.scenes.readers.raw import AnyPath


class ImageFolder:
    """Matches on the name without its extension, at any depth: `CLEVR_v1.0/images` serves every split."""

    def __init__(self, path: AnyPath) -> None:
        self.path = Path(path)
        if not self.path.is_dir():
            raise VdgenError(f"{self.path}: not a folder; --images names the folder of (unzipped) images")

    def find(self, image: str, scene_id: str = "") -> Path | None:
        """The file for a scene's or a dialog's `image`, or else for its id."""
        exact = image.replace("\\", "/")
        matches = self._by_stem.get(image_stem(image)) or self._by_stem.get(scene_id) or []
        matches = [match for match in matches if f"/{match}".endswith(f"/{exact}")] or matches
        if len({match.rpartition("/")[0] for match in matches}) > 1:
            raise VdgenError(f"{self.path}: both {matches[0]} and {matches[-1]} could be {image!r}; name a sub-folder")
        return self.path / matches[0] if matches else None

    def require(self, image: str, scene_id: str = "") -> Path:
        if found := self.find(image, scene_id):
            return found
        raise VdgenError(f"{self.path}: has no image named {image_stem(image) or scene_id!r}")

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        visited = set()
        for folder, subfolders, names in os.walk(self.path, followlinks=True):
            if (real := os.path.realpath(folder)) in visited:
                subfolders.clear()
                continue
            visited.add(real)
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            prefix = "".join(f"{part}/" for part in Path(folder).relative_to(self.path).parts)
            for name in sorted(names):
                if name.lower().endswith(IMAGE_SUFFIXES):
                    found.setdefault(image_stem(name), []).append(prefix + name)
        return found
