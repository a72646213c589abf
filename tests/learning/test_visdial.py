import gzip
import json
import shutil
import zipfile
from math import log2

import pytest

from vdgen.errors import VdgenError
from vdgen.learning.data.collate import collate
from vdgen.learning.inputs import open_dialogs
from vdgen.learning.prediction import predict
from vdgen.learning.training.run import train


@pytest.fixture(scope="module")
def ranker(visdial, quick_train, tmp_path_factory):
    run = tmp_path_factory.mktemp("ranker")
    settings = {"max_steps": 100, "learning_rate": 0.01, "batch_size": 8, "validations": 1}
    return run, quick_train(visdial, run, "mca-i", settings, features=[visdial / "train.h5", visdial / "val2018.h5"])


def test_a_model_learns_to_rank_and_validation_agrees_with_its_ranks_file(ranker, visdial, tmp_path):
    run, result = ranker
    predict(run, visdial, tmp_path / "ranks.json", split="val")
    ranks = {
        (entry["image_id"], entry["round_id"]): entry["ranks"]
        for entry in json.loads((tmp_path / "ranks.json").read_text())
    }
    dialogs = json.loads((visdial / "val2018.json").read_text())["data"]["dialogs"]
    true_ranks = [ranks[d["image_id"], n][r["gt_index"]] for d in dialogs for n, r in enumerate(d["dialog"], 1)]
    gains = [
        sum(
            gain / log2(rank + 1)
            for gain, rank in zip(entry["gt_relevance"], ranks[entry["image_id"], 2], strict=True)
            if rank <= 2
        )
        for entry in json.loads((visdial / "val2018_dense.json").read_text())
    ]
    assert len(ranks) == len(true_ranks) and all(sorted(found) == [1, 2, 3, 4, 5, 6] for found in ranks.values())
    assert result.best.metrics["MRR"] == pytest.approx(sum(1 / rank for rank in true_ranks) / len(true_ranks))
    assert result.best.metrics["MRR"] > 0.7  # chance is 0.41
    assert result.best.metrics["NDCG"] == pytest.approx(sum(gains) / len(gains) / (1 + 0.5 / log2(3)))
    assert next(iter(result.best.metrics)) == "NDCG" and result.visual == "VisDial HDF5 features"


@pytest.mark.parametrize("history", ["true", "own"])
def test_the_test_split_gets_ranks_for_its_last_rounds(ranker, visdial, tmp_path, history):
    with pytest.raises(VdgenError, match="no features for 3 of the 3 images"):
        predict(ranker[0], visdial, tmp_path / "ranks.json", split="test")
    predict(ranker[0], visdial / "test2018.json", tmp_path / "ranks.json", features=[visdial], history=history)
    dialogs = json.loads((visdial / "test2018.json").read_text())["data"]["dialogs"]
    found = [(entry["image_id"], entry["round_id"]) for entry in json.loads((tmp_path / "ranks.json").read_text())]
    assert found == [(dialog["image_id"], len(dialog["dialog"])) for dialog in dialogs]


@pytest.mark.parametrize("name", ["mca-i-h", "mca-i-h-gt"])
def test_dense_targets_are_the_annotations_with_the_truth_corrected_on_request(name, untrained, visdial):
    _, source = untrained(name, visdial, blind=True, dense=True)
    batch = collate([source[index] for index in range(16)], source, {})
    expected = []
    for dialog in json.loads((visdial / "train.json").read_text())["data"]["dialogs"][::2]:
        expected.append([0.5, 0, 0, 1, 0, 0])
        if name == "mca-i-h-gt":
            expected[-1][dialog["dialog"][1]["gt_index"]] = 1
    assert batch.labels.relevance.tolist() == expected and set(batch.asked.turn.tolist()) == {1}


def test_curriculum_fine_tuning_uses_only_annotated_rounds(ranker, visdial, tmp_path):
    result = train("mca-i", visdial, tmp_path / "run", init=ranker[0], features=[visdial], settings={"dense": True})
    assert (result.size, result.supervision, result.train_dialogs, result.rounds) == (
        "tiny",
        "dense annotations",
        8,
        32,
    )
    with pytest.raises(VdgenError, match="no dense annotations"):
        train("mca-i", visdial / "train.json", tmp_path / "none", init=ranker[0], blind=True, settings={"dense": True})


def test_files_read_the_same_however_they_are_saved(visdial_file, tmp_path):
    content = visdial_file("val2018", range(3))
    (tmp_path / "plain.json").write_text(json.dumps(content))
    windows = json.dumps(content, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode("utf-8-sig")
    (tmp_path / "windows.json.gz").write_bytes(gzip.compress(windows))
    with zipfile.ZipFile(tmp_path / "download.zip", "w") as archive:
        archive.write(tmp_path / "plain.json", "visdial_1.0_val.json")
    plain, *others = (list(open_dialogs(path).conversations("val", False)) for path in sorted(tmp_path.iterdir()))
    assert others == [plain, plain] and plain[1].caption == "A café, photo 1"


@pytest.mark.parametrize(
    "change, message",
    [
        ({"gt_index": 6}, "image 1, round 1: its gt_index, 6, is past"),
        ({"question": 99}, "image 1, round 1: it names a question or answer that is not listed"),
        ({"answer": -1}, r"item 2: Expected `int` >= 0"),
    ],
)
def test_faulty_rounds_are_named(change, message, visdial_file, quick_train, tmp_path):
    content = visdial_file("train", range(3))
    content["data"]["dialogs"][1]["dialog"][0] |= change
    (tmp_path / "bad.json").write_text(json.dumps(content))
    with pytest.raises(VdgenError, match=message):
        quick_train(tmp_path / "bad.json", tmp_path / "run", blind=True)


def test_what_is_missing_is_named(visdial, quick_train, tmp_path):
    with pytest.raises(VdgenError, match="--features FILE, or --blind"):
        quick_train(visdial, tmp_path / "run")
    with pytest.raises(VdgenError, match="is neither a dataset"):
        quick_train(visdial / "word_counts.json", tmp_path / "run")
    (tmp_path / "cut.json").write_bytes((visdial / "train.json").read_bytes()[:-300])
    with pytest.raises(VdgenError, match=r"cut\.json: not valid JSON"):
        quick_train(tmp_path / "cut.json", tmp_path / "run", blind=True)
    shutil.copy(visdial / "train.json", tmp_path / "cut.json")
    shutil.copy(visdial / "train.json", tmp_path)
    with pytest.raises(VdgenError, match="hold the split 'train'"):
        quick_train(tmp_path, tmp_path / "run", blind=True)


def test_real_visdial(real_data, quick_train, tmp_path):
    result = quick_train(real_data / "visdial", tmp_path / "run", "mca-h", {"max_steps": 1})
    assert (result.train_dialogs, result.validation_dialogs) == (87, 10) and 0 < result.best.metrics["NDCG"] < 1
    predict(tmp_path / "run", real_data / "visdial", tmp_path / "ranks.json", batch_size=32)
    entries = json.loads((tmp_path / "ranks.json").read_text())
    assert len(entries) == 970 and (entries[0]["image_id"], entries[0]["round_id"]) == (239030, 1)
    assert all(sorted(entry["ranks"]) == list(range(1, 101)) for entry in entries)
