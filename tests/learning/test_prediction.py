import json
import re
import shutil
import subprocess
import sys

import pytest
import torch

from vdgen.analysis.evaluation.scoring import evaluate
from vdgen.errors import VdgenError
from vdgen.learning.prediction import predict
from vdgen.storage.dataset import Dataset


@pytest.fixture
def predicted(run, tmp_path):
    def lines(data, run=run, **arguments):
        predict(run, data, tmp_path / "out.jsonl", overwrite=True, explain=True, ranks=True, **arguments)
        return [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]

    return lines


def rankings(lines):
    return [line["ranks"] for line in lines]


def test_predictions_cover_the_other_splits_and_match_validation(run, dataset, predicted):
    lines = predicted(dataset)
    truth = {
        (dialog.id, turn.round): turn.answer for dialog in Dataset(dataset).dialogs("val") for turn in dialog.turns
    }
    assert [(line["id"], line["round"]) for line in lines] == list(truth)
    right = [line["answer"] == truth[line["id"], line["round"]] for line in lines]
    assert sum(right) / len(right) == pytest.approx(
        json.loads((run / "result.json").read_text())["best"]["metrics"]["accuracy"]
    )
    scene = next(Dataset(dataset).scenes("val"))
    assert [entry["object"] for entry in lines[0]["attention"]] == [thing.id for thing in scene.objects]
    assert sum(entry["weight"] for entry in lines[0]["attention"]) == pytest.approx(1, abs=0.01)
    assert (lines[0]["setup"], lines[0]["history"], lines[0]["ranks"][0]) == (
        "visual input: scene graph",
        "true",
        lines[0]["answer"],
    )


def test_evaluate_reads_the_predictions(run, dataset, predicted, tmp_path):
    predicted(dataset)
    (result,) = evaluate(dataset, tmp_path / "out.jsonl").models
    assert (result.missing, result.setup, result.history) == (0, "visual input: scene graph", "true")
    assert result.accuracy == pytest.approx(
        json.loads((run / "result.json").read_text())["best"]["metrics"]["accuracy"]
    )
    assert 0 < result.metrics["grounding"].value < 1


def test_the_model_file_and_the_text_are_all_that_is_needed(run, dataset, predicted, edited, tmp_path):
    def text_only(dialog):
        turns = [{"question": turn["question"], "answer": turn["answer"]} for turn in dialog["turns"]]
        return {
            "id": dialog["id"],
            "scene_id": dialog["scene_id"],
            "caption": {"text": dialog["caption"]["text"]},
            "turns": turns,
        }

    assert predicted(edited(text_only), shutil.copy(run / "model.safetensors", tmp_path)) == predicted(dataset)


def test_own_history_is_the_true_history_of_a_dataset_with_those_answers(dataset, predicted, edited):
    own = predicted(dataset, history="own")
    said = {(line["id"], line["round"]): line["answer"] for line in own}

    def answered(answer):
        return edited(
            lambda d: d | {"turns": [turn | {"answer": answer(d["id"], turn["round"])} for turn in d["turns"]]}
        )

    assert (
        rankings(predicted(answered(lambda *key: said.get(key, "no")))) == rankings(own) != rankings(predicted(dataset))
    )
    assert predicted(answered(lambda *key: "zebra"), history="own") == own


def test_withheld_text_cannot_matter(dataset, predicted, edited):
    other = edited(lambda dialog: dialog | {"caption": {"text": "There are three red cubes."}})
    assert predicted(other, caption=False) == predicted(dataset, caption=False)
    assert rankings(predicted(other)) != rankings(predicted(dataset))
    last = {line["id"]: line["ranks"] for line in predicted(dataset, history="none")}
    alone = predicted(edited(lambda dialog: dialog | {"turns": dialog["turns"][-1:]}))
    assert {line["id"]: line["ranks"] for line in alone} == last


def test_longer_dialogs_with_new_words_and_empty_text_work(dataset, predicted, edited):
    odd = [{"question": "", "answer": ""}, {"question": "Ist der Würfel " + "sehr " * 60 + "rot?", "answer": "ja"}]
    lines = predicted(edited(lambda dialog: dialog | {"turns": odd + dialog["turns"] * 3}))
    assert max(line["round"] for line in lines) == 14


def test_truncation_is_counted(dataset, quick_train, tmp_path):
    quick_train(dataset, tmp_path / "run", settings={"max_tokens": 9, "max_history_tokens": 25})
    texts = histories = 0
    for dialog in Dataset(dataset).dialogs("val"):
        said = [dialog.caption.text, *(text for turn in dialog.turns for text in (turn.question, turn.answer))]
        lengths = [len(re.findall(r"'?\w+|[^\w\s]", text)) for text in said]
        texts += sum(length > 9 for length in lengths)
        histories += sum(sum(min(n, 9) for n in lengths[: 2 * at + 1]) + at + 1 > 25 for at in range(len(dialog.turns)))
    assert texts and histories
    notes = predict(tmp_path / "run", dataset, tmp_path / "out").notes
    assert notes == [f"truncated {texts} texts to max_tokens and {histories} rounds' histories to max_history_tokens"]


def test_training_images_are_pointed_out_and_output_is_not_replaced(run, dataset, tmp_path):
    count = len(list(Dataset(dataset).dialogs("train")))
    assert f"{count} of these dialogs are about images that" in str(
        predict(run, dataset, tmp_path / "out", split="all")
    )
    with pytest.raises(VdgenError, match="already exists"):
        predict(run, dataset, tmp_path / "out")


def test_damaged_and_pickled_checkpoints_are_refused(run, dataset, tmp_path):
    (tmp_path / "cut").write_bytes((run / "model.safetensors").read_bytes()[:-100])
    torch.save({"weight": torch.zeros(3)}, tmp_path / "pickled")
    for name in ("cut", "pickled"):
        with pytest.raises(VdgenError, match="not a vdgen checkpoint"):
            predict(tmp_path / name, dataset, tmp_path / "out")
    with pytest.raises(VdgenError, match=r"has no model\.safetensors"):
        predict(tmp_path, dataset, tmp_path / "out")


@pytest.mark.parametrize(
    "arguments, extra",
    [("train mca-i d --out r", "train"), ("predict r d --out f", "train"), ("features d --images i", "features")],
)
def test_without_torch_one_line_names_the_extra(arguments, extra):
    code = "import sys; sys.modules['torch'] = None; from vdgen.cli.app import main; main()"
    done = subprocess.run([sys.executable, "-c", code, *arguments.split()], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        1,
        f"vdgen: this needs torch; install it with: pip install 'vdgen[{extra}]'\n",
    )
