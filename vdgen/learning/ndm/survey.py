"""What NDM reads off the training programs before it is built."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct

from vdgen.errors import VdgenError
from vdgen.learning.data.splits import Part
from vdgen.learning.data.vocabulary import extended
from vdgen.learning.ndm.forms import OPS, Arg, Form, arrange, own_args
from vdgen.learning.ndm.spotting import Spotter
from vdgen.scenes.domain import Domain

T = TypeVar("T")
_MOST_UNSPOKEN = 100


class Survey(Struct):
    """Its lists grow only at their ends, so that fine-tuning keeps what was learnt."""

    forms: list[Form] = []
    symbols: list[str] = []
    """What the parser tells args apart by: see `symbol_of`."""
    unspoken: list[Arg] = []
    """The args that some program takes without a word for them, as "Who" takes `name=person`."""
    concepts: list[str] = []
    most_steps: int = 2
    most_args: int = 2
    largest_number: int = 1
    ranks_options: bool = False


def symbol_of(arg: Arg) -> str:
    """To the parser, all values of one attribute are alike."""
    return f"{arg[0]} {arg[1].partition('=')[0]}"


def take_survey(train: Part, domain: Domain, earlier: Survey, follows_dialog: bool) -> Survey:
    corpus = train.corpus
    spot = Spotter(domain, corpus.words)
    programs_seen: set[tuple[Form, ...]] = set()
    unspoken: Counter[Arg] = Counter()
    values: set[str] = set()
    most_args = earlier.most_args
    for dialog in train.dialogs:
        programs = corpus.programs(dialog)
        if not programs or not all(programs):
            raise VdgenError(f"{corpus.source.path}: the dialog {corpus.ids[dialog]} has no programs to learn from")
        texts = [corpus.captions[dialog], *(corpus.questions[turn] for turn in corpus.turns_of(dialog))]
        before: set[Arg] = set()
        for round_, (program, text) in enumerate(zip(programs, texts, strict=True)):
            if unknown := {step.op for step in program}.difference(OPS):
                cause = f"this model has no module for {min(unknown)}, a primitive of your own"
                raise VdgenError(f"{corpus.source.path}: {cause}; generate the dialogs --without its compounds")
            programs_seen.add(arrange(program, round_)[1])
            args = {arg for step in program for arg in own_args(step)}
            unspoken.update(args.difference(before, [found.arg for found in spot(text.tolist())]))
            before = args if follows_dialog else before
            values.update([step.value for step in program])
            most_args = max(most_args, *[len(step.args) for step in program])
    symbols = [symbol_of((sort, name)) for name in domain.attributes for sort in ("fact", "attribute")]
    symbols += [symbol_of(("relation", name)) for name in domain.relations]
    commonest = sorted(unspoken, key=lambda arg: (-unspoken[arg], arg))[:_MOST_UNSPOKEN]
    most_steps = max(earlier.most_steps, *map(len, programs_seen))
    # With these, any program can be brought to a well-typed end.
    endings = [
        Form("Find", "set"),
        *(Form("Exist", "bool", ((back, "set"),), last=True) for back in range(1, most_steps)),
    ]
    return Survey(
        _grown(earlier.forms or [Form()], sorted({*endings}.union(*programs_seen), key=repr)),
        extended(earlier.symbols or [""], symbols),
        _grown(earlier.unspoken, commonest),
        extended(earlier.concepts, [value for value in values if "=" in value]),
        most_steps,
        most_args,
        max([earlier.largest_number, *(int(value) for value in values if value.isdecimal())]),
        earlier.ranks_options,
    )


def _grown(known: Iterable[T], more: Iterable[T]) -> list[T]:
    return list(dict.fromkeys([*known, *more]))
