"""`vdgen generate`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from vdgen.cli.options import option
from vdgen.errors import VdgenError
from vdgen.records.settings import Settings

_USUAL = Settings()


class Trust(StrEnum):
    photo = "photo"
    graph = "graph"


def generate(
    context: typer.Context,
    out: Annotated[Path, option("DIR", "The dataset's folder. The same command resumes an unfinished run there.")],
    scenes: Annotated[
        list[Path] | None,
        typer.Argument(metavar="SCENES", help="Scene files, folders or archives, in any supported format."),
    ] = None,
    settings: Annotated[
        Path | None, option("FILE", "A YAML or JSON file of settings, or a dataset to repeat. Flags override it.")
    ] = None,
    dialogs: Annotated[int | None, option("N", f"The most dialogs a scene. [default: {_USUAL.dialogs}]")] = None,
    rounds: Annotated[int | None, option("N", f"The most rounds in a dialog. [default: {_USUAL.rounds}]")] = None,
    min_rounds: Annotated[int | None, option("N", f"Drop shorter dialogs. [default: {_USUAL.min_rounds}]")] = None,
    seed: Annotated[int | None, option("N", "Another seed gives other dialogs. [default: 0]")] = None,
    limit: Annotated[int | None, option("SCENES", "Use only the first so many scenes.")] = None,
    turns: Annotated[int | None, option("N", "Stop at the last whole dialog within this many turns.")] = None,
    synthetic: Annotated[int | None, option("N", "Sample N CLEVR-style scenes. [default without SCENES: 100]")] = None,
    split: Annotated[str | None, option("SPLIT", "One split for all, or shares such as train=0.8,val=0.2.")] = None,
    exclude_images: Annotated[str | None, option("FILE", "Leave out these images: one name or id a line.")] = None,
    skip_invalid: Annotated[bool | None, option("", "Skip malformed scenes instead of stopping.")] = None,
    domain: Annotated[str | None, option("FILE", "A domain file, clevr or gqa. [default: follows the scenes]")] = None,
    templates: Annotated[list[str] | None, option("DIR", "Add a folder of template packs. May be repeated.")] = None,
    builtin_templates: Annotated[bool | None, option("", "Use the built-in packs too. [default: yes]")] = None,
    balance: Annotated[str | None, option("FILE", "Use this balance table from a dataset's recipe.")] = None,
    trust: Annotated[
        Trust | None,
        option("photo|graph", "Ask only what is safe of the photo, or take the graph as complete. [default: photo]"),
    ] = None,
    decoys: Annotated[float | None, option("RATE", f"How often to propose a decoy. [default: {_USUAL.decoys}]")] = None,
    only: Annotated[
        list[str] | None, option("NAME", "Ask only this compound, tag or template; * is a wildcard. May be repeated.")
    ] = None,
    without: Annotated[list[str] | None, option("NAME", "Never ask this one. May be repeated.")] = None,
    weights: Annotated[
        list[str] | None, option("NAME=W", "Draw a compound or tag W times as often. May be repeated.", "--weight")
    ] = None,
    hold_out: Annotated[
        list[str] | None, option("PATTERN", "Keep a pattern out of the split train. May be repeated.")
    ] = None,
    workers: Annotated[int, option("N", "Processes to use. [default: every core]")] = 0,
    shard: Annotated[str, option("I/N", "Make only part I of N, counting from 0, in a shared folder.")] = "",
    scheduler: Annotated[str, option("ADDRESS", "Run on this Dask cluster.")] = "",
    overwrite: Annotated[bool, option("", "Replace the dataset in DIR. Other files stay.", "--overwrite")] = False,
) -> None:
    """Generate a dataset of dialogs from scene graphs, or from sampled CLEVR-style scenes if none are given."""
    from vdgen.generation import run
    from vdgen.generation.plan import RESUME_ADVICE
    from vdgen.generation.settings import checked, load_settings, recorded_inputs

    flags = {
        name: value for name in Settings.__struct_fields__ if (value := context.params.get(name)) not in (None, ())
    }
    chosen = checked(load_settings(settings) if settings else Settings(), **flags)
    if settings and not (scenes or chosen.synthetic) and (names := recorded_inputs(settings)):
        raise VdgenError(f"{settings}: to repeat this run, name its scenes again: {', '.join(names)}")
    try:
        summary = run.generate(
            scenes or None,
            out,
            chosen,
            workers=workers,
            shard=shard,
            scheduler=scheduler,
            overwrite=overwrite,
            progress=True,
        )
    except KeyboardInterrupt:
        print(f"vdgen: interrupted; {RESUME_ADVICE}", file=sys.stderr)
        raise typer.Exit(130) from None
    print(summary)
