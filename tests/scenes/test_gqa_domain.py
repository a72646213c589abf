"""The GQA domain file covers GQA's vocabulary, and its ontology is sound."""

import json
from collections import defaultdict
from importlib.resources import files

import pytest

from vdgen.scenes.domain import load_domain, noun_forms

GQA = load_domain("gqa")
NAMES = GQA.facts["name"]
ADJECTIVES = [name for name, entry in GQA.attributes.items() if entry.of == "object" and name != "name"]


def vocabulary(real_data, kind):
    return (real_data / "gqa" / "vocabulary" / f"{kind}.txt").read_text(encoding="utf-8").splitlines()


def noun(label):
    return GQA.labels["name"][label][0]


def flagged(flag):
    return {fact for fact in NAMES if GQA.has_flag(fact, flag)}


def repeated(pairs):
    owners = defaultdict(set)
    for word, owner in pairs:
        owners[word].add(owner)
    return {word for word in owners if len(owners[word]) > 1}


def test_every_name_is_known(real_data):
    assert set(vocabulary(real_data, "names")) - set(GQA.labels["name"]) == set()


def test_every_attribute_word_is_known(real_data):
    assert set(vocabulary(real_data, "attributes")).difference(*(GQA.labels[name] for name in ADJECTIVES)) == set()


def test_every_relation_is_known(real_data):
    assert set(vocabulary(real_data, "relations")) - set(GQA.relation_labels) == set()


def test_every_location_and_weather_is_known(real_data):
    scenes = json.loads((real_data / "gqa" / "val_sceneGraphs.json").read_bytes()).values()
    for attribute in ("location", "weather"):
        seen = {scene[attribute] for scene in scenes if attribute in scene}
        assert seen and seen <= set(GQA.labels[attribute])


def test_a_noun_has_one_entry():
    words = [
        (word, fact)
        for fact in NAMES
        for forms in (*GQA.nouns(fact), *map(noun_forms, GQA.values[fact].aliases))
        for word in forms
    ]
    # These plurals have a meaning of their own.
    assert repeated(words) == {"glasses", "trunks"}


def test_an_attribute_word_has_one_entry():
    words = []
    for fact in (fact for name in ADJECTIVES for fact in GQA.facts[name]):
        entry = GQA.values[fact]
        words += [(word, fact) for word in (fact.partition("=")[2], entry.adjective, *entry.synonyms, *entry.aliases)]
    assert repeated(pair for pair in words if pair[0]) == set()


def test_a_relation_label_has_one_entry():
    labels = [
        (label, name)
        for name, entry in GQA.relations.items()
        for label in (name, *entry.words, *entry.aliases, *entry.inverse_aliases)
    ]
    assert repeated(labels) == set()


@pytest.mark.parametrize(
    ("label", "key", "plural"),
    [
        ("trees", "tree", True),
        ("people", "person", True),
        ("guys", "man", True),
        ("knives", "knife", True),
        ("mice", "computer mouse", True),
        ("bookshelves", "bookcase", True),
        ("sofa", "couch", False),
        ("glasses", "glasses", False),
        ("bus", "bus", False),
    ],
)
def test_labels_resolve_to_a_singular_key(label, key, plural):
    assert GQA.labels["name"][label] == (f"name={key}", plural)


@pytest.mark.parametrize(
    ("label", "kind", "expected"),
    [
        ("puppy", "animal", True),
        ("girl", "child", True),
        ("catcher", "person", True),
        ("taxi", "vehicle", True),
        ("carrot", "food", True),
        ("laptop", "device", True),
        ("man", "animal", False),
        ("teddy bear", "animal", False),
        ("skier", "man", False),
        ("bike", "bicycle", False),
        ("chicken", "food", False),
    ],
)
def test_hierarchy(label, kind, expected):
    assert GQA.is_a(noun(label), [kind]) is expected


@pytest.mark.parametrize(
    ("label", "other", "expected"),
    [
        ("person", "woman", True),
        ("batter", "man", True),
        ("boy", "man", True),
        ("crowd", "girl", True),
        ("bike", "motorcycle", True),
        ("bear", "teddy bear", True),
        ("toy", "frisbee", True),
        ("mug", "cup", True),
        ("man", "woman", False),
        ("boy", "girl", False),
        ("dog", "cat", False),
        ("teddy bear", "frisbee", False),
        ("glasses", "hat", False),
        ("topping", "pizza", False),
    ],
)
def test_what_a_label_may_also_be(label, other, expected):
    assert (noun(other) in GQA.compatible(noun(label))) is expected


def test_near_colors_are_confusable_and_far_ones_are_not():
    assert {"color=silver", "color=white"} <= GQA.compatible("color=gray")
    assert {"color=black", "color=dark blue"} <= GQA.compatible("color=dark")
    assert not {"color=blue", "color=green", "color=white"} & GQA.compatible("color=red")


def test_people_are_never_it_and_have_no_color():
    people = GQA.kinds_of["name=person"]
    assert {GQA.pronoun(fact) for fact in people} == {"he", "she", "none"}
    assert not people & flagged("plain")


def test_flags_agree():
    assert flagged("countable") <= flagged("reliable") <= flagged("referable")
    assert flagged("solitary") <= flagged("referable")
    assert not flagged("referable") & (flagged("part") | flagged("vague") | flagged("paired"))
    assert not flagged("reliable") & (flagged("category") | flagged("mass"))
    assert all(len(GQA.kinds_of[fact]) > 1 for fact in flagged("category"))
    assert all(GQA.parents(fact) for fact in flagged("role"))


def test_opposites_are_mutual():
    opposites = {name: entry.opposite for name, entry in GQA.relations.items() if entry.opposite}
    assert opposites == {opposite: name for name, opposite in opposites.items()}


def test_example_scenes_are_well_formed_and_use_known_words():
    scenes = json.loads((files("vdgen.scene_graphs") / "examples" / "gqa.json").read_bytes())
    assert scenes
    for scene in scenes.values():
        for item in scene["objects"].values():
            assert item["name"] in GQA.labels["name"]
            assert 0 <= item["x"] < item["x"] + item["w"] <= scene["width"]
            assert 0 <= item["y"] < item["y"] + item["h"] <= scene["height"]
            assert all(any(word in GQA.labels[name] for name in ADJECTIVES) for word in item["attributes"])
            for edge in item["relations"]:
                assert edge["name"] in GQA.relation_labels and edge["object"] in scene["objects"]
