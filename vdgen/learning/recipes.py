"""Training recipes: the files in models/, or a user's own."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from vdgen.errors import VdgenError, suggest
from vdgen.learning.model import Model
from vdgen.scenes.yaml_file import YamlFile

DEFAULT_SIZE = "base"

Count = Annotated[int, Meta(ge=0, le=2**53)]
Size = Annotated[int, Meta(ge=1, le=1_000_000)]
Amount = Annotated[float, Meta(ge=0, le=1e9)]
Share = Annotated[float, Meta(ge=0, lt=1)]


class Training(Struct, frozen=True):
    """docs/training.md describes each setting."""

    batch_size: Size = 32
    epochs: Annotated[float, Meta(gt=0, le=1e9)] = 12
    max_steps: Count = 0
    max_minutes: Amount = 0
    seed: Count = 0
    learning_rate: Amount = 5e-4
    warm_up: Share = 0.05
    drops: tuple[Amount, ...] = ()
    drop_factor: Amount = 0.1
    weight_decay: Amount = 0
    clip_norm: Amount = 1
    validations: Size = 12
    validation_dialogs: Count = 5000
    patience: Count = 4
    min_word_count: Size = 1
    max_tokens: Count = 0
    max_history_tokens: Count = 0
    dense: bool = False
    correct_truth: bool = False
    precision: Literal["auto", "bf16", "fp32"] = "auto"
    cuda_graphs: bool = True
    loader_workers: Annotated[int, Meta(ge=-1, le=64)] = -1
    checkpoint_seconds: Amount = 120


RUNTIME_SETTINGS = ("precision", "cuda_graphs", "loader_workers", "checkpoint_seconds")
"""They may change when a run resumes."""


class _RecipeFile(Struct, forbid_unknown_fields=True):
    summary: str = ""
    extends: str = ""
    architecture: str = ""
    settings: dict[str, Any] = {}
    sizes: dict[str, dict[str, Any]] = {}
    dense: dict[str, Any] = {}


class Recipe(Struct, frozen=True):
    """A recipe at one size, with every setting worked out."""

    name: str
    size: str
    architecture: str
    """A `Model` class in vdgen.learning, such as `mca.MCA`."""
    options: dict[str, Any]
    training: Training
    changed_options: dict[str, Any] = {}
    """Those that the user set. Fine-tuning keeps them."""

    @property
    def model_class(self) -> type[Model]:
        return _model_class(self.architecture, self.name)

    @property
    def model_options(self) -> Any:
        return msgspec.convert(self.options, self.model_class.Options)


def model_names() -> list[str]:
    return sorted(
        file.name.removesuffix(".yaml") for file in files("vdgen.models").iterdir() if file.name.endswith(".yaml")
    )


def load_recipe(model: str, size: str = DEFAULT_SIZE, changes: Mapping[str, Any] | None = None) -> Recipe:
    """`model` is a built-in name or a file. `changes` override the settings of the model and of its training."""
    changes = changes or {}
    chain = list(_ancestry(model, Path(), ()))
    named = [(source, file.architecture) for source, file in chain if file.architecture]
    if not named:
        raise VdgenError(f"{chain[0][0].name}: a recipe needs `extends` or `architecture`")
    source, architecture = named[-1]
    schema = _model_class(architecture, source.where(("architecture",))).Options
    if size not in (sizes := {name for _, file in chain for name in file.sizes} or {size}):
        raise VdgenError(f"{model}: has no size {size!r}{suggest(size, sizes)}")
    types = {field.name: field.type for struct in (schema, Training) for field in msgspec.structs.fields(struct)}

    def checked(name: str, value: Any, where: str) -> Any:
        if name not in types:
            raise VdgenError(f"{where}: there is no setting {name!r}{suggest(name, types)}")
        try:
            return msgspec.convert(value, types[name], strict=False)
        except msgspec.ValidationError as error:
            raise VdgenError(f"{where}: {name} cannot be {value!r} ({error})") from None

    changed = {name: checked(name, value, model) for name, value in changes.items()}
    values: dict[str, Any] = {}
    for source, file in chain:
        layers = {("settings",): file.settings, ("sizes", size): file.sizes.get(size, {})}
        for place, layer in (layers | ({("dense",): file.dense} if changed.get("dense") else {})).items():
            values |= {name: checked(name, value, source.where((*place, name))) for name, value in layer.items()}
    values |= changed
    training = Training(**{name: values.pop(name) for name in Training.__struct_fields__ if name in values})
    try:
        options = msgspec.to_builtins(msgspec.convert(values, schema))
    except msgspec.ValidationError as error:
        raise VdgenError(f"{model}: {error}") from None
    own = {name: options[name] for name in changed if name in values}
    return Recipe(Path(chain[-1][0].name).stem, size, architecture, options, training, own)


def _ancestry(model: str, folder: Path, seen: tuple[Path, ...]) -> Iterator[tuple[YamlFile, _RecipeFile]]:
    """The recipes that it extends, then itself."""
    if model.lower() in model_names():
        path = Path(str(files("vdgen.models") / f"{model.lower()}.yaml"))
    elif not (path := folder / model).is_file():
        where = f"{seen[-1]}: " if seen else ""
        raise VdgenError(f"{where}there is no model or recipe file {model!r}{suggest(model, model_names())}")
    if path.resolve() in seen:
        raise VdgenError(f"{path}: extends itself")
    source = YamlFile.read(path)
    file = source.parse(_RecipeFile)
    if file.extends:
        yield from _ancestry(file.extends, path.parent, (*seen, path.resolve()))
    yield source, file


def _model_class(architecture: str, where: str) -> type[Model]:
    """Only vdgen's own modules are imported, so neither a recipe nor a checkpoint can run other code."""
    module, _, name = architecture.rpartition(".")
    found = None
    if all(part.isidentifier() for part in module.split(".")):
        try:
            found = getattr(import_module(f"vdgen.learning.{module}"), name, None)
        except ModuleNotFoundError as error:
            if not (error.name or "").startswith("vdgen."):
                raise
    if not (isinstance(found, type) and issubclass(found, Model) and found is not Model):
        raise VdgenError(f"{where}: this vdgen has no architecture {architecture!r}")
    return found
