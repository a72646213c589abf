import json
import math
import os
import re
from collections import Counter

import pytest
from PIL import Image

from tests.analysis.browser import pages
from tests.analysis.samples import altered, painted, run, sample, stored
from vdgen.analysis.report import gallery
from vdgen.analysis.report.sunburst import sunburst
from vdgen.analysis.report.survey import survey
from vdgen.analysis.report.write import write_report
from vdgen.errors import VdgenError
from vdgen.storage.dataset import Dataset

MARKUP = "</script><!--<img src=x onerror=document.title='run'>\U0001f600"


@pytest.fixture(scope="module")
def open_page():
    with pages() as opener:
        yield opener


def data_of(path):
    return json.loads(re.search(r'id="data">(.*?)</script>', path.read_text(encoding="utf-8"), re.DOTALL)[1])


def choose(page, dialog, turn):
    page.fill("#search", dialog["id"])
    page.click(f'[data-key="round:{turn["round"]}"]')


def values(page, selector, attribute):
    return page.eval_on_selector_all(selector, "(all, name) => all.map((node) => node.getAttribute(name))", attribute)


def turns_of(domain):
    return [(dialog, turn) for dialog in stored(sample(domain)) for turn in dialog["turns"]]


def predictions(path, rows):
    path.write_text("".join(json.dumps(row) + "\r\n" for row in rows), encoding="utf-8-sig")
    return path


@pytest.mark.parametrize("domain", ["clevr", "gqa"])
def test_choosing_a_turn_shows_its_program_objects_and_rounds(tmp_path, open_page, domain):
    run("report", sample(domain), "--out", tmp_path / "report.html")
    page = open_page(tmp_path / "report.html")
    dialog, turn = max(turns_of(domain), key=lambda pair: len({d["round"] for d in pair[1]["depends_on"]}))
    choose(page, dialog, turn)
    assert page.locator("#program code b").all_inner_texts() == [step["op"] for step in turn["program"]]
    assert set(values(page, ".round.source", "data-key")) == {f"round:{d['round']}" for d in turn["depends_on"]}
    assert set(values(page, ".box", "data-object")) >= {name for m in turn["mentions"] for name in m["objects"]}
    assert page.locator(".picture svg g").count() > 1

    at, step = max(enumerate(turn["program"]), key=lambda pair: len(pair[1]["objects"]))
    page.click(f'[data-key="true:{at}"]')
    assert values(page, ".box", "data-object") == step["objects"]
    assert f"{len(turns_of(domain)):,}" in page.inner_text("header")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_filters_and_twins(tmp_path, open_page):
    page = open_page(write_report(sample("clevr"), tmp_path / "report.html").path)
    twins = [(dialog, turn) for dialog, turn in turns_of("clevr") if turn["twin"]]
    page.select_option("#filter-contrast", "twin")
    assert page.inner_text("#position").endswith(f"1 of {len({dialog['id'] for dialog, _ in twins})}")
    dialog, turn = twins[0]
    choose(page, dialog, turn)
    page.click("#open-twin")
    assert page.inner_text("#position").startswith(turn["twin"])
    assert turn["question"] in page.inner_text(".round.chosen") and page.inner_text(".chosen .answer") != turn["answer"]
    page.fill("#search", "no such words")
    assert page.is_visible("#nothing") and not page.is_visible("#browser")


def test_boxes_lie_on_their_objects_in_the_image(tmp_path, open_page):
    images = painted(sample("clevr"), tmp_path / "images", (960, 640))
    page = open_page(write_report(sample("clevr"), tmp_path / "report.html", images=images).path)
    dialog, turn = next(pair for pair in turns_of("clevr") if any(m["objects"] for m in pair[1]["mentions"]))
    choose(page, dialog, turn)
    scene = next(scene for scene in stored(sample("clevr"), "scenes") if scene["id"] == dialog["scene_id"])
    picture, box = page.locator(".picture img").bounding_box(), page.locator(".box").first
    shown, scale = box.bounding_box(), scene["width"] / picture["width"]
    found = [shown["x"] - picture["x"], shown["y"] - picture["y"], shown["width"], shown["height"]]
    expected = scene["objects"][int(box.get_attribute("data-object"))]["box"]
    assert [scale * length for length in found] == pytest.approx(expected, abs=1)


def test_markup_stays_text_and_scenes_need_no_boxes(tmp_path, open_page):
    def change(scene, dialogs):
        for item in scene.objects:
            item.attributes, item.box = [f"name={MARKUP}", f"color={MARKUP}"], []
        for turn in (turn for dialog in dialogs for turn in dialog.turns):
            turn.question, turn.answer, turn.compound, turn.answer_type = f"{MARKUP} {turn.question}", *[MARKUP] * 3
            for mention in turn.mentions:
                mention.start, mention.end = 0, len(MARKUP)

    page = open_page(write_report(altered(sample("gqa"), tmp_path / "odd", change), tmp_path / "report.html").path)
    choose(page, *next(pair for pair in turns_of("gqa") if pair[1]["mentions"]))
    assert page.inner_text(".chosen .words mark") == MARKUP and MARKUP in page.inner_text("#answers")
    assert page.locator("img").count() == 0 and page.title() == "GQA-VD"


def test_predictions_stand_beside_the_true_program(tmp_path, open_page):
    dialog, scene = stored(sample("clevr"))[0], stored(sample("clevr"), "scenes")[0]
    first, second = dialog["turns"][:2]
    weights = [0.0] * (len(scene["objects"]) - 1) + [0.9]
    program = [{"op": "Find", "inputs": [], "args": ["color=red"]}, {"op": "Count", "inputs": [0], "args": []}]
    rows = [
        {"id": dialog["id"], "round": 1, "answer": first["answer"].upper() + "."},
        {"id": dialog["id"], "round": 2, "answer": MARKUP, "program": program, "step_attention": [weights, []]},
    ]
    file = predictions(tmp_path / "ndm.jsonl", rows)
    page = open_page(write_report(sample("clevr"), tmp_path / "report.html", predictions=file, scenes=1).path)
    (tmp_path / "list.json").write_text(json.dumps(rows))
    listed = write_report(sample("clevr"), tmp_path / "list.html", predictions=tmp_path / "list.json", scenes=1)
    assert data_of(listed.path) == data_of(tmp_path / "report.html")
    page.select_option("#filter-verdict", "wrong")
    assert second["question"] in page.inner_text(".round.chosen")
    assert page.locator("#guess code").all_inner_texts() == ["Find(color=red)", "Count(#0)"]
    assert page.locator(".round .right").count() == page.locator(".round .wrong").count() == 1
    page.click('[data-key="guess:0"]')
    assert values(page, ".box.heat", "data-object") == [scene["objects"][-1]["id"]]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"id": "other-0"}, "has no prediction for a dialog"),
        ({"dataset": "abc"}, "made for another dataset"),
        ({"program": [{"op": "Find"}], "step_attention": [[1.0]]}, r"p\.jsonl:1: `step_attention` has 1 weights"),
        ({"program": "Find"}, r"p\.jsonl:1: Expected `array"),
    ],
)
def test_refuses_predictions_that_do_not_fit(tmp_path, fields, message):
    row = {"id": stored(sample("clevr"))[0]["id"], "round": 1, "answer": "2"} | fields
    with pytest.raises(VdgenError, match=message):
        write_report(sample("clevr"), tmp_path / "report.html", predictions=predictions(tmp_path / "p.jsonl", [row]))
    assert [path.name for path in tmp_path.iterdir()] == ["p.jsonl"]


def test_the_sample_stops_at_its_budget_and_prefers_scenes_with_images(tmp_path, monkeypatch):
    images = painted(sample("clevr"), tmp_path / "images", skip=8)
    for path in images.rglob("*.png"):
        Image.frombytes("RGB", (400, 400), os.urandom(480_000)).save(path)
    assert all(
        scene["picture"]
        for scene in data_of(write_report(sample("clevr"), tmp_path / "a.html", images=images, scenes=6).path)
    )
    monkeypatch.setattr(gallery, "MAX_BYTES", 500_000)
    report = write_report(sample("clevr"), tmp_path / "b.html", images=images, scenes=6)
    assert 0 < report.scenes < 6 and report.bytes == report.path.stat().st_size < 700_000


def test_refuses_a_wrong_folder_of_images_and_an_existing_file(tmp_path):
    with pytest.raises(VdgenError, match="has none of the scenes' images"):
        write_report(sample("clevr"), tmp_path / "report.html", images=tmp_path)
    (tmp_path / "mine.html").write_text("mine")
    with pytest.raises(VdgenError, match="already exists"):
        write_report(sample("clevr"), tmp_path / "mine.html")


def test_sunburst_wedges_are_as_wide_as_their_shares():
    wedges = {
        w.words: w for w in sunburst(Counter({("is", "it"): 600, ("is", "that"): 150, ("how",): 249, ("why",): 1}))
    }
    assert {words: wedge.share for words, wedge in wedges.items()} == {
        ("is",): 0.75,
        ("is", "it"): 0.6,
        ("is", "that"): 0.15,
        ("how",): 0.249,
    }
    x0, y0, *_, x1, y1 = map(float, re.findall(r"-?[\d.]+", wedges["is", "that"].path.partition("L")[0]))
    turns = [math.atan2(x, -y) / (2 * math.pi) % 1 for x, y in ((x0, y0), (x1, y1))]
    assert turns == pytest.approx([0.6, 0.75], abs=0.001)


def test_topic_moves_follow_the_latest_dependency():
    def move(turn):
        latest = max((given["round"] for given in turn["depends_on"]), default=None)
        return {None: "moves on", turn["round"] - 1: "stays"}.get(latest, "comes back")

    expected = Counter((turn["round"], move(turn)) for _, turn in turns_of("clevr"))
    assert survey(Dataset(sample("clevr")), None, 1).moves == expected
