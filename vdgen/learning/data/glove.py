"""Word vectors in GloVe's text format."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from vdgen.errors import VdgenError
from vdgen.learning.data.ragged import Floats

_MAX_LINE = 100_000


def read_vectors(path: Path, words: list[str]) -> dict[int, Floats]:
    """The vectors of those words that the file has, by their place in the list."""
    wanted = {word: place for place, word in enumerate(words)}
    vectors: dict[int, Floats] = {}
    size = 0
    for number, line in _lines(path):
        if not size:
            fields = line.split()
            if len(fields) == 2 and all(map(str.isdigit, fields)):  # word2vec's header
                continue
            size = len(fields) - 1
        elif line.split(maxsplit=1)[0] not in wanted:
            continue
        word, *values = line.rsplit(maxsplit=size)  # a few of GloVe's words hold spaces
        try:
            vector = np.array(values, np.float32)
        except ValueError:
            vector = np.zeros(0, np.float32)
        if not size or len(vector) != size or not np.isfinite(vector).all():
            raise VdgenError(f"{path}:{number}: expected a word and {size or 'its'} numbers, separated by spaces")
        if word in wanted:
            vectors.setdefault(wanted[word], vector)
    if not vectors:
        raise VdgenError(f"{path}: has a vector for none of the dataset's words")
    return vectors


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    try:
        with path.open(encoding="utf-8-sig") as stream:
            for number, line in enumerate(iter(lambda: stream.readline(_MAX_LINE), ""), 1):
                if len(line) == _MAX_LINE:
                    raise VdgenError(f"{path}:{number}: longer than the limit of {_MAX_LINE:,} characters")
                if not line.isspace():
                    yield number, line.strip()
    except UnicodeDecodeError:
        raise VdgenError(f"{path}: not UTF-8 text; --glove names an unzipped file such as glove.6B.300d.txt") from None
