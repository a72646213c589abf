"""A program's wiring, compiled once, with the presuppositions that it carries."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from typing import Any, NamedTuple

from vdgen.programs.primitives import PRIMITIVES, Args, Run, Type
from vdgen.programs.world import Actual, World

INCLUDE = "Include"
Values = list[Any]
Guard = Callable[[World, Values], int]
"""Returns bits in the lanes where a presupposition fails."""


class Node(NamedTuple):
    op: str
    inputs: tuple[int, ...]
    yields: Type


class Instruction(NamedTuple):
    step: int
    run: Run
    fetch: Callable[[Values], Sequence[Any]]
    one: bool


class Plan:
    """`mentioned` are the steps that a singular phrase denotes. Include steps get their values from the caller."""

    def __init__(self, nodes: tuple[Node, ...], mentioned: tuple[int, ...]) -> None:
        self.nodes = nodes
        self.mentioned = mentioned
        self.last = len(nodes) - 1
        self.final = nodes[-1]
        self._answers = None if self.final.yields == "concept" else self.final.yields
        self.includes = tuple(step for step, node in enumerate(nodes) if node.op == INCLUDE)
        self.ones = set(mentioned)
        for step, node in enumerate(nodes):
            if primitive := PRIMITIVES.get(node.op):
                self.ones.update(node.inputs[at] for at in primitive.one_input if at < len(node.inputs))
                self.ones.update([step] if primitive.yields_one else [])
        self.instructions = tuple(
            Instruction(step, PRIMITIVES[node.op].run, _fetcher(node.inputs), step in self.ones)
            for step, node in enumerate(nodes)
            if node.op != INCLUDE
        )
        self.downstream = {step: self._downstream(step) for step in self.includes}
        """For each Include, the instructions that its value reaches."""
        self._presuppositions = dict(self._presupposed())
        self.guards = self._presuppositions | dict(self._tidy())
        """What must hold for the question to be asked, each with the description of its failure."""
        self.stating = [self._stating(step) for step in range(len(nodes))]
        """For each step, the Find and Include steps whose facts hold of all that it yields."""
        self.speaking = tuple(
            step
            for step, node in enumerate(nodes)
            if node.op in ("Find", "Filter", "Choose") or (node.op == "Describe" and step != self.last)
        )
        """The steps whose args bring up an attribute or its values, other than by asking for it."""
        self.presupposed_values = tuple(step for step, node in enumerate(nodes[:-1]) if node.op == "Describe")
        self.counted = tuple(node.inputs[0] for node in nodes if node.op == "Count")
        self.subject = self._subject()
        """The object that the answer is a fact about, if any."""

    def run(self, world: Actual, values: Values, args: Sequence[Args], changed: int | None = None) -> bool:
        """Fill in the values, or update them after one Include changed.

        False if a step that needs one object does not certainly have it.
        """
        for step, run, fetch, one in self.instructions if changed is None else self.downstream[changed]:
            value = run(world, fetch(values), args[step])
            if one and (value := world.alone.get(value)) is None:
                return False
            values[step] = value
        return True

    def unmet(self, world: Actual, values: Values) -> str:
        """The first guard that fails, other than those that `run` checks."""
        for guard, description in self.guards.items():
            if guard(world, values):
                return description
        return ""

    def presupposes_truly(self, world: Actual, values: Values) -> bool:
        return not self._presuppositions or not any(guard(world, values) for guard in self._presuppositions)

    def answer(self, world: Actual, values: Values) -> str:
        """Empty unless the answer is certain."""
        if self._answers is None:
            return world.graph.trust.word[values[-1].fact]
        return world.answers[self._answers].get(values[-1], "")

    def _downstream(self, include: int) -> tuple[Instruction, ...]:
        reached = {include}
        for step, node in enumerate(self.nodes):
            reached.update([step] if reached.intersection(node.inputs) else [])
        return tuple(instruction for instruction in self.instructions if instruction.step in reached)

    def consumer(self, step: int) -> int | None:
        return next((later for later, node in enumerate(self.nodes) if step in node.inputs), None)

    def _presupposed(self) -> Iterable[tuple[Guard, str]]:
        for first, second in combinations(self.mentioned, 2):
            yield _apart(first, second), "two phrases denote the same object"
        for node in self.nodes:
            if node.op == "Extreme" and node.inputs:
                yield _several(node.inputs[0]), "a superlative has nothing to compare with"
            for removed in node.inputs[1:] if node.op == "Exclude" else ():
                if removed in self.ones or removed in self.includes:
                    yield _within(removed, node.inputs[0]), "'other' leaves out something that is not one"

    def _tidy(self) -> Iterable[tuple[Guard, str]]:
        """Cases that have an answer, but where a reader would hesitate or find the question silly."""
        for step, node in enumerate(self.nodes):
            anchors = [self.nodes[given].inputs[0] for given in node.inputs if self.nodes[given].op == "Relate"]
            outcome = self._outcome(step)
            if node.op == "Filter" and step in self.ones:
                yield _several(node.inputs[0]), "the negation rules nothing out"
            elif node.op == "Filter":
                yield _some(node.inputs[0]), "there is nothing to filter"
            elif node.op == "Exclude" or (node.op == "Or" and outcome != step):
                for anchor in anchors:
                    yield _apart(anchor, outcome), "it is unclear whether the anchor counts"
            elif node.op == "Relate" and node.inputs[0] in self.includes and node.inputs[0] not in self.ones:
                yield _apart(node.inputs[0], outcome), "it is unclear whether the anchors count"
            elif node.op == "Describe" and node.inputs and outcome != step:
                yield _apart(node.inputs[0], outcome), "it is unclear whether an object counts as like itself"

    def _outcome(self, step: int) -> int:
        """The last set in the chain that a step feeds."""
        later = self.consumer(step)
        if later is None or step in self.ones or self.nodes[later].yields != "set":
            return step
        return self._outcome(later)

    def _stating(self, step: int) -> tuple[int, ...]:
        op, inputs, _ = self.nodes[step]
        if op == INCLUDE:
            return (step,)
        if op == "Find":
            return (*(source for given in inputs for source in self._stating(given)), step)
        if op == "And":
            return (*self._stating(inputs[0]), *self._stating(inputs[1]))
        return self._stating(inputs[0]) if op in ("Filter", "Exclude", "Extreme") and inputs else ()

    def _subject(self) -> int | None:
        op, inputs, _ = self.final
        if op in ("Describe", "Choose"):
            return inputs[0] if inputs and inputs[0] in self.mentioned else None
        if op == "Exist" and inputs[0] in self.mentioned:
            return inputs[0]
        if op == "Exist" and (tested := self.nodes[inputs[0]]).op in ("Find", "Filter", "And"):
            return next((given for given in tested.inputs if given in self.mentioned), None)
        return None


@lru_cache(maxsize=4096)
def plan_for(nodes: tuple[Node, ...], mentioned: tuple[int, ...]) -> Plan:
    return Plan(nodes, mentioned)


def spell(world: Actual, yields: Type, value: Any) -> str:
    """A concept, number or yes/no as a dataset stores it; empty for a set or where it is uncertain."""
    if yields == "set":
        return ""
    if yields == "concept":
        fact: str = value.fact
        return fact
    return world.spelled[yields].get(value, "")


def _fetcher(inputs: tuple[int, ...]) -> Callable[[Values], Sequence[Any]]:
    if len(inputs) > 1:
        return itemgetter(*inputs)
    return itemgetter(slice(inputs[0], inputs[0] + 1) if inputs else slice(0))


def _apart(first: int, second: int) -> Guard:
    return lambda world, values: values[first] & values[second]


def _within(part: int, whole: int) -> Guard:
    return lambda world, values: values[part] & ~values[whole]


def _some(step: int) -> Guard:
    return lambda world, values: world.lanes.ones & ~world.lanes.any(values[step])


def _several(step: int) -> Guard:
    def guard(world: World, values: Values) -> int:
        lanes = world.lanes
        # Something too small to ask about still shows that there are several.
        found = values[step] & lanes.low | values[step] >> lanes.half & world.faint
        return lanes.ones ^ lanes.any(found & found - lanes.any(found))

    return guard
