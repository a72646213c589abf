"""Generated dialogs, judged by the naive checker."""

import pytest

from tests.dialogs.samples import NAMES, sample
from tests.oracle.checker import dataset_faults, read_lines
from vdgen.analysis.verification.verify import verify


@pytest.mark.parametrize("name", NAMES)
def test_the_naive_checker_finds_no_fault(name):
    assert read_lines(sample(name) / "dialogs")
    assert dataset_faults(sample(name)) == []


@pytest.mark.parametrize("name", NAMES)
def test_verify_finds_none_either(name):
    assert verify(sample(name), workers=1).faults == []


@pytest.mark.parametrize("rounds", [20, 30])
def test_the_checked_samples_include_long_dialogs(rounds):
    lengths = [len(dialog["turns"]) for dialog in read_lines(sample(f"{rounds} rounds") / "dialogs")]
    assert max(lengths) == rounds


def test_the_checked_sample_has_everything_that_the_promises_speak_of():
    turns = [turn for dialog in read_lines(sample("synthetic") / "dialogs") for turn in dialog["turns"]]
    dependencies = [each for turn in turns for each in turn["depends_on"]]
    assert {each["kind"] for each in dependencies} == {"entity", "concept", "ellipsis"}
    assert {each["needed"] for each in dependencies} == {True, False}
    assert {each["form"] for turn in turns for each in turn["mentions"]} >= {"new", "pronoun", "description"}
    assert {edit.split()[0] for turn in turns for edit in turn["witness"]} >= {"set", "remove", "move", "add"}
    assert any(turn["twin"] for turn in turns)
    assert len({step["op"] for turn in turns for step in turn["program"]}) == 13
