"""A whole training run."""

import hashlib
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from vdgen.errors import VdgenError
from vdgen.learning.checkpoint import Card, Checkpoint
from vdgen.learning.data.examples import Examples, truncation_note
from vdgen.learning.data.splits import Part, choose_splits
from vdgen.learning.devices import device_name
from vdgen.learning.inputs import open_dialogs, open_visual
from vdgen.learning.recipes import DEFAULT_SIZE, RUNTIME_SETTINGS, Recipe, load_recipe
from vdgen.learning.training.building import answer_counts, build_model
from vdgen.learning.training.loop import Loop
from vdgen.learning.training.processes import Processes
from vdgen.learning.training.result import Result
from vdgen.learning.training.run_folder import RunFolder
from vdgen.scenes.readers.raw import AnyPath


def train(
    model: str,
    data: AnyPath,
    out: AnyPath,
    *,
    size: str = "",
    settings: Mapping[str, Any] | None = None,
    features: Sequence[AnyPath] = (),
    blind: bool = False,
    val: AnyPath | None = None,
    train_split: str = "",
    val_split: str = "",
    init: AnyPath | None = None,
    glove: AnyPath | None = None,
    cache: AnyPath | None = None,
    device: str = "auto",
    overwrite: bool = False,
    progress: bool = False,
) -> Result:
    """Train a model into the folder `out`. The same call resumes that run, or returns its result if it has ended.

    `model` is a built-in name or a recipe file, and `settings` override the recipe's: `{"max_steps": 100, "seed": 1}`.
    `val` is another dataset to validate on, `init` a run to fine-tune, and `cache` a folder of tokens to share.
    """
    earlier = Checkpoint.read(init) if init else None
    if earlier and earlier.path.parent.resolve() == Path(out).resolve():
        raise VdgenError(f"{out}: is the run that --init names; fine-tune into another folder")
    recipe = _recipe(str(model), size, settings or {}, earlier)
    options, training = recipe.model_options, recipe.training
    source, other = open_dialogs(data), open_dialogs(val) if val else None
    if other and other.has_options != source.has_options:
        raise VdgenError(f"{val}: --val and the training data must both be generated datasets, or both VisDial files")
    if blind and features:
        raise VdgenError("--blind and --features contradict each other")
    visual = open_visual(source, features, blind or not recipe.model_class.reads_image(options))
    plan = {
        "model": recipe.name,
        "size": recipe.size,
        "architecture": recipe.architecture,
        **recipe.options,
        **{name: value for name, value in msgspec.structs.asdict(training).items() if name not in RUNTIME_SETTINGS},
        "visual input": str(visual.visual),
        "data": source.fingerprint,
        "--val": other and other.fingerprint,
        "--train-split": train_split,
        "--val-split": val_split,
        "--init": earlier and _fingerprint(earlier.path),
        "--glove": glove and _fingerprint(Path(glove)),
    }
    folder = RunFolder(Path(out), plan, overwrite)
    if result := folder.result():
        return result
    processes = Processes(device)
    show = progress and processes.is_main
    with folder.claimed() if processes.is_main else nullcontext():
        programs = recipe.model_class.reads_programs(options) and not source.has_options
        splits = choose_splits(source, other, train_split, val_split, Path(cache or folder.cache), programs, show)
        taught = _annotated(splits.train) if training.dense else splits.train
        checked = splits.validation.sample(training.validation_dialogs)
        if min(training.batch_size, len(taught.dialogs)) < processes.count:
            raise VdgenError(f"a batch needs a dialog for each of the {processes.count} processes; raise batch_size")
        visual.require(taught.feature_names() | checked.feature_names())
        built, notes = build_model(recipe, taught, visual.visual, earlier, Path(glove) if glove else None)
        examples = (
            Examples(*taught, built.setup, visual, training, training=True),
            Examples(*checked, built.setup, visual, training),
        )

        unseen = {} if source.has_options else _unseen_answers(splits.validation, built.setup.answers)
        texts, histories = map(sum, zip(*(some.truncations() for some in examples), strict=True))
        seen_images = taught.images() | (earlier.trained_images() if earlier else set())
        notes = [*splits.notes, *notes, *_unseen_note(unseen), *truncation_note(texts, histories)]
        if leaked := len(seen_images & checked.images()):
            notes.append(f"the run that --init names trained on {leaked:,} of the validation images")
        for note in notes if show else ():
            print(f"vdgen: {note}", file=sys.stderr)

        if processes.is_main:
            held_out = splits.validation.dialogs if splits.validation.corpus is taught.corpus else ()
            folder.start(seen_images, [taught.corpus.ids[dialog] for dialog in held_out])
        processes.wait()
        card = Card(recipe, built.setup, taught.corpus.split, [str(Path(path).resolve()) for path in features])
        loop = Loop(built, card, *examples, folder, processes)
        position = loop.position
        if show:
            doing = f"resuming at step {position.step:,}" if position.step else "training"
            slow = "; --size tiny suits it better" * (processes.device.type == "cpu" and recipe.size != "tiny")
            print(f"vdgen: {doing} on the {device_name(processes.device)}{slow}", file=sys.stderr)
        loop.run(show)
        result = Result(
            model=recipe.name,
            size=recipe.size,
            parameters=sum(weight.numel() for weight in built.parameters()),
            visual=str(visual.visual),
            supervision=("dense annotations" if training.dense else "answers") + " and programs" * programs,
            device=device_name(processes.device),
            processes=processes.count,
            train_dialogs=len(taught.dialogs),
            validation_dialogs=len(checked.dialogs),
            unseen_answers=unseen,
            truncated_texts=texts,
            truncated_histories=histories,
            notes=notes,
            steps=position.step,
            rounds=position.rounds,
            seconds=position.seconds,
            loading_seconds=position.loading_seconds,
            stopped_early=loop.progress < 1,
            best=position.best,
            checks=position.checks,
        )
        if processes.is_main:
            folder.finish(result)
        processes.wait()
    return result


def _recipe(model: str, size: str, settings: Mapping[str, Any], earlier: Checkpoint | None) -> Recipe:
    """Fine-tuning keeps the earlier run's size, and what the user changed in its model."""
    if not earlier:
        return load_recipe(model, size or DEFAULT_SIZE, settings)
    before = earlier.card.recipe
    recipe = load_recipe(model, size or before.size, settings)
    kept = before.changed_options if recipe.architecture == before.architecture else {}
    return load_recipe(model, recipe.size, {**kept, **settings})


def _fingerprint(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]


def _annotated(part: Part) -> Part:
    corpus = part.corpus
    if not len((part := part.with_any(np.diff(corpus.relevance.offsets))).dialogs):
        advice = "name a folder that holds both VisDial's dialogs and their annotations"
        raise VdgenError(f"{corpus.source.path}: has no dense annotations for the split {corpus.split!r}; {advice}")
    return part


def _unseen_answers(validation: Part, known: list[str]) -> dict[str, int]:
    counts = answer_counts(validation)
    return dict(Counter({answer: counts[answer] for answer in sorted(counts.keys() - set(known))}).most_common())


def _unseen_note(unseen: dict[str, int]) -> list[str]:
    shown = ", ".join(map(repr, list(unseen)[:5])) + ", ..." * (len(unseen) > 5)
    return [f"validation rounds whose answer training never saw: {sum(unseen.values()):,} ({shown})"] * bool(unseen)
