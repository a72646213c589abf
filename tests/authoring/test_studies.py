import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

import vdgen
from vdgen import Settings, SplitSettings, VdgenError
from vdgen.dialogs import fitting

PACK = """
captions:
  opening: {program: "Exist(n:New)", wordings: ["There is {{ n.a }}."]}
compounds:
  count-kind: {program: "Count(Find(k:Kind))", tags: [mine], wordings: ["Tally the {{ k.plural }}."]}
  look: {program: "Describe(n:New, a:Attribute)", wordings: ["Name {{ a.of(n) }}."]}
"""


def dialogs(**settings):
    return list(vdgen.iter_dialogs(None, Settings(**{"synthetic": 6, "dialogs": 2, "min_rounds": 1} | settings)))


def compounds(**settings):
    return Counter(turn.compound for dialog in dialogs(**settings) for turn in dialog.turns)


def test_a_pack_replaces_a_compound_or_all_of_them(write):
    templates = (write("pack.yaml", PACK),)
    (entry,) = vdgen.list_compounds(["count-kind"], Settings(templates=templates))
    assert (list(entry.wordings.values()), entry.tags) == (["Tally the {{ k.plural }}."], ["mine"])
    assert compounds(templates=templates, builtin_templates=False).keys() == {"count-kind", "look"}


def test_an_added_compound_is_seen_without_a_weight(write, monkeypatch):
    monkeypatch.setattr(fitting, "MAX_VISITS", 16)
    program = "Compare(Count(Relate(x:Known, left)), Count(Relate(x, right)), more)"
    pack = {"compounds": {"sides": {"program": program, "wordings": ["Is more left of {{ x }} than right of it?"]}}}
    asked = compounds(templates=(write("pack.yaml", json.dumps(pack)),), synthetic=24, dialogs=5)
    assert 0.003 < asked["sides"] / asked.total() < 0.05


def test_compounds_are_chosen_by_id_tag_and_wildcard():
    tags = {entry.id: entry.tags for entry in vdgen.list_compounds()}
    asked = compounds(only=("count", "describe-k*"), without=("spatial",))
    assert {name.partition("-")[0] for name in asked} == {"count", "describe"}
    assert all("count" in tags[name] or name.startswith("describe-k") for name in asked)
    assert not any("spatial" in tags[name] for name in asked)


def test_weights_change_the_shares(write):
    settings = {"templates": (write("pack.yaml", PACK),), "builtin_templates": False, "rounds": 2}
    counts = [compounds(weights=(f"mine={weight}",), **settings)["count-kind"] for weight in (0, 1, 1000)]
    assert 0 == counts[0] <= counts[1] < counts[2]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"only": ("cuont",)}, "did you mean 'count'"),
        ({"splits": (SplitSettings("val", without=("nothing",)),)}, "matches 'nothing'"),
        ({"weights": ("count=-1",)}, "should be an id or tag and a number"),
        ({"hold_out": ("Relate-Cuont",)}, "did you mean 'Count'"),
        ({"hold_out": ("color=rde",)}, "did you mean 'color=red'"),
    ],
)
def test_a_slip_that_would_change_a_study_is_refused(settings, cause):
    with pytest.raises(VdgenError, match=cause):
        dialogs(**settings)


def feeds(program, first, second, arg=None):
    inner = [program[given] for step in program if step.op == second for given in step.inputs]
    return any(step.op == first and (arg is None or arg in step.args) for step in inner)


@pytest.mark.parametrize(
    ("pattern", "occurs"),
    [
        ("Extreme", lambda program: any(step.op == "Extreme" for step in program)),
        ("Relate-And", lambda program: feeds(program, "Relate", "And")),
        ("Find(Relate(_, left))", lambda program: feeds(program, "Relate", "Find", "left")),
        ("size=small,shape=cube", lambda program: any({"size=small", "shape=cube"} <= {*s.args} for s in program)),
    ],
)
def test_a_held_out_pattern_is_only_outside_train(pattern, occurs):
    found = Counter()
    for dialog in dialogs(synthetic=20, split="train=0.5,test=0.5", hold_out=(pattern,)):
        found[dialog.split] += sum(occurs(said.program) for said in (dialog.caption, *dialog.turns))
    assert found["train"] == 0 < found["test"]


def test_verify_checks_the_hold_out():
    vdgen.generate(None, "out", Settings(synthetic=2), workers=1)
    manifest = json.loads(Path("out/manifest.json").read_text())
    manifest["settings"]["hold_out"] = ["Relate"]
    Path("out/manifest.json").write_text(json.dumps(manifest))
    assert {fault.promise for fault in vdgen.verify("out").faults} == {"held out"}


def test_a_dataset_repeats_its_run_without_its_packs_or_domain(write, run, docs):
    write("study/pack/mine.yaml", PACK)
    shutil.copy(docs / "examples/rooms.yaml", "study")
    text = "\ufeffdomain: rooms.yaml\r\ntemplates: [pack]\r\nbuiltin_templates: false\r\nseed: 3\r\nrounds: 9\r\n"
    write("study/settings.yaml", text)
    scenes = docs / "examples/rooms.jsonl"
    run(f"vdgen generate '{scenes}' --settings study/settings.yaml --rounds 5 --limit 3 --out first")
    shutil.rmtree("study")
    with pytest.raises(VdgenError, match=r"name its scenes again: rooms.jsonl"):
        run("vdgen generate --settings first --out second")
    run(f"vdgen generate '{scenes}' --settings first --out second")
    first, second = vdgen.Dataset("first"), vdgen.Dataset("second")
    assert (first.manifest.settings.seed, first.manifest.settings.rounds) == (3, 5)
    assert first.manifest.files == second.manifest.files
