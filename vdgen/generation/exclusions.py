"""The list of images that `--exclude-images` keeps out."""

import re
from pathlib import Path

import msgspec

from vdgen.errors import VdgenError
from vdgen.scenes.images import image_stem

_NOT_A_NAME = re.compile(r'[,;\t{}"\0]')


def image_key(image: str) -> str:
    """Folders, extensions and letter case do not tell images apart."""
    return image_stem(image.strip()).casefold()


def read_exclusions(path: Path) -> frozenset[str]:
    """One name, path or id a line, or a JSON list. Anything else is refused, as it would exclude nothing."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        if re.match(r'\s*\[\s*["\d\]{]', text):
            names = [str(name) for name in msgspec.json.decode(text, type=list[str | int])]
        else:
            names = [_name_on(line, f"{path}:{number}") for number, line in enumerate(text.split("\n"), 1)]
    except OSError as error:
        raise VdgenError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise VdgenError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except msgspec.DecodeError as error:
        raise VdgenError(f"{path}: not a JSON list of image names or ids ({error})") from None
    keys = frozenset(filter(None, map(image_key, names)))
    if not keys:
        raise VdgenError(f"{path}: holds no image names, so it would exclude nothing")
    return keys


def exclusions_text(keys: frozenset[str]) -> str:
    """A list that `read_exclusions` reads back unchanged."""
    return msgspec.json.format(msgspec.json.encode(sorted(keys)), indent=1).decode() + "\n"


def _name_on(line: str, where: str) -> str:
    name = line.strip(" \t,;").strip('"')
    if name.startswith("#"):
        return ""
    if _NOT_A_NAME.search(name):
        raise VdgenError(f"{where}: expected one image name or id a line, or a JSON list of them")
    return name
