"""The card of an export that Hugging Face `datasets` loads."""

from typing import Any, NamedTuple

import yaml

from vdgen.storage import layout
from vdgen.storage.card import as_text
from vdgen.storage.exports.source import Source
from vdgen.storage.exports.target import Target

Features = list[dict[str, Any]]


class Config(NamedTuple):
    name: str
    files: dict[str, list[str]]
    """By split."""
    features: Features


def with_feature(fields: Features, name: str, feature: dict[str, Any]) -> Features:
    return [{"name": name, **feature} if field["name"] == name else field for field in fields]


def write_card(source: Source, target: Target, configs: list[Config], about: str) -> None:
    manifest, domain, counts = source.dataset.manifest, source.dataset.domain, source.totals.counts()
    title = f"{domain.name.upper()}-VD"
    # `datasets` keeps the name "all" for the union of the splits.
    names = {split.name: "all_" if split.name == "all" else split.name for split in counts}
    front_matter = {
        "pretty_name": title,
        "language": ["en"],
        "task_categories": ["visual-question-answering"],
        "tags": ["visual-dialog", "vdgen"],
        "configs": [
            {"config_name": name, "data_files": [{"split": names[split], "path": files[split]} for split in names]}
            for name, files, _ in configs
        ],
        "dataset_info": [{"config_name": name, "features": fields} for name, _, fields in configs],
    }
    rows = [f"| {split.name} | {split.scenes:,} | {split.dialogs:,} | {split.turns:,} |" for split in counts]
    paragraphs = [
        f"---\n{yaml.safe_dump(front_matter, sort_keys=False, allow_unicode=True)}---",
        f"# {title}",
        f"Captioned dialogs about images, generated from their scene graphs by vdgen {manifest.vdgen_version}. {about}",
        as_text(manifest.derivation),
        "\n".join(["| Split | Scenes | Dialogs | Turns |", "|---|---:|---:|---:|", *rows]),
        as_text(domain.file.conventions),
        '```python\nfrom datasets import load_dataset\n\ndialogs = load_dataset("path/to/this/folder")\n```',
        f"## Credit\n\n{as_text(domain.file.credit)}" if domain.file.credit else "",
    ]
    target.file(layout.CARD).write_text("\n\n".join(filter(None, paragraphs)) + "\n", encoding="utf-8")
