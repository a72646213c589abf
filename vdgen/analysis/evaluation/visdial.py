"""Scores ranks against a VisDial v1.0 file, as the challenge's starter code does."""

from collections.abc import Iterator, Sequence
from math import log2
from pathlib import Path
from typing import IO, Annotated

import ijson
from msgspec import Meta, Struct

from vdgen.analysis.evaluation.files import convert, list_items, open_text
from vdgen.analysis.evaluation.predictions import Prediction
from vdgen.analysis.evaluation.selection import Selection
from vdgen.analysis.evaluation.sheet import Sheet
from vdgen.errors import VdgenError
from vdgen.scenes.images import image_stem
from vdgen.scenes.limits import MAX_NESTING
from vdgen.scenes.readers.json_stream import Nesting

Relevances = dict[tuple[str, int], list[float]]
"""By image and round."""


class _Round(Struct, gc=False):
    answer_options: list[int] = []
    gt_index: Annotated[int, Meta(ge=0)] | None = None


class _Dialog(Struct, gc=False):
    image_id: int | str
    dialog: list[_Round]
    dialog_id: str = ""
    image: str = ""
    """In an export, each dialog has an `image_id` of its own, and this names the image that several share."""


class Dense(Struct):
    image_id: int | str
    round_id: int
    gt_relevance: list[Annotated[float, Meta(ge=0)]] = []
    relevance: list[Annotated[float, Meta(ge=0)]] = []
    """Its name in the training set's annotations."""


def ndcg(ranks: Sequence[int], relevance: Sequence[float]) -> float:
    """Linear gain, cut at the number of relevant options, of which there must be one."""
    cut = sum(gain > 0 for gain in relevance)
    gained = sum(gain / log2(rank + 1) for rank, gain in zip(ranks, relevance, strict=True) if rank <= cut)
    return gained / sum(gain / log2(rank + 1) for rank, gain in enumerate(sorted(relevance, reverse=True), 1))


def read_relevances(path: Path) -> Relevances:
    found: Relevances = {}
    for place, item in list_items(path):
        dense = convert(item, Dense, place)
        key, relevance = (str(dense.image_id), dense.round_id), dense.gt_relevance or dense.relevance
        if not relevance or key in found:
            raise VdgenError(f"{place}: {'repeats an earlier round' if relevance else 'has no `gt_relevance`'}")
        found[key] = relevance
    return found


def mark_visdial(path: Path, sheets: Sequence[Sheet], relevances: Relevances, only: Selection) -> tuple[int, int]:
    """Returns how many images and dialogs were scored."""
    images = dialogs = 0
    latest = None
    for dialog in _dialogs(path):
        image = image_stem(dialog.image) or str(dialog.image_id)
        if not only.keeps(str(dialog.image_id), dialog.dialog_id, image):
            continue
        if latest != image:
            latest, images = image, images + 1
            for sheet in sheets if dialogs else ():
                sheet.tally.end_image()
        dialogs += 1
        for sheet in sheets:
            _mark_dialog(sheet, dialog, relevances, path)
    for sheet in sheets:
        sheet.tally.end_image()
    return images, dialogs


def _mark_dialog(sheet: Sheet, dialog: _Dialog, relevances: Relevances, path: Path) -> None:
    name = str(dialog.image_id)
    if sheet.file:
        sheet.file.claim([name])
    predictions = sheet.predictions(name, len(dialog.dialog))
    for number, asked in enumerate(dialog.dialog, 1):
        if asked.gt_index is None:
            continue
        options, relevance = len(asked.answer_options), relevances.get((name, number), [])
        if asked.gt_index >= options or len(relevance) not in (0, options):
            cause = f"has {options} options, which does not fit its `gt_index` or its dense annotation"
            raise VdgenError(f"{path}: image {name}, round {number} {cause}")
        ranks = _ranks(sheet, predictions.get((number, "")), options)
        rank = ranks[asked.gt_index] if ranks else None
        sheet.add_rank(rank)
        sheet.tally.add("mean_rank", rank or options)
        sheet.tally.add("accuracy", rank == 1)
        sheet.tally.count(("round", str(number)), rank == 1)
        if any(relevance):
            sheet.tally.add("ndcg", ndcg(ranks, relevance) if ranks else 0)


def _ranks(sheet: Sheet, prediction: Prediction | None, options: int) -> list[int]:
    if prediction is None:
        sheet.lapses["missing"] += 1
        return []
    ranks = [rank for rank in prediction.ranks or () if type(rank) is int]
    if sorted(ranks) != list(range(1, options + 1)) or ranks != prediction.ranks:
        raise sheet.error(prediction, f"`ranks` must give each of the {options} options its own rank, from 1")
    return ranks


class Bytes:
    """The text as ijson wants it, refused before deep nesting fills the memory."""

    def __init__(self, text: IO[str]) -> None:
        self._text, self._nesting = text, Nesting()

    def read(self, size: int) -> bytes:
        chunk = self._text.read(min(size, 1 << 14)).encode()
        if self._nesting.is_too_deep_after(chunk):
            raise ijson.JSONError(f"nested deeper than the limit of {MAX_NESTING}")
        return chunk


def _dialogs(path: Path) -> Iterator[_Dialog]:
    names: set[str] = set()
    with open_text(path) as text:
        try:
            for number, item in enumerate(ijson.items(Bytes(text), "data.dialogs.item", use_float=True), 1):
                dialog = convert(item, _Dialog, f"{path}: dialog {number}")
                names.add(str(dialog.image_id))
                if len(names) < number:
                    raise VdgenError(f"{path}: dialog {number} repeats the image id {dialog.image_id}")
                yield dialog
        except ijson.JSONError as error:
            cause = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
            raise VdgenError(
                f"{path}: not valid JSON, after {len(names):,} dialogs ({cause.splitlines()[0]})"
            ) from None
    if not names:
        raise VdgenError(f"{path}: has no `data.dialogs`; name a dataset's folder, or a VisDial or CLEVR-Dialog file")
