"""A pretrained Hugging Face backbone that describes boxes in an image."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from vdgen.errors import VdgenError
from vdgen.learning import require
from vdgen.learning.data.ragged import Floats
from vdgen.learning.devices import autocast

_DEPTHS = 4
_IMAGENET = {"image_mean": (0.485, 0.456, 0.406), "image_std": (0.229, 0.224, 0.225)}


class Backbone:
    """It pools four depths, since early layers keep the colour and texture that late ones discard."""

    def __init__(self, name: str, image_size: int, device: torch.device) -> None:
        require("features", "transformers")
        self._name, self._size, self._device = name, image_size, device
        try:
            model, pixels = _load(name)
        except (OSError, ValueError, ImportError, KeyError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise VdgenError(f"{name}: cannot be loaded as a Hugging Face backbone ({cause})") from None
        self._model = model.eval().to(device)
        self._mean, self._spread = (torch.tensor(pixels[key], device=device).view(-1, 1, 1) for key in _IMAGENET)

    def pixels(self, image: Image.Image) -> Tensor:
        # Resized rather than cropped, so that no object is lost.
        resized = image.convert("RGB").resize((self._size, self._size), Image.Resampling.BICUBIC)
        return torch.from_numpy(np.array(resized)).permute(2, 0, 1)

    @torch.no_grad()
    def describe(self, images: Sequence[Tensor], boxes: Sequence[Floats]) -> list[Floats]:
        """For each image, a row of features for each of its boxes, whose corners are shares of the image."""
        pixels = (torch.stack(list(images)).to(self._device) / 255 - self._mean) / self._spread
        try:
            with autocast(self._device):
                maps = self._model(pixels).feature_maps
        except (ValueError, RuntimeError) as error:
            cause = str(error).partition("\n")[0]
            raise VdgenError(
                f"{self._name}: cannot read images of {self._size} pixels; change --image-size ({cause})"
            ) from None
        described = []
        for place, corners in enumerate(boxes):
            pooled = [pool(found[place].float(), torch.from_numpy(corners).float().to(self._device)) for found in maps]
            described.append(torch.cat([functional.rms_norm(part, part.shape[1:]) for part in pooled], 1).cpu().numpy())
        return described


def pool(feature_map: Tensor, boxes: Tensor) -> Tensor:
    """The mean of a map [channels, height, width] over each box, a cell counting by the area that the box covers."""
    weights = []
    for axis, cells in ((1, feature_map.shape[1]), (0, feature_map.shape[2])):
        edges = torch.linspace(0, 1, cells + 1, device=boxes.device)
        start = boxes[:, axis, None].clamp(max=1 - 1e-4)
        end = boxes[:, axis + 2, None].maximum(start + 1e-4)
        covered = (edges[1:].minimum(end) - edges[:-1].maximum(start)).clamp(min=0)
        weights.append(covered / covered.sum(1, keepdim=True))
    return (weights[0][:, :, None] * weights[1][:, None, :]).flatten(1) @ feature_map.flatten(1).T


def _load(name: str) -> tuple[Any, dict[str, Any]]:
    from transformers import MODEL_FOR_BACKBONE_MAPPING, AutoConfig
    from transformers.image_processing_base import ImageProcessingMixin
    from transformers.utils import logging

    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]  # it would list the classifier's unused weights
    try:
        config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        if not hasattr(config, "stage_names"):
            raise ValueError(f"a {config.model_type} model has no feature maps; try a ResNet, ConvNeXt, Swin or DINOv2")
        stages = len(config.stage_names) - 1
        config.out_indices = sorted({-(-stages * depth // _DEPTHS) for depth in range(1, _DEPTHS + 1)})
        kind: Any = MODEL_FOR_BACKBONE_MAPPING[type(config)]
        model, loading = kind.from_pretrained(name, config=config, output_loading_info=True)
    finally:
        logging.set_verbosity(verbosity)
    # Some backbones add a norm to each stage, which a classifier's checkpoint lacks.
    if missing := [key for key in loading["missing_keys"] if "hidden_states_norms" not in key]:
        raise ValueError(f"it has no weights for {min(missing)}")
    try:
        stated = ImageProcessingMixin.get_image_processor_dict(name)[0]
    except OSError:
        stated = {}
    return model.float(), {key: stated.get(key) or usual for key, usual in _IMAGENET.items()}
