"""Promise 4: which edits are witnesses."""

import pytest

from tests.programs.stock import plain_scene
from tests.promises.script import Script, row
from vdgen.programs.edits import read_edit
from vdgen.promises.visual import Variants


@pytest.fixture
def script():
    script = Script(row("small red metal cube", "large blue metal cube", "large red rubber sphere"))
    script.introduce("red cube")
    return script


def effect(script, witness, reading):
    variants = Variants(script.world, [read_edit(witness, script.world.graph)])
    differs, agrees = variants.test(reading, script.discourse.singled)
    assert not differs & agrees
    return "differs" if differs else "agrees" if agrees else "breaks"


@pytest.mark.parametrize(
    ("witness", "expected"),
    [
        ("set 1 size=small", "differs"),
        ("set 0 size=large", "agrees"),
        ("remove 1", "breaks"),
        ("set 2 color=blue", "breaks"),
        ("add color=blue at back-left", "breaks"),
    ],
)
def test_a_witness_changes_the_answer_and_keeps_the_description_unique(script, witness, expected):
    assert effect(script, witness, script.read("Describe(n:New, size)", n="blue")) == expected


@pytest.mark.parametrize(
    ("witness", "expected"),
    [
        ("remove 2", "differs"),
        ("move 1 to front-left", "differs"),
        ("add shape=cube at back-right", "differs"),
        ("add shape=cube at back-left", "agrees"),
        ("move 1 to back-right", "agrees"),
    ],
)
def test_moving_adding_and_removing_change_what_lies_to_one_side(script, witness, expected):
    assert effect(script, witness, script.read("Count(Relate(x:Known, right))", x=script.it())) == expected


def test_an_edit_that_makes_a_back_reference_ambiguous_is_no_witness(script):
    script.introduce("rubber")
    reading = script.read("Count(Exclude(Find(Describe(x:Known, shape)), x))", x=script.that(0, "cube"))
    assert effect(script, "set 2 shape=cube", reading) == "breaks"
    assert effect(script, "set 1 shape=sphere", reading) == "differs"


@pytest.mark.parametrize(("witness", "expected"), [("move 0 to middle", "breaks"), ("move 0 to top-left", "agrees")])
def test_a_witness_leaves_an_object_on_some_side_if_a_question_took_it_to_be(witness, expected):
    scene = plain_scene([(["name=dog"], [0, 100, 120, 150], []), (["name=bus"], [330, 50, 150, 200], [])])
    script = Script(scene, "gqa", "graph")
    script.introduce("dog")
    reading = script.read("Exist(Find(Describe(x:Known, side), name=horse))", x=script.it())
    assert reading.answer == "no"
    assert effect(script, witness, reading) == expected
