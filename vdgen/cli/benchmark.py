"""`vdgen benchmark`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from vdgen.cli.options import option
from vdgen.cli.predict import History
from vdgen.cli.train import Device, Features, parse_settings, resumable
from vdgen.errors import VdgenError


def benchmark(
    data: Annotated[Path, typer.Argument(metavar="DIR", help="A generated dataset.")],
    out: Annotated[
        Path | None,
        option("DIR", "For the runs and tables. The same command resumes there. [default: NAME-benchmark]"),
    ] = None,
    models: Annotated[
        list[str] | None,
        option(
            "MODEL", "A model or a recipe file. May be repeated. [default: eleven, from answer-prior to ndm]", "--model"
        ),
    ] = None,
    size: Annotated[str, option("tiny|base|paper", "[default: tiny on the CPU, base on a GPU]")] = "",
    epochs: Annotated[float | None, option("N", "Each model's budget, in passes over the data. [default: 2]")] = None,
    max_steps: Annotated[int | None, option("N", "Or in steps.")] = None,
    max_minutes: Annotated[float | None, option("M", "Or in minutes, validation aside.")] = None,
    seeds: Annotated[int, option("N", "Train each model N times, and show the means. [default: 1]")] = 1,
    tests: Annotated[list[Path] | None, option("DIR", "Score on this dataset too. May be repeated.", "--test")] = None,
    history: Annotated[
        History, option("true|own|none", "Whose answers earlier rounds carry. [default: own]")
    ] = History.own,
    changes: Annotated[
        list[str] | None, option("NAME=VALUE", "Change a setting of every model. May be repeated.", "--set")
    ] = None,
    features: Features = None,
    device: Device = "auto",
    overwrite: Annotated[bool, option("", "Train the models afresh. Other files stay.", "--overwrite")] = False,
) -> None:
    """Train models on an equal budget, and compare them in tables and a plot."""
    from vdgen.learning.benchmark import run

    budget = {"epochs": epochs, "max_steps": max_steps, "max_minutes": max_minutes}
    if 0 in budget.values():
        raise VdgenError("--epochs, --max-steps and --max-minutes must be above 0")
    out = out or Path(f"{data.resolve().name}-benchmark")
    with resumable(overwrite):
        found = run.benchmark(
            data,
            out,
            models=models or run.MODELS,
            size=size,
            settings=parse_settings(changes or []) | {name: value for name, value in budget.items() if value},
            seeds=seeds,
            tests=tests or (),
            history=history.value,
            features=features or (),
            device=device,
            overwrite=overwrite,
            progress=True,
        )
    print(found.tables())
    print(f"vdgen: every breakdown is in {out / 'results.md'}, with the plots beside it", file=sys.stderr)
