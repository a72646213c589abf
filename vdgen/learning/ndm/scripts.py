"""Dialogs as NDM's tensors. R counts rounds with the caption, and S is the most steps in a program."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from vdgen.learning.data.examples import Example
from vdgen.learning.data.sources import TaughtStep
from vdgen.learning.data.vocabulary import END
from vdgen.learning.ndm.forms import Arg, arrange, own_args
from vdgen.learning.ndm.grammar import Grammar, Steps
from vdgen.learning.ndm.spotting import Spot, Spotter
from vdgen.programs.plan import INCLUDE


class Script(NamedTuple):
    """The text, and nothing else."""

    words: Tensor
    """[B, R, tokens]: each question, then its answer."""
    asking: Tensor
    """[B, R]: the question's length; 0 for padding, and for a caption that is withheld."""
    lengths: Tensor
    answers: Tensor
    """[B, R]: the place in `setup.answers`, from 1."""
    spots: Tensor
    """[B, R, most spots, 3]: an arg that the question names, its last token, and whether it is nested."""


class Lesson(NamedTuple):
    """What the stored programs teach. Its tensors begin [B, R, S]."""

    steps: Steps
    starts: Tensor
    """The first token, from 1, of the phrase that denotes the step."""
    refs: Tensor
    """[..., most refs]: each as round x S + step + 1."""
    objects: Tensor
    """[..., n]"""
    said: Tensor
    """The place in `Grammar.sayable`, from 1."""


class _Sparse:
    """Gathers a few cells of a tensor that is otherwise zero."""

    def __init__(self) -> None:
        self._places: list[tuple[int, int, int]] = []
        self._rows: list[Sequence[Any]] = []

    def put(self, place: tuple[int, int, int], row: Sequence[Any]) -> None:
        if row:
            self._places.append(place)
            self._rows.append(row)

    def tensor(self, shape: tuple[int, ...], width: int = 1) -> Tensor:
        lengths = np.array(list(map(len, self._rows)), int)
        cells = np.zeros((*shape, lengths.max(initial=width)), np.int64)
        places = np.array(self._places, int).reshape(-1, 3).repeat(lengths, 0)
        columns = np.arange(lengths.sum()) - (lengths.cumsum() - lengths).repeat(lengths)
        cells[*places.T, columns] = [value for row in self._rows for value in row]
        return torch.from_numpy(cells)


def prepare(examples: Sequence[Example], grammar: Grammar, spot: Spotter) -> dict[str, Any]:
    texts = [[example.caption.tolist(), *(own.question.tolist() for own in example.rounds)] for example in examples]
    spots = [list(map(spot, dialog)) for dialog in texts]
    shape = len(examples), max(map(len, texts))
    extra: dict[str, Any] = {"script": _script(examples, texts, spots, grammar, shape)}
    if examples[0].programs:
        extra["lesson"] = _lesson(examples, spots, grammar, (*shape, grammar.survey.most_steps))
    return extra


def _script(
    examples: Sequence[Example],
    texts: list[list[list[int]]],
    spots: list[list[list[Spot]]],
    grammar: Grammar,
    shape: tuple[int, int],
) -> Script:
    words, sizes, spotted = _Sparse(), _Sparse(), _Sparse()
    for dialog, example in enumerate(examples):
        answers: list[tuple[list[int], int]] = [
            ([], -1),
            *((own.answer.tolist(), own.answer_id) for own in example.rounds),
        ]
        for round_, (text, (answer, answer_id)) in enumerate(zip(texts[dialog], answers, strict=True)):
            if round_ or text != [END]:
                words.put((dialog, round_, 0), text + answer)
                sizes.put((dialog, round_, 0), (len(text), len(text) + len(answer), answer_id + 1))
            for number, found in enumerate(spots[dialog][round_]):
                spotted.put((dialog, round_, number), (grammar.arg_ids[found.arg], found.end - 1, found.nested))
    most_spots = max(1, *(len(found) for dialog in spots for found in dialog))
    asking, lengths, answer_ids = sizes.tensor((*shape, 1), 3)[:, :, 0].unbind(-1)
    return Script(
        words.tensor((*shape, 1))[:, :, 0], asking, lengths, answer_ids, spotted.tensor((*shape, most_spots), 3)
    )


def _lesson(
    examples: Sequence[Example], spots: list[list[list[Spot]]], grammar: Grammar, shape: tuple[int, int, int]
) -> Lesson:
    cells, args, refs, members = _Sparse(), _Sparse(), _Sparse(), _Sparse()
    most_args = grammar.survey.most_args
    for dialog, example in enumerate(examples):
        regions: dict[str, list[int]] = {}
        for region, name in enumerate(example.regions.objects, 1):
            regions.setdefault(name, []).append(region)
        orders: list[tuple[int, ...]] = []
        stated: set[str] = set()
        for round_, program in enumerate(example.programs or ()):
            order, forms = arrange(program, round_)
            orders.append(order)
            for number, (at, form) in enumerate(zip(order, forms, strict=True)):
                step, place = program[at], (dialog, round_, number)
                start = step.phrase[0] + 1 if step.phrase else 0
                cells.put(place, (grammar.form_ids[form], start, grammar.sayable_ids.get(step.value, -1) + 1))
                taken = own_args(step)
                if step.op == INCLUDE and not step.value:
                    taken = _cue(program, at, spots[dialog][round_], stated)[-most_args:]
                args.put(place, [grammar.arg_ids[arg] for arg in taken])
                refs.put(place, [when * shape[2] + orders[when].index(which) + 1 for when, which in step.refs])
                members.put(place, [region for name in step.objects for region in regions.get(name, ())])
            stated.update([fact for step in program for fact in (*step.args, step.value)])
    form_ids, starts, said = cells.tensor(shape, 3).unbind(-1)
    most_regions = max(len(example.regions.objects) for example in examples)
    objects = torch.zeros(*shape, most_regions + 1, dtype=torch.bool).scatter_(-1, members.tensor(shape), True)
    return Lesson(Steps(form_ids, args.tensor(shape, most_args)), starts, refs.tensor(shape), objects[..., 1:], said)


def _cue(program: list[TaughtStep], at: int, spots: list[Spot], stated: set[str]) -> list[Arg]:
    """The facts that say which objects an Include means. For the "other" of "other cubes", they are the cubes'."""
    start, end = program[at].phrase or (0, 0)
    within = [spot.arg for spot in spots if start <= spot.start and spot.end <= end and spot.arg[0] == "fact"]
    if cue := [arg for arg in dict.fromkeys(within) if arg[1] in stated]:
        return cue
    users = [step for step in program if at in step.inputs]
    if len(users) == 1 and users[0].op == "Exclude" and len(program[at].objects) == 1:
        among = program[users[0].inputs[0]]
        return own_args(among) if among.op == "Find" else []
    return []
