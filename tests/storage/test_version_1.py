"""Datasets of format version 1 must open whole in every release. Never regenerate these."""

from pathlib import Path

import pytest

import vdgen

STORED = Path(__file__).parent / "version_1"


@pytest.mark.parametrize(("name", "dialogs", "turns"), [("clevr", 8, 80), ("gqa", 10, 100)])
def test_a_stored_dataset_opens_and_verifies(name, dialogs, turns):
    found = list(vdgen.Dataset(STORED / name).dialogs())
    assert (len(found), sum(len(dialog.turns) for dialog in found)) == (dialogs, turns)
    assert vdgen.verify(STORED / name, workers=1).holds
