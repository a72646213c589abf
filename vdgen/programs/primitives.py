"""The operations of a program, each written once for any number of lanes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from vdgen.programs.world import Concept, World

Type = Literal["set", "concept", "number", "bool"]
Args = tuple[str, ...]
Run = Callable[[World, Sequence[Any], Args], Any]


@dataclass(frozen=True)
class Primitive:
    name: str
    run: Run
    inputs: re.Pattern[str]
    """Matches the input types, each followed by a space."""
    args: re.Pattern[str]
    """Matches the sorts of the args in the same way: fact, attribute, relation, direction or a keyword."""
    yields: Type
    usage: str
    one_input: tuple[int, ...] = ()
    """The inputs that must be exactly one object."""
    yields_one: bool = False
    commutes_from: int | None = None
    """The first of the inputs whose order does not matter."""


PRIMITIVES: dict[str, Primitive] = {}


def _primitive(inputs: str, args: str, yields: Type, usage: str, **traits: Any) -> Callable[[Run], Run]:
    def register(run: Run) -> Run:
        name = run.__name__.rstrip("_").capitalize()
        PRIMITIVES[name] = Primitive(name, run, re.compile(inputs), re.compile(args), yields, usage, **traits)
        return run

    return register


@_primitive("(set )?(concept )*", "(fact )*", "set", "at most one set, then concepts and facts", commutes_from=0)
def find(world: World, inputs: Sequence[Any], args: Args) -> int:
    found = world.matching[args]
    for given in inputs:
        found &= world.holders(given) if type(given) is Concept else given
    return found


@_primitive("set (concept )*", "(fact )*", "set", "a set, then concepts and facts", commutes_from=1)
def filter_(world: World, inputs: Sequence[Any], args: Args) -> int:
    found: int = inputs[0]
    for fact in args:
        found &= world.lacking[fact]
    for concept in inputs[1:]:
        found = world.lanes.minus(found, world.holders(concept))
        if world.graph.trust.closed and concept.fact:
            found &= world.valued[world.graph.trust.attribute[concept.fact]]
    return found


@_primitive("set ", "relation (inverse )?", "set", "a set, a relation and optionally `inverse`")
def relate(world: World, inputs: Sequence[Any], args: Args) -> int:
    return world.related[inputs[0], args]


@_primitive("(set )?", "direction ", "set", "at most one set, then a direction", yields_one=True)
def extreme(world: World, inputs: Sequence[Any], args: Args) -> int:
    among: int = inputs[0] if inputs else world.everything
    return world.lanes.minus(among, world.related[among & world.seen, (args[0], "inverse")])


@_primitive("set set ", "", "set", "two sets", commutes_from=0)
def and_(world: World, inputs: Sequence[int], args: Args) -> int:
    return inputs[0] & inputs[1]


@_primitive("set set ", "", "set", "two sets", commutes_from=0)
def or_(world: World, inputs: Sequence[int], args: Args) -> int:
    return inputs[0] | inputs[1]


@_primitive("(set )+", "", "set", "a set, then the sets to remove", commutes_from=1)
def exclude(world: World, inputs: Sequence[int], args: Args) -> int:
    found = inputs[0]
    for removed in inputs[1:]:
        found = world.lanes.minus(found, removed)
    return found


@_primitive("set ", "", "number", "one set")
def count(world: World, inputs: Sequence[int], args: Args) -> int:
    counted, lanes = inputs[0], world.lanes
    if vague := counted & world.uncountable:
        counted |= lanes.any(vague) * world.graph.unseen  # a box of "cones" hides an unknown number
    return lanes.count(counted)


@_primitive("set ", "", "bool", "one set")
def exist(world: World, inputs: Sequence[int], args: Args) -> int:
    return world.lanes.any(inputs[0])


@_primitive("(set )?", "attribute ", "concept", "one object (none for the scene) and an attribute", one_input=(0,))
def describe(world: World, inputs: Sequence[int], args: Args) -> Concept:
    return world.described[inputs[0], args[0]] if inputs else world.scene_concept(args[0])


@_primitive("set ", "fact fact ", "concept", "one object and two facts", one_input=(0,))
def choose(world: World, inputs: Sequence[int], args: Args) -> Concept:
    subject, any_ = inputs[0], world.lanes.any
    holds = {}
    for fact, other in (args, args[::-1]):
        if flags := any_(subject & world.has[fact]) & any_(subject & world.lacking[other]) & world.lanes.ones:
            holds[fact] = flags
    return Concept(holds)


@_primitive(
    "concept concept |number number ",
    "(same|different|more|fewer) ",
    "bool",
    "two concepts or two numbers, then same, different, more or fewer",
    commutes_from=0,
)
def compare(world: World, inputs: Sequence[Any], args: Args) -> int:
    first, second = inputs
    lanes = world.lanes
    if type(first) is Concept:
        true = false = 0
        for fact, flags in first.flags.items():
            true |= flags & second.flags.get(fact, 0)
            false |= flags & unlike(world, second, fact)
    else:
        known = lanes.ones ^ lanes.either(first ^ lanes.swap(first) | second ^ lanes.swap(second))
        if args[0] == "more":
            true = lanes.greater(first, second) & known
        elif args[0] == "fewer":
            true = lanes.greater(second, first) & known
        else:
            true = known & ~lanes.any(first ^ second)
        false = known ^ true
    if args[0] == "different":
        true, false = false, true
    return true | (lanes.ones ^ false) << lanes.half


def unlike(world: World, concept: Concept, fact: str) -> int:
    """Flags for the lanes where the concept is known and nobody would confuse it with this fact."""
    alike = world.domain.may_be[fact]
    return sum([flags for other, flags in concept.flags.items() if other not in alike])
