import re

import pytest

from tests.analysis.samples import sample
from vdgen.analysis.evaluation.descriptions import Describer
from vdgen.analysis.evaluation.phrasing import Context
from vdgen.analysis.evaluation.probes import probes
from vdgen.analysis.evaluation.programs import step
from vdgen.analysis.evaluation.rewording import Reworder
from vdgen.analysis.evaluation.spelling import spell_out
from vdgen.language.lexicon import Lexicon
from vdgen.programs.executor import Executor
from vdgen.records.dialog import NO_DECOY, Caption, Dependency, Mention, Step, Turn
from vdgen.scenes.domain import load_domain
from vdgen.scenes.scene import Scene, SceneObject
from vdgen.storage.dataset import Dataset

CLEVR = load_domain("clevr")
THINGS = ["large red cube", "small red cube", "small blue sphere", "small blue sphere", "small blue sphere"]
THINGS += ["large gray cylinder", "large green cylinder"]
PLACES = [-4, -3, -2, -1, 1, 0, 2]
"""From left to right. All lie equally far back."""


def facts_in(words):
    return [labels[word][0] for word in words.split() for labels in CLEVR.labels.values() if word in labels]


SCENE = Scene(
    *("s", "val", "", 0, 0, []),
    [
        SceneObject(str(at), [], [x, 0, 0], facts_in(f"{w} metal"))
        for at, (w, x) in enumerate(zip(THINGS, PLACES, strict=True))
    ],
    [],
)
CUBE, MIDDLE_SPHERE, LAST_SPHERE, CUBES, SPHERES, RED, TWO = range(7)
EARLIER = [
    step("Find", args=["size=large", "shape=cube"]),
    Step("Find", (), (), (), ("3",), ""),
    Step("Find", (), (), (), ("4",), ""),
    Step("Find", (), ("shape=cube",), (), ("0", "1"), ""),
    Step("Find", (), ("shape=sphere",), (), ("2", "3", "4"), ""),
    Step("Describe", (0,), ("color",), (), (), "color=red"),
    Step("Count", (3,), (), (), (), "2"),
]
EARLIER[0].objects = ("0",)


def turn(marked, referent, steps, answer="", kind="entity"):
    """The phrase in brackets refers back, as step 0."""
    start, end, said = marked.index("["), marked.index("]") - 1, EARLIER[referent]
    form = "description" if " " in marked[start:end] else "pronoun"
    program = [Step("Include", (), (), ((0, referent),), said.objects, said.value), *(step(*s) for s in steps)]
    mentions, needs = [Mention(start, end, 0, form, said.objects)], [Dependency(0, kind, (0,), True)]
    return Turn(1, re.sub(r"[][]", "", marked), answer, "", "", "", needs, mentions, program, [], NO_DECOY, "")


def context():
    lexicon = Lexicon(CLEVR)
    return Context(lexicon, Describer(SCENE, lexicon, Executor(SCENE, CLEVR)), [Caption("", EARLIER, [], "", "")])


COLOR = [("Describe", [0], ["color"])]
COUNT_RIGHT = [("Relate", [0], ["right"]), ("Count", [1])]
COUNT_SMALL = [("Find", [0], ["size=small"]), ("Count", [1])]
SPELLINGS = {
    "What is the color of the large cube?": turn("What is [its] color?", CUBE, COLOR),
    "How big is the leftmost cube?": turn("How big is [that cube]?", CUBE, [("Describe", [0], ["size"])]),
    "What shape is the large red thing?": turn("What shape is [it]?", CUBE, [("Describe", [0], ["shape"])]),
    "How many lie to the right of the large cube?": turn("How many lie to [its] right?", CUBE, COUNT_RIGHT),
    "What color is the rightmost sphere?": turn("What color is [it]?", LAST_SPHERE, COLOR),
    "How many things are to the right of the large cube?": turn(
        "And to [its] right?", CUBE, COUNT_RIGHT, "", "ellipsis"
    ),
    "How many of the leftmost cube and the rightmost cube are small?": turn(
        "How many of [them] are small?", CUBES, COUNT_SMALL
    ),
    "How many of the spheres are small?": turn("How many of [them] are small?", SPHERES, COUNT_SMALL),
    "How many red things are there?": turn("How many have [that color]?", RED, [("Find", [0]), ("Count", [1])]),
    "Are there two things?": turn(
        "Are there [that many] things?", TWO, [("Find",), ("Count", [1]), ("Compare", [0, 2], ["same"])]
    ),
    "Is there a cube (other than the large cube)?": turn(
        "Is there [another] cube?", CUBE, [("Find", [], ["shape=cube"]), ("Exclude", [1, 0]), ("Exist", [2])]
    ),
}


@pytest.mark.parametrize("expected", SPELLINGS)
def test_spelling(expected):
    assert spell_out(SPELLINGS[expected], context()) == (expected, "spelled out")


def test_an_object_that_nothing_singles_out_is_reported():
    assert spell_out(turn("What color is [it]?", MIDDLE_SPHERE, COLOR), context()) == (
        "What color is it?",
        "not possible",
    )


def test_probes_follow_from_the_answer():
    executor = Executor(SCENE, CLEVR)
    executor.run([EARLIER[CUBE]])
    counting = turn("How many are to [its] right?", CUBE, COUNT_RIGHT, "6")
    assert {probe.question: probe.answer for probe in probes(counting, context(), executor)} == {
        "Are there exactly six things that are to the right of the large cube?": "yes",
        "Are there more than six things that are to the right of the large cube?": "no",
        "Is there a thing that is to the right of the large cube?": "yes",
    }
    testing = turn("Is [it] red?", CUBE, [("Find", [0], ["color=red"]), ("Exist", [1])], "yes")
    assert [probe[1:] for probe in probes(testing, context(), executor)] == [
        ("What is the color of the large cube?", "red", "color")
    ]


def readings(phrase, scene):
    """The objects that a description fits, read without vdgen's executor."""
    axes = {"left": (0, -1), "right": (0, 1), "front": (1, -1), "behind": (1, 1), "rear": (1, 1)}
    head, _, clause = phrase.partition(" (the one ")
    found = [item for item in scene.objects if set(facts_in(head)) <= set(item.attributes)]
    if extreme := re.search(r"(\w+)most", head):
        axis, sign = axes[extreme[1]]
        return [max(found, key=lambda item: sign * item.position[axis])]
    if clause:
        axis, sign = axes[re.search("|".join(axes), clause)[0]]
        (landmark,) = readings(clause.rstrip(")"), scene)
        return [item for item in found if sign * (item.position[axis] - landmark.position[axis]) > 0]
    return found


@pytest.mark.parametrize("hidden", [(), ("color",), ("shape", "size")])
def test_descriptions_fit_one_object_and_hide_what_they_must(folder, hidden):
    kinds = set()
    for scene in Dataset(folder).scenes():
        describer = Describer(scene, Lexicon(CLEVR), Executor(scene, CLEVR))
        for item in scene.objects:
            if phrase := describer.describe[item.id, frozenset(hidden)]:
                assert readings(phrase, scene) == [item], phrase
                assert not any(fact.startswith(hidden) for fact in facts_in(phrase.rstrip(")")))
                kinds.add("relation" if "(" in phrase else "extreme" if "most" in phrase else "attributes")
    assert kinds >= {"attributes", "extreme"}


@pytest.mark.parametrize("domain", ["clevr", "gqa"])
def test_generated_questions_are_left_without_references(domain):
    dataset = Dataset(sample(domain))
    reworder, outcomes = Reworder(dataset), []
    for scene, dialogs in dataset.scene_dialogs():
        for dialog in dialogs:
            spelled = reworder.spelled_out(scene, dialog)
            outcomes += [outcome for _, outcome in spelled]
            questions = [question for question, outcome in spelled if outcome == "spelled out"]
            for question in questions + [probe.question for own in reworder.probes(scene, dialog) for probe in own]:
                assert not re.search(r"\b(it(?! true)|its|he|she|him|his|her|them|they|those)\b", question), question
                assert not re.search(r"^(And|\w+ about)\b|\bthat (many|number|color|size|shape)\b", question), question
    assert outcomes.count("not possible") < 0.2 * outcomes.count("spelled out")
