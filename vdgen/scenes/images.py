"""Image names, which identify scenes."""

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif", ".tif", ".tiff")


def image_stem(image: str) -> str:
    """An image's name without its folder and extension. Other dots stay: `room.1` is a whole name."""
    name = image.replace("\\", "/").rpartition("/")[2]
    return name.rpartition(".")[0] if name.lower().endswith(IMAGE_SUFFIXES) else name
