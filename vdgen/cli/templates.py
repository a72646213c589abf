"""`vdgen templates list|check|preview|gallery`."""

from pathlib import Path
from typing import Annotated

import typer

from vdgen.cli.generate import Trust
from vdgen.records.settings import Settings

templates = typer.Typer(help="List, check and preview compounds and their wordings.", no_args_is_help=True)

Folders = Annotated[
    list[str] | None, typer.Option("--templates", metavar="DIR", help="Add a folder of packs. May be repeated.")
]
BuiltIn = Annotated[
    bool, typer.Option("--builtin-templates/--no-builtin-templates", help="Use the built-in packs too.")
]
Domain = Annotated[
    str, typer.Option(metavar="FILE", help="A domain file, clevr or gqa. [default: follows the scenes, or clevr]")
]
SceneFiles = Annotated[
    list[Path] | None, typer.Option("--scenes", metavar="PATH", help="Scenes to use instead of the bundled ones.")
]
Trusted = Annotated[Trust, typer.Option(metavar="photo|graph", help="As for generate.")]


def _settings(
    folders: list[str] | None, builtin: bool, domain: str, trust: Trust = Trust.photo, seed: int = 0
) -> Settings:
    return Settings(
        templates=tuple(folders or ()), builtin_templates=builtin, domain=domain, trust=trust.value, seed=seed
    )


@templates.command("list")
def list_(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAME", help="Show these ids or tags in full; * is a wildcard.")
    ] = None,
    folders: Folders = None,
    builtin: BuiltIn = True,
    domain: Domain = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every wording.")] = False,
) -> None:
    """List the compounds, with their tags, patterns and numbers of wordings."""
    import msgspec

    from vdgen.analysis.text import columns, printable
    from vdgen.authoring.listing import list_compounds

    found = list_compounds(names or (), _settings(folders, builtin, domain))
    if as_json:
        print(msgspec.json.format(msgspec.json.encode(found)).decode())
    elif names:
        for entry in found:
            facts = [
                f"{entry.id}: {entry.program}",
                f"  weight {entry.weight:g}; tags: {', '.join(entry.tags) or 'none'}",
            ]
            rows = [*entry.wordings.items(), *((name, f"(ellipsis) {text}") for name, text in entry.ellipses.items())]
            print(*map(printable, facts), *columns(rows, "<<"), sep="\n")
    else:
        counts = [len(entry.wordings) + len(entry.ellipses) for entry in found]
        # Patterns differ too much in length for the tags to line up after them.
        table = [("ID", "WORDINGS", "PATTERN  [TAGS]")] + [
            (entry.id, str(count), f"{entry.pattern}  [{' '.join(entry.tags)}]".removesuffix("  []"))
            for entry, count in zip(found, counts, strict=True)
        ]
        captions = sum(entry.caption for entry in found)
        print(*columns(table, "<><"), sep="\n")
        print(f"Compounds: {len(found) - captions:,}. Captions: {captions:,}. Wordings: {sum(counts):,}.")


@templates.command()
def check(
    packs: Annotated[
        list[str] | None, typer.Argument(metavar="DIR", help="Folders or files of packs. [default: the built-in ones]")
    ] = None,
    folders: Folders = None,
    builtin: BuiltIn = True,
    domain: Domain = "",
    scenes: SceneFiles = None,
    trust: Trusted = Trust.photo,
) -> None:
    """Find faults in packs, and say why a compound never fires. Exits with 1 if there is an error."""
    from vdgen.analysis.text import printable
    from vdgen.authoring.check import check_templates

    checked = check_templates(scenes or None, _settings([*(packs or ()), *(folders or ())], builtin, domain, trust))
    for finding in checked.findings:
        print(printable(str(finding)))
    errors = sum(finding.level == "error" for finding in checked.findings)
    size = f"compounds: {checked.compounds:,}, wordings: {checked.wordings:,}, scenes: {checked.scenes:,}"
    print(f"FAILED. Errors: {errors:,} ({size})." if errors else f"OK: no errors ({size}).")
    raise typer.Exit(bool(errors))


@templates.command()
def preview(
    name: Annotated[str, typer.Argument(metavar="ID", help="A compound's id, a tag or a template's id.")],
    paths: Annotated[list[Path] | None, typer.Argument(metavar="SCENES", help="The same as --scenes.")] = None,
    folders: Folders = None,
    builtin: BuiltIn = True,
    domain: Domain = "",
    scenes: SceneFiles = None,
    trust: Trusted = Trust.photo,
    count: Annotated[int, typer.Option(metavar="N", help="How many examples to show.")] = 5,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed gives other examples.")] = 0,
    programs: Annotated[bool, typer.Option("--programs", help="Show each turn's program, step by step.")] = False,
) -> None:
    """Show real turns of a compound. Each dialog ends at one."""
    from vdgen.analysis.transcript import transcript
    from vdgen.authoring import preview

    given = [*(paths or ()), *(scenes or ())] or None
    examples = preview.preview(name, given, _settings(folders, builtin, domain, trust, seed), count=count)
    print(*(f"{transcript(*example, programs)}\n     ^ {example.said.template}" for example in examples), sep="\n\n")


@templates.command()
def gallery(
    folders: Folders = None,
    builtin: BuiltIn = True,
    domain: Domain = "",
    scenes: SceneFiles = None,
    trust: Trusted = Trust.photo,
) -> None:
    """Print a Markdown page with one real example of each compound."""
    from vdgen.authoring import gallery

    typer.echo(gallery.gallery(scenes or None, _settings(folders, builtin, domain, trust)).encode(), nl=False)
