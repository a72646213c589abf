"""`vdgen features`: a backbone's description of every object in a dataset."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from math import isclose
from pathlib import Path
from typing import Any, NamedTuple

import h5py
import numpy as np
from PIL import Image
from torch import Tensor

from vdgen.errors import VdgenError
from vdgen.learning.data.ragged import Floats
from vdgen.learning.devices import choose_device
from vdgen.learning.reporting import progress_bar
from vdgen.learning.visual.backbone import Backbone
from vdgen.learning.visual.hdf5 import DEFAULT_FILE
from vdgen.learning.visual.regions import object_boxes
from vdgen.scenes.images import image_stem
from vdgen.scenes.readers.raw import AnyPath
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Dataset
from vdgen.storage.image_folder import ImageFolder
from vdgen.storage.output import output_file

_MAX_IMAGE_SIZE = 2048
_BATCH_SIZE = {"cpu": 1, "cuda": 32}


@dataclass
class Extracted:
    path: Path
    backbone: str
    images: int
    objects: int
    width: int
    notes: list[str]

    def __str__(self) -> str:
        made = f"{self.objects:,} objects in {self.images:,} images, {self.width:,} features each, from {self.backbone}"
        return "\n".join([made, *self.notes, f"Train on them with --features {self.path}"])


class _Picture(NamedTuple):
    scene: Scene
    pixels: Tensor
    boxes: Floats
    reshaped: bool


def extract_features(
    data: AnyPath,
    images: AnyPath,
    out: AnyPath | None = None,
    *,
    backbone: str = "microsoft/resnet-50",
    image_size: int = 448,
    device: str = "auto",
    overwrite: bool = False,
    progress: bool = False,
) -> Extracted:
    """Write an HDF5 file for `train(features=...)`, by default features.h5 in the dataset's folder.

    `backbone` is a name on the Hugging Face Hub, or a folder.
    """
    if not 16 <= image_size <= _MAX_IMAGE_SIZE:
        raise VdgenError(f"--image-size must be from 16 to {_MAX_IMAGE_SIZE:,}")
    dataset, folder, place = Dataset(data), ImageFolder(images), choose_device(device)
    out = Path(out or dataset.path / DEFAULT_FILE)
    with output_file(out, overwrite) as temporary:
        scenes = _require_images(dataset, folder)
        model = Backbone(backbone, image_size, place)
        pictures = _batches(dataset, folder, model, _BATCH_SIZE[place.type])
        faults: Counter[str] = Counter()
        with (
            h5py.File(temporary, "w") as file,
            progress_bar(progress, "features", "images", scenes) as bar,
        ):
            file.attrs["backbone"] = (
                f"{Path(backbone).resolve().name if Path(backbone).is_dir() else backbone} at {image_size} pixels"
            )
            _append(file, "offsets", np.zeros(1, np.int64))
            for batch in pictures:
                features = model.describe([picture.pixels for picture in batch], [picture.boxes for picture in batch])
                _store(file, batch, features)
                faults["objects have no box, so they got the whole image's features"] += sum(
                    not thing.box for picture in batch for thing in picture.scene.objects
                )
                faults["images have other proportions than their scenes state, so their boxes may not fit"] += sum(
                    picture.reshaped for picture in batch
                )
                bar.update(len(batch))
            (objects, width), name = file["features"].shape, file.attrs["backbone"]
    return Extracted(out, name, scenes, objects, width, [f"{count:,} {fault}" for fault, count in (+faults).items()])


def _require_images(dataset: Dataset, folder: ImageFolder) -> int:
    scenes, missing, example = 0, 0, ""
    for scene in dataset.scenes():
        scenes += 1
        if not folder.find(scene.image, scene.id):
            missing, example = missing + 1, example or scene.id
    if missing or not scenes:
        raise VdgenError(
            f"{folder.path}: lacks the images of {missing:,} of the {scenes:,} scenes, such as {example!r}"
        )
    return scenes


def _batches(dataset: Dataset, folder: ImageFolder, model: Backbone, size: int) -> Iterator[list[_Picture]]:
    def read(scene: Scene) -> _Picture:
        path = folder.require(scene.image, scene.id)
        try:
            with Image.open(path) as image:
                pixels, (width, height) = model.pixels(image), image.size
        except (OSError, ValueError, Image.DecompressionBombError) as error:
            raise VdgenError(f"{path}: cannot be read as an image ({error})") from None
        stated = scene.width or width, scene.height or height
        boxes = object_boxes(scene, *stated)
        boxes[[not thing.box for thing in scene.objects]] = (0, 0, 1, 1)
        return _Picture(scene, pixels, boxes, not isclose(width / height, stated[0] / stated[1], rel_tol=0.05))

    scenes = dataset.scenes()
    with ThreadPoolExecutor(min(size, 8)) as threads:
        ready = [threads.submit(read, scene) for scene in islice(scenes, size)]
        while ready:  # the next batch is decoded while the backbone runs
            batch, ready = ready, [threads.submit(read, scene) for scene in islice(scenes, size)]
            yield [future.result() for future in batch]


def _store(file: Any, batch: list[_Picture], features: list[Floats]) -> None:
    scenes = [picture.scene for picture in batch]
    _append(file, "offsets", file["offsets"][-1] + np.cumsum([len(rows) for rows in features]))
    _append(file, "features", np.concatenate(features).astype(np.float16))
    _append(file, "boxes", np.concatenate([picture.boxes for picture in batch]).astype(np.float32))
    texts = {
        "scene_id": [scene.id for scene in scenes],
        "image": [image_stem(scene.image) or scene.id for scene in scenes],
        "object_id": [thing.id for scene in scenes for thing in scene.objects],
    }
    for name, values in texts.items():
        _append(file, name, np.array(values, h5py.string_dtype()))


def _append(file: Any, name: str, rows: np.ndarray[Any, Any]) -> None:
    if name not in file:
        tail = rows.shape[1:]
        file.create_dataset(
            name, (0, *tail), rows.dtype, maxshape=(None, *tail), chunks=(8 if name == "features" else 1024, *tail)
        )
    start = len(file[name])
    file[name].resize(start + len(rows), 0)
    file[name][start:] = rows
