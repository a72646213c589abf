"""Refits the balance tables that the built-in packs ship: `python -m vdgen.dialogs.shipped [GQA_SCENES]`."""

import sys
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from vdgen.dialogs import fitting
from vdgen.dialogs.balance import BalanceTable
from vdgen.dialogs.recipe import Recipe, table_name
from vdgen.language.packs import pack_files
from vdgen.records.settings import Settings, Trust
from vdgen.scenes.domain import load_domain
from vdgen.scenes.read import read_scenes
from vdgen.scenes.scene import Scene
from vdgen.scenes.synthetic import synthetic_scenes


def refit(name: str, trust: Trust, scenes: Sequence[Scene], visits: int) -> None:
    domain = load_domain(name)
    recipe = Recipe(Settings(trust=trust), domain, tuple(pack_files(domain)), BalanceTable())
    table = fitting.fit(recipe, scenes, fitting.unfitted(recipe.table, recipe.packs()), visits)
    Path(str(files("vdgen.templates") / "balance" / table_name(domain, trust))).write_text(table.text(), "utf-8")


if __name__ == "__main__":
    if graphs := list(read_scenes(sys.argv[1:])) if sys.argv[1:] else []:
        refit("gqa", "photo", graphs, len(graphs))
        refit("gqa", "graph", graphs, len(graphs) // 5)
    else:
        refit("clevr", "photo", list(synthetic_scenes(5000, seed=1234)), 4000)
