"""Makes blocks on a Dask cluster. The files come back to this process, so no disk need be shared."""

import pickle
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError
from functools import partial
from typing import Any

from vdgen.generation.blocks import BlockMaker, InputBlock, MadeBlock
from vdgen.generation.plan import ResumableError
from vdgen.generation.receipts import BlockStore
from vdgen.generation.version import vdgen_version
from vdgen.generation.window import results_in_any_order

_SECONDS_TO_CONNECT = 10
_WINDOW = (8, 64)
"""The fewest and most blocks under way. One reader cannot feed more."""
_thread = threading.local()


def make_on_dask(
    blocks: Iterable[InputBlock], maker: BlockMaker, store: BlockStore, address: str
) -> Iterator[tuple[int, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise ResumableError("--scheduler needs Dask; install it with: pip install 'vdgen[dask]'") from None
    try:
        client: Any = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise ResumableError(f"--scheduler {address}: cannot connect ({error})") from None
    task = partial(_make, pickle.dumps(maker), vdgen_version())
    with client:
        window = min(max(2 * sum(client.nthreads().values()), _WINDOW[0]), _WINDOW[1])
        executor = client.get_executor(pure=False)
        try:
            yield from map(store.put, results_in_any_order(partial(executor.submit, task), blocks, window))
        except KilledWorker:
            raise ResumableError("Dask's workers keep dying; check their memory, and that they have vdgen") from None
        except CancelledError:
            raise ResumableError(f"--scheduler {address}: the connection was lost") from None


def _make(pickled_maker: bytes, version: str, block: InputBlock) -> MadeBlock:
    """Each thread keeps its own sampler from one block to the next."""
    if vdgen_version() != version:
        raise ResumableError(f"a Dask worker has vdgen {vdgen_version()}, but this run needs {version}")
    if getattr(_thread, "pickled_maker", None) != pickled_maker:
        _thread.maker, _thread.pickled_maker = pickle.loads(pickled_maker), pickled_maker
    maker: BlockMaker = _thread.maker
    return maker.make(block)
