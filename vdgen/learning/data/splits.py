"""Which dialogs train a model, and which validate it."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np

from vdgen.errors import VdgenError
from vdgen.learning.data.corpus import Corpus, load_corpus
from vdgen.learning.data.ragged import Ints
from vdgen.learning.data.sources import DialogSource

VALIDATION_NAMES = ("val", "valid", "validation", "dev")
_HELD_OUT_SHARE = 0.1
_MOST_HELD_OUT_IMAGES = 2000


class Part(NamedTuple):
    corpus: Corpus
    dialogs: Ints

    @classmethod
    def whole(cls, corpus: Corpus) -> "Part":
        return cls(corpus, np.arange(len(corpus)))

    def images(self) -> set[str]:
        return {self.corpus.images[image] for image in np.unique(self.corpus.image_of[self.dialogs])}

    def feature_names(self) -> set[str]:
        return {self.corpus.feature_names[image] for image in np.unique(self.corpus.image_of[self.dialogs])}

    def on_images(self, images: set[str]) -> "Part":
        wanted = np.array([image in images for image in self.corpus.images])
        return Part(self.corpus, self.dialogs[wanted[self.corpus.image_of[self.dialogs]]])

    def with_any(self, marked_turns: Ints) -> "Part":
        """The dialogs with a turn whose mark is above zero."""
        owners = np.arange(len(self.corpus)).repeat(self.corpus.rounds)
        return Part(self.corpus, np.intersect1d(self.dialogs, owners[marked_turns > 0]))

    def sample(self, most: int) -> "Part":
        if not 0 < most < len(self.dialogs):
            return self
        return Part(self.corpus, self.dialogs[np.linspace(0, len(self.dialogs) - 1, most).astype(int)])


class Splits(NamedTuple):
    train: Part
    validation: Part
    notes: list[str]


def choose_splits(
    source: DialogSource,
    other: DialogSource | None,
    train_split: str,
    val_split: str,
    cache: Path,
    programs: bool,
    progress: bool,
) -> Splits:
    """`other` is a second dataset to validate on. Naming the training split as `val_split` holds out part of it."""
    notes = []
    if not train_split:
        train_split = training_split(source, "" if other else val_split)
        notes += [f"there is no split 'train', so training on {train_split!r}"] * (train_split != "train")
    train = Part.whole(load_corpus(source, train_split, cache, programs, progress))
    free = [split for split in (other or source).splits if other or split != train_split]
    val_split = val_split or next((split for split in free if split.lower() in VALIDATION_NAMES), "")
    if other and not val_split:
        if len(free) != 1:
            raise VdgenError(f"{other.path}: has no split 'val'; name one of {', '.join(free)} with --val-split")
        val_split = free[0]
    if val_split and (other or val_split != train_split):
        validation = Part.whole(load_corpus(other or source, val_split, cache, False, progress))
        if shared := sorted(train.images() & validation.images()):
            cause = f"the splits {train_split!r} and {val_split!r} share images: {len(shared):,}, such as {shared[0]!r}"
            raise VdgenError(f"{source.path}: {cause}; validation needs images that training has not seen")
    else:
        images = len(train.images())
        train, validation = _hold_out(train)
        held = f"{len(validation.images()):,} of the {images:,} images in {train_split!r}"
        notes.append("there is no validation split, so " * (not val_split) + f"validation holds out {held}")
    return Splits(_answered(train), _answered(validation), notes)


def training_split(source: DialogSource, val_split: str) -> str:
    if "train" in source.splits:
        return "train"
    free = [split for split in source.splits if split != val_split]
    not_for_tests = [split for split in free if not split.lower().startswith("test")]
    found = [split for split in not_for_tests if split.lower() not in VALIDATION_NAMES] or not_for_tests or free
    if len(found) != 1:
        cause = f"name one of {', '.join(found)} with --train-split" if found else "there are no dialogs to train on"
        raise VdgenError(f"{source.path}: has no split 'train'; {cause}")
    return found[0]


def _hold_out(part: Part) -> tuple[Part, Part]:
    images = sorted(part.images(), key=lambda image: sha256(f"validation {image}".encode()).digest())
    if len(images) < 2:
        raise VdgenError(f"{part.corpus.source.path}: training needs two images or more, to hold one out")
    count = min(max(round(len(images) * _HELD_OUT_SHARE), 1), _MOST_HELD_OUT_IMAGES)
    return part.on_images(set(images[count:])), part.on_images(set(images[:count]))


def _answered(part: Part) -> Part:
    corpus = part.corpus
    if corpus.source.has_options:
        part = part.with_any(corpus.target_of + 1)
    if not len(part.dialogs):
        raise VdgenError(f"{corpus.source.path}: the split {corpus.split!r} has no rounds with a known answer")
    return part
