import json
from pathlib import Path
from random import Random

import pytest

import vdgen
from vdgen import Settings, VdgenError


def drafted(write, scenes, **options):
    return vdgen.load_domain(write("draft.yaml", vdgen.infer_domain(scenes, **options)))


def saved(write, *objects, **scene):
    return write("scenes.json", json.dumps([{"objects": objects, **scene}]))


def generated(scenes, domain, **settings):
    vdgen.generate(scenes, "out", Settings(domain=str(domain), dialogs=2, min_rounds=2, **settings), workers=1)
    assert vdgen.verify("out").faults == []
    return [turn for dialog in vdgen.Dataset("out").dialogs() for turn in dialog.turns]


def invented(kind, random):
    pick = random.choice
    objects = [
        {
            "tiny": lambda: {"name": pick(["cat", "owl"]), "color": "gray", "size": pick(["big", "small"])},
            "boxes": lambda: {
                "label": pick(["Traffic_Light", "bus", "umbrella", "object"]),
                "colour": pick(["orange", "white"]),
                "box": [random.randrange(600), random.randrange(400), 40, 60],
            },
            "gaps": lambda: {
                "type": pick(["orange", "glass", "rice", "scissors"]),
                "color": pick(["orange", "light", "light", None]),
                "weight": pick(["light", "heavy", None]),
                "position": [random.uniform(0, 100), random.uniform(0, 80), 0],
            },
            "edges": lambda: {"name": pick(["man", "woman", "dog", "hat"]), "attributes": [pick(["red", "fluffy"])]},
        }[kind]()
        for _ in range(6)
    ]
    edges = [[at, pick(["holding", "near", "right of", "is_on", "under"]), at + 1] for at in range(5)]
    return {"objects": objects, "relations": edges * (kind == "edges")}


@pytest.mark.parametrize("kind", ["tiny", "boxes", "gaps", "edges"])
def test_a_draft_gives_dialogs_that_verify(write, kind):
    random = Random(kind)
    scenes = write("scenes.json", json.dumps([invented(kind, random) for _ in range(3)]))
    drafted(write, scenes)
    turns = generated(scenes, "draft.yaml")
    assert len(turns) >= 8
    assert any(step.op == "Relate" for turn in turns for step in turn.program) == (kind != "tiny")
    assert not any("_" in turn.question or "light light" in turn.question for turn in turns)


def test_a_draft_turns_labels_into_words(write):
    chair = {"class": "Arm_Chair", "material": "wood", "score": 0.9, "track_id": "t1", "tags": ["old", "wet"]}
    scenes = saved(write, chair, {"class": "knife"}, relations=[[0, "next_to", 1], [1, "left", 0], [0, "right of", 1]])
    domain = drafted(write, scenes, name="my things")
    assert (domain.name, domain.noun, list(domain.attributes)) == ("my-things", "class", ["tags", "material", "class"])
    assert domain.nouns("class=knife") == [("knife", "knives")]
    assert not domain.attributes["tags"].exclusive
    assert {name: entry.opposite for name, entry in domain.relations.items()} == {
        "left": "right",
        "next to": "next to",
        "right": "left",
    }
    assert "Left out: score" in domain.source.text and "Left out: track_id" in domain.source.text
    assert next(vdgen.read_scenes(scenes, domain)).objects[0].attributes[-1] == "class=arm chair"


def test_labels_stay_text_in_a_draft(write):
    labels = ["#1", "yes: no", "a, b", "{x}", 'say "hi"', "null", "*ref", "café", "x=y", "- dash", "\U0001f408"]
    domain = drafted(write, saved(write, *({"name": label} for label in labels)))
    assert sorted(domain.attributes["name"].values) == sorted(labels)
    joined = saved(write, {"name": "a \U0001f469\u200d\U0001f52c"})
    assert next(vdgen.read_scenes(joined, drafted(write, joined))).objects[0].attributes == [
        "name=a \U0001f469\U0001f52c"
    ]


def test_the_noun_can_be_named_and_its_absence_is_explained(write):
    scenes = saved(write, {"name": "rex", "breed": "collie"})
    assert drafted(write, scenes, noun="breed").noun == "breed"
    with pytest.raises(VdgenError, match="did you mean 'breed'"):
        vdgen.infer_domain(scenes, noun="bred")
    with pytest.raises(VdgenError, match=r"scenes.json: no key gives every object a noun"):
        vdgen.infer_domain(saved(write, {"class_id": 3}))


def test_the_command_keeps_an_existing_file(write, run):
    scenes, _ = saved(write, {"name": "cat"}), write("mine.yaml", "edited")
    with pytest.raises(VdgenError, match="already exists"):
        run(f"vdgen domain infer {scenes} --out mine.yaml")
    assert Path("mine.yaml").read_text() == "edited"


def test_scenes_outside_the_vocabulary_point_to_infer(write):
    with pytest.raises(VdgenError, match=r"the shape 'cone' is unknown.*vdgen domain infer"):
        vdgen.generate(saved(write, {"shape": "cone"}), "out")


def test_an_adjective_with_two_meanings_is_refused(write):
    text = "name: d\nnoun: n\nattributes:\n  a: {values: {light: }}\n  b: {values: {light: }}\n  n: {values: {box: }}\n"
    with pytest.raises(VdgenError, match=r"d.yaml:5: 'light' would mean both a=light and b=light"):
        vdgen.load_domain(write("d.yaml", text))


@pytest.mark.parametrize("finished", [False, True])
def test_super_clevr(real_data, docs, write, finished):
    scenes = real_data / "clevr/variants/super_clevr.json"
    domain = vdgen.load_domain(docs / "examples/super_clevr.yaml") if finished else drafted(write, scenes)
    assert list(domain.attributes) == ["size", "texture", "color", "material", "shape"]
    assert len(generated(scenes, domain.source.name)) == 40


@pytest.mark.parametrize("name", ["gqa/variants/visual_genome.json", "clevr/variants/detector_output.json"])
def test_a_draft_reads_real_scenes(real_data, write, name):
    scenes = list(vdgen.read_scenes(real_data / name, domain := drafted(write, real_data / name)))
    facts = {fact for scene in scenes for item in scene.objects for fact in item.attributes}
    assert len(facts) > 10 and facts - {"number=plural"} <= domain.values.keys()
