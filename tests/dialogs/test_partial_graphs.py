"""What the search does with graphs that offer few questions."""

import re
from collections import defaultdict
from itertools import pairwise

import pytest

from tests.dialogs.samples import EXAMPLES, TABLES
from tests.programs.stock import trust_of
from vdgen.dialogs.vocabulary import Vocabulary
from vdgen.generation.run import iter_dialogs
from vdgen.records.settings import Settings
from vdgen.scenes.read import read_scenes


def dialogs(source, trust, **settings):
    return list(iter_dialogs([source], Settings(trust=trust, balance=str(TABLES / f"gqa-{trust}.json"), **settings)))


def needs_history(turn):
    return any(dependency.needed for dependency in turn.depends_on)


@pytest.fixture(scope="module")
def examples():
    return [dialog for seed in range(3) for dialog in dialogs(EXAMPLES, "graph", seed=seed, dialogs=8)]


def test_once_a_scene_has_a_full_dialog_the_others_end_on_a_turn_that_needs_the_history():
    by_scene = defaultdict(list)
    for dialog in dialogs(EXAMPLES, "graph"):
        by_scene[dialog.scene_id].append(dialog.turns)
    later = [
        turns
        for siblings in by_scene.values()
        for number, turns in enumerate(siblings)
        if any(len(earlier) == 10 for earlier in siblings[:number]) and len(turns) > 5
    ]
    assert len(later) > 5
    assert all(needs_history(turns[-1]) for turns in later)


def test_a_question_found_for_one_dialog_is_worded_for_the_history_of_the_next(examples):
    pronouns = 0
    for dialog in examples:
        for before, turn in pairwise([dialog.caption, *dialog.turns]):
            for mention in turn.mentions:
                if mention.form == "pronoun" and len(mention.objects) == 1:
                    pronouns += 1
                    assert mention.objects in [other.objects for other in before.mentions], (dialog.id, turn.round)
    assert pronouns > 200


def test_people_are_not_among_the_things_mentioned(examples):
    domain = trust_of("gqa").domain
    people = {
        item.id
        for scene in read_scenes([EXAMPLES])
        for item in scene.objects
        if any(fact.startswith("name=") and domain.is_a(fact, ("person",)) for fact in item.attributes)
    }
    summaries = [
        step.objects
        for dialog in examples
        for turn in dialog.turns
        for step in turn.program
        if "mentioned" in turn.compound and len(step.refs) > 1
    ]
    assert people
    assert summaries
    assert not any(people.intersection(objects) for objects in summaries)


@pytest.mark.parametrize(
    ("adjective", "noun"), [("color=orange", "name=orange"), ("material=glass", "name=wine glass")]
)
def test_an_adjective_does_not_repeat_its_noun(adjective, noun):
    vocabulary = Vocabulary(trust_of("gqa", "graph"))
    assert (adjective, "name=bowl") in vocabulary.profile_of(("name=bowl", adjective)).descriptions
    assert vocabulary.profile_of((noun, adjective)).descriptions == [(noun,)]
    assert vocabulary.back_references[(adjective, noun), noun] == [(noun,)]


def test_most_turns_on_real_graphs_need_the_history_and_no_word_is_doubled(real_data):
    written = dialogs(real_data / "gqa/val_sceneGraphs.json", "graph", limit=40)
    turns = [turn for dialog in written for turn in dialog.turns]
    assert sum(map(needs_history, turns)) / len(turns) > 0.68
    assert not [turn.question for turn in turns if re.search(r"\b(?!that)(\w+) \1s?\b", turn.question)]


def test_real_photos_give_twins(real_data):
    written = dialogs(real_data / "gqa/val_sceneGraphs.json", "photo")
    assert sum(any(turn.twin for turn in dialog.turns) for dialog in written) / len(written) > 0.13
