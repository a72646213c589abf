"""`vdgen train`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from vdgen.cli.options import option
from vdgen.errors import VdgenError

Dialogs = Annotated[
    Path, typer.Argument(metavar="DIR", help="A generated dataset, or a VisDial v1.0 file or a folder of them.")
]
Features = Annotated[
    list[Path] | None,
    option("PATH", "Region features from `vdgen features`, GQA or VisDial: a file or folder. May be repeated."),
]
Device = Annotated[str, option("DEVICE", "cpu, cuda or cuda:N. [default: a GPU if there is one]")]
Cache = Annotated[Path | None, option("DIR", "Keep the tokenised text here, for other runs to share.")]


def train(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="A model such as mca-i-h, or a recipe file.")],
    data: Dialogs,
    out: Annotated[Path, option("RUN", "The run's folder. The same command resumes an unfinished run there.")],
    size: Annotated[str, option("tiny|base|paper", "For laptops, for a GPU, or as published. [default: base]")] = "",
    max_steps: Annotated[int | None, option("N", "Train for N steps instead of the recipe's epochs.")] = None,
    max_minutes: Annotated[float | None, option("M", "Train for M minutes instead, validation aside.")] = None,
    seed: Annotated[int | None, option("N", "Seeds the weights and the order of dialogs. [default: 0]")] = None,
    changes: Annotated[
        list[str] | None, option("NAME=VALUE", "Change a setting of the recipe. May be repeated.", "--set")
    ] = None,
    features: Features = None,
    blind: Annotated[bool, option("", "Train without any visual input.", "--blind")] = False,
    val: Annotated[Path | None, option("DIR", "Validate on this other dataset.")] = None,
    train_split: Annotated[str, option("SPLIT", "[default: train]")] = "",
    val_split: Annotated[str, option("SPLIT", "[default: val, or else a tenth of the training images]")] = "",
    init: Annotated[Path | None, option("RUN", "Fine-tune this run's model.")] = None,
    dense: Annotated[bool, option("", "Learn from VisDial's dense annotations, after --init.", "--dense")] = False,
    glove: Annotated[Path | None, option("FILE", "Start from these word vectors, in GloVe's text format.")] = None,
    cache: Cache = None,
    device: Device = "auto",
    overwrite: Annotated[bool, option("", "Replace the run in RUN. Other files stay.", "--overwrite")] = False,
) -> None:
    """Train a model on a dataset. Its visual input is the scene graphs, unless --features names another."""
    from vdgen.learning.training import run

    if 0 in (max_steps, max_minutes):
        raise VdgenError("--max-steps and --max-minutes must be above 0")
    flags = {"max_steps": max_steps, "max_minutes": max_minutes, "seed": seed, "dense": dense or None}
    with resumable(overwrite):
        result = run.train(
            model,
            data,
            out,
            size=size,
            settings=parse_settings(changes or [])
            | {name: value for name, value in flags.items() if value is not None},
            features=features or (),
            blind=blind,
            val=val,
            train_split=train_split,
            val_split=val_split,
            init=init,
            glove=glove,
            cache=cache,
            device=device,
            overwrite=overwrite,
            progress=True,
        )
    if os.environ.get("RANK", "0") == "0":
        print(result)


@contextmanager
def resumable(overwrite: bool) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        advice = f"repeat the command{', without --overwrite,' * overwrite} to resume"
        print(f"vdgen: interrupted; {advice}", file=sys.stderr)
        raise typer.Exit(130) from None


def parse_settings(changes: list[str]) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for change in changes:
        name, equals, value = map(str.strip, change.partition("="))
        if not equals:
            raise VdgenError(f"--set {change!r}: write NAME=VALUE, as in batch_size=64 or drops=[7,10]")
        is_list = value.startswith("[") and value.endswith("]")
        settings[name.replace("-", "_")] = value[1:-1].replace(",", " ").split() if is_list else value
    return settings
