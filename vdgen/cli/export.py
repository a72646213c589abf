"""`vdgen export`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from vdgen.cli.options import option


class By(StrEnum):
    dialog = "dialog"
    turn = "turn"


def export(
    dataset: Annotated[Path, typer.Argument(metavar="DIR", help="A dataset's folder.")],
    format: Annotated[str, option("NAME", "visdial, clevr-dialog, llava, messages (TRL) or parquet.")],
    out: Annotated[Path, option("PATH", "A folder, or for one split a .json or .jsonl file.")],
    split: Annotated[str | None, option("NAME", "Export only this split.")] = None,
    by: Annotated[By, option("dialog|turn", "What a row of messages or parquet holds. [default: dialog]")] = By.dialog,
    rounds: Annotated[int, option("N", "Cut dialogs to N rounds, and leave out shorter ones.")] = 0,
    instruction: Annotated[str, option("TEXT", "For llava and messages, put this before each caption.")] = "",
    images: Annotated[Path | None, option("PATH", "The folder of images. Rows get their full paths.")] = None,
    skip_missing_images: Annotated[
        bool, option("", "Leave out dialogs whose image is not there.", "--skip-missing-images")
    ] = False,
    embed_images: Annotated[bool, option("", "With --images, parquet files hold the images. [default: yes]")] = True,
    overwrite: Annotated[bool, option("", "Replace an earlier export. Other files stay.", "--overwrite")] = False,
) -> None:
    """Write a dataset in a format that another tool reads."""
    from vdgen.storage.exports.export import export

    exported = export(
        dataset,
        out,
        format,
        split=split,
        by="turn" if by == By.turn else "dialog",
        rounds=rounds,
        instruction=instruction,
        images=images,
        skip_missing_images=skip_missing_images,
        embed_images=embed_images,
        overwrite=overwrite,
    )
    print(exported)
