"""A program as the parser writes it: for each step, a form and its args."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from vdgen.learning.data.sources import TaughtStep
from vdgen.programs.plan import INCLUDE
from vdgen.programs.primitives import PRIMITIVES, Type
from vdgen.programs.typecheck import KEYWORDS
from vdgen.scenes.scene import attribute_of

Sort = Literal["", "fact", "attribute", "relation", "direction"]
Arg = tuple[str, str]
"""`fact`, `attribute` or `relation`, and its name."""

OPS = (
    *("", INCLUDE, "Find", "Filter", "Relate", "Extreme", "And", "Or", "Exclude"),
    *("Count", "Exist", "Describe", "Choose", "Compare"),
)
TYPES = ("", "set", "concept", "number", "bool")
_SORTS: dict[str, Sort] = {"Relate": "relation", "Extreme": "direction", "Describe": "attribute"}


class Form(Struct, frozen=True, array_like=True):
    """All of a step but its facts, attribute or relation. The default stands for no step."""

    op: str = ""
    yields: Type | Literal[""] = ""
    inputs: tuple[tuple[int, Type], ...] = ()
    """How many steps back each lies, and its type."""
    keyword: str = ""
    sort: Sort = ""
    """Of its args. An Include's are its cue: the facts in "that red cube", or the attribute in "that color"."""
    single: bool = False
    """Whether a phrase singles out the one object that it yields."""
    several: bool = False
    """Whether it has several refs."""
    last: bool = False

    def arg_range(self, most: int) -> tuple[int, int]:
        if self.op == "Choose":
            return 2, 2
        if self.sort == "fact":
            return int(self.op != INCLUDE), most
        return (1, 1) if self.sort else (0, 0)


class _Shape(NamedTuple):
    op: str
    yields: Type
    inputs: tuple[int, ...]
    keyword: str
    has_args: bool
    single: bool
    several: bool
    start: int


def arrange(program: Sequence[TaughtStep], round_: int = 1) -> tuple[tuple[int, ...], tuple[Form, ...]]:
    """The stored steps in the order that the parser writes them, and their forms.

    Authors order a compound's steps as they like, which the words do not show. So inputs that commute are put in order
    of their structure, and then of their place in the text.
    """
    return _arranged(tuple(map(_shape, program)), round_ > 0)


def own_args(step: TaughtStep) -> list[Arg]:
    if step.op == INCLUDE:
        return [("attribute", attribute_of(step.value))] if "=" in step.value else []
    if step.op in _SORTS:
        return [("attribute" if step.op == "Describe" else "relation", step.args[0])]
    return [] if step.op == "Compare" else [("fact", fact) for fact in step.args]


def commutes_from(op: str, args: Sequence[str]) -> int | None:
    """The first of the inputs whose order does not matter."""
    return None if op not in PRIMITIVES or "more" in args or "fewer" in args else PRIMITIVES[op].commutes_from


def _shape(step: TaughtStep) -> tuple[Any, ...]:
    op, args, value = step.op, step.args, step.value
    if op == INCLUDE:
        yields = "concept" if "=" in value else "number" if value.isdecimal() else "bool" if value else "set"
    else:
        yields = PRIMITIVES[op].yields
    keyword = args[-1] if (op == "Compare" or len(args) > 1) and args[-1] in KEYWORDS else ""
    start = step.phrase[0] if step.phrase else -1
    single = start >= 0 and len(step.objects) == 1
    return op, yields, step.inputs, keyword, bool(args), single, len(step.refs) > 1, start


@lru_cache(maxsize=30_000)
def _arranged(plain: tuple[tuple[Any, ...], ...], asks: bool) -> tuple[tuple[int, ...], tuple[Form, ...]]:
    shapes = [_Shape(*shape) for shape in plain]
    if asks and shapes[-1].op == "Exist" and shapes[tested := shapes[-1].inputs[0]].op != INCLUDE:
        # "Is there a horse?" singles one out only if the answer is yes, which the parser cannot know.
        shapes[tested] = shapes[tested]._replace(single=False)
    shapes = list(map(_recalled, shapes))
    keys: list[tuple[Any, ...]] = []
    inputs: list[list[int]] = []
    for shape in shapes:
        given = list(shape.inputs)
        if (first := commutes_from(shape.op, [shape.keyword])) is not None:
            given[first:] = sorted(given[first:], key=keys.__getitem__)
        inputs.append(given)
        structure = (TYPES.index(shape.yields), shape.op, shape.single, [keys[at][0] for at in given])
        keys.append((structure, max([shape.start, *(keys[at][1] for at in given)])))

    def post_order(at: int) -> list[int]:
        return [*(step for given in inputs[at] for step in post_order(given)), at]

    order = tuple(dict.fromkeys(post_order(len(shapes) - 1)))
    forms = []
    for place, at in enumerate(order):
        shape = shapes[at]
        wiring = tuple((place - order.index(given), shapes[given].yields) for given in inputs[at])
        last = at == order[-1]
        forms.append(Form(*shape[:2], wiring, shape.keyword, _sort(shape), shape.single, shape.several, last))
    return order, tuple(forms)


def _recalled(shape: _Shape) -> _Shape:
    """Only the memory can tell whether "the cube" is new, so the parser writes an Include either way."""
    return shape._replace(op=INCLUDE) if shape.op == "Find" and shape.single and not shape.inputs else shape


def _sort(shape: _Shape) -> Sort:
    if shape.op == INCLUDE:
        return "fact" if shape.yields == "set" else "attribute" if shape.yields == "concept" else ""
    return _SORTS.get(shape.op, "fact" if shape.has_args and shape.op != "Compare" else "")
