"""`vdgen schema`."""

from pathlib import Path
from typing import Annotated

import typer

from vdgen.errors import VdgenError


def schema(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="pack, domain, settings, dialog, scene or manifest.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write them all to this folder instead.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the schemas in DIR.")] = False,
) -> None:
    """Print the JSON Schema of a kind of file or record."""
    from vdgen.authoring.schemas import SCHEMAS, schema_text, write_schemas

    if name and not out:
        print(schema_text(name), end="")
    elif out and not name:
        write_schemas(out, overwrite=overwrite)
    else:
        raise VdgenError(f"name one schema ({', '.join(SCHEMAS)}), or a folder for them all with --out")
