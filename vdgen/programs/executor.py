"""Runs stored programs on a scene."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from vdgen.errors import VdgenError, suggest
from vdgen.programs.graph import Graph
from vdgen.programs.plan import INCLUDE, Node, Values, plan_for, spell
from vdgen.programs.primitives import PRIMITIVES, Type
from vdgen.programs.trust import Trust
from vdgen.programs.typecheck import ProgramError, check_step
from vdgen.programs.world import Actual
from vdgen.scenes.domain import Domain
from vdgen.scenes.scene import Scene


class StoredStep(Protocol):
    @property
    def op(self) -> str: ...
    @property
    def inputs(self) -> Sequence[int]: ...
    @property
    def args(self) -> Sequence[str]: ...
    @property
    def refs(self) -> Sequence[Sequence[int]]: ...


class Outcome(NamedTuple):
    objects: tuple[str, ...]
    """Certainly in the set."""
    possible: tuple[str, ...]
    value: str
    """Empty for a set, or where the value is uncertain."""


Round = tuple[Sequence[Node], Values]


def recall(history: Sequence[Round], refs: Sequence[Sequence[int]]) -> tuple[Type, Any]:
    """The type and value of what some refs point at; several sets give their union."""
    found = []
    for round_, step in refs:
        if not (0 <= round_ < len(history) and 0 <= step < len(history[round_][0])):
            raise ProgramError(f"there is no step {step} in an earlier round {round_}")
        found.append((history[round_][0][step].yields, history[round_][1][step]))
    if not found or (len(found) > 1 and any(yields != "set" for yields, _ in found)):
        raise ProgramError("Include takes one ref, or several refs to sets")
    yields, value = found[0]
    for _, other in found[1:]:
        value |= other
    return yields, value


def link(program: Sequence[StoredStep], history: Sequence[Round], trust: Trust) -> tuple[tuple[Node, ...], Values]:
    """Type-check a program and look up what its Include steps yield."""
    nodes: list[Node] = []
    values: Values = []
    for step in program:
        inputs, value = tuple(step.inputs), None
        if step.op == INCLUDE:
            if inputs or step.args:
                raise ProgramError("Include takes refs only")
            yields, value = recall(history, step.refs)
        elif step.op not in PRIMITIVES:
            raise ProgramError(f"unknown operation {step.op!r}{suggest(step.op, PRIMITIVES)}")
        elif inputs and not 0 <= min(inputs) <= max(inputs) < len(nodes):
            raise ProgramError(f"{step.op} takes its inputs from earlier steps")
        else:
            yields = check_step(step.op, tuple([nodes[at].yields for at in inputs]), tuple(step.args), trust.domain)
        nodes.append(Node(step.op, inputs, yields))
        values.append(value)
    if not nodes:
        raise ProgramError("the program is empty")
    return tuple(nodes), values


class _Step(NamedTuple):
    op: str
    inputs: Sequence[int] = ()
    args: Sequence[str] = ()
    refs: Sequence[Sequence[int]] = ()


class Executor:
    """Runs a dialog's programs in order, so that each can refer to the rounds before it."""

    def __init__(self, scene: Scene, domain: Domain, trust: str | Trust = "photo") -> None:
        self.world = Actual(Graph(scene, trust if isinstance(trust, Trust) else Trust(domain, trust)))
        self._history: list[Round] = []

    def run(
        self, program: Sequence[StoredStep], singular: Iterable[int] = (), *, remember: bool = True
    ) -> list[Outcome]:
        """Each step's result. With `remember=False` the program does not count as a round.

        `singular` are the steps that the words say are one object, as a turn's mentions do. In a photo that
        matters: "the man" is taken to be the labelled one, though a count of men would be uncertain.
        """
        world = self.world
        lowered, places = _lower(program)
        nodes, values = link(lowered, self._history, world.graph.trust)
        plan = plan_for(nodes, tuple(sorted({places[step] for step in singular})))
        recalled = all(values[step] in world.alone for step in plan.includes if step in plan.ones)
        if not recalled or not plan.run(world, values, [tuple(step.args) for step in lowered]):
            raise VdgenError("a step that needs one object has none, several, or an uncertain one")
        kept, values = [nodes[at] for at in places], [values[at] for at in places]
        if remember:
            self._history.append((kept, values))
        return [
            Outcome(world.names[value], world.names[value >> world.lanes.half], "")
            if node.yields == "set"
            else Outcome((), (), spell(world, node.yields, value))
            for node, value in zip(kept, values, strict=True)
        ]


def _lower(program: Sequence[StoredStep]) -> tuple[list[StoredStep], list[int]]:
    """Give each Exclude's refs an Include of their own. Also returns where each original step went."""
    lowered: list[StoredStep] = []
    places: list[int] = []
    for step in program:
        inputs = [places[at] if 0 <= at < len(places) else -1 for at in step.inputs]
        if step.op == "Exclude" and step.refs:
            inputs.append(len(lowered))
            lowered.append(_Step(INCLUDE, refs=step.refs))
        places.append(len(lowered))
        lowered.append(_Step(step.op, inputs, step.args, step.refs))
    return lowered, places
