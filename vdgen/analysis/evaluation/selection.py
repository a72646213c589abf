"""The dialogs that `--only` keeps."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from msgspec import Struct

from vdgen.analysis.evaluation.files import convert, first_character, list_items, open_text
from vdgen.errors import VdgenError
from vdgen.scenes.images import image_stem
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage.dataset import Dataset

Only = AnyPath | Iterable[str | int]


class _Named(Struct):
    id: str | int | None = None
    image_id: str | int | None = None


class Selection:
    """Ids of dialogs or images. Without any, it keeps everything."""

    def __init__(self, only: Only | None) -> None:
        self._origin = "only"
        self._ids: frozenset[str] | None = None
        if isinstance(only, str | PathLike):
            self._origin, only = str(only), _read_ids(Path(only))
        if only is not None:
            self._ids = frozenset(image_stem(str(name)) for name in only)
            if not self._ids:
                raise VdgenError(f"{self._origin}: holds no ids")
        self.restricts = self._ids is not None
        self.unmatched = set(self._ids or ())

    def keeps(self, *names: str) -> bool:
        """Takes a dialog's id and its image's."""
        if self._ids is None:
            return True
        self.unmatched.difference_update(names)
        return not self._ids.isdisjoint(names)

    def require_all_matched(self, source: Path) -> None:
        if self.unmatched:
            others = f" (nor {len(self.unmatched) - 1:,} more)" * (len(self.unmatched) > 1)
            raise VdgenError(f"{self._origin}: {source} has no dialog or image {min(self.unmatched)!r}{others}")


def _read_ids(path: Path) -> list[str]:
    if path.is_dir():
        return [str(dialog.id) for dialog in Dataset(path).dialogs(record=_Named)]
    if first_character(path) == "[":
        return [_id_of(item, place) for place, item in list_items(path)]
    with open_text(path) as text:
        names = (line.strip().strip(',;"') for line in text)
        return [name for name in names if name and not name.startswith("#")]


def _id_of(item: object, place: str) -> str:
    named = convert(item if isinstance(item, dict) else {"id": item}, _Named, place)
    if named.id is None and named.image_id is None:
        raise VdgenError(f"{place}: expected an id, or an object with `id` or `image_id`")
    return str(named.image_id if named.id is None else named.id)
