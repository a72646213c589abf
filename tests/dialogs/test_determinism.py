"""A scene's dialogs depend only on the scene, the seed and the settings."""

import os
import subprocess
import sys
from itertools import islice

import pytest

from tests.dialogs.samples import EXAMPLES, TABLES
from vdgen.generation.run import iter_dialogs
from vdgen.records.settings import Settings
from vdgen.scenes.read import read_scenes
from vdgen.scenes.synthetic import synthetic_scenes


def by_id(scenes, table, **settings):
    settings = Settings(dialogs=2, balance=str(TABLES / f"{table}.json"), **settings)
    return {dialog.id: dialog for dialog in iter_dialogs(scenes, settings)}


@pytest.mark.parametrize("table", ["clevr", "gqa-graph", "gqa-photo"])
def test_the_order_and_the_other_scenes_make_no_difference(table):
    scenes = list(synthetic_scenes(6, seed=4) if table == "clevr" else islice(read_scenes([EXAMPLES]), 6))
    trust = "graph" if table == "gqa-graph" else "photo"
    together = by_id(scenes, table, trust=trust)
    assert together
    assert by_id(scenes[::-1], table, trust=trust) == together
    last = list(together.values())[-1].scene_id
    alone = by_id([scene for scene in scenes if scene.id == last], table, trust=trust)
    assert alone == {name: dialog for name, dialog in together.items() if dialog.scene_id == last}


def test_another_seed_gives_other_dialogs():
    scenes = list(synthetic_scenes(2, seed=4))
    first, second = by_id(scenes, "clevr"), by_id(scenes, "clevr", seed=1)
    assert all(second[name].turns != dialog.turns for name, dialog in first.items())


DUMP = """
import sys
from vdgen.generation.run import iter_dialogs
from vdgen.records.settings import Settings

examples, tables = sys.argv[1:]
print(*iter_dialogs(None, Settings(synthetic=6, balance=f"{tables}/clevr.json")), sep="\\n")
for trust in ("photo", "graph"):
    print(*iter_dialogs([examples], Settings(trust=trust, dialogs=2, balance=f"{tables}/gqa-{trust}.json")), sep="\\n")
"""


def test_pythons_hash_seed_makes_no_difference():
    def dump(seed):
        environment = os.environ | {"PYTHONHASHSEED": seed}
        return subprocess.check_output([sys.executable, "-c", DUMP, EXAMPLES, TABLES], env=environment).splitlines()

    first = dump("1")
    assert len(first) > 30
    assert dump("2") == first
