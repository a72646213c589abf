"""Promise 3: a dependency is needed when another referent fits the same words and changes the answer."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any, NamedTuple

from vdgen.language.program import Program
from vdgen.programs.lanes import indices
from vdgen.programs.plan import Plan, Values
from vdgen.programs.world import Actual
from vdgen.promises.reading import Reading, Reference
from vdgen.records.dialog import Dependency, DependencyKind

_OBJECTS = ("object", "other")
MAX_PAIRS = 8
"""Rival groups are all that the words fit, the group with one more or one fewer, and pairs among this many."""


class Borrowing(NamedTuple):
    """What an ellipsis takes from the question before it."""

    steps: tuple[int, ...]
    needed: bool

    @classmethod
    def of(cls, program: Program, borrowed: Iterable[str]) -> "Borrowing":
        """Another operation or attribute fits "And the cube?" as well, but "And its color?" can mean only one thing."""
        plan, steps = program.plan, {program.slots[name].step for name in borrowed}
        asks_by_name = plan.final.op == "Describe" and not steps and not isinstance(program.parts[-1][0], str)
        return cls(tuple(sorted({*steps, plan.last})), not asks_by_name)

    def at(self, round_: int) -> Dependency:
        return Dependency(round_, "ellipsis", self.steps, self.needed)


def is_needed(world: Actual, reading: Reading, step: int) -> bool | None:
    """None if no other referent changes the answer, but one leaves it, or a presupposition, uncertain."""
    plan, args, values = reading.plan, reading.args, reading.values.copy()
    reference, given = reading.references[step], values[-1]
    own = reference.value
    found: bool | None = False
    for rival in world.singles[reference.fits] if reference.sort in _OBJECTS else _rivals(world, reference):
        if rival != own:
            values[step] = rival
            if plan.run(world, values, args, step) and values[-1] != given:
                answer = plan.answer(world, values)
                if answer == reading.answer or (not answer and plan.final.op == "Choose"):  # neither option holds
                    continue
                truly = plan.presupposes_truly(world, values)
                if truly and answer:
                    return True
                if truly or plan.presupposes_truly(world, _at_most(world, plan, values)):
                    found = None
    return found


def _at_most(world: Actual, plan: Plan, values: Values) -> Values:
    """With every object that is within a margin counted in."""
    half, both = world.lanes.half, world.lanes.both
    return [
        (value >> half) * both if node.yields == "set" else value
        for node, value in zip(plan.nodes, values, strict=True)
    ]


def dependencies(reading: Reading, needed: dict[int, bool | None]) -> list[Dependency]:
    found = []
    for step, reference in reading.references.items():
        kind: DependencyKind = "concept" if reference.sort in ("value", "number") else "entity"
        last = -1
        for round_, _ in reference.refs:
            if round_ != last:
                found.append(Dependency(last := round_, kind, (step,), bool(needed[step])))
    return found


def _rivals(world: Actual, reference: Reference) -> Iterator[Any]:
    graph, both = world.graph, world.lanes.both
    fits, own = reference.fits & graph.objects, reference.value
    if reference.sort == "value":
        for fact in graph.holders(reference.key[0]):
            if fact != own.fact:
                yield world.concept[fact]
    elif reference.sort == "number":
        for number in (0, graph.size, *range(1, graph.size)):
            yield number * both
    else:
        members = [1 << index for index in indices(fits)]
        own &= graph.objects
        for group in (fits, *(own ^ member for member in members)):
            if group != own and group & group - 1:
                yield group * both
        for first, second in combinations(members[:MAX_PAIRS], 2):
            yield (first | second) * both
