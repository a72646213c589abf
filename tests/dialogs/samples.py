"""Small datasets for the tests that only read them, each generated once."""

import atexit
import os
import shutil
import tempfile
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest

from vdgen.generation.run import generate
from vdgen.records.settings import Settings

EXAMPLES = Path(str(files("vdgen.scene_graphs"))) / "examples/gqa.json"
TABLES = Path(str(files("vdgen.templates"))) / "balance"
# Each sample's input, its balance table and its settings. Naming the table keeps a stale one from costing a refit.
_SAMPLES = {
    "synthetic": (None, "clevr", {"synthetic": 20}),
    "20 rounds": (None, "clevr", {"synthetic": 5, "dialogs": 2, "rounds": 20, "seed": 1}),
    "30 rounds": (None, "clevr", {"synthetic": 5, "dialogs": 2, "rounds": 30, "seed": 2}),
    "example photos": (EXAMPLES, "gqa-photo", {}),
    "example graphs": (EXAMPLES, "gqa-graph", {"trust": "graph", "dialogs": 3}),
    "real CLEVR": ("clevr/CLEVR_train_scenes.json", "clevr", {"limit": 30, "seed": 3}),
    "real photos": ("gqa/val_sceneGraphs.json", "gqa-photo", {"limit": 60, "dialogs": 2}),
    "real graphs": ("gqa/val_sceneGraphs.json", "gqa-graph", {"limit": 25, "dialogs": 2, "trust": "graph"}),
}
NAMES = list(_SAMPLES)


@cache
def sample(name):
    source, table, settings = _SAMPLES[name]
    if isinstance(source, str):
        source = Path(os.environ.get("VDGEN_TEST_DATA") or pytest.skip("VDGEN_TEST_DATA is not set")) / source
    folder = Path(tempfile.mkdtemp(prefix="vdgen-sample-"))
    atexit.register(shutil.rmtree, folder)
    generate(source and [source], folder, Settings(balance=str(TABLES / f"{table}.json"), **settings), workers=1)
    return folder
