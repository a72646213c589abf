"""A split, tokenised once into memory-mapped arrays that any model and vocabulary can use."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import msgspec
import numpy as np
from filelock import FileLock
from msgspec import Struct

from vdgen.errors import VdgenError, suggest
from vdgen.learning.data.ragged import Ints, Ragged, RaggedWriter, TypeCode, mapped
from vdgen.learning.data.sources import Conversation, DialogSource, TaughtStep
from vdgen.learning.data.vocabulary import RESERVED, numbered, tokenise
from vdgen.learning.reporting import progress_bar
from vdgen.scenes.scene import Scene
from vdgen.storage.output import output_folder

_FORMAT = 2
_ARRAYS: dict[str, TypeCode] = {
    "captions": "i",  # a row a dialog
    "programs": "B",
    "questions": "i",  # a row a turn
    "options": "i",
    "relevance": "f",
    "answer_words": "i",  # a row a distinct answer or option
    "scenes": "B",
}
_decode_scene = msgspec.msgpack.Decoder(Scene).decode
_decode_programs = msgspec.msgpack.Decoder(list[list[TaughtStep]] | None).decode


class _Names(Struct):
    ids: list[str]
    images: list[str]
    words: list[str]
    answers: list[str]
    facts: list[str]
    relations: list[str]


class Corpus:
    """Tokens are places in `words`; answers and options are places in `answers`; -1 is unknown."""

    def __init__(self, folder: Path, source: DialogSource, split: str) -> None:
        self.source, self.split = source, split
        names = msgspec.msgpack.decode((folder / "names").read_bytes(), type=_Names)
        self.ids, self.images, self.words, self.answers = names.ids, names.images, names.words, names.answers
        self.facts, self.relations = names.facts, names.relations
        self.feature_names = self.ids if source.has_options else self.images
        """What a file of features calls each of `images`. VisDial's have a row for each dialog."""
        arrays = {name: Ragged.open(folder / name, code) for name, code in _ARRAYS.items()}
        self.captions, self.questions, self.answer_words = (
            arrays["captions"],
            arrays["questions"],
            arrays["answer_words"],
        )
        self.options, self.relevance = arrays["options"], arrays["relevance"]
        self._scenes, self._programs = arrays["scenes"], arrays["programs"]
        self.image_of, self._first_turn, self.rounds = mapped(folder / "dialogs", "i").reshape(-1, 3).T
        self.answer_of, self.target_of = mapped(folder / "turns", "i").reshape(-1, 2).T

    def __len__(self) -> int:
        return len(self.ids)

    def turns(self, dialogs: Ints) -> Ints:
        """The rows of those dialogs' turns, in order."""
        rounds = self.rounds[dialogs]
        rows: Ints = np.repeat(self._first_turn[dialogs] - (rounds.cumsum() - rounds), rounds) + np.arange(rounds.sum())
        return rows

    def turns_of(self, dialog: int) -> range:
        return range(self._first_turn[dialog], self._first_turn[dialog] + self.rounds[dialog])

    def scene(self, image: int) -> Scene | None:
        return _decode_scene(stored.data) if len(stored := self._scenes[image]) else None

    def programs(self, dialog: int) -> list[list[TaughtStep]] | None:
        """Each round's steps, the caption's first. None unless the model asked for them and the dataset has them."""
        programs: list[list[TaughtStep]] | None = _decode_programs(self._programs[dialog].data)
        return programs

    def word_counts(self, dialogs: Ints) -> Ints:
        counts = np.zeros(len(self.words), np.int64)
        for some in chunks(dialogs, 2000):
            turns = self.turns(some)
            answers = self.answer_of[turns]
            texts = (self.captions, some), (self.questions, turns), (self.answer_words, answers[answers >= 0])
            for table, rows in texts:
                counts += np.bincount(table.padded(rows, table.lengths(rows).max(initial=0)).ravel(), None, len(counts))
        return counts


def chunks(rows: Ints, size: int) -> Iterator[Ints]:
    return (rows[start : start + size] for start in range(0, len(rows), size))


def load_corpus(
    source: DialogSource, split: str, cache: Path, programs: bool = False, progress: bool = False
) -> Corpus:
    if split not in source.splits:
        raise VdgenError(f"{source.path}: has no split {split!r}{suggest(split, source.splits)}")
    folder = cache / f"{source.fingerprint}-{split}-{_FORMAT}{'-programs' * programs}"
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            with output_folder(folder) as temporary, progress_bar(progress, f"tokenising {split}", "dialogs") as bar:
                _write(source.conversations(split, programs), temporary, bar.update)
    return Corpus(folder, source, split)


def _write(conversations: Iterable[Conversation], folder: Path, advance: Callable[[], object]) -> None:
    words: dict[str, int] = defaultdict(lambda: len(words), numbered(RESERVED))
    answers: dict[str, int] = defaultdict(lambda: len(answers))
    ids, images = list[str](), list[str]()
    facts, relations = set[str](), set[str]()
    dialogs, turns = array("i"), array("i")

    def numbers(text: str) -> list[int]:
        return [words[word] for word in tokenise(text)]

    with ExitStack() as stack:
        out = {name: stack.enter_context(closing(RaggedWriter(folder / name, code))) for name, code in _ARRAYS.items()}
        previous = None
        for conversation in conversations:
            scene = conversation.scene
            if scene is None or scene is not previous:
                images.append(conversation.image)
                out["scenes"].add(msgspec.msgpack.encode(scene) if scene else b"")
                if previous := scene:
                    facts.update(previous.facts, *(thing.attributes for thing in previous.objects))
                    relations.update(edge.relation for edge in previous.relations)
            advance()
            ids.append(conversation.id)
            dialogs.extend((len(images) - 1, len(out["questions"]), len(conversation.exchanges)))
            out["captions"].add(numbers(conversation.caption))
            out["programs"].add(msgspec.msgpack.encode(conversation.programs))
            for question, answer, options, target, relevance in conversation.exchanges:
                turns.extend((-1 if answer is None else answers[answer], target))
                out["questions"].add(numbers(question))
                out["options"].add([answers[option] for option in options])
                out["relevance"].add(relevance)
        for answer in answers:
            out["answer_words"].add(numbers(answer))
    (folder / "dialogs").write_bytes(dialogs)
    (folder / "turns").write_bytes(turns)
    names = _Names(ids, images, list(words), list(answers), sorted(facts), sorted(relations))
    (folder / "names").write_bytes(msgspec.msgpack.encode(names))
