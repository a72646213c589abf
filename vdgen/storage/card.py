"""The dataset card: a README whose front matter lets Hugging Face `datasets` load the folder."""

from typing import Any

import yaml
from msgspec import inspect

from vdgen.records.dialog import Dialog
from vdgen.records.manifest import Manifest
from vdgen.scenes.domain import Domain
from vdgen.scenes.scene import Scene
from vdgen.storage import layout

_DTYPES = {inspect.StrType: "string", inspect.IntType: "int64", inspect.FloatType: "float64", inspect.BoolType: "bool"}
_CONFIGS = (("default", layout.DIALOGS, Dialog), (layout.SCENES, layout.SCENES, Scene))


def features(record: type) -> list[dict[str, Any]]:
    """A record's fields in the card's notation. Without them, Arrow cannot type a list that starts out empty."""
    fields: list[dict[str, Any]] = _feature(inspect.type_info(record))["struct"]
    return fields


def _feature(kind: inspect.Type) -> dict[str, Any]:
    match kind:
        case inspect.StructType(fields=fields):
            return {"struct": [{"name": field.encode_name, **_feature(field.type)} for field in fields]}
        case inspect.CollectionType(item_type=item) | inspect.TupleType(item_types=(item, *_)):
            inner = _feature(item)
            return {"list": inner.get("dtype") or inner.get("struct") or inner}
        case inspect.LiteralType():
            return {"dtype": "string"}
    return {"dtype": _DTYPES[type(kind)]}


def dataset_card(manifest: Manifest, domain: Domain) -> str:
    title = f"{domain.name.upper()}-VD"
    front_matter = {
        "pretty_name": title,
        "language": ["en"],
        "task_categories": ["visual-question-answering"],
        "tags": ["visual-dialog", "vdgen"],
        "configs": [{"config_name": name, "data_files": _data_files(manifest, folder)} for name, folder, _ in _CONFIGS],
        "dataset_info": [{"config_name": name, "features": features(record)} for name, _, record in _CONFIGS],
    }
    rows = [f"| {split.name} | {split.scenes:,} | {split.dialogs:,} | {split.turns:,} |" for split in manifest.splits]
    paragraphs = [
        f"---\n{yaml.safe_dump(front_matter, sort_keys=False, allow_unicode=True)}---",
        f"# {title}",
        f"Captioned dialogs about images, generated from their scene graphs by vdgen {manifest.vdgen_version}. "
        "Each turn records the program that gives its answer and the earlier rounds that it depends on.",
        as_text(manifest.derivation),
        "\n".join(["| Split | Scenes | Dialogs | Turns |", "|---|---:|---:|---:|", *rows]),
        as_text(domain.file.conventions),
        "## Use",
        "```python\nfrom datasets import load_dataset\n\n"
        'dialogs = load_dataset("path/to/this/folder")\nscenes = load_dataset("path/to/this/folder", "scenes")\n```',
        "The images are not included; each dialog's `image` names its file. `vdgen verify` checks every turn against "
        f"its scene. `{layout.MANIFEST}` and `{layout.RECIPE}/` hold the settings, domain and templates of the run.",
        f"## Credit\n\n{as_text(domain.file.credit)}" if domain.file.credit else "",
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _data_files(manifest: Manifest, folder: str) -> list[dict[str, str]]:
    # `datasets` keeps the name "all" for the union of the splits.
    return [
        {"split": "all_" if split.name == "all" else split.name, "path": layout.block_path(folder, f"{split.name}-*")}
        for split in manifest.splits
    ]


def as_text(text: str) -> str:
    return "".join(f"\\{character}" if character in "\\`*[]<>|" else character for character in " ".join(text.split()))
