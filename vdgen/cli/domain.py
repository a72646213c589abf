"""`vdgen domain infer`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

domain = typer.Typer(help="Draft a domain file for your own scenes.", no_args_is_help=True)


@domain.command()
def infer(
    scenes: Annotated[list[Path], typer.Argument(metavar="SCENES", help="Scene files, folders or archives.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the draft here instead of printing it.")
    ] = None,
    name: Annotated[str, typer.Option(metavar="WORD", help="The domain's name. [default: the first file's]")] = "",
    noun: Annotated[str, typer.Option(metavar="KEY", help="The attribute that holds nouns. [default: guessed]")] = "",
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE.")] = False,
) -> None:
    """Draft a domain file from the words, edges and geometry in some scenes."""
    from vdgen.authoring.infer import infer_domain
    from vdgen.storage.output import output_file

    if out is None:
        typer.echo(infer_domain(scenes, name=name, noun=noun).encode(), nl=False)  # UTF-8, whatever the locale
        return
    with output_file(out, overwrite) as temporary:
        temporary.write_text(infer_domain(scenes, name=name, noun=noun), "utf-8")
    print(f"Wrote a draft to {out}. Read its words, then pass it with --domain.", file=sys.stderr)
