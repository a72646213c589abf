import json
import os
import pickle
import subprocess
import sys

import msgspec
import pytest

from vdgen.errors import VdgenError
from vdgen.records.manifest import SplitCounts
from vdgen.storage.dataset import Dataset
from vdgen.storage.writer import write_derived


def edit_manifest(folder, change):
    manifest = json.loads((folder / "manifest.json").read_text())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def test_what_was_written_is_read_back(written):
    class Light(msgspec.Struct):
        id: str

    folder, pairs = written
    dataset = Dataset(folder)
    assert list(dataset.scene_dialogs()) == pairs
    assert list(dataset.scenes()) == [scene for scene, _ in pairs]
    assert list(dataset.dialogs("val", record=Light)) == [Light(dialog.id) for dialog in pairs[2][1]]
    assert list(pickle.loads(pickle.dumps(dataset.blocks("train")[1])).dialogs()) == pairs[1][1]
    assert (dataset.domain.name, dataset.faults()) == ("clevr", [])
    with pytest.raises(VdgenError, match="did you mean 'val'"):
        dataset.blocks("valid")


def test_an_edited_file_is_read_only_on_request(written):
    folder, _ = written
    path = folder / "dialogs/val-00002.jsonl"
    path.write_bytes(path.read_bytes().replace(b'"answer":"2"', b'"answer":"3"'))
    with pytest.raises(VdgenError, match=r"val-00002.*checksum"):
        next(Dataset(folder).dialogs("val"))
    (folder / "dialogs/val-00009.jsonl").touch()
    lenient = Dataset(folder, checked=False)
    assert next(lenient.dialogs("val")).turns[0].answer == "3"
    assert ["checksum" in fault for fault in lenient.faults()] == [True, False]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "manifest.json").unlink(), "not a whole"),
        (lambda folder: (folder / "manifest.json").write_text('{"format_v'), "damaged"),
        (lambda folder: (folder / "scenes/train-00001.jsonl").unlink(), "missing"),
        (lambda folder: (folder / "dialogs/train-00001.jsonl").write_text(""), "has 0 bytes"),
        (lambda folder: (folder / "recipe/domain.yaml").write_text(""), "domain.yaml"),
        (lambda folder: edit_manifest(folder, lambda m: m.update(format_version=2, files=0)), "upgrade vdgen"),
        (lambda folder: edit_manifest(folder, lambda m: m["files"].pop()), "does not list"),
        (lambda folder: edit_manifest(folder, lambda m: m["files"][0].update(path="recipe/../../x")), "outside"),
    ],
)
def test_a_dataset_that_is_not_whole_is_refused(written, damage, message):
    damage(written[0])
    with pytest.raises(VdgenError, match=message):
        Dataset(written[0])


def test_unknown_fields_are_ignored(written):
    edit_manifest(written[0], lambda manifest: (manifest.update(new=1), manifest["settings"].update(new=1)))
    assert Dataset(written[0]).manifest.settings.rounds == 10


def test_a_derived_dataset_stands_alone_and_has_no_lone_twin(written, tmp_path):
    folder, pairs = written
    source, out = Dataset(folder), tmp_path / "subset"
    derived = write_derived(source, [pairs[1], (pairs[2][0], pairs[2][1][:1])], out, "three dialogs")
    assert [bool(dialog.turns[0].twin) for dialog in derived.dialogs()] == [True, True, False]
    assert derived.manifest.splits == [SplitCounts("train", 1, 2, 2), SplitCounts("val", 1, 1, 1)]
    assert (derived.faults(), derived.domain.name, derived.manifest.derivation) == ([], "clevr", "three dialogs")
    (out / "notes.txt").touch()
    with pytest.raises(VdgenError, match="--overwrite"):
        write_derived(source, pairs, out, "all")
    with pytest.raises(VdgenError, match="no dialog"):
        write_derived(source, [], out, "none", overwrite=True)
    assert Dataset(out).splits == ["train", "val"]
    again = write_derived(source, pairs[:1], out, "one scene", overwrite=True)
    assert (again.splits, again.faults(), (out / "notes.txt").exists()) == (["train"], [], True)


def test_hugging_face_loads_it_though_the_first_lists_are_empty(written, tmp_path):
    folder, pairs = written
    script = """
import datasets, json, sys
loaded = [datasets.load_dataset(sys.argv[1]), datasets.load_dataset(sys.argv[1], "scenes")]
print(json.dumps([[row for split in ("train", "val") for row in rows[split]] for rows in loaded]))
"""
    offline = {**os.environ, "HF_HOME": str(tmp_path / "cache"), "HF_HUB_OFFLINE": "1", "USE_TORCH": "0"}
    result = subprocess.run([sys.executable, "-c", script, folder], env=offline, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    stored = [[dialog for _, dialogs in pairs for dialog in dialogs], [scene for scene, _ in pairs]]
    assert json.loads(result.stdout) == json.loads(msgspec.json.encode(stored))
