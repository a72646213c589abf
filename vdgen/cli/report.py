"""`vdgen report`."""

from pathlib import Path
from typing import Annotated

import typer

from vdgen.cli.options import option


def report(
    dataset: Annotated[Path, typer.Argument(metavar="DIR", help="A dataset's folder.")],
    out: Annotated[Path, option("FILE", "The page to write. [default: report.html]")] = Path("report.html"),
    images: Annotated[Path | None, option("PATH", "The folder of images. Without it, scenes are drawn.")] = None,
    predictions: Annotated[Path | None, option("FILE", "Show a model's answers, programs and attention too.")] = None,
    split: Annotated[str | None, option("NAME", "Report only on this split.")] = None,
    scenes: Annotated[int, option("N", "The most scenes whose dialogs can be browsed. [default: 60]")] = 60,
    seed: Annotated[int, option("N", "Another seed samples other scenes. [default: 0]")] = 0,
    workers: Annotated[int, option("N", "Processes to use. [default: more for large datasets]")] = 0,
    overwrite: Annotated[bool, option("", "Replace FILE if it exists.", "--overwrite")] = False,
) -> None:
    """Write one offline HTML page, with a dataset's statistics and a browser of its dialogs."""
    from vdgen.analysis.report.write import write_report

    written = write_report(
        dataset,
        out,
        images=images,
        predictions=predictions,
        split=split,
        scenes=scenes,
        seed=seed,
        workers=workers,
        overwrite=overwrite,
    )
    print(written)
