import json
import os
import socket
import subprocess
import sys
import time
from collections import Counter

import msgspec
import numpy as np
import pytest
import torch
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct
from safetensors.torch import load_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from vdgen.errors import VdgenError
from vdgen.learning import mca
from vdgen.learning.blocks.decoder import Decoder
from vdgen.learning.blocks.text import TextReader, WordEmbedding
from vdgen.learning.checkpoint import Checkpoint
from vdgen.learning.model import Model, Output
from vdgen.learning.prediction import predict
from vdgen.learning.recipes import Training, load_recipe
from vdgen.learning.training import loop
from vdgen.learning.training.run import train
from vdgen.learning.training.schedule import Schedule
from vdgen.storage.dataset import Dataset

SMALL = {"width": 16, "heads": 2, "layers": 1, "feed_forward": 16, "word_size": 8, "fusion_hidden": 16, "batch_size": 3}


def weights(run):
    return load_file(run / "model.safetensors")


def command(data, out, settings):
    changes = [f"--set={name}={value}" for name, value in settings.items()]
    return [
        sys.executable,
        "-m",
        "vdgen",
        "train",
        "mca-i-h",
        data,
        "--out",
        out,
        "--size=tiny",
        "--device=cpu",
        *changes,
    ]


def test_a_run_learns_logs_and_leaves_only_its_results(run):
    result = json.loads((run / "result.json").read_text())
    assert (result["visual"], result["steps"], result["truncated_texts"]) == ("scene graph", 30, 0)
    assert sorted(os.listdir(run)) == ["logs", "model.safetensors", "result.json", "run.json", "trained_images.txt"]
    events = EventAccumulator(str(run / "logs")).Reload()
    first, last = events.Scalars("loss/answer")
    assert last.value < first.value
    assert [event.step for event in events.Scalars("validation/accuracy")] == [20, 30]


def test_a_killed_run_resumes_to_the_same_weights(dataset, tmp_path, capsys):
    settings = SMALL | {"max_steps": 50, "dropout": 0.1, "checkpoint_seconds": 0, "validations": 1}
    killed = tmp_path / "killed"
    with subprocess.Popen(command(dataset, killed, settings), env=os.environ | {"OMP_NUM_THREADS": "1"}) as process:
        while process.poll() is None and not (killed / ".unfinished/state.safetensors").exists():
            time.sleep(0.005)
        process.kill()
    assert (killed / ".unfinished/state.safetensors").exists() and not (killed / "result.json").exists()
    changed = settings | {"loader_workers": 1}
    resumed = train("mca-i-h", dataset, killed, size="tiny", settings=changed, device="cpu", progress=True)
    assert "resuming at step" in capsys.readouterr().err
    whole = train("mca-i-h", dataset, tmp_path / "whole", size="tiny", settings=settings, device="cpu")
    torch.testing.assert_close(weights(killed), weights(tmp_path / "whole"), atol=0, rtol=0)
    assert (resumed.rounds, resumed.best.metrics) == (whole.rounds, whole.best.metrics)


def test_two_processes_learn_what_one_does(dataset, tmp_path):
    settings = SMALL | {"max_steps": 4}
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    shared = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(port), "WORLD_SIZE": "2", "OMP_NUM_THREADS": "1"}
    shared |= {"GLOO_SOCKET_IFNAME": "lo"} if sys.platform == "linux" else {}
    processes = [
        subprocess.Popen(
            command(dataset, tmp_path / "two", settings),
            env=os.environ | shared | {"RANK": rank, "LOCAL_RANK": rank},
            stdout=subprocess.PIPE,
            text=True,
        )
        for rank in "01"
    ]
    try:
        one = train("mca-i-h", dataset, tmp_path / "one", size="tiny", settings=settings, device="cpu")
        main, other = (process.communicate(timeout=300)[0] for process in processes)
    finally:
        for process in processes:
            process.kill()
    assert "2 x CPU" in main and not other
    two = json.loads((tmp_path / "two/result.json").read_text())
    assert two["rounds"] == one.rounds
    assert two["best"]["metrics"] == pytest.approx(one.best.metrics, abs=1e-4)


def test_a_run_is_never_replaced_unasked(dataset, quick_train, tmp_path):
    first = quick_train(dataset, tmp_path)
    written = (tmp_path / "model.safetensors").stat().st_mtime_ns
    assert quick_train(dataset, tmp_path) == first
    with pytest.raises(VdgenError, match="whose seed is 0, not 1"):
        quick_train(dataset, tmp_path, settings={"seed": 1})
    with pytest.raises(VdgenError, match="has no split"):
        quick_train(dataset, tmp_path, train_split="trian", overwrite=True)
    with pytest.raises(VdgenError, match="another folder"):
        quick_train(dataset, tmp_path, init=tmp_path, overwrite=True)
    assert (tmp_path / "model.safetensors").stat().st_mtime_ns == written
    (tmp_path / "notes.txt").write_text("mine")
    assert quick_train(dataset, tmp_path, settings={"seed": 1}, overwrite=True).best != first.best
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_other_files_and_running_trainers_are_left_alone(dataset, quick_train, tmp_path):
    with FileLock(tmp_path / ".unfinished/lock"), pytest.raises(VdgenError, match="is running"):
        quick_train(dataset, tmp_path)
    (tmp_path / "model.safetensors").write_text("mine")
    with pytest.raises(VdgenError, match="not empty"):
        quick_train(dataset, tmp_path)


def test_splits_that_share_an_image_are_refused(visdial_file, dataset, quick_train, tmp_path):
    for split, images in (("train", [1, 2, 3]), ("val", [3, 4])):
        (tmp_path / f"{split}.json").write_text(json.dumps(visdial_file(split, images)))
    with pytest.raises(VdgenError, match="'train' and 'val' share images: 1, such as '3'"):
        quick_train(tmp_path, tmp_path / "run", blind=True)
    with pytest.raises(VdgenError, match="share"):
        quick_train(dataset, tmp_path / "run", val=dataset, val_split="train")
    assert not (tmp_path / "run").exists()


def test_without_a_validation_split_whole_images_are_held_out(make_dataset, quick_train, tmp_path):
    data = make_dataset(synthetic=4, split="val", seed=3)
    result = quick_train(data, tmp_path)
    held, trained = ((tmp_path / name).read_text().split() for name in ("held_out.txt", "trained_images.txt"))
    dialogs = list(Dataset(data).dialogs())
    assert held == [dialog.id for dialog in dialogs if dialog.scene_id not in trained] and len(trained) == 3
    assert "training on 'val'" in str(result) and "1 of the 4 images" in str(result)
    taught = {turn.answer for dialog in dialogs if dialog.id not in held for turn in dialog.turns}
    assert result.unseen_answers == Counter(t.answer for d in dialogs for t in d.turns if t.answer not in taught)


def test_unseen_validation_answers_are_reported(make_dataset, dataset, quick_train, tmp_path):
    few = make_dataset(synthetic=1, seed=7, dialogs=1, rounds=2)
    taught = {turn.answer for dialog in Dataset(few).dialogs() for turn in dialog.turns}
    result = quick_train(few, tmp_path, val=dataset)
    asked = [turn.answer for dialog in Dataset(dataset).dialogs("val") for turn in dialog.turns]
    assert result.unseen_answers == Counter(answer for answer in asked if answer not in taught) != {}
    assert "never saw" in str(result)
    assert result.best.metrics["accuracy"] <= sum(answer in taught for answer in asked) / len(asked)


def test_training_stops_early_and_keeps_the_best_checkpoint(dataset, quick_train, tmp_path, monkeypatch):
    accuracies, seen = iter([0.2, 0.5, 0.4, 0.3, 0.9]), []

    def validate(model, *_):
        seen.append({name: tensor.clone() for name, tensor in model.state_dict().items()})
        return {"accuracy": (accuracy := next(accuracies)), "loss": 1 - accuracy}

    monkeypatch.setattr(loop, "validate", validate)
    monkeypatch.setattr(loop, "_LEAST_STEPS_BETWEEN_CHECKS", 1)
    result = quick_train(dataset, tmp_path, settings={"max_steps": 10, "validations": 10, "patience": 2})
    assert (result.steps, result.stopped_early, result.best.step) == (4, True, 2)
    torch.testing.assert_close(weights(tmp_path), seen[1])


def test_minutes_limit_a_run(dataset, quick_train, tmp_path):
    result = quick_train(dataset, tmp_path, settings={"max_steps": 0, "max_minutes": 0.003, "epochs": 0.01})
    assert 0.18 <= result.seconds < 30 and not result.stopped_early


def test_divergence_is_an_error(dataset, quick_train, tmp_path):
    with pytest.raises(VdgenError, match="learning_rate"):
        quick_train(dataset, tmp_path, settings={"learning_rate": 1e9, "weight_decay": 1e9})
    assert not (tmp_path / "model.safetensors").exists()


def test_the_paper_schedule():
    schedule = Schedule(load_recipe("mca-i-h", "paper").training, 3200)
    rates = [schedule.learning_rate(int(100 * epoch), 0) for epoch in (0.49, 1, 6.9, 7, 9.9, 10, 11.9)]
    assert schedule.steps == 1200
    assert rates == pytest.approx([2.5e-4, 5e-4, 5e-4, 5e-5, 5e-5, 5e-6, 5e-6], rel=0.01)
    tuning = Schedule(load_recipe("mca-i-h", "paper", {"dense": True}).training, 3200)
    assert [tuning.learning_rate(step, 0) for step in (0, 199, 200)] == pytest.approx([1e-4, 1e-4, 2e-5])


@given(st.integers(1, 30), st.integers(1, 40))
def test_each_epoch_takes_every_dialog_once(dialogs, batch_size):
    schedule = Schedule(Training(batch_size=batch_size), dialogs)
    taken = np.concatenate([schedule.dialogs(step) for step in range(dialogs)])
    assert (np.sort(taken.reshape(-1, dialogs)) == np.arange(dialogs)).all()


def test_fine_tuning_keeps_what_was_learnt_and_adds_words(run, visdial, tmp_path):
    train(
        "mca-i-h", visdial, tmp_path / "a", init=run, features=[visdial], settings={"max_steps": 1, "learning_rate": 0}
    )
    before, after = Checkpoint.read(run), Checkpoint.read(tmp_path / "a")
    known = len(before.card.setup.words)
    assert after.card.setup.words[:known] == before.card.setup.words and "café" in after.card.setup.words[known:]
    assert torch.equal(after.weights["words.weight"][:known], before.weights["words.weight"])
    assert torch.equal(after.weights["fusion.1.0.weight"], before.weights["fusion.1.0.weight"])


def test_fine_tuning_refuses_another_size(run, dataset, tmp_path):
    with pytest.raises(VdgenError, match="does not fit"):
        train("mca-i-h", dataset, tmp_path, init=run, settings={"width": 64})


def test_glove_vectors_start_the_embedding(dataset, quick_train, tmp_path):
    (tmp_path / "glove.txt").write_bytes(
        b"\xef\xbb\xbfthe 1 2 3\r\nis . . 9 9 9\r\n\r\nis -1 0.5 2e-1\r\nzebra 0 0 1\r\n"
    )
    result = quick_train(dataset, tmp_path / "run", glove=tmp_path / "glove.txt", settings={"learning_rate": 0})
    checkpoint = Checkpoint.read(tmp_path / "run")
    rows = [checkpoint.card.setup.words.index(word) for word in ("the", "is")]
    torch.testing.assert_close(checkpoint.model().words.weight[rows], torch.tensor([[1, 2, 3], [-1, 0.5, 0.2]]))
    assert "vectors for 2 of" in str(result)
    (tmp_path / "glove.txt").write_text("the 1 2 3\nis 1 2\n")
    with pytest.raises(VdgenError, match=r"glove.txt:2: expected a word and 3 numbers"):
        quick_train(dataset, tmp_path / "other", glove=tmp_path / "glove.txt")


class Parser(Model):
    """Uses every hook: it also learns each program's last operation."""

    class Options(Struct):
        width: int = 8

    def __init__(self, options, setup):
        super().__init__(options, setup)
        self.words, self.reader = WordEmbedding(setup, 8), TextReader(8, 8)
        self.decoder, self.operation = Decoder(8, 8), torch.nn.Linear(8, len(setup.survey))

    reads_image = classmethod(lambda cls, options: False)
    reads_programs = classmethod(lambda cls, options: True)

    @classmethod
    def survey(cls, options, train, setup):
        return sorted({program[-1].op for dialog in train.dialogs for program in train.corpus.programs(dialog)})

    def prepare(self, examples):
        assert all((example.programs is not None) == self.training for example in examples)
        if not self.training:
            return {}
        rows = [[self.setup.survey.index(program[-1].op) for program in example.programs[1:]] for example in examples]
        return {"operations": torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), batch_first=True)}

    def forward(self, batch):
        questions = batch.asked.select(self.reader.summarise(self.words, batch.questions))
        return Output(self.decoder(questions, self.words, batch.candidates), details=self.operation(questions))

    def losses(self, batch, output):
        operation = torch.nn.functional.cross_entropy(output.details, batch.asked.select(batch.extra["operations"]))
        return super().losses(batch, output) | {"operation": operation}

    def explain(self, output, asked):
        return [{"operation": self.setup.survey[best]} for best in output.details.argmax(1)]


def test_a_model_can_learn_from_programs_and_predict_without_them(dataset, tmp_path, monkeypatch):
    monkeypatch.setattr(mca, "Parser", Parser, raising=False)
    (tmp_path / "parser.yaml").write_text("architecture: mca.Parser\nsettings: {max_steps: 80, learning_rate: 0.05}")
    result = train(tmp_path / "parser.yaml", dataset, tmp_path / "run")
    assert (result.model, result.supervision, result.visual) == ("parser", "answers and programs", "none")
    predict(tmp_path / "run", dataset, tmp_path / "out", split="train", explain=True)
    found = [line["operation"] for line in msgspec.json.Decoder().decode_lines((tmp_path / "out").read_bytes())]
    true = [turn.program[-1].op for dialog in Dataset(dataset).dialogs("train") for turn in dialog.turns]
    assert np.mean(np.array(found) == true) > 0.8
