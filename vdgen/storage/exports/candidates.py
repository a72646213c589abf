"""The hundred options of each VisDial round."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, count, islice
from math import ceil
from random import Random

from msgspec import Struct

from vdgen.records.dialog import Turn
from vdgen.scenes.scene import value_of
from vdgen.storage.dataset import Dataset

OPTIONS = 100


class _Answered(Struct, gc=False):
    answer: str
    answer_type: str


class _Answers(Struct, gc=False):
    turns: list[_Answered]


class Candidates:
    """Which options appear must not give the answer away, so all answers of a type share one set of them.

    A type with over a hundred answers is cut into groups that are about equally common.
    """

    def __init__(self, dataset: Dataset) -> None:
        by_type: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for dialog in dataset.dialogs(record=_Answers):
            for turn in dialog.turns:
                by_type[turn.answer_type][turn.answer.lower()] += 1
        given = [answer for answer, _ in sum(by_type.values(), Counter[str]()).most_common()]
        spare = [value_of(fact).lower() for fact in islice(dataset.domain.values, OPTIONS)]
        pool = list(dict.fromkeys(chain(given, spare, map(str, range(OPTIONS)))))
        self._index: defaultdict[str, int] = defaultdict(count().__next__)
        self._places: dict[tuple[str, str], tuple[list[int], int]] = {}
        for answer_type, counts in by_type.items():
            fillers = [answer for answer in pool if answer not in counts]
            for group in _groups([answer for answer, _ in counts.most_common()]):
                rest = [answer for answer in counts if answer not in group]
                options = [*group, *fillers, *rest][:OPTIONS]
                Random(0).shuffle(options)
                ring = [self._index[option] for option in options] * 2
                self._places |= {(answer_type, answer): (ring, options.index(answer)) for answer in group}
        self.answers = list(self._index)

    def options(self, turn: Turn, random: Random) -> tuple[list[int], int]:
        """Indices into `answers`, and the true one's place among them, which is uniformly random."""
        ring, place = self._places[turn.answer_type, turn.answer.lower()]
        start = random.randrange(OPTIONS)
        return ring[start : start + OPTIONS], (place - start) % OPTIONS


def _groups(answers: list[str]) -> Iterator[list[str]]:
    total, groups = len(answers), ceil(len(answers) / OPTIONS)
    return (answers[total * group // groups : total * (group + 1) // groups] for group in range(groups))
