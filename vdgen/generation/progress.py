"""The progress bar."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int, int, int | None], None]
"""Takes the scenes and turns just done, and the scenes expected in all."""


@contextmanager
def progress_bar(show: bool, budget: int) -> Iterator[Advance]:
    """It counts turns if there is a budget of them, and otherwise scenes."""
    if not show:
        yield lambda scenes, turns, expected: None
        return
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # a second thread would make forking unsafe

    interval = 0.2 if sys.stderr.isatty() else 5
    with Bar(unit=" turns" if budget else " scenes", delay=0.5, mininterval=interval, miniters=1, smoothing=0.1) as bar:

        def advance(scenes: int, turns: int, expected: int | None) -> None:
            step = min(turns, budget - bar.n) if budget else scenes
            bar.total = budget or (expected and max(expected, bar.n + step))
            bar.update(step)

        yield advance
