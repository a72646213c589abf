"""Small questions about stored programs."""

from collections.abc import Iterable

from vdgen.records.dialog import Step
from vdgen.scenes.domain import Domain
from vdgen.scenes.scene import attribute_of


def step(op: str, inputs: Iterable[int] = (), args: Iterable[str] = ()) -> Step:
    return Step(op, tuple(inputs), tuple(args), (), (), "")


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
    for name, entry in domain.attributes.items():
        if name in hidden and entry.of != "object":  # "the leftmost dog" hints at its side
            hidden.update(relation for relation, other in domain.relations.items() if other.axes)
    return frozenset(hidden)
