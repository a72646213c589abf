"""Words, and their numbers."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from vdgen.learning.data.ragged import Ints

RESERVED = ("<pad>", "<unknown>", "<end>")
PAD, UNKNOWN, END = range(len(RESERVED))

_TOKEN = re.compile(r"\w+|'\w+|\S")


def tokenise(text: str) -> list[str]:
    """Never empty, so that every text has a state to attend to."""
    return _TOKEN.findall(text.lower().replace("\u2019", "'")) or [RESERVED[END]]


def numbered(words: Sequence[str]) -> dict[str, int]:
    return {word: number for number, word in enumerate(words)}


def look_up(words: Iterable[str], numbers: dict[str, int], default: int) -> Ints:
    return np.array([numbers.get(word, default) for word in words], np.int64)


def extended(known: Sequence[str], more: Iterable[str]) -> list[str]:
    """Known words keep their numbers, so weights that were learnt for them still fit."""
    return [*known, *sorted(set(more).difference(known))]
