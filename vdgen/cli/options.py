"""What the commands' options share."""

from typing import Any

import typer


def option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, show_default=False)
