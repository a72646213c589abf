"""Settings from a file or from an earlier run, checked, and stripped of this machine's paths."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from vdgen.errors import VdgenError
from vdgen.generation.splits import SplitRule
from vdgen.records.settings import Settings
from vdgen.scenes.domain import BUILT_IN
from vdgen.scenes.readers.raw import AnyPath
from vdgen.scenes.yaml_file import YamlFile
from vdgen.storage import layout
from vdgen.storage.dataset import read_manifest


def load_settings(path: AnyPath) -> Settings:
    """From a YAML or JSON file, whose paths are relative to it; or those that repeat a dataset's run."""
    path = Path(path)
    folder = _dataset_at(path)
    if folder is None:
        return _with_paths(YamlFile.read(path).parse(Settings), lambda name: str(path.parent / Path(name).expanduser()))
    manifest = read_manifest(folder)
    stored = {file.path: str(folder / file.path) for file in manifest.files}
    return replace(
        manifest.settings,
        domain=str(folder / layout.DOMAIN),
        templates=(str(folder / layout.TEMPLATES),),
        builtin_templates=False,
        balance=stored.get(layout.BALANCE, ""),
        exclude_images=stored.get(layout.EXCLUDED_IMAGES, ""),
    )


def recorded_inputs(path: AnyPath) -> list[str]:
    """The scene files that must be given again to repeat a dataset's run. A settings file records none."""
    folder = _dataset_at(Path(path))
    manifest = folder and read_manifest(folder)
    return manifest.inputs if manifest and not manifest.settings.synthetic else []


def checked(settings: Settings, **changes: Any) -> Settings:
    """Structs check nothing when they are built in Python."""
    try:
        settings = msgspec.convert(msgspec.to_builtins(replace(settings, **changes), enc_hook=str), Settings)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$.")
        raise VdgenError(f"the setting {place.rstrip('`')}: {cause}") from None
    SplitRule(settings.split)
    return settings


def portable(settings: Settings) -> Settings:
    """For the manifest. The recipe holds what the paths led to."""
    return _with_paths(settings, lambda name: Path(name).resolve().name)


def without_paths(settings: Settings) -> Settings:
    """What is left to compare once two runs' recipes are known to be the same."""
    return replace(settings, domain="", templates=(), builtin_templates=True, balance="", exclude_images="")


def named_paths(settings: Settings) -> list[Path]:
    domain = "" if settings.domain in BUILT_IN else settings.domain
    return [Path(name) for name in (domain, *settings.templates, settings.balance, settings.exclude_images) if name]


def _with_paths(settings: Settings, change: Callable[[str], str]) -> Settings:
    return replace(
        settings,
        domain=settings.domain if settings.domain in ("", *BUILT_IN) else change(settings.domain),
        templates=tuple(map(change, settings.templates)),
        balance=settings.balance and change(settings.balance),
        exclude_images=settings.exclude_images and change(settings.exclude_images),
    )


def _dataset_at(path: Path) -> Path | None:
    return path if path.is_dir() else path.parent if path.name == layout.MANIFEST else None
