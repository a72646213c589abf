"""`vdgen stats`."""

from pathlib import Path
from typing import Annotated

import typer


def stats(
    dataset: Annotated[Path, typer.Argument(metavar="DIR", help="A dataset's folder.")],
    split: Annotated[str | None, typer.Option(metavar="NAME", help="Count only this split.")] = None,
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
    print(msgspec.json.format(msgspec.json.encode(statistics)).decode() if as_json else format_statistics(statistics))
