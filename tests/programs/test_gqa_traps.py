"""What a partial, noisy graph does and does not prove, on hand-built scenes."""

import pytest

from tests.programs import stock
from tests.programs.stock import Step
from vdgen.errors import VdgenError
from vdgen.programs.executor import Executor
from vdgen.scenes.build import scene_from_objects

LEFT, RIGHT = [20, 100, 180, 250], [300, 100, 180, 250]
BOTH = pytest.mark.parametrize("setting", ["photo", "graph"])


def answer(setting, objects, program, relations=()):
    """The last step's value; empty where it is uncertain or a presupposition fails."""
    trust = stock.trust_of("gqa", setting)
    scene = scene_from_objects(objects, relations, domain=trust.domain, width=500, height=400)
    try:
        return Executor(scene, trust.domain, trust).run(program)[-1].value
    except VdgenError as error:
        assert "needs one object" in str(error)
        return ""


def thing(name, box=LEFT, **attributes):
    return {"name": name, "box": box, **attributes}


def ask(op, *facts, args=()):
    return [Step("Find", (), facts), Step(op, (0,), args)]


def side_of(name):
    return ask("Describe", f"name={name}", args=("side",))


def is_it(name, fact, op="Find"):
    return [Step("Find", (), (f"name={name}",)), Step(op, (0,), (fact,)), Step("Exist", (1,))]


@BOTH
def test_separate_boxes_of_a_reliable_kind_are_counted(setting):
    assert answer(setting, [thing("bus"), thing("bus", RIGHT)], ask("Count", "name=bus")) == "2"


@pytest.mark.parametrize("second", [[24, 104, 180, 250], [40, 120, 120, 150]], ids=["overlapping", "nested"])
def test_two_boxes_that_may_be_one_thing_are_not_counted_in_a_photo(second):
    objects = [thing("bus"), thing("bus", second)]
    assert answer("photo", objects, ask("Count", "name=bus")) == ""
    assert answer("photo", objects, ask("Exist", "name=bus")) == "yes"


@BOTH
def test_a_box_around_several_things_exists_but_is_neither_counted_nor_singled_out(setting):
    objects = [thing("zebras")]
    assert answer(setting, objects, ask("Exist", "name=zebra")) == "yes"
    assert answer(setting, objects, ask("Count", "name=zebra")) == ""
    assert answer(setting, objects, side_of("zebra")) == ""
    assert answer(setting, [thing("zebra")], side_of("zebra")) == "side=left"
    assert answer(setting, [thing("zebra"), thing("zebras", RIGHT)], side_of("zebra")) == ""


@BOTH
def test_a_mass_is_not_counted(setting):
    assert answer(setting, [thing("grass")], ask("Count", "name=grass")) == ""


@BOTH
def test_a_name_proves_its_hypernyms_and_a_hypernym_leaves_its_kinds_open(setting):
    assert answer(setting, [thing("man")], ask("Exist", "name=person")) == "yes"
    assert answer(setting, [thing("animal")], ask("Exist", "name=zebra")) == ""
    assert answer(setting, [thing("bus")], ask("Exist", "name=zebra")) == "no"


@BOTH
@pytest.mark.parametrize("rival", ["person", "skier", "boy", "guy", "gizmo"])
def test_whatever_may_be_a_man_too_blocks_the_man(setting, rival):
    assert answer(setting, [thing("man"), thing("bus", RIGHT)], side_of("man")) == "side=left"
    assert answer(setting, [thing("man"), thing(rival, RIGHT)], side_of("man")) == ""


@BOTH
def test_an_unknown_word_blocks_what_it_might_make_untrue(setting):
    objects = [thing("bus"), thing("gizmo", RIGHT)]
    assert answer(setting, objects, ask("Exist", "name=zebra")) == ""
    assert answer(setting, objects, ask("Count", "name=bus")) == ""
    assert answer(setting, objects, ask("Exist", "name=bus")) == "yes"
    assert answer(setting, [thing("bus", color="smaragdine")], is_it("bus", "color=green")) == ""


def test_only_a_graph_taken_as_complete_denies_a_kind_that_is_often_unlabelled():
    assert answer("photo", [thing("bus")], ask("Exist", "name=rock")) == ""
    assert answer("graph", [thing("bus")], ask("Exist", "name=rock")) == "no"


def test_a_missing_color_proves_nothing_of_a_photo():
    assert answer("photo", [thing("bus")], is_it("bus", "color=red")) == ""
    assert answer("graph", [thing("bus")], is_it("bus", "color=red")) == "no"


@BOTH
def test_an_object_without_a_color_is_not_known_to_be_not_red(setting):
    assert answer(setting, [thing("bus")], is_it("bus", "color=red", "Filter")) == ""


@BOTH
def test_a_color_does_not_rule_out_one_that_it_is_confused_with(setting):
    assert answer(setting, [thing("bus", color="red")], is_it("bus", "color=orange")) == ""


def test_the_one_color_label_of_a_many_colored_kind_is_not_trusted_in_a_photo():
    color = ask("Describe", "name=zebra", args=("color",))
    assert answer("photo", [thing("zebra", color="white")], color) == ""
    assert answer("graph", [thing("zebra", color="white")], color) == "color=white"


@BOTH
@pytest.mark.parametrize("second", ["blue", "colorful"])
def test_an_object_with_two_colors_has_no_one_color(setting, second):
    objects = [{"box": LEFT, "attributes": ["name=bus", "color=red", f"color={second}"]}]
    assert answer(setting, objects, ask("Describe", "name=bus", args=("color",))) == ""


def related(relation, anchor, other, *inverse):
    return [
        Step("Find", (), (f"name={anchor}",)),
        Step("Relate", (0,), (relation, *inverse)),
        Step("Find", (1,), (f"name={other}",)),
        Step("Exist", (2,)),
    ]


def test_a_missing_edge_is_a_no_only_in_a_graph_taken_as_complete():
    objects, riding = [thing("man"), thing("horse", [40, 150, 200, 220])], related("riding", "man", "horse", "inverse")
    assert [answer(setting, objects, riding) for setting in ("photo", "graph")] == ["", "no"]
    assert [answer(setting, objects, riding, [(0, "riding", 1)]) for setting in ("photo", "graph")] == ["yes", "yes"]
    assert answer("graph", objects, riding, [(0, "frobbing", 1)]) == ""


@BOTH
def test_left_and_right_come_from_the_boxes(setting):
    program = related("left", "bus", "zebra")
    assert answer(setting, [thing("zebra"), thing("bus", RIGHT)], program) == "yes"
    assert answer(setting, [thing("zebra", RIGHT), thing("bus")], program) == "no"
    assert answer(setting, [thing("zebra"), thing("bus", [40, 100, 180, 250])], program) == ""


def test_a_speck_is_not_singled_out_in_a_photo():
    objects = [thing("bus", [20, 100, 12, 12])]
    assert [answer(setting, objects, side_of("bus")) for setting in ("photo", "graph")] == ["", "side=left"]
