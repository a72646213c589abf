"""Seeded choices that depend on a name alone, so that they hold for any order of reading."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from hashlib import blake2b
from heapq import nsmallest
from operator import itemgetter

from vdgen.records.dialog import Dialog
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Block, Dataset


def lot(seed: int, *names: object) -> float:
    """A number from 0 up to 1."""
    return int.from_bytes(blake2b(repr((seed, *names)).encode(), digest_size=6).digest()) / 2**48


def first_scenes(
    dataset: Dataset, split: str | None, count: int, rank: Callable[[Scene], tuple[float, ...] | None]
) -> list[tuple[Block, Scene]]:
    """The scenes that rank lowest, in order. Those without a rank are left out."""
    ranked = (
        (place, block, scene)
        for block in dataset.blocks(split)
        for scene in block.scenes()
        if (place := rank(scene)) is not None
    )
    return [(block, scene) for _, block, scene in nsmallest(count, ranked, key=itemgetter(0))]


def with_dialogs(chosen: Iterable[tuple[Block, Scene]]) -> Iterator[tuple[Scene, list[Dialog]]]:
    """In another order, since each block is read once."""
    wanted: defaultdict[Block, set[str]] = defaultdict(set)
    for block, scene in chosen:
        wanted[block].add(scene.id)
    for block, ids in wanted.items():
        for scene, dialogs in block.scene_dialogs():
            if scene.id in ids:
                yield scene, dialogs
                ids.remove(scene.id)
                if not ids:
                    break
