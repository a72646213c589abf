import json
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from PIL import Image

from tests.analysis.samples import altered, painted, run, sample, stored
from vdgen.errors import VdgenError
from vdgen.storage.exports import parquet
from vdgen.storage.exports.export import FORMATS, export


def dialogs_of(domain, split):
    return [dialog for dialog in stored(sample(domain)) if dialog["split"] == split]


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    datasets = pytest.importorskip("datasets")
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    return lambda folder, *config: datasets.load_dataset(str(folder), *config, cache_dir=str(tmp_path / "cache"))


@pytest.mark.parametrize("domain", ["clevr", "gqa"])
def test_visdial_decodes_to_the_same_dialogs(tmp_path, domain):
    run("export", sample(domain), "--format", "visdial", "--out", tmp_path)
    data = read(tmp_path / "visdial_1.0_train.json")["data"]
    dense = read(tmp_path / "visdial_1.0_train_dense_annotations.json")
    for exported, annotation, dialog in zip(data["dialogs"], dense, dialogs_of(domain, "train"), strict=True):
        assert exported["dialog_id"] == dialog["id"] and exported["caption"] + "." == dialog["caption"]["text"].lower()
        for round_, turn in zip(exported["dialog"], dialog["turns"], strict=True):
            options = [data["answers"][index] for index in round_["answer_options"]]
            assert data["questions"][round_["question"]] + "?" == turn["question"].lower()
            assert len(set(options)) == len(options) == 100
            assert options[round_["gt_index"]] == data["answers"][round_["answer"]] == turn["answer"]
            if round_["round_id"] == annotation["round_id"]:
                assert annotation["gt_relevance"] == [float(option == turn["answer"]) for option in options]
        assert annotation["image_id"] == exported["image_id"] and 1 <= annotation["round_id"] <= len(dialog["turns"])


def test_visdial_ids_are_unique_across_splits_and_words_are_counted_as_nltk_would(tmp_path):
    def change(scene, dialogs):
        for dialog in dialogs:
            dialog.caption.text = "A t-shirt."
            del dialog.turns[1:]
            dialog.turns[0].question, dialog.turns[0].answer = "Isn't it, the cube's?", "light blue"

    exported = export(altered(sample("clevr"), tmp_path / "short", change), tmp_path / "out", "visdial")
    files = [read(tmp_path / "out" / f"visdial_1.0_{split}.json") for split in ("train", "val")]
    ids = [dialog["image_id"] for file in files for dialog in file["data"]["dialogs"]]
    assert len(set(ids)) == len(stored(sample("clevr")))
    words = ["a", "t-shirt", "is", "n't", "it", ",", "the", "cube", "'s", "?", "light", "blue"]
    counts = read(tmp_path / "out" / "visdial_1.0_word_counts_val.json")
    assert counts == dict.fromkeys(words, len(dialogs_of("clevr", "val")))
    assert "--rounds 10" in str(exported)


def test_visdial_options_do_not_give_the_answer_away(tmp_path):
    numbers = iter(range(10_000))

    def change(scene, dialogs):
        for turn in (turn for dialog in dialogs for turn in dialog.turns):
            turn.answer, turn.answer_type = f"name {next(numbers) % 101}", "name"

    export(altered(sample("clevr"), tmp_path / "names", change), tmp_path / "x.json", "visdial", split="train")
    rounds = [round_ for dialog in read(tmp_path / "x.json")["data"]["dialogs"] for round_ in dialog["dialog"]]
    answers_by_options = defaultdict(set)
    for round_ in rounds:
        answers_by_options[frozenset(round_["answer_options"])].add(round_["answer"])
    assert len(answers_by_options) == 2 and all(len(answers) > 30 for answers in answers_by_options.values())
    assert max(Counter(round_["gt_index"] for round_ in rounds).values()) < 0.06 * len(rounds)
    assert (tmp_path / "x_dense_annotations.json").exists() and (tmp_path / "x_word_counts.json").exists()


def test_clevr_dialog_has_the_fields_and_types_of_the_original(tmp_path, real_data):
    export(sample("clevr"), tmp_path, "clevr-dialog")
    (ours, *_), (theirs, *_) = read(tmp_path / "clevr_val_raw.json"), read(real_data / "clevr/clevr_dialog_sample.json")
    assert {name: type(value) for name, value in ours.items()} == {name: type(value) for name, value in theirs.items()}
    assert set(ours["dialogs"][0]["dialog"][0]) == {"round", *theirs["dialogs"][0]["dialog"][0]}


def test_clevr_dialog_groups_by_image_and_writes_counts_as_numbers(tmp_path):
    export(sample("clevr"), tmp_path, "clevr-dialog")
    images = read(tmp_path / "clevr_val_raw.json")
    assert all(image["image_filename"].endswith(f"_{image['image_index']:06d}.png") for image in images)
    assert [(d["id"], t["round"], t["answer"]) for image in images for d in image["dialogs"] for t in d["dialog"]] == [
        (d["id"], t["round"], int(t["answer"]) if t["answer"].isdigit() else t["answer"])
        for d in dialogs_of("clevr", "val")
        for t in d["turns"]
    ]


def test_llava_has_one_image_token_and_paths_that_resolve(tmp_path, monkeypatch):
    def change(scene, dialogs):
        dialogs[0].turns[1].question = "Is the <image> red?"

    folder = altered(sample("gqa"), tmp_path / "odd", change)
    monkeypatch.chdir(tmp_path)
    export(folder, "llava.json", "llava", images=painted(folder, Path("images")), instruction="Be brief.")
    monkeypatch.chdir(folder)
    for row, dialog in zip(read(tmp_path / "llava.json"), stored(folder), strict=True):
        said, first = row["conversations"], dialog["turns"][0]["question"]
        assert Path(row["image"]).is_file() and Path(row["image"]).stem == dialog["scene_id"]
        assert said[0]["value"] == f"<image>\nBe brief.\n{dialog['caption']['text']}\n{first}"
        assert json.dumps(said).count("<image>") == 1
        assert [message["from"] for message in said] == ["human", "gpt"] * len(dialog["turns"])
        assert [(m["round"], m["value"]) for m in said[1::2]] == [(t["round"], t["answer"]) for t in dialog["turns"]]


def test_messages_by_turn_are_the_prefixes_of_those_by_dialog(tmp_path, load):
    images = painted(sample("clevr"), tmp_path / "images")
    export(sample("clevr"), tmp_path / "dialogs", "messages", images=images)
    export(sample("clevr"), tmp_path / "turns", "messages", by="turn")
    whole, turns = load(tmp_path / "dialogs")["val"], load(tmp_path / "turns")["val"]
    assert whole[0]["images"][0].size == (48, 32)
    messages = {row["id"]: row["messages"] for row in whole}
    expected = [(d["id"], t["round"], t["answer"]) for d in dialogs_of("clevr", "val") for t in d["turns"]]
    assert [(row["id"], row["round"], row["completion"][0]["content"][0]["text"]) for row in turns] == expected
    for row in turns:
        assert row["prompt"] + row["completion"] == messages[row["id"]][: 2 * row["round"]]
        assert [part["type"] for message in row["prompt"] for part in message["content"]].count("image") == 1


def test_parquet_holds_every_field_and_credits_the_source(tmp_path, load):
    export(sample("gqa"), tmp_path / "out", "parquet")
    assert load(tmp_path / "out")["train"].to_list() == stored(sample("gqa"))
    assert load(tmp_path / "out", "scenes")["train"].to_list() == stored(sample("gqa"), "scenes")
    assert "Hudson and Manning" in (tmp_path / "out" / "README.md").read_text()


def test_parquet_by_turn_carries_its_images_across_shards(tmp_path, load, monkeypatch):
    monkeypatch.setattr(parquet, "_GROUP_BYTES", 60_000)
    monkeypatch.setattr(parquet, "_FILE_BYTES", 1)
    images, out = painted(sample("clevr"), tmp_path / "images"), tmp_path / "out"
    export(sample("clevr"), out, "parquet", by="turn", images=images)
    shades = {path.stem: Image.open(path).getpixel((0, 0)) for path in images.rglob("*.png")}
    images.rename(tmp_path / "gone")
    turns = [(dialog, turn) for dialog in dialogs_of("clevr", "val") for turn in dialog["turns"]]
    assert len(list(out.glob("data/val-*"))) > 1
    for row, (dialog, turn) in zip(load(out)["val"], turns, strict=True):
        assert row["id"] == dialog["id"] and {name: row[name] for name in turn} == turn
        assert [said["answer"] for said in row["history"]] == [
            t["answer"] for t in dialog["turns"][: turn["round"] - 1]
        ]
        assert row["image"].getpixel((0, 0)) == shades[dialog["scene_id"]]
    monkeypatch.undo()
    export(sample("clevr"), out, "parquet", overwrite=True)
    assert len(list(out.glob("data/val-*"))) == 1


@pytest.mark.parametrize("name", FORMATS)
def test_a_missing_image_stops_the_export_unless_it_may_be_skipped(tmp_path, name):
    images = painted(sample("gqa"), tmp_path / "images", skip=1)
    with pytest.raises(VdgenError, match="--skip-missing-images"):
        export(sample("gqa"), tmp_path / "out", name, images=images)
    assert [path.name for path in tmp_path.iterdir()] == ["images"]
    exported = export(sample("gqa"), tmp_path / "out", name, images=images, skip_missing_images=True, rounds=5)
    dialogs = stored(sample("gqa"))
    kept = sum(dialog["scene_id"] != dialogs[0]["scene_id"] for dialog in dialogs)
    assert (exported.splits[0].dialogs, exported.splits[0].turns) == (kept, 5 * kept)
    assert all(file.is_file() for file in exported.files)


@pytest.mark.parametrize(
    ("out", "name", "options", "message"),
    [
        ("all.json", "llava", {}, "would mix the splits train, val"),
        ("out", "lava", {}, "did you mean 'llava'"),
        ("out", "visdial", {"by": "turn"}, "suits only messages and parquet"),
        ("out.json", "parquet", {"split": "val"}, "name a folder"),
        ("out", "messages", {"rounds": 11}, "no dialog is left"),
        ("mine.json", "llava", {"split": "val"}, "already exists"),
        (".", "llava", {}, "is not empty"),
    ],
)
def test_refuses_and_writes_nothing(tmp_path, out, name, options, message):
    (tmp_path / "mine.json").write_text("mine")
    with pytest.raises(VdgenError, match=message):
        export(sample("clevr"), tmp_path / out, name, **options)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("mine.json", "mine")]


def test_never_writes_over_a_dataset():
    with pytest.raises(VdgenError, match="holds a dataset"):
        export(sample("clevr"), sample("clevr"), "parquet", overwrite=True)
