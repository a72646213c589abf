"""Adds up the blocks' receipts for the manifest, cutting the last block at the budget of turns."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate

from msgspec.structs import replace

from vdgen.generation.blocks import Outcome, Receipt
from vdgen.generation.receipts import BlockStore
from vdgen.records.manifest import StoredFile
from vdgen.storage import layout
from vdgen.storage.dataset import Block
from vdgen.storage.writer import BlockFiles, SplitTotals, describe_files, drop_lone_twins, write_files


def dialogs_within(budget: int, lengths: Iterable[int]) -> int:
    """How many of a scene's dialogs fit. None is shortened: that could leave two dialogs too much alike."""
    return sum(total <= budget for total in accumulate(lengths))


class Totals:
    def __init__(self, store: BlockStore, budget: int) -> None:
        self._store = store
        self._budget = budget
        self.budget_reached = False
        self.input_scenes = self.turns = 0
        self.splits = SplitTotals()
        self.skips: Counter[str] = Counter()
        self.unknown_words: Counter[str] = Counter()
        self.decoy_rejections: Counter[str] = Counter()
        self.split_sources: Counter[str] = Counter()
        self.files: list[StoredFile] = []
        self.scenes_digest = hashlib.sha256()

    def add(self, receipt: Receipt) -> None:
        """Blocks come in order, until the budget is reached."""
        self.scenes_digest.update(receipt.input_digest.encode())
        kept = []
        for outcome in receipt.outcomes:
            lengths = outcome.dialog_lengths
            if self._budget and self.turns + sum(lengths) >= self._budget:
                self.budget_reached = True
                outcome = replace(outcome, dialog_lengths=lengths[: dialogs_within(self._budget - self.turns, lengths)])
            self._count(outcome)
            kept.append(outcome)
            if self.budget_reached:
                break
        self.files += self._cut(receipt, kept) if self.budget_reached else receipt.files

    def _count(self, outcome: Outcome) -> None:
        self.input_scenes += 1
        self.turns += sum(outcome.dialog_lengths)
        if outcome.dialog_lengths:
            self.splits.add_scene(outcome.split, outcome.dialog_lengths)
        self.skips.update(outcome.skips)
        self.unknown_words.update(outcome.unknown_words)
        self.decoy_rejections.update(outcome.decoy_rejections)
        self.split_sources[outcome.split_source] += 1

    def _cut(self, receipt: Receipt, kept: Sequence[Outcome]) -> list[StoredFile]:
        stored = {file.path: file for file in receipt.files}
        files = BlockFiles(receipt.number)
        for split in {outcome.split for outcome in kept if outcome.dialog_lengths}:
            name = layout.block_name(split, receipt.number)
            dialogs_file, scenes_file = (
                stored[layout.block_path(kind, name)] for kind in (layout.DIALOGS, layout.SCENES)
            )
            block = Block(self._store.folder, name, split, dialogs_file, scenes_file)
            counts = [
                len(outcome.dialog_lengths) for outcome in kept if outcome.split == split and outcome.dialog_lengths
            ]
            for count, (scene, dialogs) in zip(counts, block.scene_dialogs(), strict=False):
                files.add(scene, drop_lone_twins(dialogs[:count]))
        write_files(self._store.folder, files.contents, self._store.scratch)
        return describe_files(files.contents)
