"""Promise 3, on the cases that define it."""

import pytest

from tests.promises.script import Script, row
from vdgen.promises import context


def needed(script, compound, **fillings):
    reading = script.read(compound, **fillings)
    assert reading.answer
    return [context.is_needed(script.world, reading, step) for step in sorted(reading.references)]


@pytest.fixture
def script():
    script = Script(row("small red metal cube", "large blue metal cube", "large red rubber sphere"))
    script.introduce("red cube")
    return script


def test_words_that_fit_one_object_of_the_scene_do_not_need_the_history(script):
    assert needed(script, "Describe(x:Known, size)", x=script.that(0, "red cube")) == [False]
    assert needed(script, "Describe(x:Known, size)", x=script.that(0, "cube")) == [True]


def test_a_rival_with_the_same_answer_does_not_make_it_needed(script):
    assert needed(script, "Describe(x:Known, material)", x=script.that(0, "cube")) == [False]
    assert needed(script, "Describe(x:Known, material)", x=script.it()) == [True]


def test_the_cube_left_of_it_can_only_be_the_leftmost_cube(script):
    script.introduce("blue")
    assert needed(script, "Describe(y=Find(Relate(x:Known, left), shape=cube), color)", x=script.it()) == [False]


def test_phrases_are_substituted_one_at_a_time(script):
    script.introduce("sphere")
    same_size = "Compare(Describe(x:Known, size), Describe(y:Known, size), same)"
    assert needed(script, same_size, x=script.that(0, "cube"), y=script.that(2, "sphere")) == [True, False]


def test_a_value_is_needed_when_another_changes_the_answer(script):
    script.say("Describe(x:Known, size)", x=script.it())
    assert needed(script, "Count(Find(v:SaidValue))", v=script.that_value("size")) == [True]
    assert needed(script, "Count(Find(v:SaidValue, color=red))", v=script.that_value("size")) == [False]


def test_a_group_is_needed_when_another_changes_the_answer(script):
    script.say("Count(Find(shape=cube))")
    assert needed(script, "Count(Find(g:Group, color=red))", g=script.them()) == [True]
    assert needed(script, "Exist(Find(g:Group, color=red))", g=script.them()) == [False]


def test_a_dependency_names_the_latest_round_that_mentions_its_referent(script):
    script.say("Describe(x:Known, size)", x=script.it())
    script.introduce("sphere")
    reading = script.read("Describe(x:Known, material)", x=script.that(0, "cube"))
    (dependency,) = context.dependencies(reading, {0: False})
    assert (dependency.round, dependency.kind, dependency.steps) == (1, "entity", (0,))


def test_a_rival_with_nothing_on_that_side_changes_the_answer():
    script = Script(row("small red metal cube", "large blue metal sphere", "large red rubber cube"))
    script.introduce("small cube")
    compound = "Count(Filter(Relate(x:Known, right), size=small))"
    assert needed(script, compound, x=script.that(0, "cube")) == [True]


def test_a_rival_whose_count_is_within_a_margin_is_not_taken_to_make_no_difference():
    scene = row("small red metal cube", "large blue metal sphere", "large red rubber cube", "large red metal sphere")
    scene["objects"][3]["position"][0] = scene["objects"][2]["position"][0]
    script = Script(scene)
    script.introduce("small cube")
    compound = "Compare(Count(Relate(x:Known, right)), Count(Find(shape=sphere)), more)"
    assert needed(script, compound, x=script.that(0, "cube")) != [False]


def test_a_rival_whose_superlative_has_company_only_within_a_margin_is_not_taken_to_make_no_difference():
    scene = row("large red rubber cube", "small blue metal sphere", "large red metal cube", "small green metal sphere")
    scene["objects"][1]["position"][1] = scene["objects"][2]["position"][1]
    scene["objects"].append(row(*["small gray metal cylinder"] * 5)["objects"][4])
    scene["objects"][4]["position"][:2] = [3.0, -1.0]
    script = Script(scene)
    script.introduce("rubber cube")
    compound = "Describe(y=Extreme(Find(Relate(x:Known, behind), size=small), right), color)"
    assert needed(script, compound, x=script.that(0, "cube")) == [None]
