"""The six sanity rules, one at a time, and the decoys that reach a dataset."""

import re
from collections import Counter

import pytest

from tests.dialogs.samples import TABLES, sample
from tests.oracle.checker import read_lines
from tests.oracle.ontology import ontology_of
from tests.oracle.picture import Picture
from tests.oracle.transcript import Transcript
from tests.programs.stock import plain_scene
from tests.promises.script import Script, row
from vdgen.dialogs import decoys
from vdgen.dialogs.blueprint import Blueprint
from vdgen.generation.run import iter_dialogs
from vdgen.language.packs import Compound
from vdgen.records.settings import Settings

EXIST = "Exist(Find(k:Kind))"
BESIDE = "Exist(Find(Relate(x:Known, r:Relation), k:Kind))"
DESCRIBE = "Describe(k:New, a:Attribute)"


@pytest.fixture
def script():
    script = Script(
        row("small red metal cube", "large blue rubber cube", "large red rubber sphere", "small green metal sphere")
    )
    script.introduce("red cube")
    return script


def photo(setting="photo", usual=None):
    objects = [
        (["name=man"], [20, 20, 150, 280], []),
        (["name=horse"], [20, 120, 200, 200], []),
        (["name=bus", "color=red"], [280, 60, 200, 200], []),
    ]
    script = Script(plain_scene(objects, [(0, "riding", 1)]), "gqa", setting, usual)
    script.introduce("man")
    return script


def swap(script, words, compound, **fillings):
    """The question, with `words` proposed for its slot `k`."""
    reading = script.read(compound, **fillings)
    return decoys.Swap(
        script.talk, reading, script.program.slots["k"], script.words(fillings["k"]), script.words(words)
    )


def test_the_rules_are_in_the_papers_order():
    assert [rule.__name__.removeprefix("check_") for rule in decoys.RULES] == [
        "existence",
        "dependencies",
        "relation_q",
        "attributes_q",
        "relation_d",
        "attributes_d",
    ]


@pytest.mark.parametrize(("words", "passes"), [("green", True), ("sphere", False), ("cylinder", False)])
def test_existence_a_definite_description_must_fit_one_object(script, words, passes):
    assert decoys.check_existence(swap(script, words, DESCRIBE, k="blue", a="size")) == passes


@pytest.mark.parametrize(
    ("compound", "passes"),
    [
        (EXIST, True),
        ("Count(Find(k:Kind))", True),
        ("Describe(y=Extreme(Find(k:Kind), left), size)", False),
        ("Count(Filter(Find(k:Kind), color=red))", False),
    ],
)
def test_existence_an_absent_decoy_only_where_nothing_is_presupposed(script, compound, passes):
    assert decoys.check_existence(swap(script, "sphere", compound, k="cube"))
    assert decoys.check_existence(swap(script, "cylinder", compound, k="cube")) == passes


@pytest.mark.parametrize(
    ("setting", "words", "passes"), [("photo", "zebra", True), ("photo", "rock", False), ("graph", "rock", True)]
)
def test_existence_absent_from_a_photo_only_where_absence_is_safe(setting, words, passes):
    assert decoys.check_existence(swap(photo(setting), words, EXIST, k="bus")) == passes


@pytest.mark.parametrize(("words", "passes"), [("red sphere", True), ("small cube", False), ("blue", False)])
def test_dependencies_a_decoy_does_not_take_over_a_back_reference(script, words, passes):
    compound = "Exist(And(x:Known, Relate(k:New, left)))"
    assert decoys.check_dependencies(swap(script, words, compound, x=script.that(0, "cube"), k="green")) == passes


def test_dependencies_a_pronoun_that_an_absent_decoy_would_capture_becomes_a_description(script):
    present, absent = (
        swap(script, words, BESIDE, x=script.it(), r="right", k="cube") for words in ("sphere", "cylinder")
    )
    assert [each.form for each in present.references.values()] == ["pronoun"]
    (named,) = absent.references.values()
    assert (named.form, script.objects(named)) == ("description", ("0",))
    assert "shape=cube" in named.words
    assert decoys.check_dependencies(absent)


def test_dependencies_no_absent_decoy_if_the_pronouns_object_cannot_be_named():
    script = Script(row("small red metal cube", "large blue rubber cube", "large red rubber sphere"))
    script.say("Exist(y=Extreme(left))")
    assert not decoys.check_dependencies(swap(script, "cylinder", BESIDE, x=script.it(), r="right", k="cube"))


def test_it_does_not_follow_a_round_with_an_absent_decoy(script):
    script.say(BESIDE, x=script.that(0, "cube"), r="right", k="cylinder", captured=True)
    assert script.it() is None


@pytest.mark.parametrize(("words", "passes"), [("elephant", True), ("pizza", False)])
def test_relation_q_a_decoy_can_stand_in_the_relation(words, passes):
    script = photo("graph")
    compound = "Exist(Find(Relate(x:Known, riding, inverse), k:Kind))"
    assert decoys.check_relation_q(swap(script, words, compound, x=script.that(0, "man"), k="horse")) == passes


@pytest.mark.parametrize(("words", "passes"), [("blue", True), ("green", False)])
def test_relation_q_a_decoy_does_stand_in_a_relation_that_is_presupposed(script, words, passes):
    script.introduce("red sphere")
    compound = "Describe(y=Find(Relate(x:Known, left), k:Kind), size)"
    assert decoys.check_relation_q(swap(script, words, compound, x=script.it(), k="red")) == passes


@pytest.mark.parametrize(("words", "passes"), [("green sphere", True), ("small sphere", False)])
def test_attributes_q_a_decoy_does_not_say_what_is_asked(script, words, passes):
    assert decoys.check_attributes_q(swap(script, words, DESCRIBE, k="blue", a="size")) == passes


@pytest.mark.parametrize(
    ("words", "passes"),
    [("open umbrella", True), ("open zebra", False), ("brown cow", True), ("purple cow", False), ("round cow", False)],
)
def test_attributes_q_a_decoys_words_suit_its_noun(words, passes):
    script = photo("graph", usual={"color of name=cow": {"color=brown": 30, "color=black": 20}})
    assert decoys.check_attributes_q(swap(script, words, EXIST, k="bus")) == passes


@pytest.mark.parametrize(
    ("words", "relation", "passes"),
    [
        ("cylinder", "right", False),
        ("red cylinder", "right", False),
        ("cylinder", "left", True),
        ("sphere", "right", True),
    ],
)
def test_relation_d_no_earlier_round_has_ruled_it_out_there(script, words, relation, passes):
    assert script.say(BESIDE, x=script.it(), r="right", k="cylinder") == "no"
    proposed = swap(script, words, BESIDE, x=script.that(0, "cube"), r=relation, k="blue")
    assert decoys.check_relation_d(proposed) == passes
    assert decoys.check_attributes_d(proposed)


@pytest.mark.parametrize("op", ["Exist", "Count"])
@pytest.mark.parametrize(("words", "passes"), [("blue sphere", False), ("large blue sphere", False), ("sphere", True)])
def test_attributes_d_no_earlier_round_has_ruled_it_out_altogether(script, op, words, passes):
    assert script.say(f"{op}(Find(k:Kind))", k="blue sphere") in ("no", "0")
    proposed = swap(script, words, EXIST, k="cube")
    assert decoys.check_attributes_d(proposed) == passes
    assert decoys.check_relation_d(proposed)


def swapped_in(script, monkeypatch, words, compound, **fillings):
    monkeypatch.setattr(decoys, "replacement", lambda *_: script.words(words))
    reading, rejections, program = script.read(compound, **fillings), Counter(), script.program
    blueprint = Blueprint(Compound("test", program, False, None), [], None, script.talk.stage.vocabulary)
    script.talk.keys = [script.words(fillings[name]) for name in program.slots]
    reading, made = decoys.swap_in(script.talk, blueprint, reading, [program.slots["k"]], rejections)
    return reading.answer, made is not None, rejections


def test_a_decoys_answer_is_worked_out_afresh(script, monkeypatch):
    assert swapped_in(script, monkeypatch, "cylinder", EXIST, k="cube") == ("no", True, {})


def test_only_the_first_rule_that_fails_is_counted_and_the_question_stays(script, monkeypatch):
    # "The small cylinder" is not there, and would also give its size away.
    outcome = swapped_in(script, monkeypatch, "small cylinder", DESCRIBE, k="blue", a="size")
    assert outcome == ("large", False, {"check_existence": 1})


@pytest.mark.parametrize(("words", "swapped"), [("red sphere", False), ("red cube", True)])
def test_a_decoy_is_not_a_narrower_form_of_the_questions_other_kind(script, monkeypatch, words, swapped):
    either = "Exist(Or(Find(k:Kind), Find(j:Kind)))"
    assert swapped_in(script, monkeypatch, words, either, k="red cylinder", j="sphere")[1] == swapped


def test_another_description_of_the_same_object_is_no_decoy(script, monkeypatch):
    assert not swapped_in(script, monkeypatch, "rubber cube", DESCRIBE, k="blue", a="size")[1]


@pytest.mark.parametrize("name", ["synthetic", "example graphs", "real photos"])
def test_a_recorded_decoy_is_in_the_question_and_is_present_or_absent_as_it_says(name):
    ontology = ontology_of((sample(name) / "recipe/domain.yaml").read_text(encoding="utf-8"))
    pictures = {scene["id"]: Picture(scene, ontology, "graph") for scene in read_lines(sample(name) / "scenes")}
    checked = 0
    for dialog in read_lines(sample(name) / "dialogs"):
        picture = pictures[dialog["scene_id"]]
        transcript = Transcript(dialog, picture)
        for turn in dialog["turns"]:
            kind, words = turn["decoy"]["kind"], turn["decoy"]["replacement"]
            assert bool(kind) == bool(words) == bool(turn["decoy"]["original"])
            if kind:
                checked += 1
                used = {fact for step in turn["program"] for fact in step["args"]}
                assert all(meanings & used for meanings in ontology.read(words)), turn
                assert any(transcript.fits(picture, each, words) for each in picture.objects) == (kind == "present")
            if kind == "absent":
                said = [transcript.words(turn["round"], mention) for mention in turn["mentions"]]
                assert not any(re.fullmatch("its?", words) for words in said), turn
    assert checked


def test_a_rate_of_zero_gives_no_decoys():
    dialogs = iter_dialogs(None, Settings(synthetic=3, decoys=0, balance=str(TABLES / "clevr.json")))
    assert {turn.decoy.kind for dialog in dialogs for turn in dialog.turns} == {""}
