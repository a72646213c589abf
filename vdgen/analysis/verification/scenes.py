"""Checks all the dialogs on one scene, alone and against each other."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations

from vdgen.analysis.verification.faults import Fault
from vdgen.analysis.verification.texts import Texts
from vdgen.analysis.verification.turns import DialogCheck
from vdgen.programs.edits import KEEP, read_edit
from vdgen.programs.graph import Graph
from vdgen.programs.hold_out import HoldOut
from vdgen.programs.trust import Trust
from vdgen.programs.world import Actual
from vdgen.promises.visual import Variants
from vdgen.records.dialog import Dialog
from vdgen.scenes.scene import Scene


def scene_faults(
    scene: Scene, dialogs: Sequence[Dialog], trust: Trust, texts: Texts, hold_outs: Sequence[HoldOut]
) -> Iterator[Fault]:
    if fault := _malformed(scene):
        yield Fault("whole", f"the scene {scene.id} {fault}")
        return
    graph = Graph(scene, trust)
    written = dict.fromkeys(edit for dialog in dialogs for turn in dialog.turns for edit in turn.witness)
    edits = {text: edit for text in written if (edit := read_edit(text, graph))}
    variants = Variants(Actual(graph), [*edits.values(), KEEP])
    lanes = {text: 1 << lane * variants.world.lanes.width for lane, text in enumerate(edits)}
    for dialog in dialogs:
        if (dialog.split, dialog.image) != (scene.split, scene.image) or not dialog.id.startswith(f"{scene.id}-"):
            yield Fault("whole", "its id, split or image is not its scene's", dialog.id)
        yield from DialogCheck(variants, lanes, texts, hold_outs).faults(dialog)
    yield from _twin_faults(dialogs)


def _malformed(scene: Scene) -> str:
    ids = {item.id for item in scene.objects}
    if len(ids) < len(scene.objects) or any(
        edge.subject not in ids or edge.object not in ids for edge in scene.relations
    ):
        return "repeats an object's id, or has an edge to no object"
    if min(scene.width, scene.height) < 0:
        return "has a negative size"
    for item in scene.objects:
        if len(item.box) not in (0, 4) or min(item.box[2:], default=1) < 1e-9 or len(item.position) not in (0, 3):
            return f"has a bad box or position on the object {item.id}"
    return ""


def _twin_faults(dialogs: Sequence[Dialog]) -> Iterator[Fault]:
    by_id = {dialog.id: dialog for dialog in dialogs}
    if len(by_id) < len(dialogs):
        yield Fault("whole", "its id is used twice", Counter(dialog.id for dialog in dialogs).most_common(1)[0][0])
    for dialog in dialogs:
        for at, turn in enumerate(dialog.turns):
            if turn.twin:
                others = by_id[turn.twin].turns[at : at + 1] if at and turn.twin in by_id else []
                if not any(
                    (other.twin, other.question) == (dialog.id, turn.question) and other.answer != turn.answer
                    for other in others
                ):
                    cause = f"{turn.twin} does not have this round's words with another answer, or is not its twin"
                    yield Fault("whole", cause, dialog.id, turn.round)


def overlap_faults(dialogs: Sequence[Dialog]) -> Iterator[Fault]:
    turns: list[set[Hashable]] = [
        {(turn.question, *[mention.objects for mention in turn.mentions]) for turn in dialog.turns}
        for dialog in dialogs
    ]
    for (first, ours), (second, theirs) in combinations(zip(dialogs, turns, strict=True), 2):
        if 2 * len(ours & theirs) > min(len(first.turns), len(second.turns)):
            yield Fault("whole", f"it shares over half of the shorter one's turns with {first.id}", second.id)
