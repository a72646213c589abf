import json
from statistics import fmean

import pytest
from typer.testing import CliRunner

from vdgen.analysis.evaluation import evaluate
from vdgen.cli.app import app
from vdgen.errors import VdgenError
from vdgen.learning.benchmark import run
from vdgen.learning.benchmark.division import divide
from vdgen.learning.benchmark.run import benchmark
from vdgen.storage.dataset import Dataset

SMALL = {"max_steps": 2, "width": 16, "word_size": 8, "batch_size": 4}


@pytest.fixture(scope="module")
def other(make_dataset):
    return make_dataset(synthetic=4, seed=7)


def test_it_resumes_and_its_table_is_evaluates_mean_over_seeds(dataset, other, tmp_path, monkeypatch):
    arguments = {"models": ["question-only", "ndm"], "settings": SMALL, "seeds": 2, "tests": [other], "history": "true"}
    predict, asked = run.predict, []

    def stops_once(folder, *rest, **options):
        asked.append(folder.name)
        if len(asked) == 2:
            raise KeyboardInterrupt
        predict(folder, *rest, **options)

    monkeypatch.setattr(run, "predict", stops_once)
    with pytest.raises(KeyboardInterrupt):
        benchmark(dataset, tmp_path, **arguments)
    trained = (tmp_path / "runs/ndm-0/model.safetensors").stat().st_mtime_ns
    found = benchmark(dataset, tmp_path, **arguments)
    assert asked == ["question-only-0", "ndm-0", "ndm-0", "question-only-1", "ndm-1"]
    assert (tmp_path / "runs/ndm-0/model.safetensors").stat().st_mtime_ns == trained
    assert {result.steps for results in found.runs.values() for result in results} == {2}
    assert found.runs["ndm"][0].rounds == found.runs["question-only"][0].rounds

    seeds = [evaluate(other, tmp_path / f"runs/ndm-{seed}/predictions/data.true.jsonl").accuracy for seed in (0, 1)]
    row = next(line for line in (tmp_path / "results.md").read_text().splitlines() if line.startswith("| ndm"))
    assert f"| answers and programs | {found.runs['ndm'][0].parameters:,} |" in row
    assert f"| {100 * seeds[0]:.1f}, {100 * seeds[1]:.1f} | true | {100 * fmean(seeds):.1f} (" in row
    assert "question-only" in (tmp_path / "distance-data.svg").read_text()
    assert len(json.loads((tmp_path / "results.json").read_text())["tests"]["data"]["exact_programs"]["ndm"]) == 2

    with pytest.raises(VdgenError, match="whose max_steps is 2, not 3"):
        benchmark(dataset, tmp_path, **arguments | {"settings": SMALL | {"max_steps": 3}})
    benchmark(dataset, tmp_path, **arguments | {"models": ["question-only"], "seeds": 1}, overwrite=True)
    assert asked[5:] == ["question-only-0"]


def test_the_command_never_picks_checkpoints_on_what_it_scores(dataset, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = CliRunner().invoke(app, ["benchmark", str(dataset), "--model", "answer-prior", "--epochs", "1"])
    assert "picked on held-out training images" in done.stdout and "split val" in done.stdout
    held_out = set((tmp_path / "data-benchmark/runs/answer-prior-0/held_out.txt").read_text().split())
    assert held_out and held_out < {dialog.id for dialog in Dataset(dataset).dialogs("train")}


def test_test_sets_are_of_unseen_images(dataset, other, make_dataset):
    three = make_dataset(synthetic=12, split="train=0.4,val=0.3,test=0.3")
    division = divide(three, [other])
    assert (division.validation, [exam.name for exam in division.exams]) == ("val", ["test", "data"])
    with pytest.raises(VdgenError, match="shares images with training or validation"):
        divide(dataset, [dataset])
    with pytest.raises(VdgenError, match="has nothing to test on"):
        divide(other, [])
    with pytest.raises(VdgenError, match="already a test set named 'data'"):
        divide(dataset, [other, other])


def test_faults_are_refused_before_any_work(dataset, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for arguments, message in [
        ({}, "is not empty"),
        ({"models": ["ndm", "nmd"]}, "did you mean 'n"),
        ({"models": ["ndm", "NDM"]}, "the same name"),
        ({"settings": {"heads": 2}}, "no setting 'heads'"),
        ({"seeds": 0}, "needs a model and a seed"),
    ]:
        with pytest.raises(VdgenError, match=message):
            benchmark(dataset, tmp_path, **arguments)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
