"""Verifies a whole dataset, a block at a time."""

from collections import Counter
from functools import lru_cache, partial
from pathlib import Path

from msgspec import Struct, field

from vdgen.analysis.parallel import map_blocks
from vdgen.analysis.verification.faults import Fault
from vdgen.analysis.verification.scenes import overlap_faults, scene_faults
from vdgen.analysis.verification.texts import Texts
from vdgen.errors import VdgenError
from vdgen.language.packs import Packs, pack_files
from vdgen.programs.hold_out import HoldOut
from vdgen.programs.trust import Trust
from vdgen.records.settings import Settings
from vdgen.scenes.domain import load_domain
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage import layout
from vdgen.storage.dataset import Block, Dataset

MAX_FAULTS = 100
"""Kept with their causes; the rest are only counted."""


class Verdict(Struct):
    dialogs: int = 0
    turns: int = 0
    rejected_turns: int = 0
    fault_count: int = 0
    faults: list[Fault] = field(default_factory=list)

    @property
    def holds(self) -> bool:
        return not self.fault_count

    def note(self, faults: list[Fault]) -> None:
        self.fault_count += len(faults)
        self.rejected_turns += len({(fault.dialog, fault.round) for fault in faults if fault.round is not None})
        self.faults += faults[: MAX_FAULTS - len(self.faults)]


def verify(path: AnyPath, workers: int = 0) -> Verdict:
    """Check that a dataset is whole, and that every turn keeps the first four promises."""
    dataset = Dataset(path, checked=False)
    manifest, verdict = dataset.manifest, Verdict()
    damage = [Fault("whole", fault) for fault in dataset.faults()]
    counted: Counter[tuple[str, str]] = Counter()
    check = partial(_verify_block, manifest.settings, manifest.recipe_fingerprint, not manifest.derivation)
    for block, found in map_blocks(check, dataset.blocks(), workers):
        counted.update({(block.split, "dialogs"): found.dialogs, (block.split, "turns"): found.turns})
        verdict.dialogs += found.dialogs
        verdict.turns += found.turns
        verdict.rejected_turns += found.rejected_turns
        verdict.fault_count += found.fault_count
        verdict.faults += found.faults
        verdict.faults = sorted(verdict.faults, key=lambda fault: (fault.dialog, fault.round or 0))[:MAX_FAULTS]
    for split in manifest.splits:
        for what, stated in (("dialogs", split.dialogs), ("turns", split.turns)):
            if counted[split.name, what] != stated:
                cause = f"{split.name} has {counted[split.name, what]:,} {what}, but the manifest says {stated:,}"
                damage.append(Fault("whole", cause))
    verdict.fault_count += len(damage)
    verdict.faults += damage[:MAX_FAULTS]
    return verdict


@lru_cache(maxsize=1)
def _rules(folder: Path, trust: str, recipe_fingerprint: str) -> tuple[Trust, Texts]:
    domain = load_domain(folder / layout.DOMAIN)
    return Trust(domain, trust), Texts(Packs(pack_files(domain, [folder / layout.TEMPLATES], builtin=False), domain))


def _verify_block(
    settings: Settings, recipe_fingerprint: str, as_generated: bool, block: Block
) -> tuple[Block, Verdict]:
    trust, texts = _rules(block.folder.resolve(), settings.trust, recipe_fingerprint)
    own = settings.for_split(block.split)
    hold_outs = [HoldOut(pattern, trust.domain) for pattern in own.hold_out]
    verdict = Verdict()
    try:
        for scene, dialogs in block.scene_dialogs():
            verdict.dialogs += len(dialogs)
            verdict.turns += sum([len(dialog.turns) for dialog in dialogs])
            verdict.note(list(scene_faults(scene, dialogs, trust, texts, hold_outs)))
            if scene.split != block.split:
                verdict.note([Fault("whole", f"the scene {scene.id} is in a file of the split {block.split}")])
            # A budget or an audit may cut a dialog short, after the limit on sharing was met.
            if as_generated and not settings.turns:
                verdict.note(list(overlap_faults(dialogs)))
    except VdgenError as error:
        verdict.note([Fault("whole", str(error))])
    return block, verdict
