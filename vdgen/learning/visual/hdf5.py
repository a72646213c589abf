"""Region features in HDF5 files: vdgen's own, GQA's and VisDial's."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import h5py
import msgspec
import numpy as np
import torch
from msgspec import Struct

from vdgen.errors import VdgenError
from vdgen.learning.data.ragged import Floats
from vdgen.learning.setup import Setup, Visual
from vdgen.learning.visual.regions import Regions, VisualSource, as_shares, object_boxes
from vdgen.scenes.scene import Scene

DEFAULT_FILE = "features.h5"
"""Where `vdgen features` writes in a dataset's folder."""
GQA_INDEX = "gqa_objects_info.json"
_LEAST_OVERLAP = 0.5
_HALF_MAX = float(np.finfo(np.float16).max)


class _File:
    """Opens itself again in each loader process, since HDF5 handles do not survive a fork."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._handles: dict[int, Any] = {}
        self._arrays: dict[str, Any] = {}

    @contextmanager
    def reading(self) -> Iterator[Any]:
        try:
            if os.getpid() not in self._handles:
                if not self.path.is_file():
                    raise VdgenError(f"{self.path}: no such file")
                for inherited in self._handles.values():
                    inherited.close()
                self._handles = {os.getpid(): h5py.File(self.path, "r")}
                self._arrays = {}
            yield self._handles[os.getpid()]
        except (OSError, KeyError, ValueError, IndexError, TypeError) as error:
            cause = str(error).splitlines()[0]
            raise VdgenError(
                f"{self.path}: not a whole HDF5 file of vdgen's, GQA's or VisDial's features ({cause})"
            ) from None

    def read(self, name: str, rows: Any) -> Any:
        with self.reading() as stored:
            if name not in self._arrays:  # finding an array takes longer than reading from it
                self._arrays[name] = stored[name]
            return self._arrays[name][rows]


class _Store(VisualSource):
    """Some images' features."""

    path: Path
    places: dict[str, Any]

    def _regions(self, image: str, features: Floats, boxes: Floats, objects: list[str]) -> Regions:
        # torch handles float16 far faster than numpy does.
        values = torch.from_numpy(np.asarray(features, None if features.dtype == np.float16 else np.float32)).float()
        if not values.sum().isfinite():
            raise VdgenError(f"{self.path}: the features of the image {image!r} are not all finite")
        return Regions.from_features(values.clamp(-_HALF_MAX, _HALF_MAX).half().numpy(), boxes, objects)

    def _detected(self, image: str, features: Floats, boxes: Floats, scene: Scene | None) -> Regions:
        return self._regions(image, features, boxes, _best_matches(boxes, scene))


class _Pooled(_Store):
    """What `vdgen features` writes."""

    def __init__(self, file: _File, stored: Any) -> None:
        self._file, self.path = file, file.path
        self.visual = Visual("backbone", stored["features"].shape[1], stored.attrs["backbone"])
        self._offsets = stored["offsets"][:]
        self.places = {image: row for row, image in enumerate(stored["image"].asstr()[:])}
        self._scenes = {scene: row for row, scene in enumerate(stored["scene_id"].asstr()[:])}

    def regions(self, image: str, scene: Scene | None, setup: Setup) -> Regions:
        row = self._scenes.get(scene.id if scene else image, self.places[image])
        rows = slice(self._offsets[row], self._offsets[row + 1])
        objects = [name.decode() for name in self._file.read("object_id", rows)]
        if scene and objects != [thing.id for thing in scene.objects]:
            raise VdgenError(f"{self.path}: has other objects for {scene.id!r}; run `vdgen features` on this dataset")
        return self._regions(image, self._file.read("features", rows), self._file.read("boxes", rows), objects)


class _VisDial(_Store):
    def __init__(self, file: _File, stored: Any) -> None:
        self._file, self.path = file, file.path
        ids = stored["image_id" if "image_id" in stored else "image_ids"][:]
        count, *grid = stored["features"].shape
        if count != len(ids) or len(grid) not in (1, 2):
            raise ValueError(f"`features` has the shape {stored['features'].shape} for {len(ids):,} images")
        self.visual = Visual("VisDial HDF5", grid[-1])
        self._has_boxes = "boxes" in stored and stored["boxes"].shape == (count, grid[0], 4) and len(grid) == 2
        self.places = {
            name.decode() if isinstance(name, bytes) else str(int(name)): row for row, name in enumerate(ids)
        }

    def regions(self, image: str, scene: Scene | None, setup: Setup) -> Regions:
        features = self._file.read("features", self.places[image]).reshape(-1, self.visual.width)
        boxes: Floats = np.zeros((len(features), 4))
        if scene and self._has_boxes:  # they are in pixels, and only a scene knows the image's size
            boxes = as_shares(self._file.read("boxes", self.places[image]), scene.width, scene.height)
        return self._detected(image, features, boxes, scene)


class _GqaImage(Struct):
    width: int
    height: int
    count: int = msgspec.field(name="objectsNum")
    row: int = msgspec.field(name="idx")
    file: int | None = None
    """Absent once the files are merged into gqa_objects.h5."""


class _Gqa(_Store):
    def __init__(self, index: Path) -> None:
        self.path = index
        try:
            self.places = msgspec.json.decode(index.read_text(encoding="utf-8-sig"), type=dict[str, _GqaImage])
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise VdgenError(f"{index}: not GQA's index of object features ({error})") from None
        if not self.places:
            raise VdgenError(f"{index}: lists no images")
        names = {
            image.file: "gqa_objects.h5" if image.file is None else f"gqa_objects_{image.file}.h5"
            for image in self.places.values()
        }
        self._files = {number: _File(index.with_name(name)) for number, name in names.items()}
        present = [file for file in self._files.values() if file.path.is_file()] or list(self._files.values())
        with present[0].reading() as stored:
            self.visual = Visual("GQA HDF5", stored["features"].shape[2])

    def require(self, images: set[str]) -> None:
        for number in {self.places[image].file for image in images}:
            with self._files[number].reading():
                pass

    def regions(self, image: str, scene: Scene | None, setup: Setup) -> Regions:
        entry = self.places[image]
        rows = entry.row, slice(entry.count)
        features, corners = (self._files[entry.file].read(name, rows) for name in ("features", "bboxes"))
        return self._detected(image, features, as_shares(corners, entry.width, entry.height), scene)


class FeatureFiles(VisualSource):
    """Files and folders of one kind of features, recognised by their content."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._label = ", ".join(map(str, paths))
        self._stores = [store for path in paths for store in _open(path)]
        self.visual = self._stores[0].visual
        for store in self._stores:
            if store.visual != self.visual:
                kinds = [f"{found.visual} of width {found.visual.width}" for found in (store, self._stores[0])]
                raise VdgenError(f"{store.path}: holds {kinds[0]}, but {self._stores[0].path} holds {kinds[1]}")

    def require(self, images: set[str]) -> None:
        if missing := sorted(images.difference(*(store.places for store in self._stores))):
            cause = f"no features for {len(missing):,} of the {len(images):,} images, such as {missing[0]!r}"
            raise VdgenError(f"{self._label}: {cause}; name every file that is needed with --features")
        for store in self._stores:
            store.require(images.intersection(store.places))

    def regions(self, image: str, scene: Scene | None, setup: Setup) -> Regions:
        return next(store for store in self._stores if image in store.places).regions(image, scene, setup)


def _open(path: Path) -> Iterator[_Store]:
    if (index := path / GQA_INDEX).is_file() or (index := path).suffix.lower() == ".json":
        yield _Gqa(index)
    elif path.is_dir():
        files = sorted(
            file for file in path.iterdir() if file.suffix.lower() in (".h5", ".hdf5") and file.name[0] != "."
        )
        if not files:
            raise VdgenError(f"{path}: holds no .h5 file and no {GQA_INDEX}")
        yield from (store for file in files for store in _open(file))
    else:
        file = _File(path)
        with file.reading() as stored:
            if "bboxes" in stored and not {"image_id", "image_ids"} & set(stored):
                raise VdgenError(f"{path}: for GQA's features, name the folder that also holds {GQA_INDEX}")
            store = _Pooled(file, stored) if "backbone" in stored.attrs else _VisDial(file, stored)
        yield store


def _best_matches(boxes: Floats, scene: Scene | None) -> list[str]:
    """For each detected box, the object that it overlaps most, by intersection over union."""
    if scene is None or not scene.objects:
        return [""] * len(boxes)
    found, known = boxes[:, None], object_boxes(scene, scene.width, scene.height)[None]
    sides = np.minimum(found[..., 2:], known[..., 2:]) - np.maximum(found[..., :2], known[..., :2])
    shared = sides.clip(0).prod(-1)
    areas = sum((some[..., 2:] - some[..., :2]).prod(-1) for some in (found, known))
    overlaps = shared / np.maximum(areas - shared, 1e-9)
    return [scene.objects[row.argmax()].id if row.max() >= _LEAST_OVERLAP else "" for row in overlaps]
