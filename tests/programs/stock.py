"""Scenes and programs for the engine's tests."""

from functools import cache
from typing import NamedTuple

import msgspec
from hypothesis import strategies as st

from tests.oracle import executor as naive
from tests.oracle.ontology import attribute_of, ontology_of
from vdgen.programs.trust import Trust
from vdgen.scenes.domain import load_domain
from vdgen.scenes.scene import Scene

# Prime sizes keep whole-pixel boxes from lying exactly on a margin.
WIDTH, HEIGHT = 487, 331


class Step(NamedTuple):
    op: str
    inputs: tuple = ()
    args: tuple = ()
    refs: tuple = ()


class Words(NamedTuple):
    """What random scenes and programs are made of."""

    domain: str
    labels: dict
    """For each attribute, the lists of values that an object may have."""
    edges: tuple
    facts: tuple
    relations: tuple
    directions: tuple


def _each(*values):
    return [[value] for value in values]


_SPATIAL = ("left", "right", "front", "behind")
_CLEVR = {
    "size": _each("small", "large"),
    "color": _each("red", "blue", "gray"),
    "material": _each("metal", "rubber"),
    "shape": _each("cube", "sphere", "cylinder"),
}
CLEVR = Words(
    "clevr", _CLEVR, (), tuple(f"{name}={each[0]}" for name in _CLEVR for each in _CLEVR[name]), _SPATIAL, _SPATIAL
)
_ASKED = ("name=zebra", "name=bus", "name=laptop", "name=animal", "name=vehicle", "color=red", "color=blue")
TIDY_GQA = Words(
    "gqa",
    {"color": [[], *_each("red", "blue")], "name": _each("zebra", "elephant", "bus", "laptop")},
    ("on",),
    _ASKED,
    ("left", "right", "higher", "on"),
    ("left", "right", "largest"),
)
MESSY_GQA = Words(
    "gqa",
    {
        "color": [[], [], ["red", "blue"], *_each("red", "orange", "blue", "dark blue")],
        "name": _each("zebra", "animal", "bus", "man", "person", "skier", "shirt", "laptop", "sky", "gizmo"),
        "number": [[], [], [], ["plural"]],
        "other": [[], [], [], ["zany"]],
    },
    ("on", "sitting on", "wearing", "holding", "next to", "frobbing"),
    (*_ASKED, "name=man", "name=person", "name=shirt", "color=dark blue", "side=left", "level=top"),
    ("left", "right", "on", "wearing", "holding", "next to"),
    ("left", "right", "largest"),
)


@cache
def trust_of(domain, setting="photo"):
    return Trust(load_domain(domain), setting)


def ontology(domain):
    return ontology_of(trust_of(domain).domain.source.text)


def typed(scene):
    return msgspec.convert(scene, Scene)


def plain_scene(objects, edges=(), facts=()):
    """Objects are (attributes, box, position), and are numbered from 0."""
    return {
        "id": "scene",
        "split": "train",
        "image": "scene.png",
        "width": WIDTH,
        "height": HEIGHT,
        "facts": list(facts),
        "objects": [
            {"id": str(index), "attributes": list(attributes), "box": list(box), "position": list(position)}
            for index, (attributes, box, position) in enumerate(objects)
        ],
        "relations": [{"subject": str(one), "relation": word, "object": str(other)} for one, word, other in edges],
    }


@st.composite
def scenes(draw, words):
    random, objects = draw(st.randoms(use_true_random=True)), []
    for _ in range(draw(st.integers(1, 14))):
        attributes = [f"{name}={value}" for name, options in words.labels.items() for value in random.choice(options)]
        size = [random.uniform(12, 170), random.uniform(12, 170)]
        box = [random.uniform(0, WIDTH - size[0]), random.uniform(0, HEIGHT - size[1]), *size]
        # Positions mostly follow the pixels, as a camera's do, and often fall within a margin.
        position = [(box[0] + size[0] / 2) / WIDTH * 6 - 3 + random.uniform(-0.4, 0.4), random.uniform(-3, 3), 0.35]
        objects.append((attributes, box, position if words.domain == "clevr" else []))
    pairs = [random.sample(range(len(objects)), 2) for _ in range(len(objects) - 1 if words.edges else 0)]
    edges = dict.fromkeys((one, random.choice(words.edges), other) for one, other in pairs)
    return plain_scene(objects, edges, ["location=outdoors"] if words.domain == "gqa" else [])


def random_step(random, words, results, history=()):
    """A well-typed next step, given the naive results of the steps and rounds before it."""

    def having(kind):
        return [index for index, result in enumerate(results) if isinstance(result, kind)]

    def some(options, least, most):
        return tuple(random.choices(options, k=random.randint(least, most))) if options else ()

    sets, concepts, numbers = having(naive.Objects), having(str), having(naive.Number)
    concepts = [index for index in concepts if not results[index].startswith("location")]
    earlier = [((number, index), each) for number, round_ in enumerate(history) for index, each in enumerate(round_)]
    set_refs = [ref for ref, each in earlier if isinstance(each, naive.Objects)]
    options = [
        Step("Find", (), some(words.facts, 0, 2)),
        Step("Find", some(sets, 0, 1) + some(concepts, 0, 2), some(words.facts, 0, 1)),
        Step("Extreme", some(sets, 0, 1), some(words.directions, 1, 1)),
    ]
    if sets:
        singles = [index for index in sets if results[index].only] or sets
        rivals = random.sample([fact for fact in words.facts if fact.startswith("color")], 2)
        options += [
            Step("Filter", some(sets, 1, 1) + some(concepts, 0, 1), some(words.facts, 0, 2)),
            Step("Relate", some(random.choice([sets, singles]), 1, 1), some(words.relations, 1, 1)),
            Step("Relate", some(sets, 1, 1), (random.choice(words.relations), "inverse")),
            Step(random.choice(["And", "Or"]), some(sets, 2, 2)),
            Step("Exclude", some(sets, 1, 3), (), some(set_refs, 0, 2)),
            Step("Count", some(sets, 1, 1)),
            Step("Exist", some(sets, 1, 1)),
            Step("Describe", some(singles, 1, 1), (attribute_of(random.choice(words.facts)),)),
            Step("Choose", some(singles, 1, 1), tuple(rivals)),
        ]
    if words.domain == "gqa" and random.random() < 0.2:
        options.append(Step("Describe", (), ("location",)))
    if concepts:
        first = random.choice(concepts)
        second = random.choice([x for x in concepts if attribute_of(results[x]) == attribute_of(results[first])])
        options.append(Step("Compare", (first, second), some(["same", "different"], 1, 1)))
    if numbers:
        options.append(Step("Compare", some(numbers, 2, 2), some(["same", "different", "more", "fewer"], 1, 1)))
    if earlier:
        options.append(Step("Include", refs=(random.choice(earlier)[0],)))
    if set_refs:
        options.append(Step("Include", refs=some(set_refs, 2, 3)))
    return random.choice(options)


def run_naively(picture, program, history=()):
    return naive.run(picture, [step._asdict() for step in program], history)
