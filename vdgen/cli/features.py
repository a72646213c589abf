"""`vdgen features`."""

from pathlib import Path
from typing import Annotated

import typer

from vdgen.cli.options import option
from vdgen.cli.train import Device
from vdgen.errors import VdgenError


def features(
    data: Annotated[Path, typer.Argument(metavar="DIR", help="A generated dataset.")],
    images: Annotated[Path, option("PATH", "The folder of its images.")],
    out: Annotated[Path | None, option("FILE", "The HDF5 file to write. [default: DIR/features.h5]")] = None,
    backbone: Annotated[
        str, typer.Option(metavar="NAME", help="A vision model on the Hugging Face Hub, or its folder.")
    ] = "microsoft/resnet-50",
    image_size: Annotated[int, typer.Option(metavar="PIXELS", help="Images are resized to this square.")] = 448,
    device: Device = "auto",
    overwrite: Annotated[bool, option("", "Replace FILE.", "--overwrite")] = False,
) -> None:
    """Pool a pretrained backbone over each object's box, as visual input for `vdgen train --features`."""
    try:
        from vdgen.learning.visual.extraction import extract_features
    except VdgenError as error:  # this command's extra includes the missing one
        raise VdgenError(str(error).replace("[train]", "[features]")) from None

    print(
        extract_features(
            data,
            images,
            out,
            backbone=backbone,
            image_size=image_size,
            device=device,
            overwrite=overwrite,
            progress=True,
        )
    )
