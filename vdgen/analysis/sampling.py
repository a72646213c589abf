"""Seeded choices that depend on a name alone, so that they hold for any order of reading."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b

from vdgen.records.dialog import Dialog
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Block


def lot(seed: int, *names: object) -> float:
    """A number from 0 up to 1."""
    return int.from_bytes(blake2b(repr((seed, *names)).encode(), digest_size=6).digest()) / 2**48


def with_dialogs(chosen: Iterable[tuple[Block, str]]) -> Iterator[tuple[Scene, list[Dialog]]]:
    """The scenes with these ids, in another order, since each block is read once."""
    wanted: defaultdict[Block, set[str]] = defaultdict(set)
    for block, scene_id in chosen:
        wanted[block].add(scene_id)
    for block, ids in wanted.items():
        for scene, dialogs in block.scene_dialogs():
            if scene.id in ids:
                yield scene, dialogs
                ids.remove(scene.id)
                if not ids:
                    break
