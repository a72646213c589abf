"""Puts a dataset's questions to a trained model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import msgspec
import numpy as np
import torch

from vdgen.analysis.evaluation.predictions import History, Prediction
from vdgen.errors import VdgenError, suggest
from vdgen.learning.checkpoint import HELD_OUT_FILE, Card, Checkpoint
from vdgen.learning.data.corpus import chunks, load_corpus
from vdgen.learning.data.examples import NO_TEXT, Example, Examples, Round, truncation_note
from vdgen.learning.data.sources import DialogSource
from vdgen.learning.data.splits import Part
from vdgen.learning.devices import choose_device
from vdgen.learning.inputs import open_dialogs, open_visual
from vdgen.learning.model import Model
from vdgen.learning.reporting import labelled, progress_bar
from vdgen.learning.scoring import Scored, score
from vdgen.learning.visual.hdf5 import DEFAULT_FILE
from vdgen.learning.visual.regions import VisualSource
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage.output import output_file

EVERY_SPLIT = "all"


@dataclass
class Predicted:
    model: str
    visual: str
    history: History
    splits: list[str]
    rounds: int = 0
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        rows = {
            "model": self.model,
            "visual input": self.visual,
            "history": self.history,
            "predicted": f"{self.rounds:,} rounds of {', '.join(self.splits)}",
        }
        return labelled(rows, self.notes)


def predict(
    run: AnyPath,
    data: AnyPath,
    out: AnyPath,
    *,
    split: str = "",
    history: History = "true",
    caption: bool = True,
    features: Sequence[AnyPath] = (),
    ranks: bool = False,
    explain: bool = False,
    batch_size: int = 0,
    cache: AnyPath | None = None,
    device: str = "auto",
    overwrite: bool = False,
    progress: bool = False,
) -> Predicted:
    """Write predictions as JSON Lines or, for VisDial and a name that ends in .json, as the challenge's ranks file.

    Without `split`, the training split is left out, unless it is the only one.
    """
    if history not in get_args(History):
        raise VdgenError(f"there is no history {history!r}{suggest(history, get_args(History))}")
    if batch_size < 0:
        raise VdgenError("--batch-size cannot be negative")
    checkpoint, source, place = Checkpoint.read(run), open_dialogs(data), choose_device(device)
    card = checkpoint.card
    if not (source.has_options or card.setup.answers):
        raise VdgenError(
            f"{run}: learnt to rank VisDial's options, and knows no answers for {data}; fine-tune it there"
        )
    splits = _splits(source, split, card)
    ranks_file = source.has_options and Path(out).suffix.lower() == ".json"
    if ranks_file and len(splits) > 1:
        raise VdgenError(f"{data}: a ranks file holds one split; choose from {', '.join(splits)} with --split")
    visual, model = _visual(checkpoint, source, features), checkpoint.model().to(place)
    settings = msgspec.structs.replace(card.recipe.training, precision="auto")
    summary = Predicted(f"{card.recipe.name} ({card.recipe.size})", str(visual.visual), history, splits)
    setup = f"visual input: {summary.visual}" + ", no caption" * (not caption)
    trained_images = checkpoint.trained_images()
    familiar, truncations = 0, np.zeros(2, int)

    with output_file(out, overwrite) as path, path.open("wb") as stream, TemporaryDirectory() as scratch:
        for name in splits:
            part = Part.whole(load_corpus(source, name, Path(cache or scratch), progress=progress))
            visual.require(part.feature_names())
            examples = Examples(*part, card.setup, visual, settings)
            familiar += len(part.on_images(trained_images).dialogs)
            truncations += examples.truncations()
            size = batch_size or model.scoring_batch or settings.batch_size
            for dialogs in _batches(examples, size, caption, progress):
                answers = _ask(model, dialogs, examples, place, history, explain)
                for scored in sorted(answers, key=lambda row: (row.dialog, row.turn)):
                    prediction = _prediction(dialogs[scored.dialog].id, scored, examples, ranks)
                    prediction.history, prediction.setup, prediction.dataset = history, setup, source.mark
                    if ranks_file:
                        stream.write((b",\n" if summary.rounds else b"[") + _challenge_entry(prediction))
                    else:
                        stream.write(msgspec.json.encode(msgspec.to_builtins(prediction) | scored.explanation) + b"\n")
                    summary.rounds += 1
        if not summary.rounds:
            raise VdgenError(f"{data}: has no rounds with answer options to rank")
        stream.write(b"]\n" * ranks_file)
    summary.notes = ["the caption was withheld"] * (not caption) + truncation_note(*truncations)
    if familiar:
        held_out = checkpoint.path.with_name(HELD_OUT_FILE)
        advice = f"; `vdgen evaluate --only {held_out}` scores the held-out ones" * held_out.is_file()
        summary.notes.append(f"{familiar:,} of these dialogs are about images that the model trained on{advice}")
    return summary


def _batches(examples: Examples, size: int, caption: bool, progress: bool) -> Iterator[list[Example]]:
    with progress_bar(progress, examples.corpus.split, "dialogs", len(examples)) as bar:
        for some in chunks(np.arange(len(examples)), size):
            yield [examples[index] if caption else replace(examples[index], caption=NO_TEXT) for index in some]
            bar.update(len(some))


def _ask(
    model: Model, dialogs: list[Example], source: Examples, device: torch.device, history: History, explain: bool
) -> Iterator[Scored]:
    if history == "true":
        yield from score(model, dialogs, source, device, explain)
        return
    pasts: list[list[Round]] = [[] for _ in dialogs]
    for turn in range(max(len(dialog.rounds) for dialog in dialogs)):
        going = [place for place, dialog in enumerate(dialogs) if turn < len(dialog.rounds)]
        so_far = [replace(dialogs[place], rounds=[*pasts[place], dialogs[place].rounds[turn]]) for place in going]
        said = [dialog.rounds[-1] for dialog in so_far]  # a round without options keeps its true answer
        for scored in score(model, so_far, source, device, explain):
            said[scored.dialog] = source.answered(scored.round, scored.choice)
            yield scored._replace(dialog=going[scored.dialog], turn=turn)
        for place, round_ in zip(going, said, strict=True) if history == "own" else ():
            pasts[place].append(replace(round_, asked=False))


def _prediction(dialog: str, scored: Scored, source: Examples, ranks: bool) -> Prediction:
    texts = source.candidates.texts
    prediction = Prediction(dialog, scored.turn + 1, texts[source.candidate_row(scored.round, scored.choice)])
    if source.has_options:
        prediction.ranks = scored.ranks.tolist()
    elif ranks:
        prediction.ranks = [texts[row] for row in scored.ranks.argsort()]
    return prediction


def _challenge_entry(prediction: Prediction) -> bytes:
    image_id = int(prediction.id) if str(prediction.id).isdecimal() else prediction.id
    return msgspec.json.encode({"image_id": image_id, "round_id": prediction.round, "ranks": prediction.ranks})


def _splits(source: DialogSource, split: str, card: Card) -> list[str]:
    if not split:
        return [name for name in source.splits if name != card.train_split] or source.splits
    return source.splits if split == EVERY_SPLIT and split not in source.splits else [split]


def _visual(checkpoint: Checkpoint, source: DialogSource, features: Sequence[AnyPath]) -> VisualSource:
    wanted = checkpoint.card.setup.visual
    if wanted.width and not features:
        beside = source.path / DEFAULT_FILE
        features = [beside] if wanted.backbone and beside.is_file() else checkpoint.card.features
        if not all(Path(path).exists() for path in features):
            raise VdgenError(f"{checkpoint.path}: was trained on {wanted}; name them with --features")
    if wanted.kind == "scene graph" and source.domain is None:
        raise VdgenError(
            f"{checkpoint.path}: was trained on scene graphs, which {source.path} lacks; fine-tune it there"
        )
    visual = open_visual(source, features, blind=wanted.kind == "none")
    if visual.visual != wanted:
        kinds = [f"{kind}{f' of width {kind.width}' * bool(kind.width)}" for kind in (wanted, visual.visual)]
        raise VdgenError(f"{checkpoint.path}: its visual input is {kinds[0]}, not {kinds[1]}")
    return visual
