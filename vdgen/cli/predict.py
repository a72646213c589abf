"""`vdgen predict`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from vdgen.cli.options import option
from vdgen.cli.train import Cache, Device, Dialogs, Features


class History(StrEnum):
    true = "true"
    own = "own"
    none = "none"


def predict(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A folder from `vdgen train`, or its model.safetensors.")],
    data: Dialogs,
    out: Annotated[Path, option("FILE", "JSON Lines; for VisDial, a .json name gets the challenge's ranks file.")],
    split: Annotated[str, option("SPLIT", "One split, or all. [default: all but the training split]")] = "",
    history: Annotated[
        History, option("true|own|none", "The true earlier answers, the model's own, or no rounds. [default: true]")
    ] = History.true,
    no_caption: Annotated[bool, option("", "Withhold the caption.", "--no-caption")] = False,
    ranks: Annotated[bool, option("", "Also list every known answer, best first.", "--ranks")] = False,
    explain: Annotated[
        bool, option("", "Also write the attention, and whatever else the model shows.", "--explain")
    ] = False,
    features: Features = None,
    batch_size: Annotated[int, option("N", "Dialogs at a time. [default: as in training]")] = 0,
    cache: Cache = None,
    device: Device = "auto",
    overwrite: Annotated[bool, option("", "Replace FILE.", "--overwrite")] = False,
) -> None:
    """Answer a dataset's questions with a trained model, which sees only its visual input and the dialog's text."""
    from vdgen.learning import prediction

    summary = prediction.predict(
        run,
        data,
        out,
        split=split,
        history=history.value,
        caption=not no_caption,
        features=features or (),
        ranks=ranks,
        explain=explain,
        batch_size=batch_size,
        cache=cache,
        device=device,
        overwrite=overwrite,
        progress=True,
    )
    print(summary)
