"""`vdgen evaluate`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Style(StrEnum):
    text = "text"
    markdown = "markdown"
    latex = "latex"
    json = "json"


def evaluate(
    dataset: Annotated[
        Path, typer.Argument(metavar="DIR", help="A dataset's folder, or a VisDial or CLEVR-Dialog file.")
    ],
    predictions: Annotated[
        list[Path],
        typer.Argument(metavar="PREDICTIONS...", help='One file a model, of lines like {"id", "round", "answer"}.'),
    ],
    split: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Score this split. May be repeated. [default: those with predictions]"),
    ] = None,
    only: Annotated[
        Path | None,
        typer.Option(metavar="IDS", help="Score only these dialogs or images: a file of ids, or a subset's folder."),
    ] = None,
    dense: Annotated[Path | None, typer.Option(metavar="FILE", help="VisDial's dense annotations, for NDCG.")] = None,
    by: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GROUP",
            help="Show this breakdown, such as compound or distance, or all, or none. May be repeated. "
            "[default: all but compound]",
        ),
    ] = None,
    style: Annotated[Style, typer.Option("--format", help="How to print the tables.")] = Style.text,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every breakdown.")] = False,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides the resamples behind the intervals.")] = 0,
) -> None:
    """Score models' predictions, and compare the models."""
    from vdgen.analysis import evaluation
    from vdgen.analysis.evaluation.tables import chosen_groups

    chosen_groups(by)  # refuse a misspelt one before the work
    found = evaluation.evaluate(dataset, predictions, split=split, only=only, dense=dense, seed=seed, progress=True)
    print(evaluation.format_evaluation(found, "json" if as_json else style.value, by=by or None))
