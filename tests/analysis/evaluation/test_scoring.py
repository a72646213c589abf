import gzip
import json
import random
import re
from collections import Counter, defaultdict

import numpy as np
import pytest
from scipy import stats

from tests.analysis.samples import altered, run, sample, stored
from vdgen.analysis.evaluation import evaluate, format_evaluation
from vdgen.analysis.evaluation.tally import OVERALL, Cells, Tally
from vdgen.errors import VdgenError


def noisy(rows, share, seed):
    chance = random.Random(seed)
    return [row if chance.random() < share else row | {"answer": "banana"} for row in rows]


def naive_scores(dialogs, rows):
    said = {(row["id"], row["round"]): row["answer"] for row in rows}
    right = {(d["id"], t["round"]): said.get((d["id"], t["round"])) == t["answer"] for d in dialogs for t in d["turns"]}
    found = defaultdict(list)
    for dialog in dialogs:
        verdicts = [right[dialog["id"], turn["round"]] for turn in dialog["turns"]]
        found["", "dialogs"].append(all(verdicts))
        first_wrong = next((at for at, verdict in enumerate(verdicts, 1) if not verdict), len(verdicts) + 1)
        found["", "nffr"].append(first_wrong / (len(verdicts) + 1))
        for turn, verdict in zip(dialog["turns"], verdicts, strict=True):
            needs = turn["depends_on"]
            labels = {("", "accuracy"), ("split", dialog["split"])}
            labels |= {(group, str(turn[group])) for group in ("answer_type", "compound", "round")}
            labels |= {("form", mention["form"]) for mention in turn["mentions"] if mention["form"] != "new"}
            labels |= {("dependency", need["kind"]) for need in needs} or {("dependency", "none")}
            labels.add(("distance", str(max([turn["round"] - need["round"] for need in needs], default=0))))
            labels.add(("", "needs_history" if any(need["needed"] for need in needs) else "needs_no_history"))
            if turn["decoy"]["kind"]:
                labels.add(("decoy", turn["decoy"]["kind"]))
            if turn["twin"]:
                labels.add(("", "twins"))
                if turn["twin"] < dialog["id"]:
                    found["", "twin_pairs"].append(verdict and right[turn["twin"], turn["round"]])
            for label in labels:
                found[label].append(verdict)
    return {label: (pytest.approx(np.mean(values)), len(values)) for label, values in found.items()}


def flat(model):
    groups = {"": model.metrics, **model.breakdowns}
    scores = {(group, name): (s.value, s.n) for group, own in groups.items() for name, s in own.items()}
    return {label: score for label, score in scores.items() if label[1] not in ("validity", "plausibility")}


def test_every_score_equals_a_naive_count_whatever_the_order(folder, dialogs, perfect, save, monkeypatch):
    monkeypatch.setattr("vdgen.analysis.evaluation.predictions._BATCH_CHARACTERS", 5000)
    rows = noisy(perfect, 0.8, 0)
    random.Random(1).shuffle(rows)
    found = evaluate(folder, save(rows[7:]))
    (model,) = found.models
    assert flat(model) == naive_scores(dialogs, rows[7:])
    assert (model.missing, model.unreadable) == (7, sum(row["answer"] == "banana" for row in rows[7:]))
    assert (found.accuracy, found.turns, found.dialogs) == (model.accuracy, len(perfect), len(dialogs))
    assert "7 missing" in found.notes[0]


def test_the_prior_gives_each_types_commonest_answer(folder, dialogs, perfect, save):
    answers = defaultdict(Counter)
    for turn in (turn for dialog in dialogs for turn in dialog["turns"]):
        answers[turn["answer_type"]][turn["answer"]] += 1
    expected = sum(max(counts.values()) for counts in answers.values()) / len(perfect)
    assert evaluate(folder, save(perfect)).prior.accuracy == pytest.approx(expected)


def test_only_the_touched_splits_count_unless_told(folder, dialogs, perfect, save):
    val = {dialog["id"] for dialog in dialogs if dialog["split"] == "val"}
    rows = [row for row in perfect if row["id"] in val]
    found = evaluate(folder, save(rows))
    assert (found.splits, found.accuracy) == (["val"], 1)
    assert evaluate(folder, save(rows), split=["train", "val"]).accuracy == pytest.approx(len(rows) / len(perfect))
    assert evaluate(folder, save(perfect), split="val").turns == len(rows)


def test_only(folder, dialogs, perfect, save, tmp_path):
    first, last = dialogs[0], dialogs[-1]
    (tmp_path / "ids.txt").write_bytes(f"\ufeff{first['id']}\r\n\r\n{last['image']}\r\n".encode())
    expected = 1 + sum(dialog["scene_id"] == last["scene_id"] for dialog in dialogs)
    assert evaluate(folder, save(perfect), only=tmp_path / "ids.txt").dialogs == expected
    with pytest.raises(VdgenError, match="has no dialog or image 'typo'"):
        evaluate(folder, save(perfect), only=[first["id"], "typo"])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({}, r"model.jsonl:3: .* round 1 was already answered at .*model.jsonl:1"),
        ({"id": "nobody"}, "model.jsonl:3: .* has no dialog 'nobody'"),
        ({"round": 0}, "model.jsonl:3: .* no round 0"),
        ({"round": 99}, "model.jsonl:3: .* no round 99"),
        ({"round": "third"}, r"model.jsonl:3: .*\$.round"),
        ({"round": 3, "ranks": [2, 1]}, "model.jsonl:3: .* lists answers as strings"),
        ({"round": 3, "attention": [1.0]}, "model.jsonl:3: .* 1 bare weights"),
        ({"round": 3, "attention": [{"object": "x", "weight": 1}]}, "model.jsonl:3: .* the object 'x'"),
        ({"round": 3, "probe": "x"}, "model.jsonl:3: round 3 has no probe 'x'"),
        ({"round": 3, "dataset": "0"}, "made for another dataset"),
    ],
)
def test_bad_predictions_are_errors(folder, perfect, save, change, message):
    with pytest.raises(VdgenError, match=message):
        evaluate(folder, save([*perfect[:2], perfect[0] | change]))


def test_files_as_people_save_them(folder, perfect, tmp_path):
    rows = [row | {"answer": int(row["answer"]), "program": [1]} if row["answer"].isdigit() else row for row in perfect]
    lines = "\r\n".join(map(json.dumps, rows))
    for name, content in {
        "windows.jsonl": f"\ufeff{lines}\r\n\r\n".encode(),
        "packed.jsonl.gz": gzip.compress(lines.encode()),
        "list.json": json.dumps(rows, indent=1).encode(),
    }.items():
        (tmp_path / name).write_bytes(content)
        assert evaluate(folder, tmp_path / name).accuracy == 1
    for content, message in {b"": "holds no", lines.encode("utf-16"): "not UTF-8", b'{"id":': ":1: "}.items():
        (tmp_path / "bad.jsonl").write_bytes(content)
        with pytest.raises(VdgenError, match=message):
            evaluate(folder, tmp_path / "bad.jsonl")


def test_turns_that_rest_on_the_models_own_errors(folder, dialogs, perfect, save):
    rows = [row | {"history": "own"} for row in noisy(perfect, 0.7, 2)]
    wrong = {(row["id"], row["round"]) for row in rows if row["answer"] == "banana"}

    def ancestors(dialog, round_):
        direct = {need["round"] for need in dialog["turns"][round_ - 1]["depends_on"]} - {0}
        return direct, direct.union(*(ancestors(dialog, earlier)[1] for earlier in direct))

    expected = Counter()
    for dialog in dialogs:
        for turn in dialog["turns"]:
            direct, every = (any((dialog["id"], at) in wrong for at in own) for own in ancestors(dialog, turn["round"]))
            expected["after an error" if direct else "after an indirect error" if every else "clear"] += 1
    found = evaluate(folder, save(rows)).models[0].breakdowns["own_history"]
    assert {name: score.n for name, score in found.items()} == expected
    assert "own_history" not in evaluate(folder, save(perfect)).models[0].breakdowns


def test_validity_and_plausibility(folder, dialogs, save, tmp_path):
    def only_cubes_are_cyan(scene, _):
        for item in scene.objects:
            if "color=cyan" in item.attributes and "shape=cube" not in item.attributes:
                item.attributes[item.attributes.index("color=cyan")] = "color=red"

    changed = altered(folder, tmp_path / "changed", only_cubes_are_cyan)
    objects = {(s["id"], item["id"]): item["attributes"] for s in stored(changed, "scenes") for item in s["objects"]}
    cyan_cubes = any("color=cyan" in facts for facts in objects.values())
    rows, valid, plausible = [], 0, 0
    for dialog in dialogs:
        for turn in dialog["turns"]:
            last = turn["program"][-1]
            answer = {"bool": "yes", "count": "40"}.get(turn["answer_type"], "cyan")
            rows.append({"id": dialog["id"], "round": turn["round"], "answer": answer})
            if turn["answer_type"] == "color" and (last["op"] != "Choose" or "color=cyan" in last["args"]):
                subject = objects[dialog["scene_id"], turn["program"][last["inputs"][0]]["objects"][0]]
                valid += 1
                plausible += turn["answer"] == "cyan" or (cyan_cubes and "shape=cube" in subject)
            valid += answer != "cyan"
            plausible += answer == "yes"
    metrics = evaluate(changed, save(rows)).models[0].metrics
    assert metrics["validity"].value == pytest.approx(valid / len(rows))
    assert metrics["plausibility"].value == pytest.approx(plausible / len(rows))


def test_a_name_that_no_graph_holds_is_valid_but_not_plausible(save):
    turns = [(dialog["id"], turn) for dialog in stored(sample("gqa")) for turn in dialog["turns"]]
    named = [turn["answer_type"] == "name" and turn["program"][-1]["op"] == "Describe" for _, turn in turns]
    rows = [
        {"id": name, "round": turn["round"], "answer": "kangaroo" if asks else turn["answer"]}
        for (name, turn), asks in zip(turns, named, strict=True)
    ]
    metrics = evaluate(sample("gqa"), save(rows)).models[0].metrics
    assert (metrics["validity"].value, metrics["plausibility"].value) == (1, pytest.approx(1 - np.mean(named)))


def test_grounding_in_both_forms(folder, dialogs, save):
    ids = {scene["id"]: [item["id"] for item in scene["objects"]] for scene in stored(folder, "scenes")}
    bare, keyed, shares = [], [], []
    for dialog in dialogs:
        for turn in (turn for turn in dialog["turns"] if turn["program"][-1]["op"] != "Compare"):
            objects = set(turn["program"][turn["program"][-1]["inputs"][0]]["objects"])
            objects.update(name for mention in turn["mentions"] for name in mention["objects"])
            weights = {name: at + 1 for at, name in enumerate(ids[dialog["scene_id"]])}
            shares += [sum(weights[name] for name in objects) / sum(weights.values())] * bool(objects)
            row = {"id": dialog["id"], "round": turn["round"], "answer": "yes"}
            bare.append(row | {"attention": list(weights.values())})
            keyed.append(row | {"attention": [{"object": int(name), "weight": w} for name, w in weights.items()]})
    for rows in (bare, keyed):
        score = evaluate(folder, save(rows)).models[0].metrics["grounding"]
        assert (score.value, score.n) == (pytest.approx(np.mean(shares)), len(shares))


def test_ranked_answers(folder, perfect, save):
    ranks = np.array([at % 12 + 1 for at in range(len(perfect))])
    rows = [
        {"id": row["id"], "round": row["round"], "ranks": [*["banana"] * (rank - 1), row["answer"]]}
        for row, rank in zip(perfect, ranks, strict=True)
    ]
    metrics = evaluate(folder, save(rows)).models[0].metrics
    expected = {"accuracy": ranks == 1, "mrr": 1 / ranks, "r@5": ranks <= 5, "r@10": ranks <= 10, "mean_rank": ranks}
    assert {name: metrics[name].value for name in expected} == {k: pytest.approx(v.mean()) for k, v in expected.items()}
    assert "mean_rank" not in evaluate(folder, save(rows[1:])).models[0].metrics


def test_intervals_resample_images_rather_than_turns():
    chance, cells = np.random.default_rng(0), Cells()
    sizes = chance.integers(5, 50, 600)
    rights = chance.binomial(sizes, chance.beta(0.5, 0.5, 600))
    tally = Tally(cells, "accuracy", 0)
    for size, right in zip(sizes, rights, strict=True):
        for at in range(size):
            tally.count((OVERALL, "accuracy"), at < int(right))
        tally.end_image()
    draws = chance.integers(600, size=(2000, 600))
    expected = np.percentile(rights[draws].sum(1) / sizes[draws].sum(1), [2.5, 97.5])
    score = tally.scores()[OVERALL]["accuracy"]
    assert [score.low, score.high] == pytest.approx(expected, abs=0.004)


def test_differences_are_tested_by_image(folder, dialogs, perfect, save):
    models = {name: noisy(perfect, share, 3) for name, share in {"a": 0.9, "b": 0.6, "c": 0.9}.items()}
    image = {dialog["id"]: dialog["scene_id"] for dialog in dialogs}
    scores = [
        np.array([np.mean([r["answer"] != "banana" for r in rows if image[r["id"]] == i]) for i in set(image.values())])
        for rows in models.values()
    ]
    found = evaluate(folder, [save(rows, f"{name}.jsonl") for name, rows in models.items()])
    ab, ac, _ = found.comparison.wilcoxon
    assert found.accuracy is None
    assert found.comparison.kruskal_p == pytest.approx(stats.kruskal(*scores).pvalue)
    assert ab.corrected_p == pytest.approx(3 * stats.wilcoxon(np.round(scores[0] - scores[1], 9)).pvalue)
    assert (ac.first, ac.second, ac.corrected_p) == ("a", "c", 1)


def test_tables_keep_names_as_text(folder, perfect, save):
    found = evaluate(folder, {"a|b_&\x1b": save(perfect), "c": save(noisy(perfect, 0.5, 0), "c.jsonl")})
    extra = {"Size": {"c": "7 M"}}
    text, markdown, latex = (format_evaluation(found, s, columns=extra) for s in ("text", "markdown", "latex"))
    assert "\x1b" not in text + markdown + latex
    assert re.search(r"^c +7 M +\d+\.\d \(", text, re.MULTILINE)
    assert r"| a\|b\_\&" in markdown
    for table in (block for block in markdown.split("\n\n") if block.startswith("|")):
        assert len({len(re.findall(r"(?<!\\)\|", line)) for line in table.splitlines()}) == 1
    assert r"a\textbar{}b\_\&" in latex
    assert latex.count("{") == latex.count("}")


def test_command(folder, dialogs, perfect, save):
    assert json.loads(run("evaluate", folder, save(perfect), "--json"))["accuracy"] == 1
    first, second = save(perfect, "a/out.jsonl"), save(perfect, "b/out.jsonl")
    shown = run("evaluate", folder, first, second, "--by", "compound")
    assert all(part in shown for part in ("a/out.jsonl", "answer prior", dialogs[0]["turns"][0]["compound"]))
