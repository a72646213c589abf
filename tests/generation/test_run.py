"""Whole runs through the API."""

import hashlib
import json
from collections import Counter
from importlib.resources import files
from itertools import count, islice

import pytest
from msgspec.structs import replace

from vdgen.dialogs.recipe import PILOT_SCENES
from vdgen.errors import VdgenError
from vdgen.generation import intake
from vdgen.generation.blocks import EMPTY_SCENE
from vdgen.generation.exclusions import read_exclusions
from vdgen.generation.run import generate, iter_dialogs
from vdgen.generation.settings import load_settings
from vdgen.generation.splits import SplitRule
from vdgen.records.settings import Settings
from vdgen.scenes.normalise import NO_GEOMETRY
from vdgen.scenes.synthetic import sample_clevr_scene, synthetic_scenes
from vdgen.storage.dataset import Dataset

SHORT = Settings(dialogs=1, rounds=2)
EXAMPLES = files("vdgen.scene_graphs") / "examples"


def skips(summary):
    return {skip.name: skip.count for skip in summary.manifest.skips}


def stamps(folder):
    return {path.name: path.stat().st_mtime_ns for path in folder.glob("dialogs/*")}


@pytest.mark.parametrize("domain", ["clevr", "gqa"])
def test_the_manifest_counts_what_is_stored_and_the_iterator_agrees(tmp_path, domain):
    path, settings = EXAMPLES / f"{domain}.json", Settings(dialogs=2, split="train=0.5,val=0.5")
    summary = generate(path, tmp_path / "out", settings)
    dataset = Dataset(tmp_path / "out")
    assert (dataset.manifest, dataset.domain.name, dataset.faults()) == (summary.manifest, domain, [])
    for split in dataset.manifest.splits:
        dialogs = list(dataset.dialogs(split.name))
        assert {dialog.split for dialog in dialogs} == {split.name}
        stored = len(list(dataset.scenes(split.name))), len(dialogs), sum(len(dialog.turns) for dialog in dialogs)
        assert stored == (split.scenes, split.dialogs, split.turns)
    assert {d.id: d for d in iter_dialogs(path, settings)} == {d.id: d for d in dataset.dialogs()}
    assert {child.name for child in dataset.path.iterdir()} == {
        "manifest.json",
        "README.md",
        "recipe",
        "dialogs",
        "scenes",
    }


def test_the_iterator_is_lazy():
    endless = (sample_clevr_scene(0, index) for index in count())
    assert len(list(islice(iter_dialogs(endless, SHORT), 3))) == 3


@pytest.mark.parametrize("turns", [0, 91])
def test_workers_and_shards_write_the_same_bytes(tmp_path, contents, turns):
    settings = replace(SHORT, synthetic=110, turns=turns, split="train=0.7,val=0.3")
    generate(None, tmp_path / "one", settings, workers=1)
    generate(None, tmp_path / "two", settings, workers=2)
    assert generate(None, tmp_path / "shards", settings, workers=1, shard="2/3").waiting_for == ["0/3", "1/3"]
    with pytest.raises(VdgenError, match="unfinished"):
        Dataset(tmp_path / "shards")
    for shard in ("0/3", "1/3", "2/3"):
        summary = generate(None, tmp_path / "shards", settings, workers=1, shard=shard, overwrite=True)
    assert summary.already_finished
    assert contents(tmp_path / "one") == contents(tmp_path / "two") == contents(tmp_path / "shards")


def test_a_budget_keeps_whole_dialogs_and_whole_twins(tmp_path):
    settings = Settings(synthetic=6)
    everything = list(iter_dialogs(None, settings))
    cut = next(index for index, d in enumerate(everything) if any(turn.twin > d.id for turn in d.turns)) + 1
    settings = replace(settings, turns=sum(len(dialog.turns) for dialog in everything[:cut]) + 3)
    summary = generate(None, tmp_path / "cut", settings)
    kept = list(Dataset(tmp_path / "cut").dialogs())
    assert kept == list(iter_dialogs(None, settings))
    assert [dialog.id for dialog in kept] == [dialog.id for dialog in everything[:cut]]
    twins = {(dialog.id, turn.twin, turn.round) for dialog in kept for turn in dialog.turns if turn.twin}
    assert twins == {(second, first, round) for first, second, round in twins}
    assert not summary.short_of_budget
    assert "of the 9,999 turns" in str(generate(None, tmp_path / "short", replace(SHORT, synthetic=3, turns=9999)))


def test_repeats_exclusions_and_faulty_scenes(tmp_path, save, clevr_scenes):
    a, b, c, d, e = clevr_scenes(5)
    del e["directions"], e["relationships"]
    other_a = {**b, "image_filename": a["image_filename"]}
    empty, malformed = {"image_filename": "empty.png", "objects": []}, {"objects": [{"shape": "torus"}]}
    paths = [save("my_train.json", [empty, a, c]), save("my_val.json", [other_a, malformed, d, e, a])]
    (tmp_path / "list.txt").write_bytes(f"images/{c['image_filename'][:-4]}.jpg\r\n".encode("utf-8-sig"))
    settings = replace(SHORT, skip_invalid=True, exclude_images=str(tmp_path / "list.txt"))
    summary = generate(paths, tmp_path / "out", settings)
    expected = {"000000": "train", "000000~2": "train", "000003": "val", "000004": "val"}
    assert {s.id.rpartition("_")[2]: s.split for s in Dataset(tmp_path / "out").scenes()} == expected
    reasons = (
        intake.REPEATED,
        intake.RENAMED,
        intake.MOVED,
        intake.EXCLUDED,
        intake.MALFORMED,
        EMPTY_SCENE,
        NO_GEOMETRY,
    )
    assert dict.fromkeys(reasons, 1).items() <= skips(summary).items()
    assert "my_val.json: scene 2" in str(summary) and "from the file's name" in str(summary)


def test_a_dataset_repeats_its_run_from_its_recipe(tmp_path, save, clevr_scenes, contents):
    scenes = save("scenes.json", clevr_scenes(6))
    (tmp_path / "conf").mkdir()
    (tmp_path / "conf/skip.json").write_text('["synthetic_5_000001.png"]')
    (tmp_path / "conf/run.yaml").write_text("dialogs: 1\nseed: 4\nlimit: 4\nexclude_images: skip.json\n")
    first = generate(scenes, tmp_path / "first", load_settings(tmp_path / "conf/run.yaml"))
    assert first.manifest.input_scenes == 4
    assert not any(str(tmp_path).encode() in data for data in contents(tmp_path / "first").values())
    (tmp_path / "conf/skip.json").unlink()
    again = generate(scenes, tmp_path / "again", load_settings(tmp_path / "first/manifest.json"))
    assert again.manifest.files == first.manifest.files


def test_bad_input_keeps_finished_blocks_for_the_corrected_command(tmp_path, save, clevr_scenes):
    scenes, out = clevr_scenes(PILOT_SCENES + 1), tmp_path / "out"
    with pytest.raises(VdgenError, match="scene 3"):
        generate(save("s.json", [*scenes[:2], {}]), out, SHORT)
    assert not out.exists()
    with pytest.raises(VdgenError, match=f"scene {len(scenes) + 1}"):
        generate(save("s.json", [*scenes, {}]), out, SHORT, workers=2)
    before = stamps(out)
    assert generate(tmp_path / "s.json", out, replace(SHORT, skip_invalid=True)).reused_blocks == len(before) > 0
    assert before.items() <= stamps(out).items()
    assert generate(tmp_path / "s.json", tmp_path / "early", replace(SHORT, turns=20), workers=2).turns == 20


def test_resuming_another_run_is_refused_by_name(tmp_path, save, clevr_scenes, contents):
    path, out = save("s.json", clevr_scenes(30)), tmp_path / "out"
    generate(path, out, SHORT, shard="0/2")
    before = contents(out)
    with pytest.raises(VdgenError, match="seed was 0, now 1"):
        generate(path, out, replace(SHORT, seed=1))
    with pytest.raises(VdgenError, match=r"input .*s\.json.* has changed"):
        generate(save("s.json", clevr_scenes(31)), out, SHORT)
    (tmp_path / "list.txt").write_text("x")
    with pytest.raises(VdgenError, match=r"recipe differs in .*excluded_images"):
        generate(save("s.json", clevr_scenes(30)), out, replace(SHORT, exclude_images=str(tmp_path / "list.txt")))
    assert contents(out) == before
    damaged = out / "dialogs/train-00000.jsonl"
    damaged.write_bytes(damaged.read_bytes().swapcase())
    assert generate(path, out, SHORT).reused_blocks == 0
    assert Dataset(out).faults() == []


def test_scenes_from_python_resume_only_if_they_are_the_same(tmp_path):
    generate(synthetic_scenes(30, 0), tmp_path, SHORT, shard="0/2")
    with pytest.raises(VdgenError, match="have changed"):
        generate(synthetic_scenes(30, 1), tmp_path, SHORT)
    assert generate(synthetic_scenes(30, 0), tmp_path, SHORT).reused_blocks == 1


def test_overwriting_replaces_only_a_dataset_and_only_with_a_whole_one(tmp_path, save, clevr_scenes, contents):
    out, good = tmp_path / "out", save("val.json", clevr_scenes(3))
    generate(None, out, replace(SHORT, synthetic=3))
    (out / "dialogs/notes.txt").write_text("mine")
    before = contents(out)
    for scenes, overwrite, message in [
        (good, False, "already holds a dataset"),
        (save("late.json", [*clevr_scenes(PILOT_SCENES + 1), {}]), True, "no `objects`"),
        (out / "scenes", True, "is an input"),
    ]:
        with pytest.raises(VdgenError, match=message):
            generate(scenes, out, SHORT, overwrite=overwrite)
        assert contents(out) == before
    with pytest.raises(VdgenError, match="less than one dialog"):
        generate(good, out, replace(SHORT, turns=1), overwrite=True)
    assert contents(out) == before
    generate(good, out, SHORT, overwrite=True)
    assert sorted(path.name for path in out.glob("dialogs/*")) == ["notes.txt", "val-00000.jsonl"]


def test_a_folder_of_other_files_is_left_alone(tmp_path, contents):
    (tmp_path / "thesis.tex").write_text("mine")
    with pytest.raises(VdgenError, match="holds other files"):
        generate(None, tmp_path, SHORT)
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(VdgenError, match=r"README\.md would be lost"):
        generate(None, tmp_path, SHORT, overwrite=True)
    assert contents(tmp_path) == {"thesis.tex": b"mine", "README.md": b"mine"}


def test_a_run_without_dialogs_says_why_and_leaves_nothing(tmp_path, save):
    lonely = save("s.json", [{"objects": [{"shape": "cube", "size": "large", "color": "red", "material": "metal"}]}])
    with pytest.raises(VdgenError, match=r"none of the 1 scenes gave a dialog.*: \d"):
        generate(lonely, tmp_path / "out", Settings(rounds=100, min_rounds=100))
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rounds": 0}, "rounds"),
        ({"split": "../x"}, "letters"),
        ({"split": "train=0.8,val=0.1"}, "add up to 1"),
        ({"split": "train,val"}, "add up to 1"),
        ({"split": "a=0.5,a=0.5"}, "twice"),
    ],
)
def test_bad_settings_are_refused(tmp_path, changes, message):
    with pytest.raises(VdgenError, match=message):
        generate(None, tmp_path / "out", Settings(**changes))


def test_shares_divide_by_the_id_alone():
    rule = SplitRule("train=0.7, val=0.2, test=0.1")
    chosen = [rule.choose(str(index), "stated", "val.json")[0] for index in range(10_000)]
    assert Counter(chosen) == pytest.approx({"train": 7000, "val": 2000, "test": 1000}, rel=0.08)
    assert [name == "train" for name in chosen] == [
        int(hashlib.sha256(b"%d" % index).hexdigest(), 16) < 0.7 * 2**256 for index in range(10_000)
    ]


@pytest.mark.parametrize("text", ["", json.dumps({"images": [1]}), "id,split\n1,val", '[{"id": 1}]'])
def test_a_list_that_would_exclude_nothing_is_refused(tmp_path, text):
    (tmp_path / "list").write_text(text)
    with pytest.raises(VdgenError, match="image name"):
        read_exclusions(tmp_path / "list")
