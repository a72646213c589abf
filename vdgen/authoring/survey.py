"""What some scenes hold, in their own words: the evidence for drafting a domain."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import inf, isfinite
from typing import Any

from vdgen.errors import VdgenError
from vdgen.scenes.draft import Draft
from vdgen.scenes.limits import MAX_LABEL_CHARACTERS
from vdgen.scenes.scene import UNTYPED

MAX_KEYS = 200
MAX_WORDS = 5_000
"""For one key. With the limit on keys, it keeps memory flat."""
NAMES = "name"
"""Stands for the nouns of formats that set them apart."""


class Key:
    """What one key of the objects, or of the scenes, holds."""

    def __init__(self) -> None:
        self.words: Counter[str] = Counter()
        self.holders = 0
        self.several = self.overflows = False
        self.wordy = True
        """False once it has held a number, a boolean or a structure."""

    def add(self, value: Any) -> None:
        labels = [label for label in (value if isinstance(value, list | tuple) else [value]) if label is not None]
        if not all(isinstance(label, str) and len(label) <= MAX_LABEL_CHARACTERS for label in labels):
            self.wordy = False
        elif words := {word for label in labels if (word := tidy(label))}:
            self.holders += 1
            self.several |= len(words) > 1
            for word in words:
                if word in self.words or len(self.words) < MAX_WORDS:
                    self.words[word] += 1
                else:
                    self.overflows = True


class Survey:
    def __init__(self) -> None:
        self.scenes = self.objects = self.boxes = self.positions = 0
        self.photo = False
        self.of_objects: defaultdict[str, Key] = defaultdict(Key)
        self.of_scenes: defaultdict[str, Key] = defaultdict(Key)
        self.relations = Key()
        self.low, self.high = [inf] * 3, [-inf] * 3
        """The corners of the space that the positions fill."""

    def add(self, draft: Draft) -> None:
        self.scenes += 1
        self.photo |= draft.photo
        _note(self.of_scenes, draft.values)
        self.relations.add(list({label for _, label, _ in draft.edges}))
        if self.relations.overflows:
            raise VdgenError(f"the scenes have more than the limit of {MAX_WORDS:,} relations")
        for item in draft.objects:
            self.objects += 1
            self.boxes += bool(item.box)
            _note(self.of_objects, {NAMES: item.names, UNTYPED: item.words} if item.names else item.values)
            if len(item.position) == 3 and isfinite(sum(item.position)):
                self.positions += 1
                self.low, self.high = list(map(min, self.low, item.position)), list(map(max, self.high, item.position))


def tidy(label: str) -> str:
    return " ".join(label.lower().split())


def _note(keys: defaultdict[str, Key], values: Mapping[str, Any]) -> None:
    for name, value in values.items():
        if (name in keys or len(keys) < MAX_KEYS) and keys[name].wordy:
            keys[name].add(value)
