"""`vdgen --primitives FILE COMMAND`."""

import os
from pathlib import Path
from typing import Annotated

import typer


def primitives(
    files: Annotated[
        list[Path] | None,
        typer.Option("--primitives", metavar="FILE", help="First run this Python file, which defines primitives."),
    ] = None,
) -> None:
    if files or os.environ.get("VDGEN_PRIMITIVES"):
        from vdgen.programs.custom import load_primitives

        load_primitives(*files or ())
