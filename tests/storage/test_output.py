import pytest

from vdgen.errors import VdgenError
from vdgen.storage.image_folder import ImageFolder
from vdgen.storage.output import output_file, output_folder


def test_a_file_appears_whole_or_not_at_all(tmp_path):
    path = tmp_path / "report.html"
    with output_file(path) as temporary:
        temporary.write_text("first")
        assert not path.exists()
    with pytest.raises(VdgenError, match="already exists"), output_file(path):
        pass
    with pytest.raises(KeyboardInterrupt), output_file(path, overwrite=True) as temporary:
        temporary.write_text("half")
        raise KeyboardInterrupt
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("report.html", "first")]


def test_overwriting_a_folder_keeps_other_files(tmp_path):
    out = tmp_path / "out"
    with pytest.raises(KeyboardInterrupt), output_folder(out):
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []
    with output_folder(out) as folder:
        for name in ("same", "stale", "mine"):
            (folder / name).write_text("old")
    with pytest.raises(VdgenError, match="not empty"), output_folder(out):
        pass
    with output_folder(out, overwrite=True, stale=lambda _: ["stale"]) as folder:
        (folder / "same").write_text("new")
    assert {file.name: file.read_text() for file in out.iterdir()} == {"same": "new", "mine": "old"}


def test_images_are_found_by_stem_at_any_depth(tmp_path):
    for name in ("train/a.JPG", "train/b.png", "val/b.png", "val/c.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    images = ImageFolder(tmp_path)
    assert images.find("a.png") == images.find("", "a") == tmp_path / "train/a.JPG"
    assert images.find("val/b.png") == tmp_path / "val/b.png"
    with pytest.raises(VdgenError, match="both"):
        images.find("b.png")
    with pytest.raises(VdgenError, match="no image named 'c'"):
        images.require("c.png")
