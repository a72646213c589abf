"""Draws a small dataset with the same mix of questions as its source. Dialogs stay whole, and twins together."""

from collections import deque
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from vdgen.analysis.evaluation.answer_key import KeyDialog, Strata
from vdgen.analysis.evaluation.tally import OVERALL, Cells
from vdgen.analysis.sampling import lot
from vdgen.errors import VdgenError
from vdgen.records.dialog import Dialog
from vdgen.scenes.readers.raw import AnyPath
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Dataset
from vdgen.storage.writer import write_derived

DEFAULT_TURNS = 1000
_CANDIDATES = 24
"""Each pick is the best of this many drawn at random."""
_POOL_TURNS = (10_000, 1_000_000)
"""The fewest and the most turns that are held as candidates, beyond those wanted."""


class _Unit(NamedTuple):
    """Dialogs that twins tie together."""

    lot: float
    scene: str
    ids: list[str]
    turns: int
    strata: np.ndarray
    """Every stratum of every turn."""


def draw_subset(
    dataset: AnyPath,
    out: AnyPath,
    *,
    turns: int | None = None,
    dialogs: int | None = None,
    split: str | None = None,
    seed: int = 0,
    overwrite: bool = False,
) -> Dataset:
    """At most `turns` turns or `dialogs` dialogs, shared among the splits in proportion to their sizes."""
    if turns is not None and dialogs is not None:
        raise VdgenError("give --turns or --dialogs, not both")
    measure, size = (
        ("dialogs", dialogs) if dialogs is not None else ("turns", DEFAULT_TURNS if turns is None else turns)
    )
    if size < 1:
        raise VdgenError(f"--{measure} must be at least 1")
    source = Dataset(dataset)
    source.blocks(split)
    derivation = f"A stratified subset of at most {size:,} {measure}{f' of {split}' if split else ''}, with seed {seed}"
    return write_derived(source, _drawn(source, split, measure, size, seed), out, derivation, overwrite)


def _drawn(
    source: Dataset, split: str | None, measure: str, size: int, seed: int
) -> Iterator[tuple[Scene, list[Dialog]]]:
    splits = sorted((s for s in source.manifest.splits if split in (None, s.name)), key=attrgetter(measure))
    left, available = size, sum(getattr(counts, measure) for counts in splits)
    for counts in splits:  # what a small split cannot use goes to a larger one
        budget = round(left * getattr(counts, measure) / available)
        wanted = counts.turns * budget / getattr(counts, measure)
        spare = min(max(wanted * _CANDIDATES, _POOL_TURNS[0]), _POOL_TURNS[1])
        pool, shares = _survey(source, counts.name, (wanted + spare) / counts.turns, seed)
        chosen, scenes = set(), set()
        for unit in _balanced(pool, shares, measure, budget):
            chosen.update(unit.ids)
            scenes.add(unit.scene)
            left -= _size(unit, measure)
        available -= getattr(counts, measure)
        for block in source.blocks(counts.name):
            if any(scene.id in scenes for scene in block.scenes()):
                for scene, found in block.scene_dialogs():
                    yield scene, [dialog for dialog in found if dialog.id in chosen]
    if left == size:
        raise VdgenError(f"no dialog fits in {size:,} {measure} together with its twins; ask for more")


def _survey(source: Dataset, split: str, rate: float, seed: int) -> tuple[list[_Unit], np.ndarray]:
    """A random share of the split's units, and the share of all its turns in each stratum."""
    cells = Cells()
    strata = Strata(cells)
    pool, totals, turns = [], np.zeros(0), 0
    for _, dialogs in groupby(source.dialogs(split, record=KeyDialog), attrgetter("scene_id")):
        for tied in _tied(list(dialogs)):
            asked = [turn for dialog in tied for turn in dialog.turns]
            own = [at for turn in asked for at in (*strata.of(turn), cells["answer", turn.answer])]
            # Twins count double: they come in large units, which the other strata disfavour.
            found = np.array(own + [cells[OVERALL, "twins"] for turn in asked if turn.twin], np.int32)
            unit = _Unit(lot(seed, tied[0].id), tied[0].scene_id, [dialog.id for dialog in tied], len(asked), found)
            counted = np.bincount(found, minlength=len(cells)).astype(float)
            counted[: len(totals)] += totals
            totals, turns = counted, turns + unit.turns
            if unit.lot < rate:
                pool.append(unit)
    return sorted(pool, key=attrgetter("lot")), totals / turns


def _tied(dialogs: list[KeyDialog]) -> Iterator[list[KeyDialog]]:
    waiting = {dialog.id: dialog for dialog in dialogs}
    while waiting:
        tied = [waiting.pop(next(iter(waiting)))]
        for dialog in tied:  # grows as it goes
            tied += [waiting.pop(turn.twin) for turn in dialog.turns if turn.twin in waiting]
        yield tied


def _size(unit: _Unit, measure: str) -> int:
    return unit.turns if measure == "turns" else len(unit.ids)


def _balanced(pool: list[_Unit], shares: np.ndarray, measure: str, budget: int) -> Iterator[_Unit]:
    """Greedily keeps each stratum's count near its share. Chi-squared weights would let rare compounds decide all."""
    waiting, surplus = deque(pool), np.zeros(len(shares))
    offered = min(_CANDIDATES, len(pool) // 3 + 1)  # never all, or the seed would not matter
    while waiting and budget:
        candidates: list[_Unit] = []
        while waiting and len(candidates) < offered:
            if _size(unit := waiting.popleft(), measure) <= budget:
                candidates.append(unit)
        if not candidates:
            return
        after = surplus + [np.bincount(unit.strata, minlength=len(shares)) - shares * unit.turns for unit in candidates]
        # Per turn, or small units would always disturb the balance least.
        costs = (after**2 - surplus**2) @ shares**-0.5 / [unit.turns for unit in candidates]
        best = int(np.argmin(costs))
        surplus, budget = after[best], budget - _size(candidates[best], measure)
        yield candidates.pop(best)
        waiting.extend(candidates)
