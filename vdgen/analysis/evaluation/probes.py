"""Questions whose answers follow from a turn and its answer. The executor confirms each answer on the scene."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from vdgen.analysis.evaluation.phrasing import Context, Phrasing, Unsayable, number_words
from vdgen.analysis.evaluation.programs import singular_steps, step
from vdgen.errors import VdgenError
from vdgen.programs.executor import Executor
from vdgen.records.dialog import Step, Turn
from vdgen.scenes.scene import attribute_of, value_of

_RIVALS_TRIED = 4
_OTHER_ANSWER = {"yes": "no", "no": "yes"}


class Probe(NamedTuple):
    name: str
    question: str
    answer: str
    answer_type: str


class _Entailed(NamedTuple):
    name: str
    steps: list[Step]
    """These replace the turn's last step."""
    value: str


def probes(turn: Turn, context: Context, executor: Executor) -> list[Probe]:
    """The executor must have run the rounds before the turn."""
    phrasing = Phrasing(context, turn.program, turn.mentions)
    found: dict[str, Probe] = {}
    with suppress(Unsayable):
        found |= {probe.name: probe for probe in _numeric(turn, phrasing)}
    for name, steps, value in _entailed(turn, phrasing, context):
        program = [*turn.program[:-1], *steps]
        with suppress(Unsayable, VdgenError):
            if (
                name not in found
                and executor.run(program, singular_steps(turn.mentions), remember=False)[-1].value == value
            ):
                question = Phrasing(context, program, turn.mentions).question()
                answer_type = attribute_of(value) if "=" in value else "count" if value.isdigit() else "bool"
                found[name] = Probe(name, question, value_of(value) or value, answer_type)
    return list(found.values())


def _numeric(turn: Turn, phrasing: Phrasing) -> Iterator[Probe]:
    """Comparisons with a constant, which no operation makes. They hold by arithmetic."""
    last = turn.program[-1]
    if last.op == "Count":
        plural = turn.answer != "1"
        verb, things = "Are" if plural else "Is", phrasing.things(last.inputs[0], plural)
        if turn.answer == "0":
            yield Probe("none", f"Is it true that there are no {things}?", "yes", "bool")
        else:
            yield Probe("exactly", f"{verb} there exactly {number_words(turn.answer)} {things}?", "yes", "bool")
            yield Probe("more", f"{verb} there more than {number_words(turn.answer)} {things}?", "no", "bool")
    elif last.op == "Exist" and turn.answer == "yes" and phrasing.subject_of(last.inputs[0]) is None:
        yield Probe("none", f"Is it true that there are no {phrasing.things(last.inputs[0], True)}?", "no", "bool")


def _entailed(turn: Turn, phrasing: Phrasing, context: Context) -> Iterator[_Entailed]:
    program, domain = turn.program, context.lexicon.domain
    last, here = program[-1], len(program) - 1

    def test(op: str, inputs: list[int], args: list[str]) -> list[Step]:
        return [step(op, inputs, args), step("Exist", [here])]

    if last.op in ("Describe", "Choose") and last.inputs:
        yield _Entailed("confirm", test("Find", [*last.inputs], [last.value]), "yes")
        for rival in last.args if last.op == "Choose" else _rivals(turn, context):
            yield _Entailed("deny", test("Find", [*last.inputs], [rival]), "no")
    elif last.op == "Count":
        yield _Entailed("any", [step("Exist", last.inputs)], "no" if turn.answer == "0" else "yes")
    elif last.op == "Compare":
        turned = {"same": "different", "different": "same", "more": "fewer", "fewer": "more"}[last.args[0]]
        answer = turn.answer if turned in ("more", "fewer") else _OTHER_ANSWER[turn.answer]
        yield _Entailed("converse", [step("Compare", last.inputs[::-1], [turned])], answer)
    elif last.op == "Exist" and (subject := phrasing.subject_of(last.inputs[0])) is None:
        yield _Entailed("count", [step("Count", last.inputs)], "0")  # confirmed only after a "no"
    elif last.op == "Exist" and subject is not None:
        tested = program[last.inputs[0]]
        others = [program[given] for given in tested.inputs if given != subject]
        facts = [*tested.args, *(other.value for other in others if other.op == "Include" and other.value)]
        if tested.op == "Find" and len(facts) == len(tested.args) + len(others) == 1:
            if turn.answer == "yes":
                yield _Entailed("ask", [step("Describe", [subject], [attribute_of(facts[0])])], facts[0])
            else:
                yield _Entailed("negation", test("Filter", [subject], facts), "yes")
        elif tested.op == "And" and others[0].op == "Relate" and others[0].inputs[0] in phrasing.singular:
            (anchor,), (relation, *inverse) = others[0].inputs, others[0].args
            if opposite := domain.relations[relation].opposite:
                turned_round = step("Relate", [subject], [opposite, *inverse])
                steps = [turned_round, step("And", [anchor, here]), step("Exist", [here + 1])]
                yield _Entailed("converse", steps, turn.answer)


def _rivals(turn: Turn, context: Context) -> list[str]:
    """A few values of the answer's kind that it rules out, the same on every run."""
    domain, fact = context.lexicon.domain, turn.program[-1].value
    if not domain.attributes[attribute_of(fact)].exclusive:
        return []
    kin = [
        other
        for other in domain.facts[attribute_of(fact)]
        if domain.values[other].parents == domain.values[fact].parents
        and domain.is_specific(other)
        and other not in domain.may_be[fact]
    ]
    return sorted(kin, key=lambda other: crc32(f"{turn.question}{other}".encode()))[:_RIVALS_TRIED]
