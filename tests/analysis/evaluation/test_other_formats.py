import gzip
import json
import random

import numpy as np
import pytest

from vdgen.analysis.evaluation import evaluate
from vdgen.errors import VdgenError


def naive_metrics(dialogs, dense, ranks):
    found = {(row["image_id"], row["round_id"]): np.array(row["ranks"]) for row in ranks}
    own = np.array([found[d["image_id"], at][r["gt_index"]] for d in dialogs for at, r in enumerate(d["dialog"], 1)])
    gains = []
    for row in dense:
        relevance = np.array(row["gt_relevance"])
        cut = np.count_nonzero(relevance)
        discounts = np.log2(np.arange(cut) + 2)
        ordered = relevance[found[row["image_id"], row["round_id"]].argsort()]
        gains.append((ordered[:cut] / discounts).sum() / (np.sort(relevance)[::-1][:cut] / discounts).sum())
    values = {"ndcg": gains, "mrr": 1 / own, "mean_rank": own, **{f"r@{cut}": own <= cut for cut in (1, 5, 10)}}
    return {name: pytest.approx(np.mean(value), abs=1e-9) for name, value in values.items()}


def random_ranks(dialogs):
    chance = random.Random(0)
    return [
        {"image_id": d["image_id"], "round_id": at, "ranks": chance.sample(range(1, size + 1), size)}
        for d in dialogs
        for at, size in enumerate((len(r["answer_options"]) for r in d["dialog"]), 1)
    ]


@pytest.fixture
def dump(tmp_path):
    def dump(name, value):
        (tmp_path / name).write_text(json.dumps(value))
        return tmp_path / name

    return dump


@pytest.fixture
def visdial(dump):
    chance = random.Random(1)
    dialogs = [
        {"image_id": at, "dialog": [{"answer_options": [*range(20)], "gt_index": chance.randrange(20)} for _ in "abc"]}
        for at in range(8)
    ]
    dense = [{"image_id": at, "round_id": 2, "gt_relevance": chance.choices([0, 0.4, 1], k=20)} for at in range(8)]
    return dialogs, dense, dump("val.json", {"data": {"dialogs": dialogs}}), dump("dense.json", dense)


def values(found):
    return {name: score.value for name, score in found.models[0].metrics.items() if name != "accuracy"}


def test_visdial(visdial, dump):
    dialogs, dense, source, annotations = visdial
    ranks = random_ranks(dialogs)
    path = dump("ranks.json", ranks)
    assert values(evaluate(source, path, dense=annotations)) == naive_metrics(dialogs, dense, ranks)
    some = evaluate(source, path, dense=annotations, only=dump("some.json", dense[:3]))
    assert values(some) == naive_metrics(dialogs[:3], dense[:3], ranks)


def test_missing_ranks_earn_nothing(visdial, dump):
    dialogs, _, source, annotations = visdial
    best = [(option - dialogs[0]["dialog"][0]["gt_index"]) % 20 + 1 for option in range(20)]
    found = evaluate(source, dump("one.json", [{"image_id": 0, "round_id": 1, "ranks": best}]), dense=annotations)
    expected = {"ndcg": 0, "mean_rank": (1 + 23 * 20) / 24} | dict.fromkeys(["mrr", "r@1", "r@5", "r@10"], 1 / 24)
    assert (values(found), found.models[0].missing) == (pytest.approx(expected), 23)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"ranks": [1] * 20}, "its own rank"), ({"ranks": [*range(20)]}, "from 1"), ({"image_id": 99}, "no dialog '99'")],
)
def test_bad_ranks(visdial, dump, change, message):
    dialogs, _, source, _ = visdial
    with pytest.raises(VdgenError, match=f"item 1: .*{message}"):
        evaluate(source, dump("bad.json", [random_ranks(dialogs)[0] | change]))


def test_real_visdial(real_data, dump):
    source, annotations = (
        real_data / "visdial" / f"visdialconv_{n}" for n in ("val.json.gz", "dense_annotations.json")
    )
    dialogs = json.loads(gzip.decompress(source.read_bytes()))["data"]["dialogs"]
    ranks = random_ranks(dialogs)
    found = evaluate(source, dump("ranks.json", ranks), dense=annotations)
    assert values(found) == naive_metrics(dialogs, json.loads(annotations.read_text()), ranks)


def test_clevr_dialog(dump, save):
    rounds = [{"question": "?", "answer": answer, "template": "t"} for answer in (2, "none", "sphere", "no")]
    graph = {"history": [{}, *({"dependence": earlier} for earlier in (None, -1, 1, 0))]}
    source = dump("val.json", [{"image_filename": "a.png", "dialogs": [{"dialog": rounds, "graph": graph}]}])
    replies = ["Two.", "There is no such thing.", "a ball", "yes"]
    found = evaluate(source, save({"id": "a-0", "round": at, "answer": r} for at, r in enumerate(replies, 1)))
    (model,) = found.models
    assert (found.accuracy, model.metrics["nffr"].value) == (0.75, 0.8)
    assert {name: score.value for name, score in model.breakdowns["distance"].items()} == {
        "0": 1,
        "1": 1,
        "2": 1,
        "3": 0,
    }


def test_real_clevr_dialog(real_data, save):
    source = real_data / "clevr" / "clevr_dialog_sample.json"
    rows = [
        {"id": f"{image['image_filename'][:-4]}-{number}", "round": at, "answer": turn["answer"]}
        for image in json.loads(source.read_text())
        for number, dialog in enumerate(image["dialogs"])
        for at, turn in enumerate(dialog["dialog"], 1)
    ]
    assert evaluate(source, save(rows[3:])).accuracy == pytest.approx(1 - 3 / len(rows))
