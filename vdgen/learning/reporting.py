"""Progress bars and summaries."""

import sys
from typing import Never

from tqdm import tqdm


def progress_bar(show: bool, label: str, unit: str, total: int | None = None, done: int = 0) -> "tqdm[Never]":
    seconds = 0.2 if sys.stderr.isatty() else 30  # a log file needs few lines
    return tqdm(
        desc=label,
        total=total,
        initial=done,
        unit=f" {unit}",
        miniters=1,
        mininterval=seconds,
        delay=seconds,
        disable=not show,
    )


def labelled(rows: dict[str, str], notes: list[str]) -> str:
    return "\n".join(f"{name:<14}{value}" for name, value in [*rows.items(), *(("note", note) for note in notes)])
