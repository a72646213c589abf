"""What a predictor without the image can read: the words of a question, and of the dialog before it."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from zlib import crc32

from msgspec import Struct

from vdgen.memo import Memo

BUCKETS = 1 << 22
"""Features are hashed, which keeps memory flat over an open vocabulary."""
_RECENT = 3  # the rounds that are told apart; older ones are pooled
_REMEMBERED = 20
_WORD = re.compile(r"\w+(?:'\w+)?")
# Unlike strings, numbers and tuples of them hash alike in every process.
_CODES: Memo[str, int] = Memo(lambda word: crc32(word.encode()))
Words = tuple[int, ...]


class SpokenTurn(Struct, gc=False):
    question: str
    answer: str
    answer_type: str
    compound: str


class SpokenCaption(Struct, gc=False):
    text: str


class SpokenDialog(Struct, gc=False):
    scene_id: str
    caption: SpokenCaption
    turns: list[SpokenTurn]


class View:
    """What one predictor is shown of each turn."""

    def __init__(self) -> None:
        self.features = array("i")
        self.starts = array("i", [0])
        self.echoes = array("i")
        """Triples of a turn, a possible answer that was said, and a feature of where it was said."""
        self.keys = array("q")
        """As many for every turn, from the most general to the most specific."""

    def add(self, features: Iterable[object], echoes: Iterable[tuple[int, object]], keys: Iterable[object]) -> None:
        row = len(self.starts) - 1
        self.features.extend({hash(feature) % BUCKETS for feature in features})
        self.starts.append(len(self.features))
        for answer, place in set(echoes):
            self.echoes.extend((row, answer, hash(place) % BUCKETS))
        self.keys.extend(map(hash, keys))


class Examples:
    """The turns of one answer type."""

    def __init__(self) -> None:
        self.numbers: dict[Words, int] = {}
        """Each answer's number, by its words."""
        self.answers: list[int] = []
        self.compounds: list[str] = []
        self.scenes: list[int] = []
        self.question = View()
        self.history = View()


def read_examples(scenes: Sequence[Sequence[SpokenDialog]]) -> dict[str, Examples]:
    """By answer type."""
    examples: defaultdict[str, Examples] = defaultdict(Examples)
    for turn in (turn for dialogs in scenes for dialog in dialogs for turn in dialog.turns):
        numbers = examples[turn.answer_type].numbers
        numbers.setdefault(_words(turn.answer), len(numbers))
    phrases = {phrase for kind in examples.values() for phrase in kind.numbers if phrase}
    starts: defaultdict[int, list[Words]] = defaultdict(list)
    for phrase in phrases:
        starts[phrase[0]].append(phrase)
    for scene, dialogs in enumerate(scenes):
        for dialog in dialogs:
            reader = _Reader(starts, dialog.caption.text)
            for turn in dialog.turns:
                reader.read(turn, scene, examples[turn.answer_type])
    return dict(examples)


def _words(text: str) -> Words:
    return tuple([_CODES[word] for word in _WORD.findall(text.lower())])


class _Reader:
    """Goes through one dialog."""

    def __init__(self, answers_by_first_word: dict[int, list[Words]], caption: str) -> None:
        self._answers_by_first_word = answers_by_first_word
        self.caption = self.previous = _words(caption)
        self.answers: list[Words] = [()]
        self.named = [[phrase for _, phrase in self._answers_in(self.caption)]]
        """The possible answers among each round's words."""
        self.last_of_type: dict[int, Words] = {}
        self.answer_beside: dict[int, Words] = dict.fromkeys(self.caption, ())
        """The answer of the latest round that used each word."""
        self.largest_number = 0

    def read(self, turn: SpokenTurn, scene: int, examples: Examples) -> None:
        words, answer, numbers = _words(turn.question), _words(turn.answer), examples.numbers
        kind, last, opening = _CODES[turn.answer_type], self.answers[-1], words[:2]
        padded = (0, *words, 0)
        grams = [*words, *pairwise(padded), *zip(padded, words, padded[2:], strict=False)]
        named = list(self._answers_in(words))
        examples.answers.append(numbers[answer])
        examples.compounds.append(turn.compound)
        examples.scenes.append(scene)
        examples.question.add(
            [len(words), *grams, *[(opening, word) for word in words[2:]]],
            [
                (numbers[phrase], place)
                for at, phrase in named
                if phrase in numbers
                for place in (0, (1, padded[at]), (2, padded[at + len(phrase) + 1]))
            ],
            [opening, words[:4], words],
        )
        examples.history.add(
            self._features(words, kind),
            [(numbers[phrase], place) for phrase, place in self._echoes() if phrase in numbers],
            [opening, (opening, last), words, (words, last), (words, self.previous, last)],
        )

        self.previous = words
        self.answers.append(answer)
        self.named.append([phrase for _, phrase in named])
        self.last_of_type[kind] = answer
        self.answer_beside |= dict.fromkeys(words, answer)
        if turn.answer.isdecimal():
            self.largest_number = max(self.largest_number, int(turn.answer))

    def _features(self, words: Words, kind: int) -> list[object]:
        answers, last = self.answers, self.answers[-1]
        telling = {self.last_of_type.get(_CODES["count"], ()), self.last_of_type.get(kind, ())}
        return [
            (0, len(answers)),
            (1, self.largest_number),
            *[(2, back, answer) for back, answer in enumerate(answers[: -_RECENT - 1 : -1])],
            *[(3, answer) for answer in answers[-_REMEMBERED:-_RECENT]],
            *[(4, latest) for latest in self.last_of_type.items()],
            *[(5, word) for word in self.caption],
            *[(6, word) for word in self.previous],
            *[(7, word, last) for word in self.previous],
            # An earlier answer tells little by itself, but much beside a word: "more than that" after "0".
            *[(8, word, last) for word in words],
            *[(9, word, answer) for answer in telling for word in words],
            *[(10, word, self.answer_beside.get(word, 0)) for word in words],
        ]

    def _echoes(self) -> Iterator[tuple[Words, object]]:
        yield from ((phrase, 0) for phrase in self.named[0])
        for back in range(1, min(len(self.answers), _REMEMBERED) + 1):
            when, answer = min(back, _RECENT + 1), self.answers[-back]
            yield answer, (1, when)
            for phrase in self.named[-back]:
                yield phrase, (2, when)
                yield phrase, (3, answer)

    def _answers_in(self, words: Words) -> Iterator[tuple[int, Words]]:
        for at, word in enumerate(words):
            for phrase in self._answers_by_first_word.get(word, ()):
                if words[at : at + len(phrase)] == phrase:
                    yield at, phrase
