import json
import random

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import logsumexp

from tests.analysis.samples import run, sample
from vdgen.analysis.blind.regression import Design, fit
from vdgen.analysis.shortcuts import find_shortcuts, format_shortcuts
from vdgen.errors import VdgenError
from vdgen.storage.dataset import Dataset
from vdgen.storage.writer import write_derived

COLORS = ["red", "blue", "green", "light gray"]
NOUNS = [f"noun{number}" for number in range(30)]


def planted(tmp_path, answer, scenes=80, repeats=False):
    """Dialogs of random words. `answer(noun, turns so far)` may give the answers of the compound `leaky`."""
    source, draw = Dataset(sample("clevr")), random.Random(0)
    scene, (model, *_) = next(source.scene_dialogs())

    def turns():
        said = []
        for number in range(1, 11):
            noun, leaky = draw.choice(NOUNS), draw.random() < 0.3
            question = f"{'Which' if leaky else 'What'} color is the {noun} by {draw.choice(NOUNS)}x?"
            given = (leaky and answer(noun, said)) or draw.choices(COLORS, [4, 2, 2, 2])[0]
            words = {"question": question, "answer": given, "compound": "leaky" if leaky else "fair"}
            said.append(replace(model.turns[0], round=number, answer_type="color", program=[], **words))
        return said

    def pair(name):
        dialogs = [turns()] * 3 if repeats else [turns() for _ in range(3)]
        return replace(scene, id=name), [replace(model, scene_id=name, turns=said) for said in dialogs]

    return write_derived(source, map(pair, map(str, range(scenes))), tmp_path / "planted", "planted").path


def test_finds_nothing_in_noise_even_when_a_scene_repeats_its_dialogs(tmp_path):
    found = find_shortcuts(planted(tmp_path, lambda noun, said: None, repeats=True))
    assert found.baseline == pytest.approx(0.4, abs=0.04)
    for predictor in (found.question, found.history):
        assert abs(predictor.gain.points) < 1.5
        assert predictor.gain.low <= 0 <= predictor.gain.high


def test_finds_a_leak_in_the_question(tmp_path):
    found = find_shortcuts(planted(tmp_path, lambda noun, said: COLORS[NOUNS.index(noun) % 4]))
    # At best, three turns in ten are raised from about a quarter right to all right.
    assert 14 < found.question.gain.points < 24
    assert found.question.gain.low > 12 and found.history.gain.low > 12
    leaky, fair = found.question.compounds
    assert leaky.name == "leaky" and leaky.accuracy > 0.95 and fair.gain.low < 0
    assert found.question.lookup_gain.points <= found.question.gain.points
    assert "\n  leaky " in format_shortcuts(found) and "\n  fair " not in format_shortcuts(found)


@pytest.mark.parametrize("back", [1, 3])
def test_finds_a_leak_in_the_history_only_with_the_history(tmp_path, back):
    def next_color(noun, said):
        return len(said) >= back and COLORS[COLORS.index(said[-back].answer) - 1]

    found = find_shortcuts(planted(tmp_path, next_color))
    # The question alone can only learn which colors the leak makes commoner.
    assert found.question.gain.high < 5 < found.history.gain.low
    assert found.history.gain.points > found.question.gain.points + 5
    assert found.history.compounds[0].name == "leaky"


def test_copies_answers_that_are_too_rare_to_learn_one_by_one(tmp_path):
    source = Dataset(planted(tmp_path, lambda noun, said: None, scenes=30))
    draw, pairs = random.Random(1), list(source.scene_dialogs())
    for turn in (turn for _, dialogs in pairs for dialog in dialogs for turn in dialog.turns):
        turn.answer, other = (f"name{number}" for number in draw.sample(range(300), 2))
        turn.question = f"Is it a {turn.answer} or a {other}?"
    assert find_shortcuts(write_derived(source, pairs, tmp_path / "rare", "").path).question.accuracy > 0.8


def test_samples_whole_scenes_and_refuses_too_few(tmp_path):
    folder = planted(tmp_path, lambda noun, said: None)
    found = find_shortcuts(folder, max_turns=900)
    assert 20 <= found.scenes <= 40 and found.turns == 30 * found.scenes
    with pytest.raises(VdgenError, match="at least 8 scenes"):
        find_shortcuts(folder, max_turns=30)


def test_the_command_adds_shortcuts_to_the_statistics():
    found = json.loads(run("stats", sample("gqa"), "--shortcuts", "--json"))
    assert sum(part["turns"] for part in found["shortcuts"]["history"]["compounds"]) == found["size"]["turns"]


def test_the_regression_reaches_the_same_optimum_as_scipy():
    draw = np.random.default_rng(0)
    words, echoes = draw.random((200, 12)) < 0.3, draw.random((600, 2)) < 0.3
    labels = np.where(words[:, 0], 2, draw.integers(3, size=200))

    def loss(weights):
        scores = words @ weights[:36].reshape(12, 3) + (echoes @ weights[36:]).reshape(200, 3)
        return (logsumexp(scores, axis=1) - scores[np.arange(200), labels]).sum() + weights @ weights / 2

    design = Design(sparse.csr_array(words, dtype=np.float32), sparse.csr_array(echoes, dtype=np.float32), 3)
    weights = fit(design, labels, np.zeros((200, 3), np.float32), 1.0)
    assert loss(weights) == pytest.approx(minimize(loss, np.zeros(38)).fun, abs=0.01)
