"""The compounds that some packs define."""

from collections.abc import Sequence

from msgspec import Struct

from vdgen.authoring.workbench import Workbench
from vdgen.errors import VdgenError, suggest
from vdgen.language.packs import Compound, Packs
from vdgen.records.settings import Settings


class Listed(Struct):
    id: str
    caption: bool
    tags: list[str]
    weight: float
    program: str
    pattern: str
    wordings: dict[str, str]
    """Each template's text, by its id."""
    ellipses: dict[str, str]


def list_compounds(names: Sequence[str] = (), settings: Settings | None = None) -> list[Listed]:
    """All of them, or those with these ids or tags, where `*` is a wildcard."""
    packs = Workbench(None, settings).packs
    return [
        Listed(
            compound.id,
            compound.caption,
            compound.tags,
            compound.weight,
            compound.program.text,
            compound.program.pattern,
            {wording.id: wording.text for wording in compound.wordings},
            {wording.id: wording.text for wording in compound.ellipses},
        )
        for compound in (named(packs, names) if names else packs.compounds.values())
    ]


def named(packs: Packs, names: Sequence[str]) -> list[Compound]:
    compounds = packs.compounds.values()
    for name in names:
        if not any(compound.answers_to([name]) for compound in compounds):
            known = {word for compound in compounds for word in (compound.id, *compound.tags)}
            hint = suggest(name, known) or "; --templates adds your packs, and --domain chooses the built-in ones"
            raise VdgenError(f"no compound or tag matches {name!r}{hint}")
    return [compound for compound in compounds if compound.answers_to(names)]
