"""Builds, runs and inspects stored programs."""

from collections.abc import Iterable

from vdgen.records.dialog import Mention, Step
from vdgen.scenes.domain import Domain
from vdgen.scenes.domain_file import DERIVED
from vdgen.scenes.scene import attribute_of


def step(op: str, inputs: Iterable[int] = (), args: Iterable[str] = ()) -> Step:
    return Step(op, tuple(inputs), tuple(args), (), (), "")


def singular_steps(mentions: Iterable[Mention]) -> set[int]:
    return {mention.step for mention in mentions if len(mention.objects) == 1}


def restrictions(program: list[Step], at: int) -> list[Step]:
    """A step, then those that hold of everything it yields."""
    own = program[at]
    inputs = own.inputs if own.op in ("Find", "And") else ()
    if own.op in ("Filter", "Exclude", "Extreme"):
        inputs = own.inputs[:1]
    return [own, *(found for given in inputs for found in restrictions(program, given))]


def at_stake(program: list[Step], at: int, domain: Domain) -> frozenset[str]:
    """What a description of a step's objects could give away: the attributes tested of them, and every relation."""
    relations = {own.args[0] for own in program if own.op in ("Relate", "Extreme")}
    hidden = relations | {domain.relations[name].opposite for name in relations}
    reached = {at}
    for position, own in enumerate(program):
        sources = own.inputs[:1] if own.op == "Exclude" else own.inputs
        if own.op in ("Relate", "Count", "Exist", "Compare") or reached.isdisjoint(sources):
            continue
        tests = [own, *restrictions(program, position), *(program[given] for given in own.inputs)]
        hidden.update(attribute_of(fact) for test in tests for fact in (*test.args, test.value))
        if own.op != "Describe":
            reached.add(position)
    return frozenset(hidden).union(*(_hints(name, domain) for name in hidden if name in domain.attributes))


def _hints(attribute: str, domain: Domain) -> set[str]:
    """ "The leftmost dog" hints at its side, and "the one sitting on the bench" at its pose."""
    entry = domain.attributes[attribute]
    hints = {name for name in domain.relations if name.split()[0] in entry.values}
    if entry.of in DERIVED:
        vertical = entry.of == "level"
        hints |= {name for name, other in domain.attributes.items() if other.of == "side" and not vertical}
        for name, relation in domain.relations.items():
            if any((axis.measure in ("box_y", "z")) == vertical for axis in relation.axes):
                hints.add(name)
    return hints
