"""Runs a function on each block of a dataset, on several cores where that pays."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from vdgen.errors import VdgenError
from vdgen.generation.executors import available_cores, rare_collections
from vdgen.generation.window import results_in_any_order
from vdgen.storage.dataset import Block

T = TypeVar("T")
_BYTES_PER_WORKER = 50_000_000  # about a second's work; less would not repay starting a process


def map_blocks(work: Callable[[Block], T], blocks: Sequence[Block], workers: int = 0) -> Iterator[T]:
    """The results, in any order. With `workers` at 0, the size of the blocks decides."""
    if workers < 0:
        raise VdgenError("--workers cannot be negative")
    worthwhile = sum(block.dialogs_file.bytes for block in blocks) // _BYTES_PER_WORKER
    workers = min(workers or min(available_cores(), worthwhile), len(blocks))
    with rare_collections():
        if workers < 2:
            yield from map(work, blocks)
            return
        context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        with ProcessPoolExecutor(workers, context, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from results_in_any_order(lambda block: pool.submit(work, block), blocks, 2 * workers)
