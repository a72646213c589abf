"""What each format means, checked against the files' own JSON."""

import json
from collections import Counter

import msgspec
import networkx
import pytest

from vdgen.errors import VdgenError
from vdgen.scenes import normalise
from vdgen.scenes.build import scene_from_networkx, scene_from_objects
from vdgen.scenes.read import SceneReader, read_scenes, split_in_name
from vdgen.scenes.readers.raw import RawScene, raw_scenes
from vdgen.scenes.scene import PLURAL, Edge
from vdgen.scenes.synthetic import sample_clevr_scene

ROOMS = """
name: rooms
noun: kind
attributes:
  color: {values: {red: {}, gray: {aliases: [grey]}}}
  lit: {values: {true: {}, false: {}}, applies_to: [lamp]}
  kind: {values: {sofa: {synonyms: [couch]}, lamp: {}}}
  room: {of: scene, values: {hall: {}}}
relations:
  next to: {words: [next to], opposite: next to}
  on: {words: [on], inverse_aliases: [supports]}
"""


@pytest.fixture
def rooms(tmp_path):
    (tmp_path / "rooms.yaml").write_text(ROOMS)
    return tmp_path / "rooms.yaml"


def read(data, domain=None):
    return SceneReader(domain).read(RawScene(json.loads(json.dumps(data)), "here", "default"))


def gqa_object(name, box=(10, 10, 20, 20), attributes=(), relations=()):
    links = [{"name": label, "object": target} for label, target in relations]
    return {"name": name, **dict(zip("xywh", box, strict=False)), "attributes": list(attributes), "relations": links}


def test_clevr_keeps_every_label_and_one_direction_of_every_relationship(real_data):
    path = real_data / "clevr/CLEVR_train_scenes.json"
    for source, scene in zip(json.loads(path.read_text())["scenes"], read_scenes(path), strict=True):
        assert (f"{scene.id}.png", scene.split, scene.width, scene.height) == (
            source["image_filename"],
            "train",
            480,
            320,
        )
        for stated, item in zip(source["objects"], scene.objects, strict=True):
            assert item.attributes == [f"{key}={stated[key]}" for key in ("size", "color", "material", "shape")]
            left, top, width, height = item.box
            assert left < stated["pixel_coords"][0] < left + width and top < stated["pixel_coords"][1] < top + height
        edges = {(int(edge.subject), edge.relation, int(edge.object)) for edge in scene.relations}
        stated = source["relationships"]
        assert edges == {(s, name, o) for name in ("left", "front") for o, row in enumerate(stated[name]) for s in row}
        for subject, name, anchor in edges:
            axis = name == "front"
            assert scene.objects[subject].position[axis] < scene.objects[anchor].position[axis]


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("oracle/rendered_scenes.json", (224, 224)),
        ("variants/one_file_per_scene", (224, 224)),
        ("variants/one_object.json", (320, 240)),
    ],
)
def test_the_image_size_is_worked_out_from_the_projection(real_data, name, size):
    assert {(scene.width, scene.height) for scene in read_scenes(real_data / "clevr" / name)} == {size}


def test_an_unusual_image_size_is_estimated():
    data = sample_clevr_scene(0, 0)
    del data["width"], data["height"]
    for item in data["objects"]:
        item["pixel_coords"][:2] = [round(number * 1.75) for number in item["pixel_coords"][:2]]
    scene, _ = read(data)
    assert (scene.width, scene.height) == pytest.approx((840, 560), rel=0.04)


def test_super_clevr_needs_its_own_domain(real_data, tmp_path):
    path = real_data / "clevr/variants/super_clevr.json"
    with pytest.raises(VdgenError, match=r"scene 1 .*'truck'.*vdgen domain infer.*--domain"):
        list(read_scenes(path))
    objects = [item for scene in json.loads(path.read_text())["scenes"] for item in scene["objects"]]
    attributes = {key: {"values": {o[key]: {} for o in objects if o[key]}} for key in ("texture", "shape")}
    relations = {name: {} for name in ("left", "right", "front", "behind")}
    domain = tmp_path / "domain.yaml"
    domain.write_text(json.dumps({"name": "super", "noun": "shape", "attributes": attributes, "relations": relations}))
    scene = next(read_scenes(path, domain))
    assert (scene.width, scene.height, scene.objects[0].box) == (640, 480, [211, 164, 43, 46])
    assert [item.attributes for item in scene.objects[:2]] == [["texture=stripped", "shape=truck"], ["shape=wagon"]]


@pytest.mark.parametrize(
    ("removed", "placed", "edges"),
    [(["relationships"], True, False), (["directions"], False, True), (["relationships", "directions"], False, False)],
)
def test_positions_need_the_camera(removed, placed, edges):
    scene, notes = read({key: value for key, value in sample_clevr_scene(0, 1).items() if key not in removed})
    assert (bool(scene.objects[0].position), bool(scene.relations)) == (placed, edges)
    assert bool(scene.objects[0].box) == (placed or edges)
    assert notes.skips == ([] if placed or edges else [normalise.NO_GEOMETRY])


def test_gqa_faults_are_counted_and_never_stop_a_run():
    objects = {
        "1": gqa_object("Dogs ", (-5, 90, 20, 30), ["zorby", "white"], [("near", "1"), ("near", "9"), ("zaps", "2")]),
        "2": gqa_object("blorp", (10, 10, -4, 5), [], [("to the left of", "1")]),
        "3": gqa_object("man", (500, 10, 5, 5), [], [("wearing", "4")]),
        "4": gqa_object("hat", ("a", None)),
    }
    scene, notes = read({"width": 100, "height": 100, "location": "outdoors", "objects": objects})
    assert scene.facts == ["location=outdoors"]
    assert [item.box for item in scene.objects] == [[0, 90, 15, 10], [], [], []]
    assert scene.objects[0].attributes == ["color=white", "name=dog", PLURAL, "other=zorby"]
    assert scene.objects[1].attributes == ["name=blorp"]
    assert scene.relations == [Edge("1", "zaps", "2"), Edge("3", "wearing", "4")]
    assert sorted(notes.unknown_words) == ["name=blorp", "other=zorby", "relation=zaps"]
    expected = {normalise.BAD_BOX: 3, normalise.CLIPPED_BOX: 1, normalise.SELF_LOOP: 1, normalise.DANGLING_EDGE: 1}
    assert Counter(notes.skips) == expected


def test_visual_genome_keeps_every_name_and_takes_its_size_from_the_boxes():
    objects = [
        {"object_id": 1, "names": ["Woman ", "girl"], "x": 0, "y": 5, "w": 50, "h": 70},
        {"object_id": 2, "names": ["hat"], "x": 60, "y": 0, "w": 30, "h": 9},
        {"object_id": 2, "names": [], "x": 1, "y": 1, "w": 3, "h": 3},
    ]
    links = [{"predicate": "WEARING", "subject_id": 1, "object_id": 2}]
    scene, _ = read({"image_id": 7, "objects": objects, "relationships": links})
    assert (scene.id, scene.image, scene.width, scene.height) == ("7", "7.jpg", 90, 75)
    assert scene.objects[0].attributes == ["name=woman", "name=girl"]
    assert [item.id for item in scene.objects] == ["1", "2", "2~2"]
    assert scene.relations == [Edge("1", "wearing", "2")]


@pytest.mark.parametrize(
    ("name", "form", "count"),
    [
        ("clevr/variants/detector_output.json", "clevr", 10),
        ("clevr/scenes_with_images.json", "clevr", 267),
        ("gqa/val_sceneGraphs.json", "gqa", 303),
        ("gqa/variants", "visual_genome", 10),
    ],
)
def test_stored_scenes_read_back_unchanged(real_data, tmp_path, name, form, count):
    assert Counter(raw.format for raw in raw_scenes(real_data / name)) == {form: count}
    scenes = list(read_scenes(real_data / name))
    (tmp_path / "stored.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(scenes))
    assert list(read_scenes(tmp_path / "stored.jsonl")) == scenes


def test_the_friendly_form_and_python_objects_agree(rooms):
    objects = [{"id": "a", "kind": "Couch", "color": "grey", "price": 3}, {"attributes": {"kind": "lamp", "lit": True}}]
    relations = [("a", "supports", 1), ("a", "next to", 1), (1, "next to", "a")]
    written, _ = read({"id": "r", "split": "train", "room": "hall", "objects": objects, "relations": relations}, rooms)
    assert [item.attributes for item in written.objects] == [["color=gray", "kind=sofa"], ["lit=true", "kind=lamp"]]
    assert written.relations == [Edge("1", "on", "a"), Edge("a", "next to", "1")]
    assert scene_from_objects(objects, relations, domain=rooms, id="r", facts={"room": "hall"}) == written
    graph = networkx.MultiDiGraph(id="r", facts={"room": "hall"})
    graph.add_nodes_from(zip(["a", 1], objects, strict=True))
    graph.add_edges_from((subject, target, {"relation": label}) for subject, label, target in relations)
    assert scene_from_networkx(graph, domain=rooms) == written
    with pytest.raises(VdgenError, match="undirected"):
        scene_from_networkx(graph.to_undirected(), domain=rooms)


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ({"objects": [{"color": "red"}]}, "object '0': it has no 'kind'"),
        ({"objects": [{"kind": "soffa"}]}, "'soffa' is unknown .did you mean 'sofa'"),
        ({"objects": [{"kind": "sofa", "color": ["red", "gray"]}]}, "several values of 'color'"),
        ({"objects": [{"kind": {"a": 1}}]}, "must be a word"),
        ({"objects": [{"kind": "sofa", "position": [1, 2]}]}, "three finite numbers"),
        ({"objects": [{"kind": "sofa", "id": 1}] * 2}, "two objects have the id '1'"),
        ({"objects": [{"kind": "sofa"}] * 2, "relations": [[0, "under", 1]]}, "relation 'under' is unknown"),
        ({"objects": [{"kind": "sofa"}] * 1001}, "the limit is 1,000"),
        ({"objects": [{"kind": "a" * 1001}]}, "limit of 1,000 characters"),
        ({"objects": [{"kind": "sofa"}], "relationships": {"on": []}}, "0 lists for 1 objects"),
        ({"objects": {"5": {"x": 1}}}, "object '5': .*`name`"),
        ({"objects": [3]}, r"objects\[0\]"),
        ([], "no `objects`"),
    ],
)
def test_a_malformed_scene_is_named_with_its_cause(rooms, scene, message):
    with pytest.raises(VdgenError, match=f"^here.*{message}"):
        read(scene, rooms)


@pytest.mark.parametrize(
    ("name", "split"),
    [("CLEVR_valA_scenes.json", "val"), ("myTest2.json", "test"), ("interval.json", ""), ("train_val.json", "")],
)
def test_split_in_name(name, split):
    assert split_in_name(name) == split
