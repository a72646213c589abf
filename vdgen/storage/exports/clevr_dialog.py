"""CLEVR-Dialog's JSON: a list of images, each with its dialogs."""

import re

from vdgen.records.dialog import Dialog, Turn
from vdgen.storage.exports.source import Source
from vdgen.storage.exports.target import Target


def write_clevr_dialog(source: Source, target: Target) -> None:
    for split in source.splits:
        rows = (_image(position, dialogs) for position, (_, dialogs) in enumerate(source.scene_dialogs(split)))
        target.write_rows(f"clevr_{split}_raw.json", rows)


def _image(position: int, dialogs: list[Dialog]) -> dict[str, object]:
    first = dialogs[0]
    # Readers find an image's features by this number, so it must survive scenes that gave no dialog.
    number = re.search(r"(?:^|_)([0-9]{1,18})$", first.scene_id)
    return {
        "image_index": int(number[1]) if number else position,
        "split": first.split,
        "image_filename": first.image,
        "dialogs": [{"id": d.id, "caption": d.caption.text, "dialog": list(map(_turn, d.turns))} for d in dialogs],
    }


def _turn(turn: Turn) -> dict[str, object]:
    answer = int(turn.answer) if turn.answer_type == "count" else turn.answer
    return {"round": turn.round, "question": turn.question, "answer": answer, "template": turn.compound}
