"""A corpus's dialogs in one model's vocabulary, with their visual input."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from vdgen.learning.data.corpus import Corpus, chunks
from vdgen.learning.data.ragged import Floats, Ints, Ragged
from vdgen.learning.data.sources import TaughtStep
from vdgen.learning.data.vocabulary import END, UNKNOWN, look_up, numbered, tokenise
from vdgen.learning.recipes import Training
from vdgen.learning.setup import Setup
from vdgen.learning.visual.regions import Regions, VisualSource

NO_TEXT = np.array([END])
_NO_OPTIONS = np.zeros(0, np.int32), np.zeros(0, np.float32)


@dataclass(slots=True)
class Round:
    question: Ints
    answer: Ints
    answer_id: int
    """The place in `setup.answers`, or -1."""
    asked: bool
    options: Ints
    """Rows of `Examples.candidates`; empty if the candidates are all of `setup.answers`."""
    target: int
    """The answer's place among the candidates, or -1."""
    relevance: Floats


@dataclass(frozen=True)
class Example:
    id: str
    caption: Ints
    rounds: list[Round]
    regions: Regions
    programs: list[list[TaughtStep]] | None = None
    """The caption's first. Only in training, and only for a model that asks."""
    scene_objects: tuple[str, ...] = ()
    """Their ids, in the scene's order. For reports; never an input."""


class CandidateTable:
    def __init__(self, texts: list[str], tokens: Ragged, word_ids: Ints, answer_ids: Ints, max_tokens: int) -> None:
        self.texts, self.answer_ids = texts, answer_ids
        self._tokens, self._word_ids, self._limit = tokens, word_ids, max_tokens or None

    def __getitem__(self, row: int) -> Ints:
        tokens: Ints = self._word_ids[self._tokens[row][: self._limit]]
        return tokens

    def lengths(self, rows: Ints) -> Ints:
        return self._tokens.lengths(rows).clip(1, self._limit)

    def padded(self, rows: Ints, width: int) -> Ints:
        tokens: Ints = self._word_ids[self._tokens.padded(rows, width)]
        return tokens


class Examples:
    def __init__(
        self,
        corpus: Corpus,
        dialogs: Ints,
        setup: Setup,
        visual: VisualSource,
        settings: Training,
        training: bool = False,
    ) -> None:
        self.corpus, self.dialogs, self.settings, self.training = corpus, dialogs, settings, training
        self.has_options = corpus.source.has_options
        words, answers = numbered(setup.words), numbered(setup.answers)
        self._word_ids = look_up(corpus.words, words, UNKNOWN)
        answer_ids = look_up(corpus.answers, answers, -1)
        self._said = CandidateTable(
            corpus.answers, corpus.answer_words, self._word_ids, answer_ids, settings.max_tokens
        )
        self.candidates = self._said
        if not self.has_options:
            tokens = Ragged.of([look_up(tokenise(answer), words, UNKNOWN) for answer in setup.answers])
            same = np.arange(len(words)), np.arange(len(answers))
            self.candidates = CandidateTable(setup.answers, tokens, *same, settings.max_tokens)

        @lru_cache(1)  # dialogs on one image are neighbours
        def look(image: int) -> tuple[Regions, tuple[str, ...]]:
            scene = corpus.scene(image)
            objects = tuple([thing.id for thing in scene.objects]) if scene else ()
            return visual.regions(corpus.feature_names[image], scene, setup), objects

        self._look = look

    def __len__(self) -> int:
        return len(self.dialogs)

    def __getitem__(self, index: int) -> Example:
        corpus, dialog = self.corpus, int(self.dialogs[index])
        regions, objects = self._look(int(corpus.image_of[dialog]))
        return Example(
            corpus.ids[dialog],
            self._text(corpus.captions[dialog]),
            [self._round(turn) for turn in corpus.turns_of(dialog)],
            regions,
            corpus.programs(dialog) if self.training else None,
            objects,
        )

    def answered(self, round_: Round, choice: int) -> Round:
        """The round as history, had one of its candidates been the answer."""
        row = self.candidate_row(round_, choice)
        return replace(round_, answer=self.candidates[row], answer_id=self.candidates.answer_ids[row])

    def candidate_row(self, round_: Round, choice: int) -> int:
        return int(round_.options[choice]) if self.has_options else choice

    def truncations(self) -> tuple[int, int]:
        """How many captions, questions and answers are cut short, and how many rounds' histories."""
        corpus, most, most_history = self.corpus, self.settings.max_tokens, self.settings.max_history_tokens
        texts = histories = 0
        for dialogs in chunks(self.dialogs, 10_000) if most or most_history else ():
            turns, rounds = corpus.turns(dialogs), corpus.rounds[dialogs]
            said = corpus.answer_of[turns]
            answer_lengths = np.where(said < 0, 1, corpus.answer_words.lengths(said.clip(0)))
            lengths = [corpus.captions.lengths(dialogs), corpus.questions.lengths(turns), answer_lengths]
            texts += sum(int((length > most).sum()) for length in lengths) if most else 0
            captions, questions, answers = (length.clip(1, most or None) for length in lengths)
            before = np.cumsum(questions + answers + 1) - (questions + answers + 1)
            history = before + np.repeat(captions + 1 - before[rounds.cumsum() - rounds], rounds)
            histories += int((history > most_history).sum()) if most_history else 0
        return texts, histories

    def _text(self, tokens: Ints) -> Ints:
        return self._word_ids[tokens[: self.settings.max_tokens or None]]

    def _round(self, turn: int) -> Round:
        corpus, said = self.corpus, int(self.corpus.answer_of[turn])
        options, relevance = (corpus.options[turn], corpus.relevance[turn]) if self.has_options else _NO_OPTIONS
        answer, answer_id = (self._said[said], int(self._said.answer_ids[said])) if said >= 0 else (NO_TEXT, -1)
        target = int(corpus.target_of[turn]) if self.has_options else answer_id
        asked = len(options) > 0 or not self.has_options
        if self.training and self.settings.dense:
            asked = len(relevance) > 0
            if asked and self.settings.correct_truth and target >= 0:
                relevance = np.where(np.arange(len(relevance)) == target, np.float32(1), relevance)
        return Round(self._text(corpus.questions[turn]), answer, answer_id, asked, options, target, relevance)


def truncation_note(texts: int, histories: int) -> list[str]:
    parts = [f"{texts:,} texts to max_tokens"] * bool(texts)
    parts += [f"{histories:,} rounds' histories to max_history_tokens"] * bool(histories)
    return [f"truncated {' and '.join(parts)}"] if parts else []
