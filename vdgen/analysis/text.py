"""Plain text for the terminal."""

from collections.abc import Sequence

from vdgen.generation.summary import printable

__all__ = ["columns", "decimal", "percent", "printable"]


def percent(share: float | None) -> str:
    """Never rounds to all or none, which a reader would take literally."""
    if share is None:
        return "-"
    return "<0.1%" if 0 < share < 0.0005 else ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def decimal(number: float | None) -> str:
    return "-" if number is None else f"{number:.2f}"


def columns(rows: Sequence[Sequence[str]], alignment: str) -> list[str]:
    """Indented lines, with a `<` or `>` in `alignment` for each column. Rows may leave out their last cells."""
    cells = [[*map(printable, row), *[""] * (len(alignment) - len(row))] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "".join(f"  {cell:{side}{width}}" for cell, side, width in zip(row, alignment, widths, strict=True)).rstrip()
        for row in cells
    ]
