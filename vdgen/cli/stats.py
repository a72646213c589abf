"""`vdgen stats`."""

from pathlib import Path
from typing import Annotated

import typer


def stats(
    dataset: Annotated[Path, typer.Argument(metavar="DIR", help="A dataset's folder.")],
    split: Annotated[str | None, typer.Option(metavar="NAME", help="Count only this split.")] = None,
    shortcuts: Annotated[
        bool, typer.Option("--shortcuts", help="Also train predictors that see no image, and report their gains.")
    ] = False,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides how --shortcuts samples and divides scenes.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every compound and answer.")] = False,
    workers: Annotated[
        int, typer.Option(metavar="N", help="Processes to use. [default: more for large datasets]", show_default=False)
    ] = 0,
) -> None:
    """Measure a dataset: its size, use of context, variety, balance, twins and decoys."""
    import msgspec

    from vdgen.analysis.statistics import dataset_statistics
    from vdgen.analysis.statistics_text import format_statistics

    statistics = dataset_statistics(dataset, split, workers=workers)
    fields, text = msgspec.structs.asdict(statistics), format_statistics(statistics)
    if shortcuts:
        from vdgen.analysis.shortcuts import find_shortcuts, format_shortcuts

        fields["shortcuts"] = found = find_shortcuts(dataset, split, seed=seed)
        text += f"\n\n{format_shortcuts(found)}"
    print(msgspec.json.format(msgspec.json.encode(fields)).decode() if as_json else text)
