import pytest
from hypothesis import given
from hypothesis import strategies as st

from vdgen.analysis.evaluation.answers import HEDGED, UNREADABLE, AnswerReader
from vdgen.scenes.domain import load_domain

CLEVR = AnswerReader(load_domain("clevr"))
READINGS = {
    "bool": {
        "yes": [
            "Yes, there is.",
            "YES",
            "**Yes**",
            "yeah",
            "True",
            "It is.",
            "Yes, there are no others.",
            "Answer: yes",
        ],
        "no": ["No.", "no there isn't", "No, it's red or blue.", "There are no cubes.", "There isn't a cube.", "False"],
        HEDGED: ["yes or no", "Yes/No", "yes, no", "yes and no", "Maybe yes, maybe no.", "No. Yes."],
        UNREADABLE: ["", "maybe", "I don't know", "No idea", "I can't tell", "2", "There is no image attached."],
    },
    "count": {
        "2": [
            "two",
            "2.",
            "2.0",
            "There are 2 cubes.",
            "Two: the red one and the blue one.",
            "2. One is red.",
            "\n2\n",
        ],
        "1": ["one", "There is only one.", "Just one cube", "a single one", "<think>2 or 3?</think>1"],
        "0": ["none", "Zero", "There are no cubes.", "There aren't any."],
        "3": ["One is red and 2 are blue, so the answer is 3.", "\\boxed{3}", "**Answer:** 3", "There are 3, not 4."],
        "12": ["twelve", "12", "There are 12 cubes or spheres."],
        HEDGED: ["2 or 3", "2-3", "two to three", "at least 2", "2 or more", "2+", "1, 2, 3", "1 2 3", "more than one"],
        UNREADABLE: ["several", "2.5", "-2", "no", "the red one", "not 2", "<think>2"],
    },
    "color": {
        "red": ["Red.", "It's red", "It is red, not blue.", "Red. The cube beside it is blue.", "I think it is red"],
        "gray": ["grey", "It\u2019s GRAY"],
        "cyan": ["light blue"],
        HEDGED: ["red or blue", "red/blue", "red, blue", "red and blue", "red or orange", "red blue", "Red. Or blue."],
        UNREADABLE: ["not red", "orange", "cube", "reddish", "I can't tell if it is red"],
    },
    "shape": {"sphere": ["It's a ball", "spheres"], HEDGED: ["a cube or a ball", "It could be a cube, maybe a sphere"]},
    "material": {"metal": ["made of metal", "shiny metal"], "rubber": ["matte", "It is not made of metal but rubber"]},
}


@pytest.mark.parametrize("answer_type", READINGS)
def test_replies(answer_type):
    expected = {reply: answer for answer, replies in READINGS[answer_type].items() for reply in replies}
    assert {reply: CLEVR.read(reply, answer_type) for reply in expected} == expected


def test_words_echoed_from_the_question_are_not_a_hedge():
    question = "What color is the cube left of the red ball?"
    assert CLEVR.read("The cube left of the red ball is blue.", "color", question) == "blue"
    assert CLEVR.read("There's a blue cube left of the red ball.", "color", question) == "blue"
    assert CLEVR.read("red or blue", "color", question) == HEDGED


def test_names():
    gqa = AnswerReader(load_domain("gqa"))
    assert gqa.read("The man is holding a frisbee.", "name", "What is he holding?") == "frisbee"
    assert gqa.read("The animal in the photo is a dog.", "name") == "dog"
    assert gqa.read("A hot dog", "name") == "hot dog"
    assert gqa.read("a guy", "name") == "man"
    assert gqa.read("a dog or a cat", "name") == HEDGED


@pytest.mark.parametrize("name", ["clevr", "gqa"])
def test_every_value_is_read_as_itself(name):
    domain = load_domain(name)
    reader = AnswerReader(domain)
    for attribute, entry in domain.attributes.items():
        assert {value: reader.read(f"{value.title()}.", attribute) for value in entry.values} == {
            value: value for value in entry.values
        }


@given(st.permutations(["red", "blue", "gray"]), st.sampled_from([" or ", ", ", "/", " and ", " ", "; ", "\n"]))
def test_no_list_of_values_earns_credit(values, joiner):
    for opening in ("", "It is ", "Answer: "):
        assert CLEVR.read(opening + joiner.join(values[:2]), "color", "Is the red thing a cube?") == HEDGED


@given(st.text("yesno smal1.2-/\n<>'\u0662"), st.sampled_from(["bool", "count", "size"]))
def test_any_text_gives_an_answer_of_the_type_or_none(text, answer_type):
    answer = CLEVR.read(text, answer_type)
    valid = {"bool": answer in ("yes", "no"), "count": answer.isdigit(), "size": answer in ("small", "large")}
    assert valid[answer_type] or answer in (HEDGED, UNREADABLE)
