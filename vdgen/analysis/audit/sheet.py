"""Samples turns, and writes the page and the labels file on which to audit them."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from heapq import nsmallest
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from vdgen.analysis.audit.labels import COLUMNS, LABELS, blank_row, write_rows
from vdgen.analysis.evaluation.answer_key import dataset_mark
from vdgen.analysis.pages.pictures import embedded_picture
from vdgen.analysis.pages.render import render_page, script_json
from vdgen.analysis.sampling import lot, with_dialogs
from vdgen.errors import VdgenError
from vdgen.generation.exclusions import image_key, read_exclusions
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage.dataset import Block, Dataset
from vdgen.storage.image_folder import ImageFolder
from vdgen.storage.output import output_folder

PAGE, TABLE = "sheet.html", "labels.csv"
MAX_SAMPLE = 500
USUAL_DIALOGS = 50
_PICTURE_SIDE = 900


class _Round(Struct, gc=False):
    round: int


class _Outline(Struct, gc=False):
    id: str
    scene_id: str
    image: str
    turns: list[_Round]


class _Draw(NamedTuple):
    rank: tuple[int, float]
    block: Block
    dialog: _Outline
    rounds: list[int]


class _Item(Struct):
    scene: str
    caption: str
    history: list[tuple[str, str]]
    question: str
    answer: str
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    dataset: Path
    folder: Path
    turns: int
    dialogs: int
    photos: int

    def __str__(self) -> str:
        return (
            f"Sampled {self.turns:,} turns of {self.dialogs:,} dialogs, on {self.photos:,} photos.\n"
            f"Open {self.folder / PAGE} and download its labels, or fill in {self.folder / TABLE}. Then run:\n"
            f"  vdgen audit {shlex.quote(str(self.dataset))} --labels FILE"
        )


def write_sheet(
    path: AnyPath,
    images: AnyPath,
    out: AnyPath,
    *,
    dialogs: int | None = None,
    turns: int | None = None,
    split: str | None = None,
    seed: int = 0,
    exclude_images: AnyPath | None = None,
    overwrite: bool = False,
) -> Sheet:
    """Sample whole `dialogs` (50 by default) or single `turns`, from those whose image is in the folder."""
    dataset, folder = Dataset(path), ImageFolder(images)
    count = next(size for size in (turns, dialogs, USUAL_DIALOGS) if size is not None)
    if None not in (dialogs, turns) or not 1 <= count <= MAX_SAMPLE:
        raise VdgenError(f"give either --dialogs or --turns, from 1 to {MAX_SAMPLE}; another --seed samples others")
    excluded = frozenset() if exclude_images is None else read_exclusions(Path(exclude_images))
    with output_folder(out, overwrite) as written:
        candidates = (
            draw
            for block in dataset.blocks(split)
            for dialog in block.dialogs(_Outline)
            if not {image_key(dialog.image), image_key(dialog.scene_id)} & excluded
            and folder.find(dialog.image, dialog.scene_id)
            for draw in _draws(block, dialog, seed, whole=turns is None)
        )
        if not (drawn := nsmallest(count, candidates, key=lambda draw: draw.rank)):
            raise VdgenError(f"{folder.path}: has no image of {dataset.path}{' that is not excluded' * bool(excluded)}")
        items, pictures = _gather(drawn, folder)
        rows = [item.cells for item in items]
        name = sha256(script_json([dataset_mark(dataset.manifest), rows])).hexdigest()[:16]
        data = {"name": name, "columns": COLUMNS, "labels": LABELS, "items": items, "pictures": pictures}
        (written / PAGE).write_bytes(render_page("audit.html", data, domain=dataset.domain.file))
        write_rows(written / TABLE, rows)
    return Sheet(dataset.path, Path(out), len(items), len({draw.dialog.id for draw in drawn}), len(pictures))


def _draws(block: Block, dialog: _Outline, seed: int, whole: bool) -> Iterator[_Draw]:
    if whole:
        yield _Draw((0, lot(seed, dialog.id)), block, dialog, [turn.round for turn in dialog.turns])
        return
    # A dialog gives a second turn only when all have given one, since a later turn's history shows earlier answers.
    for given, (drawn, number) in enumerate(sorted((lot(seed, dialog.id, t.round), t.round) for t in dialog.turns)):
        yield _Draw((given, drawn), block, dialog, [number])


def _gather(drawn: list[_Draw], images: ImageFolder) -> tuple[list[_Item], list[tuple[str, str]]]:
    """The items come photo by photo in random order, so that a sheet left half done is still a fair sample."""
    wanted = {(draw.dialog.id, number) for draw in drawn for number in draw.rounds}
    items: dict[str, list[_Item]] = {draw.dialog.scene_id: [] for draw in drawn}
    pictures = []
    for scene, dialogs in with_dialogs((draw.block, draw.dialog.scene_id) for draw in drawn):
        image = images.require(scene.image, scene.id).absolute()
        pictures.append((scene.id, embedded_picture(image, _PICTURE_SIDE)))
        for dialog in dialogs:
            said = [(turn.question, turn.answer) for turn in dialog.turns]
            items[scene.id] += [
                _Item(scene.id, dialog.caption.text, said[:at], *said[at], blank_row(dialog, turn, image))
                for at, turn in enumerate(dialog.turns)
                if (dialog.id, turn.round) in wanted
            ]
    return [item for group in items.values() for item in group], pictures
