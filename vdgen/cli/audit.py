"""`vdgen audit`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from vdgen.cli.options import option
from vdgen.errors import VdgenError


def audit(
    dataset: Annotated[Path, typer.Argument(metavar="DIR", help="A dataset's folder.")],
    images: Annotated[Path | None, option("PATH", "The folder of images, to write a sheet.")] = None,
    out: Annotated[Path | None, option("DIR", "The sheet's folder. [default: audit]")] = None,
    dialogs: Annotated[int | None, option("N", "Sample N whole dialogs. [default: 50]")] = None,
    turns: Annotated[int | None, option("N", "Sample N single turns instead, from different dialogs.")] = None,
    split: Annotated[str | None, option("NAME", "Sample only this split.")] = None,
    seed: Annotated[int | None, option("N", "Another seed draws another sample. [default: 0]")] = None,
    exclude_images: Annotated[Path | None, option("FILE", "Leave out these images: one name or id a line.")] = None,
    labels: Annotated[list[Path] | None, option("FILE", "Report on a filled-in file. May be repeated.")] = None,
    save: Annotated[Path | None, option("DIR", "With --labels, save the confirmed dialogs as a dataset.")] = None,
    as_json: Annotated[bool, option("", "With --labels, print JSON.", "--json")] = False,
    overwrite: Annotated[
        bool, option("", "Replace the sheet and its labels, or what was saved.", "--overwrite")
    ] = False,
) -> None:
    """Check turns against their photos: write a sheet with --images, then take its labels back with --labels."""
    import msgspec

    from vdgen.analysis.audit.results import format_audit, score_labels
    from vdgen.analysis.audit.sheet import write_sheet

    if labels:
        if {out, dialogs, turns, split, seed, exclude_images} != {None}:
            raise VdgenError("--labels takes none of a sheet's options; --save names a folder for confirmed dialogs")
        found = score_labels(dataset, labels, save=save, overwrite=overwrite)
        print(msgspec.json.format(msgspec.json.encode(found)).decode() if as_json else format_audit(found))
        if save:
            print(f"Saved the confirmed dialogs to {save}.", file=sys.stderr)
    elif save or as_json or not images:
        raise VdgenError("pass --images PATH to write a sheet, or --labels FILE for the results, --json and --save")
    else:
        sheet = write_sheet(
            dataset,
            images,
            out or "audit",
            dialogs=dialogs,
            turns=turns,
            split=split,
            seed=seed or 0,
            exclude_images=exclude_images,
            overwrite=overwrite,
        )
        print(sheet)
