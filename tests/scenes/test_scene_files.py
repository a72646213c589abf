"""The same scenes, packed and saved in every supported way, and files that are broken."""

import gzip
import json
import zipfile
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vdgen.errors import VdgenError
from vdgen.scenes.limits import MAX_NESTING
from vdgen.scenes.read import SceneReader, read_scenes
from vdgen.scenes.readers.json_stream import Nesting
from vdgen.scenes.readers.raw import RawScene, raw_scenes

EXAMPLES = files("vdgen.scene_graphs") / "examples"
CLEVR = json.loads((EXAMPLES / "clevr.json").read_text())["scenes"]
GQA = json.loads((EXAMPLES / "gqa.json").read_text())
TEXTS = {
    "document": ("clevr", json.dumps({"scenes": CLEVR, "info": "last"}, indent=2, sort_keys=True)),
    "list": ("clevr", json.dumps(CLEVR)),
    "lines": ("clevr", "\n\n".join(map(json.dumps, CLEVR))),
    "concatenated": ("clevr", "\n".join(json.dumps(scene, indent=1) for scene in CLEVR)),
    "keyed": ("gqa", json.dumps(GQA, indent=1)),
    "keyed lines": ("gqa", "\n".join(json.dumps({key: scene}) for key, scene in GQA.items())),
    "lines with ids": ("gqa", "\n".join(json.dumps({**scene, "image_id": key}) for key, scene in GQA.items())),
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text('ab"\\[]{}', max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text('xy"\\[', max_size=2), inner, max_size=3),
    max_leaves=8,
)


def expected(domain):
    return list(read_scenes(EXAMPLES / f"{domain}.json"))


@pytest.mark.parametrize("layout", TEXTS)
@pytest.mark.parametrize("saving", ["plain", "windows", "gzip", "zip"])
def test_every_layout_and_way_of_saving_gives_the_same_scenes(tmp_path, layout, saving):
    domain, text = TEXTS[layout]
    path = tmp_path / "scenes.data"
    data = text.encode() if saving == "plain" else text.replace("\n", "\r\n").encode("utf-8-sig")
    path.write_bytes(gzip.compress(data) if saving == "gzip" else data)
    if saving == "zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("v1/scenes/all.json", data)
            archive.writestr("v1/images/0.png", b"\x89PNG")
            archive.writestr("v1/questions/q.json", json.dumps({"questions": [{"image_filename": "0.png"}]}))
            archive.writestr("__MACOSX/v1/scenes/._all.json", b"\x00\x05\xff")
    assert list(read_scenes(path)) == expected(domain)


def test_a_folder_is_read_in_order_and_other_files_are_passed_over(tmp_path):
    (tmp_path / "inner").mkdir()
    for index, scene in reversed(list(enumerate(CLEVR))):
        (tmp_path / "inner" / f"{index:02d}.json").write_text(json.dumps(scene, indent=2))
    (tmp_path / "config.json").write_text('{"seed": 1}')
    (tmp_path / "notes.txt").write_text("{")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert list(read_scenes(tmp_path)) == expected("clevr")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b'{"questions": []}', "holds no scenes"),
        (b"name,color\n", "line 1, column 2: not valid JSON"),
        (TEXTS["document"][1][:30_000].encode(), r"line [\d,]+: .* truncated"),
        (gzip.compress(TEXTS["list"][1].encode())[:-40], "truncated or damaged"),
        (b"PK\x03\x04 and no more", "truncated or damaged"),
        (TEXTS["list"][1].encode("utf-16"), "not UTF-8"),
        (b'{"scenes": [' + b"[" * 1_000_000, "nested deeper"),
        (b'{"scenes": [{"objects": "' + b"a" * 5_000_000, "longer than the limit"),
        (b'{"objects": []}\n{"objects": "' + b"a" * 5_000_000, "line 2: longer than the limit"),
        (b'{"objects": []}\n' + b"[" * 5_000 + b"]" * 5_000, "line 2: nested deeper"),
        (b'[{"id": "\\udc00", "objects": []}]', "not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_gets_one_line_that_names_it(tmp_path, data, message):
    (tmp_path / "bad.json").write_bytes(data)
    with pytest.raises(VdgenError, match=rf"bad\.json: .*{message}") as caught:
        list(read_scenes(tmp_path / "bad.json"))
    assert "\n" not in str(caught.value)


def test_a_syntax_error_is_placed_where_python_places_it(tmp_path):
    before, _, after = TEXTS["document"][1].rpartition('"shape":')
    (tmp_path / "bad.json").write_text(text := f'{before}"shape"; {after}')
    with pytest.raises(json.JSONDecodeError) as oracle:
        json.loads(text)
    with pytest.raises(VdgenError, match=f"line {oracle.value.lineno:,}, column {oracle.value.colno}:"):
        list(read_scenes(tmp_path / "bad.json"))


@pytest.mark.parametrize("broken", [0, 1, 11])
def test_a_broken_line_costs_only_its_scene(tmp_path, broken):
    lines = [json.dumps(scene)[: 20 if index == broken else None] for index, scene in enumerate(CLEVR)]
    (tmp_path / "scenes.jsonl").write_text("\n".join(lines))
    raws = list(raw_scenes(tmp_path / "scenes.jsonl"))
    with pytest.raises(VdgenError, match=f"line {broken + 1}:"):
        raws.pop(broken).draft()
    assert len([raw.draft() for raw in raws]) == len(CLEVR) - 1


def test_formats_of_two_domains_do_not_mix():
    with pytest.raises(VdgenError, match="another domain"):
        list(read_scenes([EXAMPLES / "clevr.json", EXAMPLES / "gqa.json"]))


@given(JSON, st.integers(MAX_NESTING - 3, MAX_NESTING + 1), st.integers(1, 9))
def test_nesting_is_followed_across_chunks_and_strings(value, wrappers, step):
    def depth(value):
        children = value.values() if isinstance(value, dict) else value
        return 1 + max(map(depth, children), default=0) if isinstance(value, dict | list) else 0

    text = ("[" * wrappers + json.dumps(value) + "]" * wrappers).encode()
    nesting = Nesting()
    too_deep = any(nesting.is_too_deep_after(text[at : at + step]) for at in range(0, len(text), step))
    assert too_deep == (wrappers + depth(value) > MAX_NESTING)


@pytest.mark.parametrize(
    "scene", [CLEVR[1], {k: v for k, v in CLEVR[1].items() if k != "width"}, *list(GQA.values())[:1]]
)
@given(data=st.data())
def test_any_damage_to_a_scene_gives_a_scene_or_a_message(scene, data):
    node = scene = json.loads(json.dumps(scene))
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 4))):
            break
        node = node[key]
    node[key] = data.draw(JSON)
    try:
        result, _ = SceneReader().read(RawScene(scene, "here", "id"))
    except VdgenError as error:
        assert str(error).startswith("here") and "\n" not in str(error)
    else:
        assert all(box[2] > 0 and box[0] + box[2] <= result.width + 1e-6 for o in result.objects if (box := o.box))
