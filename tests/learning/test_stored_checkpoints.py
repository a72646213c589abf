"""Checkpoints of the first release must load, and answer as they did, in every release. Never retrain these."""

import json
from pathlib import Path

import pytest

from vdgen.learning.prediction import predict

STORED = Path(__file__).parent / "version_1"
DATASET = Path(__file__).parents[1] / "storage/version_1/clevr"


@pytest.mark.parametrize("model", ["mca", "ndm"])
def test_a_stored_checkpoint_gives_the_same_answers(model, tmp_path):
    predict(STORED / f"{model}.safetensors", DATASET, out := tmp_path / "answers.jsonl", device="cpu")
    answers = [json.loads(line)["answer"] for line in out.read_text().splitlines()]
    expected = (STORED / f"{model}.answers.txt").read_text().split()
    # Another CPU may break a near tie the other way.
    assert sum(found != stored for found, stored in zip(answers, expected, strict=True)) <= 2
