import subprocess
import sys
from types import SimpleNamespace

import pytest

import vdgen
from vdgen import Scene, SceneObject, Settings, VdgenError
from vdgen.dialogs.plausible import Plausible
from vdgen.dialogs.stage import Stage
from vdgen.dialogs.vocabulary import Vocabulary
from vdgen.generation import pool_executor
from vdgen.programs.primitives import PRIMITIVES
from vdgen.programs.trust import Trust

PRIMITIVE_FILE = """
from math import dist

from vdgen import Scene, SceneObject, primitive

@primitive
def nearest_to(scene: Scene, anchor: SceneObject) -> SceneObject | None:
    others = sorted((dist(item.position, anchor.position), at) for at, item in enumerate(scene.objects))[1:]
    return scene.objects[others[0][1]] if len(others) > 1 and others[1][0] - others[0][0] > 0.5 else None

@primitive
def color_count(scene: Scene, group: list[SceneObject]) -> int:
    return len({fact for item in group for fact in item.attributes if fact.startswith("color=")})
"""
PACK = """
captions:
  opening: {program: "Exist(n:New)", wordings: ["There is {{ n.a }}."]}
compounds:
  nearest:
    program: Describe(y=NearestTo(x:Known), a:Attribute)
    wordings: ["What is the {{ a }} of [the thing nearest {{ x }}](y)?"]
  colors:
    program: ColorCount(Find(k:Kind))
    wordings: ["How many colors do the {{ k.plural }} come in?"]
"""


def lifted_and_built_in(scene, domain):
    """Each pair of results, on the scene and on all its edited variants."""

    @vdgen.primitive
    def having(scene: Scene, fact: str) -> list[SceneObject]:
        return [item for item in scene.objects if fact in item.attributes]

    @vdgen.primitive
    def tally(scene: Scene, group: list[SceneObject]) -> int:
        return len(group)

    @vdgen.primitive
    def positive(scene: Scene, number: int) -> bool:
        return number > 0

    @vdgen.primitive
    def tint(scene: Scene, item: SceneObject) -> str:
        return next(fact for fact in item.attributes if fact.startswith("color="))

    @vdgen.primitive
    def atop(scene: Scene, item: SceneObject) -> list[SceneObject]:
        ids = [edge.subject for edge in scene.relations if (edge.relation, edge.object) == ("on", item.id)]
        return [other for other in scene.objects if other.id in ids]

    @vdgen.primitive
    def nearer(scene: Scene, item: SceneObject) -> list[SceneObject]:
        return [other for other in scene.objects if other.position[1] + 0.7 < item.position[1]]

    vocabulary = Vocabulary(Trust(domain, "photo"))
    stage = Stage(scene, vocabulary, Plausible(vocabulary, {}), lambda: 0.3)
    for world in (stage.world, stage.variants.world):

        def run(op, *inputs, args=(), world=world):
            return PRIMITIVES[op].run(world, inputs, args)

        for at in range(len(scene.objects)):
            one = world.lanes.both << at & world.everything
            present = world.lanes.any(one) * world.lanes.full
            color = run("Describe", one, args=("color",))
            alike = run("Find", color)
            yield run("Tint", one).flags, {fact: flags & world.lanes.ones for fact, flags in color.flags.items()}
            yield run("Having", color), alike
            yield run("Tally", alike) & present, run("Count", alike) & present
            yield run("Positive", run("Count", alike)) & present, run("Exist", alike) & present
            op, relation = ("Atop", "on") if "on" in domain.relations else ("Nearer", "front")
            yield run(op, one) & world.lanes.low, run("Relate", one, args=(relation,)) & world.lanes.low


@pytest.mark.parametrize("example", ["clevr", "rooms"])
def test_a_lifted_function_agrees_with_the_built_in_operation_on_every_variant(docs, example):
    domain = vdgen.load_domain("clevr" if example == "clevr" else docs / "examples/rooms.yaml")
    scenes = (
        vdgen.synthetic_scenes(1) if example == "clevr" else vdgen.read_scenes(docs / "examples/rooms.jsonl", domain)
    )
    pairs = list(lifted_and_built_in(next(scenes), domain))
    assert len(pairs) >= 30
    assert [at for at, (lifted, built_in) in enumerate(pairs) if lifted != built_in] == []


def test_workers_that_start_afresh_and_verify_know_the_primitives(write, monkeypatch):
    vdgen.load_primitives(write("mine.py", PRIMITIVE_FILE))
    monkeypatch.setattr(pool_executor, "sys", SimpleNamespace(platform="darwin"))
    settings = Settings(
        synthetic=26, dialogs=1, rounds=2, min_rounds=2, templates=(write("pack.yaml", PACK),), builtin_templates=False
    )
    vdgen.generate(None, "out", settings, workers=2)
    assert vdgen.verify("out", workers=2).holds
    asked = set()
    for scene, (dialog,) in vdgen.Dataset("out").scene_dialogs():
        for turn in dialog.turns:
            asked.add(turn.compound)
            if turn.compound == "colors":
                kind = [item for item in scene.objects if set(turn.program[0].args) <= set(item.attributes)]
                assert turn.answer == str(len({fact for item in kind for fact in item.attributes if "color=" in fact}))
    assert asked == {"nearest", "colors"}

    monkeypatch.delenv("VDGEN_PRIMITIVES")
    without = subprocess.run([sys.executable, "-m", "vdgen", "verify", "out"], capture_output=True, text=True)
    assert without.returncode == 1
    assert "unknown operation 'NearestTo'" in without.stderr and "--primitives" in without.stderr


def test_a_function_that_cannot_be_a_primitive_is_refused():
    def untyped(scene, item): ...
    def distance(scene: Scene, item: SceneObject) -> float: ...
    def count(scene: Scene) -> int: ...

    for function, cause in ((untyped, "annotate"), (distance, "annotate"), (count, "Count is a built-in")):
        with pytest.raises(VdgenError, match=cause):
            vdgen.primitive(function)


def test_a_result_of_the_wrong_sort_is_named_and_a_redefinition_takes_effect(write):
    pack = "compounds: {weigh: {program: 'Weigh(x:Known)', wordings: ['How heavy is {{ x }}?']}}"
    settings = Settings(templates=(write("pack.yaml", pack),))

    @vdgen.primitive
    def weigh(scene: Scene, item: SceneObject) -> int:
        return 500

    with pytest.raises(VdgenError, match=r"Weigh must return a count up to \d+, but returned 500"):
        vdgen.preview("weigh", None, settings)

    @vdgen.primitive
    def weigh(scene: Scene, item: SceneObject) -> int:  # noqa: F811
        return 1 + ("size=large" in item.attributes)

    assert vdgen.preview("weigh", None, settings, count=1)[0].said.answer in ("1", "2")
