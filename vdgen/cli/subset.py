"""`vdgen subset`."""

from pathlib import Path
from typing import Annotated

import typer


def subset(
    dataset: Annotated[Path, typer.Argument(metavar="DIR", help="A dataset's folder.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The subset's folder.")],
    turns: Annotated[int | None, typer.Option(metavar="N", help="The most turns to keep. [default: 1000]")] = None,
    dialogs: Annotated[int | None, typer.Option(metavar="N", help="The most dialogs to keep, instead.")] = None,
    split: Annotated[
        str | None, typer.Option(metavar="NAME", help="Draw from this split. [default: all, in proportion]")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed gives another subset.")] = 0,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the dataset in --out.")] = False,
) -> None:
    """Draw a small dataset with the same mix of questions, keeping twins together."""
    from vdgen.analysis.subset import draw_subset
    from vdgen.analysis.text import printable

    drawn = draw_subset(dataset, out, turns=turns, dialogs=dialogs, split=split, seed=seed, overwrite=overwrite)
    splits = drawn.manifest.splits
    print(
        printable(
            f"Wrote {sum(s.dialogs for s in splits):,} dialogs ({sum(s.turns for s in splits):,} turns) to {out}."
        )
    )
    for counts in splits:
        print(f"  {counts.name}: {counts.scenes:,} scenes, {counts.dialogs:,} dialogs, {counts.turns:,} turns")
