"""A Markdown page with one real example of each compound."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from vdgen.authoring.preview import Example, examples_in, plainness
from vdgen.authoring.workbench import NO_SCENES, Workbench
from vdgen.errors import VdgenError
from vdgen.generation.inputs import Scenes
from vdgen.language.packs import Compound
from vdgen.records.settings import Settings

_VISITS = 240
_CANDIDATES = 4
_INTRODUCTION = """# Gallery

One generated example of each compound, in bold after the rounds that it refers to.
`vdgen templates preview ID` shows more, with their whole history.
"""
_BUILT_IN = """[Templates](templates.md) explains the programs.
`vdgen templates gallery > docs/gallery.md` writes this page.
The examples are on sampled CLEVR-style scenes, and for photos on the bundled graphs with `--trust graph`.
"""


def gallery(scenes: Scenes = None, settings: Settings | None = None) -> str:
    """Of the packs that the settings give. With neither scenes nor settings, of all the built-in ones."""
    bench = Workbench(scenes, settings)
    if not bench.scenes:
        raise VdgenError(NO_SCENES.format(bench.domain.name))
    lines = [_INTRODUCTION, *_sections(bench, "", ())]
    if scenes is None and bench.settings == Settings():
        lines[0] += _BUILT_IN
        lines += _sections(Workbench(None, Settings(domain="gqa", trust="graph")), "Photos: ", bench.packs.compounds)
    return "\n".join(lines)


def _sections(bench: Workbench, prefix: str, shown: Collection[str]) -> Iterator[str]:
    compounds = [compound for compound in bench.packs.compounds.values() if compound.id not in shown]
    found: dict[str, list[Example]] = {compound.id: [] for compound in compounds}
    ellipses = {wording.id for compound in compounds if compound.wordings for wording in compound.ellipses}
    for scene, dialog in bench.sample(lambda: [name for name in found if len(found[name]) < _CANDIDATES], _VISITS):
        for example in examples_in(dialog, scene, bench):
            if example.said.compound in found and example.said.template not in ellipses:
                found[example.said.compound].append(example)
    groups: defaultdict[str, list[Compound]] = defaultdict(list)
    for compound in compounds:
        groups["captions" if compound.caption else next(iter(compound.tags), "untagged")].append(compound)
    for title, group in sorted(groups.items()):
        yield f"## {_escaped(prefix + title).capitalize()}\n\n| Compound | Example |\n|---|---|"
        for compound in group:
            best = min(found[compound.id], key=plainness, default=None)
            cell = _told(best) if best else "These scenes offer none."
            program = re.sub("[`|]", "'", compound.program.text)
            yield f"| `{compound.id}`<br>`{program}` | {cell} |"
        yield ""


def _told(example: Example) -> str:
    dialog = example.dialog
    rounds = [dialog.caption.text, *(f"{turn.question} {turn.answer.capitalize()}." for turn in dialog.turns)]
    earlier = sorted({given.round for turn in dialog.turns[-1:] for given in turn.depends_on})
    return "<br>".join([*(_escaped(rounds[number]) for number in earlier), f"**{_escaped(rounds[-1])}**"])


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_|<>\[\]&])", r"\\\1", text)
