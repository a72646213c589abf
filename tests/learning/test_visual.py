import json
from importlib.resources import files

import h5py
import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from vdgen.errors import VdgenError
from vdgen.learning.prediction import predict
from vdgen.learning.setup import Setup
from vdgen.learning.visual.backbone import pool
from vdgen.learning.visual.extraction import extract_features
from vdgen.learning.visual.hdf5 import FeatureFiles
from vdgen.learning.visual.regions import SceneGraphs
from vdgen.scenes.domain import load_domain
from vdgen.scenes.scene import Edge, Scene, SceneObject
from vdgen.storage.dataset import Dataset

PARK = Scene(
    "7",
    "val",
    "7.jpg",
    200,
    100,
    ["location=outdoors"],
    [
        SceneObject("a", [20, 10, 80, 40], [], ["name=dog", "other=fluffy"]),
        SceneObject("b", [100, 50, 50, 50], [], ["name=man"]),
    ],
    [Edge("b", "holding", "a"), Edge("a", "unheard of", "b")],
)


def test_a_scene_graph_gives_facts_with_their_ancestors_boxes_and_edges():
    facts = ["", "name=dog", "name=animal", "name=man", "location=outdoors"]
    setup = Setup(SceneGraphs.visual, [], [], facts, ["", "holding"], load_domain("gqa").source.text)
    regions = SceneGraphs().regions("7", PARK, setup)
    named = [{facts[fact] for fact in row if fact} for row in regions.facts]
    assert named == [{"name=dog", "name=animal", "location=outdoors"}, {"name=man", "location=outdoors"}]
    assert regions.boxes.tolist() == [[0.1, 0.1, 0.5, 0.5], [0.5, 0.5, 0.75, 1]]
    assert (regions.edges.tolist(), regions.objects) == ([[1, 1, 0]], ["a", "b"])


def test_gqa_features_are_cut_to_their_count_and_matched_to_objects(tmp_path):
    features = np.arange(2 * 4 * 3, dtype=np.float32).reshape(2, 4, 3)
    with h5py.File(tmp_path / "gqa_objects_1.h5", "w") as file:
        file["features"] = features
        file["bboxes"] = np.array(
            [[[0] * 4] * 4, [[100, 55, 150, 100], [0, 0, 200, 100], [22, 8, 98, 52], [0] * 4]], np.float32
        )
    entry = {"width": 200, "height": 100, "objectsNum": 3, "idx": 1, "file": 1}
    (tmp_path / "gqa_objects_info.json").write_text(
        json.dumps({"7": entry, "8": entry | {"objectsNum": 0}, "9": entry | {"file": 0}})
    )
    source = FeatureFiles([tmp_path])
    regions = source.regions("7", PARK, None)
    assert (str(source.visual), regions.objects) == ("GQA HDF5 features", ["b", "", "a"])
    assert regions.features.tolist() == features[1, :3].tolist() and regions.boxes[1].tolist() == [0, 0, 1, 1]
    assert source.regions("8", PARK, None).features.tolist() == [[0, 0, 0]]
    with pytest.raises(VdgenError, match=r"gqa_objects_0\.h5: no such file"):
        source.require({"7", "9"})
    with pytest.raises(VdgenError, match="name the folder"):
        FeatureFiles([tmp_path / "gqa_objects_1.h5"])


def test_visdial_features_are_found_by_id_and_faults_are_named(visdial, tmp_path):
    with h5py.File(visdial / "test2018.h5") as file:
        assert (FeatureFiles([visdial]).regions("301", None, None).features == file["features"][1].astype("f2")).all()
    (tmp_path / "cut.h5").write_bytes((visdial / "train.h5").read_bytes()[:2000])
    with pytest.raises(VdgenError, match="not a whole HDF5 file"):
        FeatureFiles([tmp_path / "cut.h5"])
    with h5py.File(tmp_path / "odd.h5", "w") as file:
        file["features"], file["image_id"] = np.full((1, 2, 3), np.nan), [5]
    with pytest.raises(VdgenError, match="not all finite"):
        FeatureFiles([tmp_path / "odd.h5"]).regions("5", None, None)
    with pytest.raises(VdgenError, match=r"width 3, but .* width 8"):
        FeatureFiles([visdial, tmp_path / "odd.h5"])


def test_a_gqa_dataset_trains_and_predicts(make_dataset, quick_train, tmp_path):
    data = make_dataset([str(files("vdgen.scene_graphs") / "examples/gqa.json")], trust="graph")
    quick_train(data, tmp_path / "run")
    turns = sum(len(dialog.turns) for dialog in Dataset(data).dialogs())
    assert predict(tmp_path / "run", data, tmp_path / "out", split="all").rounds == turns


@settings(max_examples=25)
@given(*[st.lists(st.integers(0, 60), min_size=2, max_size=2, unique=True).map(sorted)] * 2)
def test_pooling_is_the_mean_of_the_enlarged_map_over_the_box(xs, ys):
    feature_map = torch.randn(2, 3, 5, generator=torch.Generator().manual_seed(0))
    enlarged = feature_map.repeat_interleave(20, 1).repeat_interleave(12, 2)
    found = pool(feature_map, torch.tensor([[xs[0], ys[0], xs[1], ys[1]]]) / 60)
    torch.testing.assert_close(found[0], enlarged[:, slice(*ys), slice(*xs)].mean((1, 2)), atol=1e-4, rtol=0)


@pytest.fixture(scope="module")
def backbone(tmp_path_factory):
    transformers = pytest.importorskip("transformers")
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("models") / "small-resnet"
    config = transformers.ResNetConfig(embedding_size=8, hidden_sizes=[8, 16], depths=[1, 1], layer_type="basic")
    transformers.ResNetForImageClassification(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def images(dataset, tmp_path):
    """Each scene with its first object white and the rest black."""
    (tmp_path / "images").mkdir()
    for scene in Dataset(dataset).scenes():
        image = Image.new("RGBA", (scene.width // 4, scene.height // 4), "black")
        left, top, width, height = (side / 4 for side in scene.objects[0].box)
        ImageDraw.Draw(image).rectangle((left, top, left + width, top + height), "white")
        image.save(tmp_path / "images" / scene.image)
    return tmp_path / "images"


def test_extracted_features_describe_each_object_and_train_a_model(
    dataset, backbone, images, quick_train, run, tmp_path
):
    made = extract_features(dataset, images, tmp_path / "f.h5", backbone=backbone, image_size=128)
    scenes, source = list(Dataset(dataset).scenes()), FeatureFiles([made.path])
    rows = [source.regions(scene.id, scene, None).features.astype(float) for scene in scenes]
    assert [len(found) for found in rows] == [len(scene.objects) for scene in scenes] and made.width == 24
    white = np.mean([found[0] for found in rows], 0)
    assert np.mean([np.linalg.norm(found - white, axis=1).argmin() == 0 for found in rows]) > 0.8
    assert (
        quick_train(dataset, tmp_path / "run", features=[made.path]).visual
        == "features from small-resnet at 128 pixels"
    )
    assert "small-resnet" in predict(tmp_path / "run", dataset, tmp_path / "out").visual
    with pytest.raises(VdgenError, match="its visual input is scene graph, not features"):
        predict(run, dataset, tmp_path / "other", features=[made.path])


def test_bad_images_and_backbones_leave_no_file(dataset, backbone, images, tmp_path):
    with pytest.raises(VdgenError, match="cannot be loaded as a Hugging Face backbone"):
        extract_features(dataset, images, tmp_path / "f.h5", backbone=str(images))
    (broken := sorted(images.iterdir())[3]).write_text("not an image")
    with pytest.raises(VdgenError, match=f"{broken.name}: cannot be read"):
        extract_features(dataset, images, tmp_path / "f.h5", backbone=backbone, image_size=32)
    broken.unlink()
    with pytest.raises(VdgenError, match="lacks the images of 1 of the 16 scenes"):
        extract_features(dataset, images, tmp_path / "f.h5", backbone=backbone)
    assert [path.name for path in tmp_path.iterdir()] == ["images"]
