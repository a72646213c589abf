"""Small datasets, each generated once for the tests that only read them."""

import atexit
import json
import shutil
import tempfile
from functools import cache
from importlib.resources import files
from pathlib import Path

from PIL import Image
from typer.testing import CliRunner

from vdgen.cli.app import app
from vdgen.generation.run import generate
from vdgen.records.settings import Settings
from vdgen.storage.dataset import Dataset
from vdgen.storage.writer import write_derived


@cache
def sample(domain):
    folder = Path(tempfile.mkdtemp(prefix="vdgen-sample-"))
    atexit.register(shutil.rmtree, folder)
    # Naming the shipped table spares these tests a refit while templates are being edited.
    tables = files("vdgen.templates") / "balance"
    if domain == "clevr":
        settings = Settings(synthetic=14, dialogs=3, split="train=0.6,val=0.4", balance=str(tables / "clevr.json"))
        generate(None, folder, settings, workers=1)
    else:
        settings = Settings(dialogs=2, trust="graph", balance=str(tables / "gqa-graph.json"))
        generate([str(files("vdgen.scene_graphs") / "examples" / "gqa.json")], folder, settings, workers=1)
    return folder


def stored(folder, kind="dialogs"):
    """The records as plain JSON, read without vdgen."""
    paths = sorted((folder / kind).glob("*.jsonl"))
    return [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]


def altered(folder, out, change):
    """A copy, after `change(scene, dialogs)` has edited each scene's records in place."""
    source = Dataset(folder)
    pairs = list(source.scene_dialogs())
    for scene, dialogs in pairs:
        change(scene, dialogs)
    return write_derived(source, pairs, out, "altered").path


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def painted(folder, out, size=(48, 32), skip=0):
    """A folder with an image of its own color for each scene but the first `skip`."""
    (out / "nested").mkdir(parents=True)
    for shade, scene in list(enumerate(stored(folder, "scenes")))[skip:]:
        Image.new("RGB", size, (shade, 90, 160)).save(out / "nested" / f"{scene['id']}.png")
    return out
