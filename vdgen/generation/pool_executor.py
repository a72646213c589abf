"""Makes blocks on this machine's cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

from vdgen.generation.blocks import BlockMaker, InputBlock
from vdgen.generation.plan import RESUME_ADVICE, ResumableError
from vdgen.generation.receipts import BlockStore
from vdgen.generation.window import results_in_any_order

_job: tuple[BlockMaker, BlockStore]


def make_in_pool(
    blocks: Iterable[InputBlock], maker: BlockMaker, store: BlockStore, workers: int
) -> Iterator[tuple[int, int]]:
    """Workers store their own blocks: a worker killed while sending a large result would hang the pool."""
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    if context.get_start_method() == "fork":
        _ = maker.sampler  # built once here, and shared
    listening, holding = context.Pipe(duplex=False)
    arguments = (maker, store, listening, holding, gc.get_threshold())
    with listening, holding, ProcessPoolExecutor(workers, context, _start_worker, arguments) as pool:
        try:
            yield from results_in_any_order(lambda block: pool.submit(_make, block), blocks, 2 * workers)
        except BrokenProcessPool:
            raise ResumableError(f"a worker process died, perhaps for lack of memory; {RESUME_ADVICE}") from None
        except BaseException:
            holding.close()
            raise


def _start_worker(
    maker: BlockMaker, store: BlockStore, listening: Connection, holding: Connection, thresholds: tuple[int, ...]
) -> None:
    global _job
    _job = maker, store
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    holding.close()
    threading.Thread(target=_exit_with_parent, args=(listening,), daemon=True).start()
    gc.set_threshold(*thresholds)
    gc.freeze()


def _exit_with_parent(listening: Connection) -> None:
    """The pipe closes when the parent gives up or dies, even by `kill -9`."""
    with suppress(EOFError, OSError):
        listening.recv_bytes()
    os._exit(1)


def _make(block: InputBlock) -> tuple[int, int]:
    maker, store = _job
    return store.put(maker.make(block))
