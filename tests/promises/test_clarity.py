"""Promise 2, rule by rule, on dictated dialogs."""

import pytest

from tests.programs.stock import plain_scene
from tests.promises.script import Script, row
from vdgen.promises import clarity

DESCRIBE = "Describe(n:New, a:Attribute)"
COUNT = "Count(Find(k:Kind))"


@pytest.fixture
def script():
    return Script(
        row(
            "small red metal cube",
            "large blue rubber cube",
            "large red rubber sphere",
            "small green metal sphere",
            "small gray rubber cylinder",
        )
    )


def fault(script, index, words):
    return clarity.description_fault(script.discourse, script.entity(index), script.words(words))


def test_it_is_the_only_object_that_the_previous_round_singled_out(script):
    script.introduce("red cube")
    assert script.objects(script.it()) == ("0",)
    script.say("Exist(And(x:Known, Relate(n:New, left)))", x=script.it(), n="cylinder")
    assert script.it() is None
    script.say(DESCRIBE, n="blue", a="size")
    assert script.objects(script.it()) == ("1",)
    script.wait(1)
    assert script.it() is None


@pytest.mark.parametrize("op", ["Exist", "Count"])
def test_it_is_unclear_once_one_other_thing_is_said_to_be_there(script, op):
    script.introduce("red cube")
    assert script.say(f"{op}(Find(Relate(x:Known, right), shape=cylinder))", x=script.it()) in ("yes", "1")
    assert script.it() is None


def test_them_is_the_group_of_two_or_more_of_the_previous_round(script):
    script.say(COUNT, k="cylinder")
    assert script.them() is None
    script.say(COUNT, k="rubber")
    assert script.objects(script.them()) == ("1", "2", "4")
    script.wait(1)
    assert script.them() is None


def test_them_is_unclear_after_counting_several_of_them(script):
    script.say(COUNT, k="rubber")
    assert script.say("Count(Find(g:Group, size=large))", g=script.them()) == "2"
    assert script.them() is None


def test_those_things_is_not_an_earlier_group_once_another_has_come_up(script):
    script.introduce("red cube")
    script.introduce("cylinder")
    script.say(COUNT, k="rubber")
    script.say("Describe(y=Extreme(g:Mentioned, left), size)", g=script.discourse.mentioned())
    assert script.objects(script.those()) != ("1", "2", "4")


def test_a_back_reference_uses_only_stated_facts_and_a_known_noun(script):
    script.introduce("red cube")
    assert not fault(script, 0, "cube")
    assert "not stated" in fault(script, 0, "small cube")
    assert "noun" in fault(script, 0, "red")
    script.say("Describe(x:Known, size)", x=script.it())
    assert not fault(script, 0, "small cube")


def test_a_no_and_a_shared_value_state_no_fact(script):
    script.introduce("red cube")
    script.say("Exist(Find(x:Known, size=large))", x=script.it())
    script.say("Compare(Describe(x:Known, material), Describe(n:New, material), same)", x=script.it(), n="green")
    assert fault(script, 0, "large cube")
    assert fault(script, 0, "metal cube")


def test_a_back_reference_fits_no_other_singled_out_object_even_by_facts_not_said_of_it(script):
    script.introduce("red cube")
    script.introduce("blue")
    assert "singled out" in fault(script, 0, "cube")
    assert not fault(script, 0, "red cube")


@pytest.mark.parametrize("counting", [COUNT, "Compare(Count(Find(k:Kind)), Count(Find(color=green)), more)"])
def test_a_back_reference_does_not_fit_the_group_just_counted(script, counting):
    script.introduce("red cube")
    script.say(counting, k="cube")
    assert "counted" in fault(script, 0, "cube")
    assert not fault(script, 0, "red cube")


def test_a_back_reference_does_not_fit_an_object_that_the_same_question_introduces(script):
    script.introduce("red cube")
    beside = "Exist(And(x:Known, Relate(n:New, left)))"
    assert clarity.question_fault(script.discourse, script.read(beside, x=script.that(0, "cube"), n="blue"))
    assert not clarity.question_fault(script.discourse, script.read(beside, x=script.that(0, "cube"), n="green"))


def test_other_makes_plain_which_one_it_leaves_out(script):
    def other_cubes_fault():
        other = clarity.left_out(script.discourse, script.entity(0))
        return clarity.question_fault(
            script.discourse, script.read("Count(Exclude(Find(shape=cube), x:Other))", x=other)
        )

    script.introduce("red cube")
    assert not other_cubes_fault()
    script.introduce("blue cube")
    assert other_cubes_fault()


def test_other_leaves_out_one_of_its_kind(script):
    script.introduce("red cube")
    for kind, broken in (("cube", False), ("sphere", True)):
        reading = script.read("Count(Exclude(Find(k:Kind), x:Known))", k=kind, x=script.it())
        assert bool(reading.plan.unmet(script.world, reading.values)) == broken


def test_a_value_is_not_that_color_after_three_rounds(script):
    script.say(DESCRIBE, n="cylinder", a="color")
    script.wait(2)
    assert script.that_value("color").value.fact == "color=gray"
    script.wait(1)
    assert script.that_value("color") is None


def test_that_color_is_unclear_once_another_color_is_said(script):
    script.say(DESCRIBE, n="cylinder", a="color")
    script.say(COUNT, k="red")
    assert script.that_value("color") is None


def test_a_superlative_needs_something_to_beat(script):
    for kind, broken in (("cube", False), ("cylinder", True)):
        reading = script.read("Describe(y=Extreme(Find(k:Kind), left), color)", k=kind)
        assert bool(reading.plan.unmet(script.world, reading.values)) == broken


def test_a_superlative_needs_a_second_object_that_is_certainly_of_its_kind():
    objects = [(["name=truck"], [10, 90, 150, 150], []), (["name=vehicle"], [300, 90, 150, 150], [])]
    script = Script(plain_scene(objects), "gqa", "graph")
    reading = script.read("Describe(y=Extreme(Find(k:Kind), left), side)", k="truck")
    assert reading.plan.unmet(script.world, reading.values)
