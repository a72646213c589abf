"""A domain, its packs and a few scenes: all that it takes to try compounds out without making a dataset."""

from collections.abc import Callable, Collection, Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.resources import files
from itertools import cycle, islice

import msgspec

from vdgen.dialogs.balance import BalanceTable
from vdgen.dialogs.judge import Observer
from vdgen.dialogs.recipe import Recipe, shipped_table
from vdgen.dialogs.sampler import Sampler
from vdgen.errors import VdgenError
from vdgen.generation.inputs import Scenes, open_input
from vdgen.generation.settings import checked
from vdgen.language.packs import Packs, pack_files
from vdgen.records.dialog import Dialog
from vdgen.records.settings import Settings
from vdgen.scenes.domain import load_domain
from vdgen.scenes.read import SceneReader
from vdgen.scenes.scene import Scene

MAX_SCENES = 200
"""Only this many are read, from the start of the input."""
NO_SCENES = "no bundled scenes suit the domain {}; name some of yours with --scenes"
_VISITS_A_SAMPLER = 5


@dataclass(frozen=True)
class _LoadedRecipe(Recipe):
    loaded: Packs

    def packs(self) -> Packs:
        return self.loaded


class Workbench:
    """Of the settings, only the domain, templates, trust and seed count. With `faults`, errors in packs go there."""

    def __init__(self, scenes: Scenes, settings: Settings | None, faults: list[VdgenError] | None = None) -> None:
        self.settings = settings = checked(settings or Settings())
        self._reader = reader = SceneReader(settings.domain or ("clevr" if scenes is None else None))
        self._given = None if scenes is None else self._read(scenes)
        if self._given == []:
            raise VdgenError(f"none of the first {MAX_SCENES} scenes has any objects")
        self.domain = domain = reader.domain or load_domain("clevr")
        self.own_files = pack_files(domain, settings.templates, builtin=False)
        sources = [*pack_files(domain, builtin=settings.builtin_templates), *self.own_files]
        self.packs = Packs(sources, domain) if faults is None else Packs(sources, domain, faults.append)

    @cached_property
    def scenes(self) -> list[Scene]:
        """The given ones, or else bundled ones if any suit the domain."""
        if self._given:
            return self._given
        if "gqa" in self.domain.file.packs:
            return self._read(str(files("vdgen.scene_graphs") / "examples" / "gqa.json"))
        try:
            return self._read(None) if not self.domain.file.partial else []
        except VdgenError:  # the domain lacks CLEVR's words
            return []

    def _read(self, scenes: Scenes) -> list[Scene]:
        raw_scenes = islice(open_input(scenes, Settings(seed=self.settings.seed)).raw_scenes, MAX_SCENES)
        return [scene for raw in raw_scenes if (scene := self._reader.read(raw)[0]).objects]

    def sample(
        self, wanted: Callable[[], Collection[str]], visits: int, observer: Observer | None = None
    ) -> Iterator[tuple[Scene, Dialog]]:
        """Dialogs that favour the compounds still wanted, until none is. Their answers are not balanced."""
        favoured: set[str] = set()
        for visit, scene in enumerate(islice(cycle(self.scenes), visits)):
            if not (names := set(wanted())):
                return
            if visit % _VISITS_A_SAMPLER == 0 and names != favoured:
                sampler, favoured = self._sampler(names, observer), names
            # A scene's id seeds its dialogs, so a second visit needs another.
            for dialog in sampler.dialogs(msgspec.structs.replace(scene, id=f"{scene.id}/{visit}")):
                yield scene, msgspec.structs.replace(dialog, id=scene.id, scene_id=scene.id)

    def _sampler(self, favoured: set[str], observer: Observer | None) -> Sampler:
        packs = copy(self.packs)
        packs.compounds = {
            name: replace(compound, weight=1.0) if name in favoured else compound
            for name, compound in packs.compounds.items()
        }
        boost = max(1.0, 2 * (len(packs.compounds) - len(favoured)) / len(favoured))
        weights = tuple(f"{name}={boost}" for name in sorted(favoured))
        settings = Settings(
            dialogs=3, min_rounds=1, seed=self.settings.seed, trust=self.settings.trust, weights=weights
        )
        table = BalanceTable(usual=shipped_table(self.domain, settings.trust).usual)
        return Sampler(_LoadedRecipe(settings, self.domain, (), table, packs), observer)
