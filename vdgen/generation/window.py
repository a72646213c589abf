"""Keeps an executor busy without reading the whole input ahead of it."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, as_completed, wait
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


def results_in_any_order(
    submit: Callable[[Task], Future[Result]], tasks: Iterable[Task], window: int
) -> Iterator[Result]:
    running: set[Future[Result]] = set()
    for task in tasks:
        running.add(submit(task))
        done, running = wait(running, None if len(running) >= window else 0, FIRST_COMPLETED)
        yield from (future.result() for future in done)
    yield from (future.result() for future in as_completed(running))
