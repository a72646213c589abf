"""Answers are evened out by choosing what to ask."""

from collections import Counter
from itertools import islice

import msgspec
import pytest

from tests.dialogs.samples import TABLES
from tests.programs.stock import trust_of
from vdgen.dialogs import fitting
from vdgen.dialogs.balance import read_table
from vdgen.dialogs.flattening import Sample, flatten
from vdgen.dialogs.recipe import prepare_recipe
from vdgen.dialogs.sampler import Sampler
from vdgen.generation.run import iter_dialogs
from vdgen.language.packs import load_packs, pack_files
from vdgen.records.settings import Settings
from vdgen.scenes.domain import load_domain
from vdgen.scenes.read import read_scenes
from vdgen.scenes.synthetic import synthetic_scenes


def accepted(planted, yields):
    """Each answer's share after flattening, by (shape, words). `planted` gives the counts before."""
    samples = {
        Sample("asked", yields, shape, words, answer): count
        for (shape, words), counts in planted.items()
        for answer, count in counts.items()
    }
    shapes, by_words = flatten(samples, None, partial=False)
    shapes, shares = shapes.get("asked", {}), {}
    for (shape, words), counts in planted.items():
        tables = shapes.get(shape, shapes.get("", {})), by_words.get(words, {})
        assert all(0 <= rate <= 1 for table in tables for rate in table.values())
        kept = {answer: count * tables[0].get(answer, 1) * tables[1].get(answer, 1) for answer, count in counts.items()}
        shares[shape, words] = {answer: count / sum(kept.values()) for answer, count in kept.items()}
    return shares


def test_opposite_skews_in_two_shapes_are_each_evened():
    planted = {("color", ""): {"yes": 100, "no": 900}, ("size", ""): {"yes": 900, "no": 100}}
    assert [shares["yes"] for shares in accepted(planted, "bool").values()] == pytest.approx([0.5, 0.5], abs=0.02)


def test_words_that_give_yes_or_no_away_are_evened():
    planted = {("name", "sky"): {"yes": 800, "no": 200}, ("name", "zebra"): {"yes": 200, "no": 800}}
    assert [shares["yes"] for shares in accepted(planted, "bool").values()] == pytest.approx([0.5, 0.5], abs=0.02)


def test_even_answers_and_chance_differences_are_left_alone():
    samples = {Sample("asked", "bool", "", "cube", answer): 500 for answer in ("yes", "no")}
    samples |= {Sample("told", "concept", "", "color?", answer): count for answer, count in (("red", 11), ("blue", 7))}
    shapes, words = flatten(samples, None, partial=False)
    assert not words
    assert not any(rates for by_shape in shapes.values() for rates in by_shape.values())


def test_a_common_count_is_capped_and_large_counts_gain():
    counts = {"0": 4000, "1": 3000, "2": 1500, "3": 800, "4": 400, "5": 200, "6": 100}
    (shares,) = accepted({("", ""): counts}, "number").values()
    assert max(shares.values()) <= 0.25
    assert shares["4"] + shares["5"] + shares["6"] >= 0.12


def test_a_value_that_the_words_give_away_is_asked_less():
    (shares,) = accepted({("", "grass"): {"green": 600, "brown": 250, "yellow": 150}}, "concept").values()
    assert shares["green"] < 0.45


def shipped(name):
    return read_table((TABLES / f"{name}.json").read_text(encoding="utf-8"), name)


@pytest.mark.parametrize("name", ["clevr", "gqa-photo", "gqa-graph"])
def test_a_shipped_table_was_fitted_for_todays_domain_and_programs(name):
    table, domain = shipped(name), load_domain(name.partition("-")[0])
    packs = load_packs(tuple(pack_files(domain)), domain)
    advice = "refit it with `python -m vdgen.dialogs.shipped`"
    assert table.domain == domain.fingerprint, advice
    fitted = {key.partition("...")[0]: entry.program for key, entry in table.compounds.items()}
    assert fitted == {key: each.program.text for key, each in packs.compounds.items() if not each.caption}, advice


def test_the_shipped_table_evens_the_answers_on_fresh_scenes():
    settings = Settings(synthetic=200, seed=77, balance=str(TABLES / "clevr.json"))
    turns = [turn for dialog in iter_dialogs(None, settings) for turn in dialog.turns]

    def assert_even(answers, slack, name="all"):
        # Three standard errors beyond the target, so that chance does not fail a fresh table.
        assert answers.count("yes") / len(answers) == pytest.approx(0.5, abs=slack + 1.5 / len(answers) ** 0.5), name

    asked = [turn for turn in turns if turn.answer_type == "bool"]
    assert_even([turn.answer for turn in asked], 0.02)
    for compound, _ in Counter(turn.compound for turn in asked).most_common(15):
        assert_even([turn.answer for turn in asked if turn.compound == compound], 0.05, compound)
    counts = Counter(int(turn.answer) for turn in turns if turn.answer_type == "count")
    assert max(counts.values()) / counts.total() <= 0.25 + 0.02
    assert sum(times for count, times in counts.items() if count >= 4) / counts.total() >= 0.12 - 0.02


def mostly_metal(scenes):
    for scene in scenes:
        objects = [
            msgspec.structs.replace(each, attributes=[fact.replace("rubber", "metal") for fact in each.attributes])
            for each in scene.objects[2:]
        ]
        yield msgspec.structs.replace(scene, objects=[*scene.objects[:2], *objects])


def test_the_shipped_table_suits_clevr_like_scenes_but_not_skewed_ones():
    scenes = list(synthetic_scenes(300, seed=5))
    assert fitting.suits(shipped("clevr"), trust_of("clevr"), scenes)
    assert not fitting.suits(shipped("clevr"), trust_of("clevr"), list(mostly_metal(scenes)))


def test_the_shipped_tables_suit_real_scenes(real_data):
    for name, trust, path in [
        ("clevr", trust_of("clevr"), "clevr/CLEVR_train_scenes.json"),
        ("gqa-photo", trust_of("gqa"), "gqa/val_sceneGraphs.json"),
        ("gqa-graph", trust_of("gqa", "graph"), "gqa/val_sceneGraphs.json"),
    ]:
        assert fitting.suits(shipped(name), trust, list(islice(read_scenes([real_data / path]), 400))), name


OWN_PACK = """
captions:
  there-is:
    program: Exist(n:New)
    wordings: ["There is {{ n.a }}."]
compounds:
  is-metal:
    program: Exist(Find(n:New, material=metal))
    wordings: ["Is {{ n }} made of metal?"]
"""


def test_a_users_own_compound_on_skewed_scenes_is_balanced_with_no_manual_step(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN_PACK)
    settings = Settings(templates=(str(tmp_path),), builtin_templates=False, rounds=1, dialogs=1)
    scenes = list(mostly_metal(synthetic_scenes(300, seed=6)))
    recipe = prepare_recipe(settings, load_domain("clevr"), scenes)
    assert recipe.table.profile["material=metal"] > 0.75
    sampler = Sampler(recipe)
    answers = [turn.answer for scene in scenes for dialog in sampler.dialogs(scene) for turn in dialog.turns]
    assert len(answers) > 150
    assert answers.count("yes") / len(answers) == pytest.approx(0.5, abs=0.1)
