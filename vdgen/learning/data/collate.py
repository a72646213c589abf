"""Turns examples into a batch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from vdgen.learning.data.batch import Batch, Candidates, Images, Labels, Rounds, Spans, Tokens
from vdgen.learning.data.examples import NO_TEXT, CandidateTable, Example, Examples, Round
from vdgen.learning.data.ragged import Ints, Ragged, stacked
from vdgen.learning.visual.regions import Regions

# Most of VisDial's candidates are short, and an LSTM pays for each group's longest.
_LENGTH_GROUPS = (4, 8, 16)


def asked_rounds(examples: Sequence[Example], every: bool = False) -> list[tuple[int, int]]:
    """The dialog and turn of each row of a model's output. Earliest first, so that neighbours are of like length."""
    return [
        (dialog, turn)
        for turn in range(max(len(example.rounds) for example in examples))
        for dialog, example in enumerate(examples)
        if turn < len(example.rounds) and (every or example.rounds[turn].asked)
    ]


def collate(examples: Sequence[Example], source: Examples, extra: dict[str, Any]) -> Batch:
    counts = np.array([len(example.rounds) for example in examples])
    present = np.arange(counts.max()) < counts[:, None]
    rounds = [round_ for example in examples for round_ in example.rounds]
    captions = _tokens([example.caption for example in examples])
    questions = _spread(_tokens([round_.question for round_ in rounds]), present)
    answers = _spread(_tokens([round_.answer for round_ in rounds]), present)
    answer_ids = np.zeros(present.shape, np.int64)
    answer_ids[present] = [round_.answer_id for round_ in rounds]
    images = _images([example.regions for example in examples])

    exchanges = (questions.lengths + answers.lengths + 1).numpy()
    parts = np.column_stack([captions.lengths.numpy() + 1, exchanges * present])
    transcripts = [_transcript(example) for example in examples]
    token_rounds = [np.arange(len(row)).repeat(row)[: len(text)] for row, text in zip(parts, transcripts, strict=True)]

    def describe(places: list[tuple[int, int]]) -> Rounds:
        dialog, turn = np.array(places).T
        ends = parts.cumsum(1)[dialog, turn]
        limit = source.settings.max_history_tokens or None
        history, last = ends.clip(0, limit), parts[dialog, turn].clip(0, limit)
        return Rounds(
            _long(dialog),
            _long(turn),
            _spans(questions.lengths.numpy()[dialog, turn]),
            _spans(history, ends - history),
            _spans(last, ends - last),
            _spans(images.counts.numpy()[dialog]),
            _spans(turn + 1),
        )

    places = asked_rounds(examples)
    asked = [examples[dialog].rounds[turn] for dialog, turn in places]
    return Batch(
        _long(counts),
        captions,
        questions,
        answers,
        _long(answer_ids),
        _tokens(transcripts),
        _long(stacked(token_rounds, np.int64)),
        images,
        _options(asked, source.candidates) if source.has_options else _all_answers(source.candidates),
        describe(places),
        describe(asked_rounds(examples, every=True)),
        _labels(asked, source.settings.dense) if source.training else None,
        extra,
    )


def _long(values: Any) -> Tensor:
    return torch.from_numpy(np.ascontiguousarray(values, np.int64))


def _tokens(texts: Sequence[Ints]) -> Tokens:
    table, rows = Ragged.of(texts), np.arange(len(texts))
    return Tokens(_long(table.padded(rows, table.lengths(rows).max())), _long(table.lengths(rows)))


def _spread(tokens: Tokens, present: np.ndarray[Any, Any]) -> Tokens:
    ids, lengths = np.zeros((*present.shape, tokens.ids.shape[1]), np.int64), np.zeros(present.shape, np.int64)
    ids[present], lengths[present] = tokens.ids.numpy(), tokens.lengths.numpy()
    return Tokens(_long(ids), _long(lengths))


def _transcript(example: Example) -> Ints:
    parts = [part for round_ in example.rounds for part in (round_.question, round_.answer, NO_TEXT)]
    return np.concatenate([example.caption, NO_TEXT, *parts[:-2]])


def _spans(lengths: Ints, starts: Ints | None = None) -> Spans:
    return Spans(
        _long(0 * lengths if starts is None else starts), _long(lengths), int(lengths.sum()), int(lengths.max())
    )


def _images(images: Sequence[Regions]) -> Images:
    return Images(
        _long([len(image.boxes) for image in images]),
        torch.from_numpy(stacked([image.features for image in images], np.float16)),
        _long(stacked([image.facts for image in images], np.int64)),
        torch.from_numpy(stacked([image.boxes for image in images], np.float32)),
        torch.from_numpy(stacked([image.positions for image in images], np.float32)),
        _long(stacked([image.edges for image in images], np.int64)),
    )


def _all_answers(table: CandidateTable) -> Candidates:
    return _candidates(np.arange(len(table.texts)), table, ())


def _options(asked: Sequence[Round], table: CandidateTable) -> Candidates:
    options = stacked([round_.options for round_ in asked], np.int64)
    distinct, places = np.unique(options, return_inverse=True)
    counts = _long([len(round_.options) for round_ in asked])
    candidates = _candidates(distinct, table, _LENGTH_GROUPS)
    return candidates._replace(options=_long(places.reshape(options.shape)), option_counts=counts)


def _candidates(rows: Ints, table: CandidateTable, bounds: tuple[int, ...]) -> Candidates:
    lengths = table.lengths(rows)
    group, place = np.searchsorted(bounds, lengths), np.zeros(len(rows), np.int64)
    groups = []
    for number in range(len(bounds) + 1):
        members = np.flatnonzero(group == number)
        place[members] = np.arange(len(members))
        if len(members):
            groups.append(Tokens(_long(table.padded(rows[members], lengths[members].max())), _long(lengths[members])))
        else:
            groups.append(Tokens(_long([[0]]), _long([0])))
    return Candidates(tuple(groups), _long(group), _long(place), _long(table.answer_ids[rows]), None, None)


def _labels(asked: Sequence[Round], dense: bool) -> Labels:
    targets = _long([round_.target for round_ in asked])
    if dense:
        relevance = torch.from_numpy(stacked([round_.relevance for round_ in asked], np.float32))
        return Labels(torch.ones(len(asked)), targets.clamp(min=0), relevance)
    return Labels((targets >= 0).float(), targets.clamp(min=0), None)
