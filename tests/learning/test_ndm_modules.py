"""NDM's modules against the symbolic engine, on random programs that run side by side in one batch."""

import random
from collections import Counter
from importlib.resources import files
from itertools import islice

import pytest
import torch

from vdgen.errors import VdgenError
from vdgen.learning.data.collate import _images
from vdgen.learning.data.sources import TaughtStep
from vdgen.learning.ndm import sparing
from vdgen.learning.ndm.forms import OPS, Form, arrange, own_args
from vdgen.learning.ndm.grammar import Grammar, Steps
from vdgen.learning.ndm.modules import Modules, Perception, inputs_of
from vdgen.learning.ndm.sight import Sight
from vdgen.learning.ndm.survey import Survey
from vdgen.learning.setup import Setup
from vdgen.learning.visual.regions import SceneGraphs
from vdgen.programs.executor import Executor
from vdgen.programs.primitives import PRIMITIVES
from vdgen.scenes.domain import load_domain
from vdgen.scenes.read import read_scenes
from vdgen.scenes.scene import attribute_of
from vdgen.scenes.synthetic import synthetic_scenes

MOST_STEPS = 12


def random_program(rng, scene, domain):
    labels = [fact for thing in scene.objects for fact in thing.attributes if fact in domain.values]
    facts = sorted({general for fact in labels for general in domain.entails[fact]})
    directions = [name for name, entry in domain.relations.items() if entry.superlative]
    edges = [edge.relation for edge in scene.relations if edge.relation in domain.relations]
    relations = [*directions, *edges, *(name for edge in edges for name in domain.relations[edge].implies)]
    steps = []

    def step(op, inputs=(), args=()):
        steps.append(TaughtStep(op, tuple(inputs), tuple(args), (), (), ""))
        return len(steps) - 1

    def one(depth):
        return step("Extreme", [some(depth - 1)] if rng.random() < 0.6 else [], [rng.choice(directions)])

    def concept(depth, fact):
        if rng.random() < 0.7:
            return step("Describe", [one(depth)], [attribute_of(fact)])
        return step("Choose", [one(depth)], rng.sample(domain.facts[attribute_of(fact)], 1) + [fact])  # noqa: RUF005

    def some(depth):
        op, fact = rng.choice(["Find", "Filter", "Relate", "And", "Or", "Exclude"]), rng.choice(facts)
        if depth <= 0:
            return step("Find", [], rng.sample(facts, rng.choice([0, 1, 1, 2])))
        if op == "Relate":
            return step(op, [some(depth - 1)], [rng.choice(relations), *["inverse"] * rng.randrange(2)])
        if op in ("Find", "Filter"):
            concepts = [concept(0, rng.choice(labels)) for _ in range(rng.randrange(2))]
            return step(op, [some(depth - 1), *concepts], [fact] * rng.randrange(2))
        return step(op, [some(depth - 1), some(depth - 1)])

    ending, label = rng.randrange(5), rng.choice(labels)
    if ending < 2:
        step(("Count", "Exist")[ending], [some(2)])
    elif ending == 2:
        concept(2, label)
    elif ending == 3:
        step("Compare", [concept(1, label), concept(1, label)], [rng.choice(["same", "different"])])
    else:
        counts = [step("Count", [some(1)]) for _ in range(2)]
        step("Compare", counts, [rng.choice(["same", "different", "more", "fewer"])])
    return steps


def solved_programs(scenes, domain, count):
    """Each scene's programs, with the engine's outcome of each step."""
    rng, found = random.Random(0), []
    for scene in scenes:
        executor, own = Executor(scene, domain, "graph"), []
        while len(own) < count:
            program = random_program(rng, scene, domain)
            try:
                outcomes = executor.run(program, remember=False)
            except VdgenError:
                continue
            if len(program) <= MOST_STEPS:
                own.append((program, outcomes))
        found.append(own)
    return found


def run_modules(scenes, domain, solved):
    programs = [program for own in solved for program, _ in own]
    known = dict.fromkeys([Form(), *(form for program in programs for form in arrange(program)[1])])
    setup = Setup(SceneGraphs.visual, [], [], ["", *domain.values], ["", *domain.relations], domain.source.text)
    concepts = sorted(
        {fact for scene in scenes for thing in scene.objects for fact in thing.attributes} & {*domain.values}
    )
    concepts = sorted(
        {*concepts, *(arg for own in programs for step in own if step.op == "Choose" for arg in step.args)}
    )
    grammar = Grammar(Survey(list(known), [""], [], concepts, MOST_STEPS, 2, 20), setup)
    sight = Sight(grammar, setup, 8)
    for name, entry in domain.relations.items():  # what training would have found
        for axis in entry.axes:
            column = {"box_x": 0, "box_y": 1, "area": 3, "x": 4, "y": 5}[axis.measure]
            sight.directions.weight.data[setup.relation_ids[name], column] = 5 * axis.sign
    forms, args = torch.zeros(len(programs), MOST_STEPS).long(), torch.zeros(len(programs), MOST_STEPS, 2).long()
    for row, program in enumerate(programs):
        for place, (at, form) in enumerate(zip(*arrange(program), strict=True)):
            forms[row, place] = grammar.form_ids[form]
            for column, arg in enumerate(own_args(program[at])):
                args[row, place, column] = grammar.arg_ids[arg]
    seen = Perception(sight, sight(_images([SceneGraphs().regions("", scene, setup) for scene in scenes])), grammar)
    values = torch.zeros(len(programs), MOST_STEPS, seen.everything.shape[-1] + len(grammar.sayable))
    for place in range(MOST_STEPS):
        given = inputs_of(forms[:, place, None], place, values, grammar)[:, 0]
        *steps, given = (part.unflatten(0, (len(scenes), -1)) for part in (forms[:, place], args[:, place], given))
        modules = Modules(seen, Steps(*steps), given)
        values = values.index_copy(1, torch.tensor([place]), modules.run(modules.cue()).flatten(0, 1)[:, None])
    return grammar, sight, values.unflatten(0, (len(scenes), -1))


@pytest.fixture(scope="module", params=["clevr", "gqa", "real gqa"])
def problems(request):
    domain = load_domain(request.param.split()[-1])
    if request.param == "clevr":
        scenes = list(synthetic_scenes(12, 5))
    elif request.param == "real gqa":
        scenes = list(islice(read_scenes([request.getfixturevalue("real_data") / "gqa/val_sceneGraphs.json"]), 12))
    else:
        scenes = list(read_scenes([str(files("vdgen.scene_graphs") / "examples/gqa.json")]))
    return scenes, domain, solved_programs(scenes, domain, 360 // len(scenes))


def test_every_primitive_has_a_module():
    assert {name for name, primitive in PRIMITIVES.items() if primitive.run.__module__.endswith("primitives")} < {*OPS}


@pytest.mark.parametrize("spares", [True, False], ids=["as on the CPU", "as on a GPU"])
def test_each_module_agrees_with_the_engine_wherever_that_is_certain(problems, spares, monkeypatch):
    monkeypatch.setattr(sparing, "spares", lambda tensor: spares)
    scenes, domain, solved = problems
    with torch.no_grad():
        grammar, _, values = run_modules(scenes, domain, solved)
    checked = Counter()
    for scene, own, found in zip(scenes, solved, values, strict=True):
        for (program, outcomes), steps in zip(own, found, strict=True):
            for at, value in zip(arrange(program)[0], steps, strict=False):
                (objects, said), outcome = grammar.split(value), outcomes[at]
                if outcome.value:
                    assert grammar.sayable[said.argmax()] == outcome.value, (scene.id, program, at)
                    assert said.max() > 0.9
                elif PRIMITIVES[program[at].op].yields == "set":
                    members = {thing.id for thing, weight in zip(scene.objects, objects, strict=False) if weight > 0.5}
                    assert {*outcome.objects} <= members <= {*outcome.possible}, (scene.id, program, at)
                checked[program[at].op] += bool(outcome.value or outcome.objects)
    assert min(checked[op] for op in OPS[2:]) >= 1


def test_gradients_pass_through_whole_programs(problems):
    scenes, domain, solved = problems
    grammar, sight, values = run_modules(scenes, domain, solved)
    grammar.split(values)[1].square().sum().backward()
    gradient = sight.directions.weight.grad
    assert gradient.isfinite().all() and gradient.abs().sum() > 0
