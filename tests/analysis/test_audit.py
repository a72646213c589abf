import csv
import json
import random
from pathlib import Path

import pytest
from scipy.stats import binomtest

from tests.analysis.browser import pages
from tests.analysis.samples import altered, painted, run, sample, stored
from vdgen.analysis.audit.rates import rate
from vdgen.analysis.audit.results import format_audit, score_labels
from vdgen.analysis.audit.sheet import write_sheet
from vdgen.errors import VdgenError


def turns_by_name(folder):
    return {f"{dialog['id']}#{turn['round']}": turn for dialog in stored(folder) for turn in dialog["turns"]}


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def write(path, rows, **dialect):
    with path.open("w", encoding="utf-8", newline="") as stream:
        table = csv.DictWriter(stream, list(rows[0]), **dialect)
        table.writeheader()
        table.writerows(rows)
    return path


@pytest.fixture
def images(tmp_path):
    return painted(sample("clevr"), tmp_path / "images", skip=2)


@pytest.fixture
def rows(tmp_path, images):
    """Four dialogs, with every answer right."""
    run("audit", sample("clevr"), "--images", images, "--out", tmp_path / "sheet", "--dialogs", 4)
    turns = turns_by_name(sample("clevr"))
    return [row | {"answer": turns[row["turn"]]["answer"]} for row in read(tmp_path / "sheet" / "labels.csv")]


def test_single_turns_come_from_different_dialogs_with_their_history_and_no_answer(tmp_path, images):
    excluded = stored(sample("clevr"), "scenes")[-1]["id"]
    (tmp_path / "tuned.txt").write_text(f"{excluded}.png\n")
    write_sheet(sample("clevr"), images, tmp_path / "sheet", turns=30, exclude_images=tmp_path / "tuned.txt")
    turns, blank = turns_by_name(sample("clevr")), read(tmp_path / "sheet" / "labels.csv")
    assert len({row["turn"].partition("#")[0] for row in blank}) == len(blank) == 30
    for row in blank:
        turn = turns[row["turn"]]
        assert row["question"] == turn["question"] and row["history"].count(" A: ") == turn["round"] - 1
        assert Path(row["image"]).is_file() and excluded not in row["turn"] and not row["answer"] + row["label"]


def test_labels_give_rates_and_a_dataset_of_the_confirmed_dialogs(tmp_path, rows):
    rows[0] |= {"label": "Plainly wrong"}
    rows[1] |= {"label": "unclear", "answer": ""}
    rows[2] |= {"answer": "a banana"}
    rows[3] |= {"answer": "a banana", "label": "TRUE"}
    rows[4] |= {"answer": f"{rows[4]['answer'].title()}."}
    rows[-1] |= {"answer": ""}
    labels = write(tmp_path / "filled.csv", rows)
    found = json.loads(run("audit", sample("clevr"), "--labels", labels, "--save", tmp_path / "kept", "--json"))
    overall, turns = found["overall"], turns_by_name(sample("clevr"))
    assert (overall["turns"], overall["disputed"], found["blank_rows"]) == (len(rows) - 1, 1, 1)
    assert [overall[name]["count"] for name in ("true_and_clear", "unclear", "plainly_wrong")] == [len(rows) - 4, 1, 1]
    wrong = {kind["name"] for kind in found["answer_types"] if kind["plainly_wrong"]["count"]}
    assert wrong == {turns[rows[0]["turn"]]["answer_type"]}
    names = list(dict.fromkeys(row["turn"].partition("#")[0] for row in rows))
    assert {dialog["id"] for dialog in stored(tmp_path / "kept")} == set(names[1:-1])
    assert "a banana" in format_audit(score_labels(sample("clevr"), labels))


def test_a_spreadsheet_may_change_the_separator_columns_and_order(tmp_path, rows):
    usual = score_labels(sample("clevr"), write(tmp_path / "a.csv", rows))
    other = write(tmp_path / "b.csv", [{"Answer ": r["answer"], "Turn": r["turn"]} for r in rows[::-1]], delimiter=";")
    other.write_text(f"My audit;\n{other.read_text()};\n", encoding="utf-8-sig")
    assert score_labels(sample("clevr"), other) == score_labels(sample("clevr"), [other, tmp_path / "a.csv"]) == usual


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"label": "maybe"}, "the label 'maybe' is not one of"),
        ({"turn": "other-0#1"}, "has no dialog 'other-0'"),
        ({"turn": "44562"}, "is not a dialog's id"),
        ({"question": "Is this another dataset?"}, "these labels are for another one"),
    ],
)
def test_a_bad_row_is_named(tmp_path, rows, change, message):
    rows[1] |= change
    with pytest.raises(VdgenError, match=rf"filled\.csv:3: .*{message}"):
        score_labels(sample("clevr"), write(tmp_path / "filled.csv", rows))


def test_refuses_blank_or_conflicting_labels_and_keeps_an_earlier_sheet(tmp_path, rows, images):
    with pytest.raises(VdgenError, match="no row has an `answer`"):
        score_labels(sample("clevr"), tmp_path / "sheet" / "labels.csv")
    with pytest.raises(VdgenError, match="filled in differently"):
        score_labels(sample("clevr"), write(tmp_path / "twice.csv", [*rows, rows[0] | {"label": "wrong"}]))
    with pytest.raises(VdgenError, match="is not empty"):
        write_sheet(sample("clevr"), images, tmp_path / "sheet")


def test_intervals_are_wilsons_for_independent_turns_and_keep_their_coverage_for_clustered_ones():
    found = rate(list(map(str, range(2000))), [index < 1800 for index in range(2000)])
    assert (found.low, found.high) == pytest.approx(
        tuple(binomtest(1800, 2000).proportion_ci(method="wilson")), abs=1e-4
    )
    draw, photos, covered = random.Random(0), [str(index // 8) for index in range(400)], 0
    for _ in range(300):
        chances = {photo: 0.3 if draw.random() < 0.15 else 1.0 for photo in dict.fromkeys(photos)}
        found = rate(photos, [draw.random() < chances[photo] for photo in photos])
        covered += found.low <= 0.85 + 0.15 * 0.3 <= found.high
    assert covered > 0.91 * 300


def test_the_page_hides_each_answer_until_one_is_given_and_its_labels_come_back(tmp_path, images):
    def change(scene, dialogs):
        for turn in (turn for dialog in dialogs for turn in dialog.turns):
            turn.question, turn.answer = f'=1+1 <img src=x> "{turn.question}"', f"secret{turn.round}"

    folder = altered(sample("clevr"), tmp_path / "odd", change)
    sheet = write_sheet(folder, images, tmp_path / "sheet", dialogs=1)
    assert read(sheet.folder / "labels.csv")[0]["question"].startswith("'=1+1")
    with pages() as open_page:
        page = open_page(sheet.folder / "sheet.html")
        for number, key in enumerate("132", 1):
            assert f"secret{number}" not in page.inner_text("body") and page.is_disabled("#forward")
            page.keyboard.type('2, "or so"\n')
            assert page.inner_text("#stored") == f"secret{number}" and not page.is_visible("#answer")
            page.keyboard.press(key)
        page.reload()
        assert page.inner_text("#position").startswith("Turn 4 ") and page.locator("img").count() == 1
        with page.expect_download() as download:
            page.click("#download")
        download.value.save_as(tmp_path / "filled.csv")
    found = score_labels(folder, tmp_path / "filled.csv")
    assert [(failure.label, failure.given) for failure in found.failures] == [
        ("plainly wrong", '2, "or so"'),
        ("unclear", '2, "or so"'),
    ]
    assert (found.overall.turns, found.blank_rows) == (3, sheet.turns - 3)
