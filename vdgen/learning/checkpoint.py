"""Checkpoints: safetensors files, so that loading one runs no code."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
import torch
from msgspec import Struct
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from vdgen.errors import VdgenError
from vdgen.learning.model import Model
from vdgen.learning.recipes import Recipe
from vdgen.learning.setup import Setup
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage.output import output_file

T = TypeVar("T")
MODEL_FILE = "model.safetensors"
TRAINED_IMAGES_FILE = "trained_images.txt"
HELD_OUT_FILE = "held_out.txt"


class Card(Struct):
    """With the weights, all that prediction needs."""

    recipe: Recipe
    setup: Setup
    train_split: str
    features: list[str]
    """Where training found them."""


class Checkpoint(NamedTuple):
    path: Path
    card: Card
    weights: dict[str, Tensor]

    @classmethod
    def read(cls, run: AnyPath) -> "Checkpoint":
        """From a run's folder, or its model file."""
        path = Path(run) / MODEL_FILE if Path(run).is_dir() else Path(run)
        if not path.is_file():
            cause = f"has no {MODEL_FILE}, which `vdgen train` writes at its first validation"
            raise VdgenError(f"{run}: {cause if Path(run).is_dir() else 'no such run'}")
        return cls(path, *load_tensors(path, Card))

    def model(self) -> Model:
        recipe = self.card.recipe
        try:
            model = recipe.model_class(recipe.model_options, self.card.setup)
            model.load_state_dict(self.weights)
        except (RuntimeError, msgspec.ValidationError):
            raise VdgenError(
                f"{self.path}: its weights do not fit this vdgen's {recipe.name}; train it again"
            ) from None
        return model.eval()

    def trained_images(self) -> set[str]:
        listed = self.path.with_name(TRAINED_IMAGES_FILE)
        return set(listed.read_text(encoding="utf-8-sig").splitlines()) if listed.is_file() else set()


def save_tensors(path: Path, record: Any, tensors: Mapping[str, Tensor]) -> None:
    # Copies, since safetensors refuses tensors that share memory, as an LSTM's do on a GPU.
    copies = {
        name: tensor.detach().to("cpu", copy=True, memory_format=torch.contiguous_format)
        for name, tensor in tensors.items()
    }
    with output_file(path, overwrite=True) as temporary:
        temporary.touch()
        mode = temporary.stat().st_mode
        try:
            save_file(copies, temporary, {"vdgen": msgspec.json.encode(record).decode()})
        except SafetensorError as error:
            raise VdgenError(f"{path}: cannot be written ({error})") from None
        temporary.chmod(mode)  # safetensors makes it private
        with temporary.open("rb+") as stream:
            os.fsync(stream.fileno())


def load_tensors(path: Path, record: type[T]) -> tuple[T, dict[str, Tensor]]:
    try:
        with safe_open(path, "pt") as file:
            found = msgspec.json.decode((file.metadata() or {}).get("vdgen", ""), type=record)
            return found, {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (SafetensorError, msgspec.DecodeError) as error:
        raise VdgenError(f"{path}: damaged, or not a vdgen checkpoint ({error})") from None
