"""`vdgen verify`."""

from pathlib import Path
from typing import Annotated

import typer


def verify(
    dataset: Annotated[Path, typer.Argument(metavar="DIR", help="A dataset's folder.")],
    workers: Annotated[
        int, typer.Option(metavar="N", help="Processes to use. [default: more for large datasets]", show_default=False)
    ] = 0,
) -> None:
    """Check that a dataset is whole and that every turn is right, clear, honest about context and visual."""
    from vdgen.analysis.verification import verify

    verdict = verify.verify(dataset, workers)
    for fault in verdict.faults:
        print(fault)
    size = f"{verdict.turns:,} turns in {verdict.dialogs:,} dialogs"
    if verdict.holds:
        print(f"OK: the dataset is whole, and all {size} hold.")
        return
    listed = f", of which {len(verdict.faults)} are listed" if len(verdict.faults) < verdict.fault_count else ""
    print(f"FAILED: {verdict.rejected_turns:,} rejected of {size}; faults: {verdict.fault_count:,}{listed}.")
    raise typer.Exit(1)
