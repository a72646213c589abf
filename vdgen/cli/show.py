"""`vdgen show`."""

from pathlib import Path
from typing import Annotated

import typer


def show(
    dataset: Annotated[Path, typer.Argument(metavar="DIR", help="A dataset's folder.")],
    dialog_id: Annotated[
        str | None, typer.Argument(metavar="DIALOG_ID", help="A dialog's id, or a scene's for all its dialogs.")
    ] = None,
    split: Annotated[str | None, typer.Option(metavar="NAME", help="Look only in this split.")] = None,
    count: Annotated[int, typer.Option(metavar="N", help="Without an id, show a dialog from each of N scenes.")] = 3,
    programs: Annotated[bool, typer.Option("--programs", help="Show each turn's program, step by step.")] = False,
) -> None:
    """Print dialogs, with the rounds that each turn depends on."""
    from vdgen.analysis.transcript import show_dialogs

    for index, text in enumerate(show_dialogs(dataset, dialog_id, split=split, count=count, programs=programs)):
        print(f"\n{text}" if index else text)
