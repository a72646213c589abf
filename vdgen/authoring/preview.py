"""Real turns of a compound, with the dialogs that lead up to them."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from vdgen.authoring.listing import named
from vdgen.authoring.trial import Trial
from vdgen.authoring.workbench import NO_SCENES, Workbench
from vdgen.errors import VdgenError
from vdgen.generation.inputs import Scenes
from vdgen.records.dialog import Caption, Dialog, Turn
from vdgen.records.settings import Settings
from vdgen.scenes.domain import Domain
from vdgen.scenes.scene import Scene

MAX_COUNT = 100
_VISITS = 60


class Example(NamedTuple):
    dialog: Dialog
    """It ends at the turn that is the example, or has no turns if that is the caption."""
    scene: Scene
    domain: Domain

    @property
    def said(self) -> Caption | Turn:
        return self.dialog.turns[-1] if self.dialog.turns else self.dialog.caption


def preview(name: str, scenes: Scenes = None, settings: Settings | None = None, *, count: int = 5) -> list[Example]:
    """Up to `count` examples of a compound, a tag or a template, each in another wording while there is one."""
    if not 1 <= count <= MAX_COUNT:
        raise VdgenError(f"--count is from 1 to {MAX_COUNT}")
    bench = Workbench(scenes, settings)
    selector = name.partition("/")[0]
    exact = bench.packs.compounds.get(selector)
    compounds = [exact] if exact else named(bench.packs, [selector])
    templates = {wording.id for compound in compounds for wording in (*compound.wordings, *compound.ellipses)}
    if name != selector:
        if name not in templates:
            raise VdgenError(f"there is no template {name!r}; `vdgen templates list {selector}` shows their ids")
        templates = {name}
    if not bench.scenes:
        raise VdgenError(NO_SCENES.format(bench.domain.name))
    # Someone who has just added a wording wants to see that one.
    own = {wording.id for wording, (source, _) in bench.packs.origins.items() if source in bench.own_files} & templates
    found: dict[str, list[Example]] = {}

    def wanted() -> list[str]:
        enough = sum(map(len, found.values())) >= 3 * count and len(own & found.keys()) >= min(len(own), count)
        return [] if enough else [compound.id for compound in compounds]

    trial = Trial(bench.packs, bench.settings.trust, [])
    for scene, dialog in bench.sample(wanted, _VISITS + 3 * count, trial):
        fitting = (example for example in examples_in(dialog, scene, bench) if example.said.template in templates)
        if example := min(fitting, key=lambda one: len(found.get(one.said.template, ())), default=None):
            found.setdefault(example.said.template, []).append(example)
    if not found:
        cause = "`when` or a pronoun ruled it out" if trial.asked[compounds[0].id] else trial.obstacle(compounds[0])
        raise VdgenError(f"{name} never fired on {len(bench.scenes)} scenes: {cause}")
    ranked = [
        ((rank, template not in own), example)
        for template, examples in found.items()
        for rank, example in enumerate(sorted(examples, key=plainness))
    ]
    return [example for _, example in sorted(ranked, key=lambda pair: pair[0])[:count]]


def examples_in(dialog: Dialog, scene: Scene, bench: Workbench) -> Iterator[Example]:
    turns = [replace(turn, twin="") for turn in dialog.turns]
    return (Example(replace(dialog, turns=turns[:rounds]), scene, bench.domain) for rounds in range(len(turns) + 1))


def plainness(example: Example) -> tuple[bool, int]:
    """Sorts first the examples that need all the history that they refer to, and have little of it."""
    turns = example.dialog.turns
    return any(not given.needed for turn in turns[-1:] for given in turn.depends_on), len(turns)
