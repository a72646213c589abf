"""Which dialogs train the models, which pick their checkpoints, and which score them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from vdgen.analysis.evaluation.answer_key import dataset_mark
from vdgen.errors import VdgenError
from vdgen.learning.data.sources import GeneratedSource
from vdgen.learning.data.splits import VALIDATION_NAMES, training_split
from vdgen.scenes.images import image_stem
from vdgen.storage.dataset import Dataset


class Exam(NamedTuple):
    name: str
    data: Path
    split: str
    mark: str


class Division(NamedTuple):
    train: str
    dialogs: int
    validation: str
    """The training split itself, where part of it is held out."""
    exams: list[Exam]
    notes: list[str]


def divide(data: Path, others: Sequence[Path]) -> Division:
    """No image that scores a model has trained it or picked its checkpoint."""
    dataset, source = Dataset(data), GeneratedSource(data)
    train = training_split(source, "")
    rest = [split for split in source.splits if split != train]
    validation = next((split for split in rest if split.lower() in VALIDATION_NAMES), train)
    if rest == [validation] and not others:
        validation = train
    if not (rest or others):
        advice = "generate it with --split train=0.8,val=0.1,test=0.1, or name another dataset with --test"
        raise VdgenError(f"{data}: has nothing to test on; {advice}")
    used = _images(dataset, train) | _images(dataset, validation)
    offered = [(data, dataset, [split for split in rest if split != validation])]
    offered += [(path, Dataset(path), GeneratedSource(path).splits) for path in others]
    exams: dict[str, Exam] = {}
    notes = []
    for path, tested, splits in offered:
        unseen = [split for split in splits if used.isdisjoint(_images(tested, split))]
        cause = "shares images with training or validation"
        if splits and not unseen:
            raise VdgenError(f"{path}: {cause}, so it cannot test the models")
        notes += [f"{path}: the split {split!r} {cause}, and is left out" for split in splits if split not in unseen]
        for split in unseen:
            name = split if tested is dataset else path.resolve().name + f"-{split}" * (len(splits) > 1)
            if name.lower() in exams:
                raise VdgenError(f"{path}: there is already a test set named {name!r}; rename its folder")
            exams[name.lower()] = Exam(name, path, split, dataset_mark(tested.manifest))
    dialogs = next(split.dialogs for split in dataset.manifest.splits if split.name == train)
    return Division(train, dialogs, validation, list(exams.values()), notes)


def _images(dataset: Dataset, split: str) -> set[str]:
    return {image_stem(scene.image) or scene.id for scene in dataset.scenes(split)}
