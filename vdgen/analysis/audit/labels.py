"""The labels file: a table with a row for each turn to audit, which a reader fills in."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from vdgen.analysis.evaluation.files import open_text
from vdgen.errors import VdgenError
from vdgen.records.dialog import Dialog, Turn

COLUMNS = ("turn", "image", "history", "question", "answer", "label", "note")
TRUE, UNCLEAR, WRONG = LABELS = ("true and clear", "unclear", "plainly wrong")
MAX_ROWS = 200_000
_SPELLINGS = {label: label for label in LABELS} | {"true": TRUE, "ok": TRUE, "wrong": WRONG, "": ""}
_FORMULA = re.compile(r"(?=[=+\-@'\t\r])")
_SEPARATORS = ",;\t|"
_MAX_PREAMBLE = 20


class Row(NamedTuple):
    place: str
    dialog: str
    round: int
    question: str
    answer: str
    label: str


def blank_row(dialog: Dialog, turn: Turn, image: Path) -> list[str]:
    """It holds neither the stored answer nor anything later. The `#` keeps spreadsheets from seeing a date."""
    earlier = [f"Q{said.round}: {said.question} A: {said.answer}." for said in dialog.turns[: turn.round - 1]]
    cells = [f"{dialog.id}#{turn.round}", str(image), " ".join([dialog.caption.text, *earlier]), turn.question]
    # Spreadsheets would run text that starts like a formula.
    return [f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells] + ["", "", ""]


def write_rows(path: Path, rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as stream:  # Excel needs the mark to read UTF-8
        csv.writer(stream).writerows([COLUMNS, *rows])


def read_rows(path: Path) -> Iterator[Row]:
    with open_text(path) as text:
        header, separator, before = _find_header(text, path)
        table = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in table:
                if table.line_num > MAX_ROWS:
                    raise VdgenError(f"{path}: has more than the limit of {MAX_ROWS:,} lines")
                place, cells = f"{path}:{before + table.line_num}", [cell.strip() for cell in cells]
                if any(cells[len(header) :]):
                    raise VdgenError(f"{place}: has more cells than the header; quote any that hold {separator!r}")
                if any(map(_plain, cells)) and [*map(_plain, cells)] != header:  # not a rule or a code fence
                    yield _row(dict(chain(dict.fromkeys(COLUMNS, "").items(), zip(header, cells, strict=False))), place)
        except csv.Error as error:
            raise VdgenError(f"{path}:{before + table.line_num}: not a valid table ({error})") from None


def _find_header(lines: Iterator[str], path: Path) -> tuple[list[str], str, int]:
    """The columns, their separator and the line's number."""
    for number, line in zip(range(1, _MAX_PREAMBLE), lines, strict=False):
        for separator in _SEPARATORS:
            header = [_plain(cell) for cell in line.split(separator)]
            if "turn" in header and {"answer", "label"} & {*header}:
                if repeated := [name for name in COLUMNS if header.count(name) > 1]:
                    raise VdgenError(f"{path}:{number}: has two columns named `{repeated[0]}`")
                return header, separator, number
    raise VdgenError(f"{path}: expected a CSV file with the columns `turn`, and `answer` or `label`")


def _row(cells: dict[str, str], place: str) -> Row:
    dialog, _, number = cells["turn"].removeprefix("'").rpartition("#")
    if not (dialog and re.fullmatch("[0-9]{1,3}", number)):
        raise VdgenError(f"{place}: the turn {cells['turn'][:80]!r} is not a dialog's id, a # and a round")
    if (label := _SPELLINGS.get(_plain(cells["label"]))) is None:
        raise VdgenError(f"{place}: the label {cells['label'][:80]!r} is not one of: {', '.join(LABELS)}")
    return Row(place, dialog, int(number), cells["question"], cells["answer"], label)


def _plain(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell.casefold()))
