import hashlib
import json
import random
import shutil

import pytest
import torch

from vdgen.dialogs.balance import BalanceTable
from vdgen.generation.run import generate
from vdgen.learning.data.corpus import load_corpus
from vdgen.learning.data.examples import Examples
from vdgen.learning.data.splits import Part
from vdgen.learning.inputs import open_dialogs, open_visual
from vdgen.learning.recipes import load_recipe
from vdgen.learning.training.building import build_model
from vdgen.learning.training.run import train
from vdgen.records.settings import Settings

torch.set_num_threads(1)
SMALL = {"width": 32, "heads": 2, "layers": 1, "feed_forward": 32, "word_size": 16, "fusion_hidden": 32}


@pytest.fixture(scope="session")
def make_dataset(tmp_path_factory):
    def make(scenes=None, **settings):
        path = tmp_path_factory.mktemp("dataset") / "data"
        (table := path.with_name("balance.json")).write_text(BalanceTable().text())  # no time goes on fitting one
        usual = {"dialogs": 2, "rounds": 4, "min_rounds": 2, "balance": str(table)}
        generate(scenes, path, Settings(**usual | settings), workers=1)
        return path

    return make


@pytest.fixture(scope="session")
def dataset(make_dataset):
    return make_dataset(synthetic=16, split="train=0.7,val=0.3")


@pytest.fixture
def edited(dataset, tmp_path):
    """A copy of the dataset with a function applied to each dialog."""

    def copy(change):
        folder = shutil.copytree(dataset, tmp_path / "edited", dirs_exist_ok=True)
        manifest = json.loads((folder / "manifest.json").read_text())
        for file in manifest["files"]:
            if file["path"].startswith("dialogs/"):
                dialogs = map(json.loads, (folder / file["path"]).read_text().splitlines())
                content = "".join(json.dumps(change(dialog)) + "\n" for dialog in dialogs).encode()
                (folder / file["path"]).write_bytes(content)
                file.update(bytes=len(content), sha256=hashlib.sha256(content).hexdigest())
        (folder / "manifest.json").write_text(json.dumps(manifest))
        return folder

    return copy


@pytest.fixture(scope="session")
def quick_train():
    """Trains a very small MCA for a few steps."""

    def quick(data, out, model="mca-i-h", settings=(), **arguments):
        settings = SMALL | {"max_steps": 3, "batch_size": 4} | dict(settings)
        return train(model, data, out, settings=settings, **{"size": "tiny", "device": "cpu"} | arguments)

    return quick


@pytest.fixture(scope="session")
def run(dataset, quick_train, tmp_path_factory):
    path = tmp_path_factory.mktemp("run")
    quick_train(dataset, path, settings={"max_steps": 30, "learning_rate": 0.005})
    return path


@pytest.fixture(scope="session")
def untrained(tmp_path_factory):
    """A new model, and the examples of a split in its vocabulary."""
    cache = tmp_path_factory.mktemp("tokens")

    def build(name, data, split="train", features=(), blind=False, small=True, **settings):
        recipe = load_recipe(name, "tiny", (SMALL if small else {}) | settings)
        source = open_dialogs(data)
        programs = recipe.model_class.reads_programs(recipe.model_options)
        part, visual = Part.whole(load_corpus(source, split, cache, programs)), open_visual(source, features, blind)
        model, _ = build_model(recipe, part, visual.visual)
        return model, Examples(*part, model.setup, visual, recipe.training, training=True)

    return build


@pytest.fixture(scope="session")
def visdial_file():
    """The content of a VisDial v1.0 file in which "is it N" is answered with answer N."""

    def content(split, image_ids):
        rng = random.Random(split)
        answers = [" ".join([f"word{number}"] * (1 + number * number // 7)) for number in range(12)]
        dialogs = []
        for image_id in image_ids:
            rounds = []
            for _ in range(rng.randint(2, 3)):
                options = rng.sample(range(12), 6)
                truth = rng.randrange(6)
                rounds.append(
                    {"question": options[truth], "answer": options[truth], "answer_options": options, "gt_index": truth}
                )
            dialogs.append({"image_id": image_id, "caption": f"A café, photo {image_id}", "dialog": rounds})
        data = {"dialogs": dialogs, "answers": answers, "questions": [f"is it {number}" for number in range(12)]}
        return {"data": data, "split": split, "version": "1.0"}

    return content


@pytest.fixture(scope="session")
def visdial(tmp_path_factory, visdial_file):
    """A folder like the official download: three splits, dense annotations and features."""
    import h5py
    import numpy as np

    folder = tmp_path_factory.mktemp("visdial")
    for split, ids, dense in (
        ("train", range(100, 116), "relevance"),
        ("val2018", range(200, 206), "gt_relevance"),
        ("test2018", range(300, 303), ""),
    ):
        content = visdial_file(split, ids)
        dialogs = content["data"]["dialogs"]
        if dense:
            entries = [{"image_id": d["image_id"], "round_id": 2, dense: [0.5, 0, 0, 1, 0, 0]} for d in dialogs[::2]]
            (folder / f"{split}_dense.json").write_text(json.dumps(entries))
        else:
            for dialog in dialogs:
                for round_ in dialog["dialog"]:
                    del round_["gt_index"], round_["answer" if round_ is dialog["dialog"][-1] else "answer_options"]
        (folder / f"{split}.json").write_text(json.dumps(content))
        with h5py.File(folder / f"{split}.h5", "w") as file:
            file["features"] = np.random.default_rng(ids[0]).random((len(ids), 5, 8), np.float32)
            file["image_id" if dense else "image_ids"] = list(ids)
    (folder / "word_counts.json").write_text('{"is": 100}')
    return folder
