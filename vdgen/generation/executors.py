"""Where blocks are made: in this process, in a pool or on Dask. Each yields a block's scenes and turns once stored."""

import gc
import os
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from math import ceil
from pathlib import Path

from vdgen.generation.blocks import BlockMaker, InputBlock
from vdgen.generation.receipts import BlockStore

Done = Generator[tuple[int, int], None, None]
_GC_THRESHOLD = 100_000


def make_blocks(
    blocks: Iterator[InputBlock], maker: BlockMaker, store: BlockStore, workers: int, scheduler: str
) -> Done:
    first = list(islice(blocks, 1 if scheduler else workers or available_cores()))
    blocks = chain(first, blocks)
    if scheduler and first:
        from vdgen.generation.dask_executor import make_on_dask

        yield from make_on_dask(blocks, maker, store, scheduler)
    elif len(first) > 1:
        from vdgen.generation.pool_executor import make_in_pool

        yield from make_in_pool(blocks, maker, store, len(first))
    else:
        yield from (store.put(maker.make(block)) for block in blocks)


def available_cores() -> int:
    """Within the limits that a cluster's scheduler or a container sets."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, ceil(quota / period))
    return cores


@contextmanager
def rare_collections() -> Iterator[None]:
    """Reading and sampling allocate many short-lived objects and few cycles."""
    before = gc.get_threshold()
    gc.set_threshold(_GC_THRESHOLD)
    try:
        yield
    finally:
        gc.set_threshold(*before)
