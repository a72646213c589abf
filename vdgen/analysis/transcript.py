"""Finds dialogs in a dataset, and writes them out for a person to read."""

from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec

from vdgen.analysis.text import columns, printable
from vdgen.errors import VdgenError
from vdgen.records.dialog import Dependency, Dialog, Step, Turn
from vdgen.scenes.domain import Domain
from vdgen.scenes.readers.raw import AnyPath
from vdgen.scenes.scene import PLURAL, Scene, SceneObject, attribute_of, value_of
from vdgen.storage.dataset import Dataset

_OBJECTS_NAMED = 3


def show_dialogs(
    path: AnyPath, dialog_id: str | None = None, *, split: str | None = None, count: int = 3, programs: bool = False
) -> Iterator[str]:
    """Transcripts of one dialog, of a scene's dialogs, or else of the first dialog of each of `count` scenes."""
    dataset = Dataset(path)
    if count < 1:
        raise VdgenError("--count must be at least 1")
    if dialog_id is None:
        found = ((scene, dialogs[:1]) for scene, dialogs in islice(dataset.scene_dialogs(split), count))
        return (transcript(dialogs[0], scene, dataset.domain, programs) for scene, dialogs in found)
    scene, dialogs = find_dialogs(dataset, dialog_id, split)
    return (transcript(dialog, scene, dataset.domain, programs) for dialog in dialogs)


def find_dialogs(dataset: Dataset, name: str, split: str | None = None) -> tuple[Scene, list[Dialog]]:
    """The dialog with this id, or else the dialogs of the scene with it."""
    # The files of scenes are much the smaller, and a dialog's id starts with its scene's.
    for scene_id in filter(None, (name.rpartition("-")[0], name)):
        needle = b'{"id":' + msgspec.json.encode(scene_id.encode(errors="replace").decode())
        for block in dataset.blocks(split):
            if any(line.startswith(needle) for line in block.lines(block.scenes_file)):
                for scene, dialogs in block.scene_dialogs():
                    if scene.id == scene_id and (found := [d for d in dialogs if name in (d.id, d.scene_id)]):
                        return scene, found
    example = next((f"; ids look like {dialog.id!r}" for dialog in dataset.dialogs(split)), "")
    raise VdgenError(f"{dataset.path}: has no dialog or scene {name!r}{example}")


def transcript(dialog: Dialog, scene: Scene, domain: Domain, programs: bool = False) -> str:
    labels = {item.id: object_label(item, domain) for item in scene.objects}
    lines = [f"{dialog.id}  ({', '.join(filter(None, [dialog.split, dialog.image]))})", f"  0  {dialog.caption.text}"]
    if programs:
        lines += _program_lines(dialog.caption.program, labels)
    for turn in dialog.turns:
        lines.append(f"{turn.round:>3}  {turn.question}")
        notes = "; ".join(_notes(turn))
        lines.append(f"       {turn.answer:<10}  [{notes}]" if notes else f"       {turn.answer}")
        if programs:
            lines += _program_lines(turn.program, labels)
            lines.append(f"         {turn.compound}; another answer after: {'; '.join(turn.witness)}")
    return "\n".join(map(printable, lines))


def object_label(item: SceneObject, domain: Domain) -> str:
    """Such as "small red metal cube"."""
    nouns = [fact for fact in item.attributes if attribute_of(fact) == domain.noun]
    adjectives = [value_of(fact) for fact in item.attributes if fact not in nouns and fact != PLURAL]
    if not nouns:
        return " ".join([*adjectives, "object"])
    plural = PLURAL in item.attributes and nouns[0] in domain.values
    return " ".join([*adjectives, domain.nouns(nouns[0])[0][1] if plural else value_of(nouns[0])])


def round_name(number: int) -> str:
    return f"round {number}" if number else "the caption"


def _notes(turn: Turn) -> Iterator[str]:
    for verb, needed in (("needs", True), ("refers to", False)):
        if names := dict.fromkeys(_dependency_name(given) for given in turn.depends_on if given.needed == needed):
            yield f"{verb} {', '.join(names)}"
    if turn.decoy.kind:
        yield f'{turn.decoy.kind} decoy: "{turn.decoy.replacement}" for "{turn.decoy.original}"'
    if turn.twin:
        yield f"twin in {turn.twin}"


def _dependency_name(given: Dependency) -> str:
    return round_name(given.round) + ("" if given.kind == "entity" else f" ({given.kind})")


def _program_lines(program: Sequence[Step], labels: dict[str, str]) -> list[str]:
    rows = []
    for index, step in enumerate(program):
        refs = [f"{round_name(number)} #{at}" for number, at in step.refs]
        call = f"{step.op}({', '.join([*(f'#{given}' for given in step.inputs), *step.args, *refs])})"
        named = [f"{name} ({labels.get(name, '?')})" for name in step.objects]
        objects = ", ".join(named if len(named) <= _OBJECTS_NAMED else step.objects) or "nothing"
        rows.append((f"#{index}", call, f"= {step.value or objects}"))
    return [f"       {line}" for line in columns(rows, "<<<")]
