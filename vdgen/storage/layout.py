"""Where things are in a dataset's folder, and which files there are vdgen's own."""

import re
from collections.abc import Iterator
from pathlib import Path

MANIFEST = "manifest.json"
CARD = "README.md"
RECIPE = "recipe"
DOMAIN = f"{RECIPE}/domain.yaml"
TEMPLATES = f"{RECIPE}/templates"
BALANCE = f"{RECIPE}/balance.json"
EXCLUDED_IMAGES = f"{RECIPE}/excluded_images.json"
DIALOGS = "dialogs"
SCENES = "scenes"
UNFINISHED = ".unfinished"
"""A run's working folder, which goes when the manifest is written."""

FOLDERS = (RECIPE, DIALOGS, SCENES)
BLOCK_FILE = re.compile(rf"(?P<kind>{DIALOGS}|{SCENES})/(?P<split>\w+)-(?P<number>\d{{5,}})\.jsonl")
_TEMPLATE_FILE = re.compile(rf"{TEMPLATES}/.+\.ya?ml")


def block_name(split: str, number: int) -> str:
    return f"{split}-{number:05d}"


def block_path(kind: str, name: str) -> str:
    return f"{kind}/{name}.jsonl"


def is_own(path: str) -> bool:
    fixed = (MANIFEST, CARD, DOMAIN, BALANCE, EXCLUDED_IMAGES)
    return path in fixed or bool(BLOCK_FILE.fullmatch(path) or _TEMPLATE_FILE.fullmatch(path))


def own_files(folder: Path) -> Iterator[str]:
    """The files in a dataset's folder that vdgen wrote. The manifest is first, so that it is removed first."""
    yield from (name for name in (MANIFEST, CARD) if (folder / name).is_file())
    for name in FOLDERS:
        found = (path.relative_to(folder).as_posix() for path in (folder / name).rglob("*") if path.is_file())
        yield from sorted(filter(is_own, found))


def holds_dataset(folder: Path) -> bool:
    """Whether vdgen wrote a dataset here, even one that is now damaged."""
    manifest = folder / MANIFEST
    if manifest.is_file():
        with manifest.open("rb") as stream:
            if b'"vdgen_version"' in stream.read(1000):
                return True
    return (folder / DOMAIN).is_file() and (folder / DIALOGS).is_dir()
