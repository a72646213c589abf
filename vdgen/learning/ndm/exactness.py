"""How often a model's programs are the stored ones."""

from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from vdgen.analysis.evaluation.files import open_text
from vdgen.errors import VdgenError
from vdgen.learning.data.sources import GeneratedSource
from vdgen.learning.ndm.forms import arrange, commutes_from
from vdgen.scenes.readers.raw import AnyPath


class _Step(Struct):
    op: str
    inputs: tuple[int, ...]
    args: tuple[str, ...]
    refs: tuple[tuple[int, int], ...]


class _Line(Struct):
    id: str
    round: int
    program: list[_Step]


def exact_programs(data: AnyPath, predictions: AnyPath, split: str) -> float:
    """The share of a split's turns with the stored operations, wiring, args and refs.

    `predictions` is what `predict --explain` wrote for that split. Args, refs and inputs that commute may come in any
    order.
    """
    right = turns = 0
    with closing(_lines(Path(predictions))) as lines:
        for dialog in GeneratedSource(Path(data)).conversations(split, programs=True):
            programs = dialog.programs or []
            orders = [arrange(program, round_)[0] for round_, program in enumerate(programs)]
            for round_, program in enumerate(programs[1:], 1):
                if (line := next(lines, None)) is None or (line.id, line.round) != (dialog.id, round_):
                    raise VdgenError(f"{predictions}: does not follow the split {split!r}, at {dialog.id}")
                refs = [tuple((when, orders[when].index(which)) for when, which in step.refs) for step in program]
                stored = [_Step(step.op, step.inputs, step.args, own) for step, own in zip(program, refs, strict=True)]
                right, turns = right + (_tree(stored) == _tree(line.program)), turns + 1
    return right / turns


def _lines(path: Path) -> Generator[_Line]:
    with open_text(path) as stream:
        for number, text in enumerate(stream, 1):
            try:
                if text.strip():
                    yield msgspec.json.decode(text, type=_Line)
            except msgspec.DecodeError as error:
                raise VdgenError(f"{path}:{number}: not a prediction with a program ({error})") from None


def _tree(program: Sequence[_Step]) -> Any:
    trees: list[Any] = []
    for step in program:
        inputs = [trees[at] for at in step.inputs]
        if (first := commutes_from(step.op, step.args)) is not None:
            inputs[first:] = sorted(inputs[first:])
        trees.append((step.op, sorted(step.args), sorted(step.refs), inputs))
    return trees[-1:]
