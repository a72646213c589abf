"""Articles, plurals, pronouns and spans."""

import pytest

from vdgen.language.expressions import Realiser
from vdgen.language.lexicon import STYLES, Lexicon
from vdgen.language.program import Program
from vdgen.language.wording import Wording
from vdgen.scenes.domain import load_domain


@pytest.fixture(scope="module")
def gqa():
    return Lexicon(load_domain("gqa"))


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ("name=bus", "a bus"),
        ("name=elephant", "an elephant"),
        ("name=elephant color=gray", "a gray elephant"),
        ("name=bus color=orange", "an orange bus"),
        ("name=uniform", "a uniform"),
        ("name=uniform color=orange", "an orange uniform"),
        ("name=utensil", "a utensil"),
        ("name=grass", "grass"),
        ("name=pants color=blue", "blue pants"),
        ("name=table material=wood color=brown size=large", "a large brown wooden table"),
        ("name=bus side=left", "a bus on the left"),
    ],
)
def test_articles_and_the_order_of_adjectives(gqa, facts, words):
    assert gqa.indefinite(facts.split(), 0) == words


@pytest.mark.parametrize(
    ("noun", "plural"),
    [
        *zip(["bus", "man", "woman", "child", "person"], ["buses", "men", "women", "children", "people"], strict=True),
        *zip(["knife", "shelf", "sheep", "pants"], ["knives", "shelves", "sheep", "pants"], strict=True),
        *zip(["bench", "strawberry", "toy", "tomato"], ["benches", "strawberries", "toys", "tomatoes"], strict=True),
    ],
)
def test_plurals(gqa, noun, plural):
    assert gqa.noun_phrase([f"name={noun}"], 0, plural=True) == plural


def test_every_clevr_phrase_reads_back_as_its_facts_in_every_style():
    lexicon = Lexicon(load_domain("clevr"))
    said = set()
    for facts in [(fact,) for fact in lexicon.domain.values] + [("size=small", "material=metal", "shape=sphere")]:
        for style in range(STYLES):
            for plural in (False, True):
                said.update((words := lexicon.noun_phrase(facts, style, plural=plural)).split())
                assert lexicon.meaning[words] == facts
    assert {"ball", "shiny", "sphere", "metal"} <= said


def worded(lexicon, compound, text, *keys):
    """The question, and the words of each mention with its step."""
    wording = Wording("test", text, {}, Program(compound, lexicon.domain), Realiser(lexicon))
    question, spans = wording.render([*keys, (), 1, 0])
    return question, [(question[start:end], step) for start, end, step in spans]


@pytest.mark.parametrize(
    ("pronoun", "cases"), [("it", ("it", "it", "its")), ("he", ("he", "him", "his")), ("she", ("she", "her", "her"))]
)
def test_a_pronoun_takes_the_case_of_its_place(gqa, pronoun, cases):
    texts = ["Where is {{ x }}?", "Where do you see {{ x }}?", "What is {{ x.its }} side?"]
    for text, case in zip(texts, cases, strict=True):
        assert worded(gqa, "Describe(x:Known, side)", text, (pronoun, ()))[1] == [(case, 0)]


def test_a_group_as_an_anchor_says_any_of(gqa):
    question, _ = worded(
        gqa, "Exist(Relate(g:Group, r:Relation))", "Is anything {{ r.of(g) }}?", ("they", ()), ("left",)
    )
    assert question == "Is anything to the left of any of them?"


def test_spans_count_code_points_nest_and_survive_capitals_and_empty_fillers(gqa):
    question, mentions = worded(
        gqa,
        "Describe(y=Find(Relate(x:Known, left), k:Kind), color)",
        "[the naïve 🙂 {{ k }} {{ here }} left of {{ x }}](y) is what color?",
        ("that", ("name=bus",)),
        ("name=car",),
    )
    assert question == "The naïve 🙂 car left of that bus is what color?"
    assert mentions == [("The naïve 🙂 car left of that bus", 2), ("that bus", 0)]
