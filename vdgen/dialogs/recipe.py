"""All that decides a scene's dialogs: settings, domain, templates and balance table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from hashlib import sha256
from importlib.resources import files
from itertools import islice
from pathlib import Path

import msgspec

from vdgen.dialogs import fitting
from vdgen.dialogs.balance import BalanceTable, read_table
from vdgen.dialogs.repertoire import check_selectors
from vdgen.errors import VdgenError
from vdgen.language.packs import Packs, load_packs, pack_files
from vdgen.plurals import counted
from vdgen.programs.hold_out import HoldOut
from vdgen.programs.trust import Trust
from vdgen.records.settings import Settings
from vdgen.scenes.domain import Domain
from vdgen.scenes.scene import Scene
from vdgen.scenes.yaml_file import YamlFile

PILOT_SCENES = 400
"""The balance table is fitted, if need be, on this many scenes from the start of the input."""


@dataclass(frozen=True)
class Recipe:
    settings: Settings
    domain: Domain
    templates: tuple[YamlFile, ...]
    table: BalanceTable

    def packs(self) -> Packs:
        return load_packs(self.templates, self.domain)

    def files(self) -> dict[str, str]:
        """The contents of a dataset's `recipe/`. Templates are numbered, because their order matters."""
        templates = {
            f"templates/{position:03}-{Path(source.name).stem.lstrip('0123456789-')}.yaml": source.text
            for position, source in enumerate(self.templates)
        }
        return {"domain.yaml": self.domain.source.text, **templates, "balance.json": self.table.text()}

    @cached_property
    def fingerprint(self) -> str:
        return sha256(msgspec.json.encode(self.files())).hexdigest()


def prepare_recipe(
    settings: Settings, domain: Domain, first_scenes: Iterable[Scene], report: Callable[[str], None] = lambda _: None
) -> Recipe:
    """Use the shipped balance table as far as it suits these scenes and compounds, and fit the rest."""
    templates = tuple(pack_files(domain, settings.templates, builtin=settings.builtin_templates))
    recipe = Recipe(settings, domain, templates, BalanceTable())
    packs = recipe.packs()
    for caption, what in ((True, "captions"), (False, "compounds")):
        if not any(compound.caption == caption for compound in packs.compounds.values()):
            raise VdgenError(f"the templates define no {what}; add some, or keep the built-in packs")
    check_selectors(settings, packs)
    for pattern in (*settings.hold_out, *(pattern for own in settings.splits for pattern in own.hold_out)):
        HoldOut(pattern, domain)
    if settings.balance:
        return replace(recipe, table=read_table(YamlFile.read(Path(settings.balance)).text, settings.balance))
    first_scenes = iter(first_scenes)
    scenes = list(islice(first_scenes, fitting.PROFILE_SCENES))
    table = shipped_table(domain, settings.trust)
    if not fitting.suits(table, Trust(domain, settings.trust), scenes):
        table = BalanceTable()
    recipe = replace(recipe, table=table)
    if unfitted := fitting.unfitted(table, packs):
        report(f"Balancing the answers of {counted(len(unfitted), 'compound')} on the first scenes")
        scenes += islice(first_scenes, PILOT_SCENES - len(scenes))
        recipe = replace(recipe, table=fitting.fit(recipe, scenes, unfitted))
    return recipe


def table_name(domain: Domain, trust: str) -> str:
    return f"{domain.name}-{trust}.json" if domain.file.partial else f"{domain.name}.json"


@lru_cache(maxsize=4)
def shipped_table(domain: Domain, trust: str) -> BalanceTable:
    """Empty unless this is a built-in domain, unchanged."""
    path = files("vdgen.templates") / "balance" / table_name(domain, trust)
    if path.is_file() and (table := read_table(path.read_text("utf-8"), str(path))).domain == domain.fingerprint:
        return table
    return BalanceTable()
