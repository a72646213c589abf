"""The primitives on Python sets.

A step yields Objects, a fact such as `color=red`, a Number, a bool, or None where the picture leaves it open or a
presupposition fails.
"""

from typing import NamedTuple

from tests.oracle.ontology import DERIVED, attribute_of, value_of
from tests.oracle.picture import PLURAL


class Objects(NamedTuple):
    certain: frozenset
    possible: frozenset

    @property
    def exact(self):
        return self.certain == self.possible

    @property
    def only(self):
        return min(self.certain) if self.exact and len(self.certain) == 1 else None


class Number(NamedTuple):
    least: float
    most: float


def exactly(*names):
    return Objects(frozenset(names), frozenset(names))


def answer_of(result):
    """The words of an answer, or None if there is no one answer."""
    if isinstance(result, bool):
        return "yes" if result else "no"
    if isinstance(result, Number):
        return str(result.least) if result.least == result.most else None
    return result and value_of(result)


def run(picture, program, history=(), replaced=None):
    """Each step's result. `history` holds those of earlier rounds; `replaced` overrides some steps."""
    results = []
    for index, step in enumerate(program):
        inputs = [results[each] for each in step["inputs"]] + [history[r][s] for r, s in step["refs"]]
        if replaced and index in replaced:
            results.append(replaced[index])
        elif any(each is None for each in inputs):
            results.append(None)
        else:
            results.append(_PRIMITIVES[step["op"]](picture, inputs, list(step["args"])))
    return results


def _sets_and_facts(picture, inputs, args):
    sets = [each for each in inputs if isinstance(each, Objects)]
    return sets[0] if sets else exactly(*picture.objects), args + [each for each in inputs if isinstance(each, str)]


def _find(picture, inputs, args):
    among, facts = _sets_and_facts(picture, inputs, args)
    return Objects(
        frozenset(x for x in among.certain if all(picture.has(x, fact) for fact in facts)),
        frozenset(x for x in among.possible if all(picture.has(x, fact) is not False for fact in facts)),
    )


def _filter(picture, inputs, args):
    among, facts = _sets_and_facts(picture, inputs, args)
    return Objects(
        frozenset(x for x in among.certain if all(picture.lacks(x, fact) for fact in facts)),
        frozenset(x for x in among.possible if not any(picture.has(x, fact) for fact in facts)),
    )


def _relate(picture, inputs, args):
    def holds(x, anchor):
        return picture.related(anchor, args[0], x) if "inverse" in args[1:] else picture.related(x, args[0], anchor)

    return Objects(
        frozenset(x for x in picture.objects if any(holds(x, anchor) for anchor in inputs[0].certain)),
        frozenset(x for x in picture.objects if any(holds(x, anchor) is not False for anchor in inputs[0].possible)),
    )


def _extreme(picture, inputs, args):
    among, _ = _sets_and_facts(picture, inputs, [])
    for x in among.certain:
        if all(picture.related(x, args[0], other) for other in among.possible - {x}):
            return exactly(x)
    return None


def _and(picture, inputs, args):
    return Objects(inputs[0].certain & inputs[1].certain, inputs[0].possible & inputs[1].possible)


def _or(picture, inputs, args):
    return Objects(
        frozenset().union(*(each.certain for each in inputs)), frozenset().union(*(each.possible for each in inputs))
    )


def _include(picture, inputs, args):
    return _or(picture, inputs, args) if isinstance(inputs[0], Objects) else inputs[0]


def _exclude(picture, inputs, args):
    removed = _or(picture, inputs[1:], args)
    return Objects(inputs[0].certain - removed.possible, inputs[0].possible - removed.certain)


def _count(picture, inputs, args):
    heaped = any(PLURAL in picture.objects[x]["attributes"] for x in inputs[0].possible)
    return Number(len(inputs[0].certain), float("inf") if heaped else len(inputs[0].possible))


def _exist(picture, inputs, args):
    if inputs[0].certain:
        return True
    return None if inputs[0].possible else False


def _describe(picture, inputs, args):
    ontology, attribute = picture.ontology, args[0]
    if not inputs:
        labels = [fact for fact in picture.scene["facts"] if attribute_of(fact) == attribute]
    elif inputs[0].only is None:
        return None
    elif ontology.source(attribute) in DERIVED:
        labels = [fact for fact in ontology.values(attribute) if picture.has(inputs[0].only, fact)]
    else:
        labels = picture.labels(inputs[0].only, attribute)
    # "Light" beside "brown" is no second answer, and nor is "blue" beside "dark blue".
    labels = [label for label in labels if not ontology.flagged(label, "vague")]
    best = [label for label in labels if set(labels) <= ontology.ancestors.get(label, set())]
    return best[0] if best else None


def _choose(picture, inputs, args):
    if inputs[0].only is None:
        return None
    first, second = (picture.has(inputs[0].only, fact) for fact in args)
    return {(True, False): args[0], (False, True): args[1]}.get((first, second))


def _compare(picture, inputs, args):
    first, second = inputs[::-1] if args[0] == "fewer" else inputs
    if args[0] in ("more", "fewer"):
        return True if first.least > second.most else False if first.most <= second.least else None
    if isinstance(first, str):
        ancestors = picture.ontology.ancestors
        same = True if first == second else None if first in ancestors[second] or second in ancestors[first] else False
    elif first.least > second.most or second.least > first.most:
        same = False
    else:
        same = True if first.least == first.most == second.least == second.most else None
    return same if same is None or args[0] == "same" else not same


_PRIMITIVES = {
    "Find": _find,
    "Filter": _filter,
    "Relate": _relate,
    "Extreme": _extreme,
    "And": _and,
    "Or": _or,
    "Include": _include,
    "Exclude": _exclude,
    "Count": _count,
    "Exist": _exist,
    "Describe": _describe,
    "Choose": _choose,
    "Compare": _compare,
}
