import base64
import json
import threading

import pytest

from vdgen.analysis.evaluation import evaluate, run_model
from vdgen.analysis.evaluation.rewording import Reworder
from vdgen.errors import VdgenError
from vdgen.storage.dataset import Dataset


@pytest.fixture
def ask(folder, tmp_path):
    def ask(model, **options):
        options = {"images": None, "split": "val", "progress": False, "name": "model"} | options
        return run_model(model, folder, tmp_path / "out.jsonl", **options)

    return ask


@pytest.fixture
def val(dialogs):
    return {dialog["id"]: dialog for dialog in dialogs if dialog["split"] == "val"}


@pytest.mark.parametrize("history", ["true", "own", "none"])
def test_a_request_holds_the_chosen_history_and_no_more(ask, val, history):
    seen = []
    ask(lambda request: seen.append(request) or f"reply {request.round}", history=history, workers=3)
    assert sorted((r.id, r.round) for r in seen) == sorted((d, t["round"]) for d in val for t in val[d]["turns"])
    for request in seen:
        *earlier, turn = val[request.id]["turns"][: request.round]
        pairs = [(t["question"], t["answer"] if history == "true" else f"reply {t['round']}") for t in earlier]
        assert list(request.history) == ([] if history == "none" else pairs)
        assert (request.question, request.caption) == (turn["question"], val[request.id]["caption"]["text"])
        assert request.text.count("Question:") == len(request.history) + 1
        assert [m["role"] for m in request.messages()] == ["user", "assistant"] * len(request.history) + ["user"]
        assert "Left and right are the viewer's" in request.text


def test_images_and_captions(ask, val, tmp_path):
    (images := tmp_path / "images").mkdir()
    seen = []
    with pytest.raises(VdgenError, match="has no image named"):
        ask(seen.append, images=images)
    assert not seen
    for dialog in val.values():
        (images / f"{dialog['scene_id']}.jpg").write_text(dialog["scene_id"])
    ask(seen.append, images=images, caption=False)
    last = seen[-1]
    url = last.openai_messages()[0]["content"][0]["image_url"]["url"]
    assert url == f"data:image/jpeg;base64,{base64.b64encode(val[last.id]['scene_id'].encode()).decode()}"
    assert val[last.id]["caption"]["text"] not in last.text + json.dumps(last.messages())


def test_calls_overlap(ask):
    barrier, waited = threading.Barrier(4, timeout=20), set()

    def model(request):
        if threading.get_ident() not in waited:
            waited.add(threading.get_ident())
            barrier.wait()
        return "yes"

    ask(model, workers=4)
    assert len(waited) == 4


@pytest.mark.parametrize("workers", [1, 3])
def test_a_broken_run_resumes_without_asking_twice(ask, val, folder, tmp_path, workers):
    answered, limit = [], 13

    def model(request):
        if len(answered) >= limit:
            raise ConnectionError
        assert [answer for _, answer in request.history] == [str(at) for at in range(1, request.round)]
        answered.append((request.id, request.round))
        return request.round

    with pytest.raises(ConnectionError):
        ask(model, history="own", workers=workers)
    with (tmp_path / "out.jsonl").open("ab") as stream:
        stream.write(b'{"id": "cut sh\xc3')
    before, limit = len(answered), float("inf")
    summary = ask(model, history="own", workers=workers)
    assert summary.reused == before
    assert len(answered) == len(set(answered)) == sum(len(dialog["turns"]) for dialog in val.values())
    assert evaluate(folder, summary.out).models[0].missing == 0
    assert [path.name for path in tmp_path.iterdir()] == ["out.jsonl"]


def test_other_work_is_never_continued_or_lost(ask, tmp_path):
    (out := tmp_path / "out.jsonl").write_text("my notes")
    with pytest.raises(VdgenError, match="not a run to resume"):
        ask(str)
    assert out.read_text() == "my notes"
    ask(lambda request: "yes", overwrite=True)
    for change in ({"name": "other"}, {"history": "none"}, {"caption": False}, {"spelled_out": True}):
        with pytest.raises(VdgenError, match="was made with"):
            ask(str, **change)


@pytest.mark.parametrize("reply", [["yes"], {"text": "yes"}, object()])
def test_an_unusable_reply_stops_the_run(ask, reply):
    with pytest.raises(VdgenError, match="round 1: the model's reply"):
        ask(lambda request: reply)


def test_consistency_counts_the_probes_of_rightly_answered_turns(ask, folder):
    dataset = Dataset(folder)
    reworder, replies, expected = Reworder(dataset), {}, []
    for scene, dialogs in dataset.scene_dialogs("val"):
        for dialog in dialogs:
            for turn, probes in zip(dialog.turns, reworder.probes(scene, dialog), strict=True):
                if turn.round % 2:
                    replies[dialog.id, turn.round, ""] = turn.answer
                    expected += [1 / len(probes)] if probes else []
                replies |= {(dialog.id, turn.round, probe.name): probe.answer for probe in probes[:1]}
    summary = ask(lambda r: replies.get((r.id, r.round, r.probe), "banana"), probes=True)
    score = evaluate(folder, summary.out).models[0].metrics["consistency"]
    assert (score.value, score.n) == (pytest.approx(sum(expected) / len(expected)), len(expected))


def test_the_control_is_counted_for_every_model(ask, folder, val, perfect, save):
    summary = ask(lambda request: "yes", spelled_out=True)
    referring = sum(bool(turn["depends_on"]) for dialog in val.values() for turn in dialog["turns"])
    assert summary.spelled_out + summary.not_spelled_out == referring
    found = evaluate(folder, [summary.out, save(row for row in perfect if row["id"] in val)])
    assert [model.breakdowns["control"]["spelled out"].n for model in found.models] == [summary.spelled_out] * 2
