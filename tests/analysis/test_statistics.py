import json
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.analysis.samples import altered, run, sample, stored
from vdgen.analysis.statistics import dataset_statistics
from vdgen.analysis.text import percent
from vdgen.errors import VdgenError
from vdgen.programs.patterns import pattern_of
from vdgen.records.dialog import NO_DECOY, Dependency, Mention, Step, Turn
from vdgen.storage.dataset import Dataset


def mean(values):
    values = list(values)
    return pytest.approx(sum(values) / len(values)) if values else None


def turn(number, answer="yes", depends_on=(), question="", objects=(), finds=(), compound="c"):
    program = [Step("Find", (), finds, (), (), ""), Step("Exist", (0,), (), (), (), answer)]
    mentions = [Mention(0, 1, 0, "new", objects)]
    dependencies = [Dependency(at, kind, (0,), needed) for at, kind, needed in depends_on]
    words = question or f"Question {number}?"
    return Turn(number, words, answer, "bool", compound, "c/1", dependencies, mentions, program, [], NO_DECOY, "")


def with_turns(tmp_path, domain, turns, objects=None):
    """A dataset of one dialog."""
    done = []

    def change(scene, dialogs):
        dialogs[:] = [] if done else [replace(dialogs[0], turns=turns)]
        if objects:
            scene.objects = [replace(scene.objects[0], attributes=attributes) for attributes in objects]
        done.append(scene)

    return dataset_statistics(altered(sample(domain), tmp_path / "one", change))


@pytest.mark.parametrize("domain", ["clevr", "gqa"])
def test_agrees_with_a_plain_count_of_the_files(domain):
    found = json.loads(run("stats", sample(domain), "--json"))
    dialogs = stored(sample(domain))
    turns = [turn for dialog in dialogs for turn in dialog["turns"]]
    inputs = json.loads((sample(domain) / "manifest.json").read_text())["input_scenes"]
    size, context, variety, answers = (found[name] for name in ("size", "context", "variety", "answers"))

    assert (size["dialogs"], size["turns"]) == (len(dialogs), len(turns))
    assert size["full_dialogs"] == mean(len(dialog["turns"]) == 10 for dialog in dialogs)
    assert size["scenes_with_ten_rounds"] == len({d["scene_id"] for d in dialogs if len(d["turns"]) == 10}) / inputs
    distinct = {
        (d["scene_id"], t["question"], str([m["objects"] for m in t["mentions"]])) for d in dialogs for t in d["turns"]
    }
    assert size["distinct_turns_per_input_scene"] == len(distinct) / inputs

    assert context["needed"] == mean(any(d["needed"] for d in t["depends_on"]) for t in turns)
    assert context["pronouns"] == mean(any(m["form"] == "pronoun" for m in t["mentions"]) for t in turns)
    assert context["mean_distance"] == mean(
        max(t["round"] - d["round"] for d in t["depends_on"]) for t in turns if t["depends_on"]
    )

    patterns = Counter(pattern_of(t.program) for dialog in Dataset(sample(domain)).dialogs() for t in dialog.turns)
    assert variety["distinct_compounds"] == len(patterns)
    assert variety["commonest_compound"] == max(patterns.values()) / len(turns)
    assert variety["compound_ids"] == len({t["compound"] for t in turns})
    assert variety["wordings"] == len({t["template"] for t in turns})

    numbers = [int(t["answer"]) for t in turns if t["answer_type"] == "count"]
    assert answers["yes"] == mean(t["answer"] == "yes" for t in turns if t["answer_type"] == "bool")
    assert answers["counts_of_four_or_more"] == mean(number >= 4 for number in numbers)
    assert answers["commonest_count"] == max(Counter(numbers).values()) / len(numbers)
    listed = {(kind["name"], a["name"]): a["count"] for kind in answers["types"] for a in kind["answers"]}
    assert listed == Counter((t["answer_type"], t["answer"]) for t in turns)

    decoys = [t["decoy"]["kind"] for t in turns if t["decoy"]["kind"]]
    assert found["contrasts"] == {
        "dialogs_with_twin": mean(any(t["twin"] for t in dialog["turns"]) for dialog in dialogs),
        "turns_with_twin": mean(bool(t["twin"]) for t in turns),
        "dialogs_with_decoy": mean(any(t["decoy"]["kind"] for t in dialog["turns"]) for dialog in dialogs),
        "turns_with_decoy": len(decoys) / len(turns),
        "present_decoys": mean(kind == "present" for kind in decoys),
    }


def test_only_needed_dependencies_count_towards_context(tmp_path):
    turns = [
        turn(1),
        turn(2, depends_on=[(1, "ellipsis", True), (0, "concept", False)]),
        turn(3, depends_on=[(2, "entity", True), (2, "concept", True), (0, "entity", False)]),
        turn(4, depends_on=[(3, "entity", True), (2, "entity", True)]),
        turn(5, depends_on=[(4, "ellipsis", False)]),
    ]
    context = with_turns(tmp_path, "clevr", turns).context
    assert (context.with_dependency, context.needed, context.needed_without_ellipsis) == (0.8, 0.6, 0.4)
    assert (context.needed_on_two_rounds, context.needed_on_concept, context.needed_two_rounds_back) == (0.2,) * 3
    assert (context.ellipses, context.mean_distance) == (0.4, 2)


def test_turns_are_the_same_when_their_words_and_referents_are(tmp_path):
    turns = [turn(n, question="Is it red?", objects=(name,)) for n, name in enumerate("112", 1)]
    assert with_turns(tmp_path, "clevr", turns).size.distinct_turns == 2


def test_a_thing_is_absent_only_if_no_object_is_a_kind_of_it(tmp_path):
    finds = [("name=animal",), ("color=red", "name=dog"), ("color=red",), ("color=brown", "name=horse")]
    turns = [turn(n, finds=args) for n, args in enumerate(finds, 1)]
    assert with_turns(tmp_path, "gqa", turns, [["color=brown", "name=dog"]]).variety.about_absent_things == 0.25


def test_ids_that_share_a_pattern_are_one_compound_and_only_large_ones_report_balance(tmp_path):
    turns = [turn(1, "yes" if n < 300 else "no", compound="large") for n in range(1000)]
    found = with_turns(tmp_path, "clevr", turns + [turn(1, compound="small")] * 999)
    assert (found.variety.distinct_compounds, found.variety.compound_ids) == (1, 2)
    assert (found.variety.commonest_compound, found.variety.commonest_id) == (1, 1000 / 1999)
    assert found.answers.lowest_yes_in_large_compounds == found.answers.highest_yes_in_large_compounds == 0.3
    assert found.answers.commonest_count is None


def test_workers_change_nothing_and_splits_add_up():
    whole = dataset_statistics(sample("clevr"))
    assert dataset_statistics(sample("clevr"), workers=2) == whole
    train, val = (dataset_statistics(sample("clevr"), split) for split in ("train", "val"))
    assert train.size.turns + val.size.turns == whole.size.turns
    assert val.size.scenes_with_five_rounds is None
    with pytest.raises(VdgenError, match="did you mean 'val'"):
        dataset_statistics(sample("clevr"), "vall")


def test_text_gives_the_figures():
    found = dataset_statistics(sample("clevr"))
    lines = [" ".join(line.split()) for line in run("stats", sample("clevr")).splitlines()]
    assert f"Turns with a needed dependency {found.context.needed:.1%}" in lines
    assert f"Wordings that occur {found.variety.wordings}" in lines
    assert [percent(share) for share in (0, 1e-4, 0.9999, 1, None)] == ["0.0%", "<0.1%", ">99.9%", "100.0%", "-"]
