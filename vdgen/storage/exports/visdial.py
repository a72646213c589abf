"""VisDial v1.0: dialogs with candidates, dense annotations and word counts."""

import re
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count
from random import Random
from tempfile import TemporaryFile
from typing import Any

from vdgen.memo import Memo
from vdgen.records.dialog import Dialog
from vdgen.storage.exports.candidates import OPTIONS, Candidates
from vdgen.storage.exports.source import Source
from vdgen.storage.exports.target import Target, encode, json_list, unless_empty

ROUNDS = 10
# As NLTK, which VisDial's reader uses, divides such sentences: "is", "n't", "cube", "'s", "t-shirt".
_TOKEN = re.compile(r"\w+(?=n't\b)|n't\b|'\w+|\w+(?:-\w+)*|\S")


def write_visdial(source: Source, target: Target) -> None:
    candidates, first_id = Candidates(source.dataset), 1
    for counted in source.dataset.manifest.splits:
        if counted.name in source.splits and (dialogs := unless_empty(source.dialogs(counted.name))):
            _write_split(counted.name, zip(count(first_id), dialogs, strict=False), candidates, target)
        first_id += counted.dialogs


def _write_split(split: str, dialogs: Iterable[tuple[int, Dialog]], candidates: Candidates, target: Target) -> None:
    main = target.file(f"visdial_1.0_{split}.json")
    dense = target.file(f"visdial_1.0_{split}_dense_annotations.json", "_dense_annotations")
    counts = target.file(f"visdial_1.0_word_counts_{split}.json", "_word_counts")
    words: Counter[str] = Counter()
    with main.open("wb") as stream, dense.open("wb") as dense_stream, TemporaryFile(dir=main.parent) as spool:
        stream.write(b'{"version":"1.0","split":%b,"data":{"questions":' % encode(split))
        with json_list(stream) as questions, json_list(spool) as records, json_list(dense_stream) as annotations:
            numbers: Memo[str, int] = Memo(questions.add)
            for image_id, dialog in dialogs:
                random = Random(dialog.id)
                rounds = list(_rounds(dialog, numbers, candidates, random))
                caption = dialog.caption.text.lower().removesuffix(".")
                names = {"image_id": image_id, "dialog_id": dialog.id, "image": dialog.image}
                records.add(names | {"caption": caption, "dialog": rounds})
                annotations.add(names | _annotation(random.choice(rounds), split))
                said = " ".join([caption, *(f"{turn.question} {turn.answer}" for turn in dialog.turns)])
                words.update(_TOKEN.findall(said.lower()))
        stream.write(b',"answers":%b,"dialogs":' % encode(candidates.answers))
        spool.seek(0)
        shutil.copyfileobj(spool, stream)
        stream.write(b"}}\n")
    counts.write_bytes(encode(dict(words.most_common())))


def _rounds(
    dialog: Dialog, numbers: Memo[str, int], candidates: Candidates, random: Random
) -> Iterator[dict[str, Any]]:
    for turn in dialog.turns:
        options, place = candidates.options(turn, random)
        yield {
            "round_id": turn.round,
            "question": numbers[turn.question.lower().removesuffix("?")],
            "answer": options[place],
            "gt_index": place,
            "answer_options": options,
        }


def _annotation(chosen: dict[str, Any], split: str) -> dict[str, Any]:
    relevance = [0.0] * OPTIONS
    relevance[chosen["gt_index"]] = 1.0
    annotation = {"round_id": chosen["round_id"], "gt_relevance": relevance}
    return annotation | {"relevance": relevance} if "train" in split else annotation  # the training file's own name
