"""Images, made small enough to go inside a page."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from vdgen.errors import VdgenError


def embedded_picture(path: Path, longest_side: int) -> str:
    """A `data:` URL. Encoding it afresh also drops the photo's metadata, such as where it was taken."""
    encoded = BytesIO()
    try:
        with Image.open(path) as image:
            image.thumbnail((longest_side, longest_side))
            ImageOps.exif_transpose(image).convert("RGB").save(encoded, "JPEG", quality=85, optimize=True, comment=b"")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise VdgenError(f"{path}: cannot be read as an image ({error})") from None
    return f"data:image/jpeg;base64,{b64encode(encoded.getvalue()).decode()}"
