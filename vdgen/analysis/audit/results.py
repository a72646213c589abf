"""Takes labels back: the rates, the turns that failed, and the dialogs that were confirmed."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from vdgen.analysis.audit.labels import LABELS, TRUE, UNCLEAR, WRONG, Row, read_rows
from vdgen.analysis.audit.rates import Rate, rate
from vdgen.analysis.evaluation.answers import AnswerReader
from vdgen.analysis.sampling import with_dialogs
from vdgen.analysis.text import columns, percent, printable
from vdgen.errors import VdgenError
from vdgen.records.dialog import Dialog
from vdgen.records.manifest import tallies
from vdgen.scenes.readers.raw import AnyPath
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Block, Dataset
from vdgen.storage.writer import write_derived

DISPUTED = "disputed"
"""The reader gave another answer, and no label."""
_FAILURES_SHOWN = 30


class Verdict(Struct):
    turn: str
    scene_id: str
    compound: str
    answer_type: str
    question: str
    stored: str
    given: str
    label: str


class Rates(Struct):
    name: str
    turns: int
    photos: int
    true_and_clear: Rate
    unclear: Rate
    plainly_wrong: Rate
    disputed: int


class Audit(Struct):
    overall: Rates
    answer_types: list[Rates]
    blank_rows: int
    failures: list[Verdict]
    confirmed_dialogs: list[str]
    """Those whose every turn is true and clear."""


class _Named(Struct, gc=False):
    id: str
    scene_id: str


def score_labels(
    path: AnyPath, labels: AnyPath | Sequence[AnyPath], *, save: AnyPath | None = None, overwrite: bool = False
) -> Audit:
    """Read filled-in labels files. `save` names a folder for a dataset of the confirmed dialogs."""
    dataset = Dataset(path)
    files = [Path(labels)] if isinstance(labels, str | os.PathLike) else [Path(file) for file in labels]
    rows, blank_rows = _filled_rows(files)
    places = _locate(dataset, rows)
    reader, verdicts, confirmed = AnswerReader(dataset.domain), [], []
    for _, dialogs in _read(places, rows):
        for dialog in dialogs:
            found = [_verdict(row, dialog, reader) for _, row in sorted(rows[dialog.id].items())]
            verdicts += found
            if sum(verdict.label == TRUE for verdict in found) == len(dialog.turns):
                confirmed.append(dialog.id)
    if save is not None:
        if not confirmed:
            raise VdgenError(f"{save}: not written, since no dialog has all its turns labelled {TRUE}")
        derivation = f"the dialogs that an audit confirmed: {len(confirmed):,} of the {len(rows):,} that it looked at"
        write_derived(dataset, _read(places, confirmed), save, derivation, overwrite)
    types = [tally.name for tally in tallies(Counter(verdict.answer_type for verdict in verdicts))]
    by_type = [_rates(name, [verdict for verdict in verdicts if verdict.answer_type == name]) for name in types]
    failures = [verdict for verdict in verdicts if verdict.label != TRUE]
    return Audit(_rates("all", verdicts), by_type, blank_rows, failures, confirmed)


def _filled_rows(files: Sequence[Path]) -> tuple[dict[str, dict[int, Row]], int]:
    """By dialog and round, with the number of turns left blank."""
    rows: defaultdict[str, dict[int, Row]] = defaultdict(dict)
    blank = set()
    for row in (row for file in files for row in read_rows(file)):
        if not (row.answer or row.label):
            blank.add((row.dialog, row.round))
            continue
        first = rows[row.dialog].setdefault(row.round, row)
        if first.label != row.label or (not row.label and first.answer != row.answer):
            raise VdgenError(f"{row.place}: this turn was filled in differently at {first.place}; keep one")
    if not rows:
        raise VdgenError(f"{', '.join(map(str, files))}: no row has an `answer` or a `label` yet")
    return dict(rows), sum(number not in rows.get(dialog, ()) for dialog, number in blank)


def _locate(dataset: Dataset, rows: dict[str, dict[int, Row]]) -> dict[str, tuple[Block, str]]:
    places = {d.id: (block, d.scene_id) for block in dataset.blocks() for d in block.dialogs(_Named) if d.id in rows}
    for name, by_round in rows.items():
        if name not in places:
            raise VdgenError(f"{next(iter(by_round.values())).place}: {dataset.path} has no dialog {name!r}")
    return places


def _read(places: dict[str, tuple[Block, str]], ids: Iterable[str]) -> Iterator[tuple[Scene, list[Dialog]]]:
    wanted = set(ids)
    for scene, dialogs in with_dialogs(place for name, place in places.items() if name in wanted):
        yield scene, [dialog for dialog in dialogs if dialog.id in wanted]


def _verdict(row: Row, dialog: Dialog, reader: AnswerReader) -> Verdict:
    if not 1 <= row.round <= len(dialog.turns):
        raise VdgenError(f"{row.place}: the dialog {dialog.id!r} has no round {row.round}")
    turn = dialog.turns[row.round - 1]
    if row.question and _letters(row.question) != _letters(turn.question):
        raise VdgenError(f"{row.place}: the dataset asks {turn.question!r} here, so these labels are for another one")
    agrees = reader.read(row.answer, turn.answer_type, turn.question) == turn.answer
    label = row.label or (TRUE if agrees else DISPUTED)
    name = f"{dialog.id}#{turn.round}"
    return Verdict(
        name, dialog.scene_id, turn.compound, turn.answer_type, turn.question, turn.answer, row.answer, label
    )


def _letters(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())


def _rates(name: str, verdicts: Sequence[Verdict]) -> Rates:
    photos, labels = [verdict.scene_id for verdict in verdicts], [verdict.label for verdict in verdicts]
    true, unclear, wrong = (rate(photos, [given == label for given in labels]) for label in (TRUE, UNCLEAR, WRONG))
    return Rates(name, len(verdicts), len(set(photos)), true, unclear, wrong, labels.count(DISPUTED))


def format_audit(audit: Audit) -> str:
    overall = audit.overall
    table = [("", "turns", LABELS[0], "95% interval", LABELS[1], LABELS[2], "95% interval")]
    table += [_table_row(rates) for rates in (overall, *audit.answer_types)]
    lines = [f"Audited {overall.turns:,} turns on {overall.photos:,} photos.", "", *columns(table, "<>>>>>>"), ""]
    if audit.failures:
        shown = sorted(audit.failures, key=lambda verdict: verdict.label)[:_FAILURES_SHOWN]
        failures = [(v.turn, v.label, v.stored, v.given[:30], v.question) for v in shown]
        lines += columns([("turn", "label", "stored", "given", "question"), *failures], "<<<<<")
        if rest := len(audit.failures) - len(shown):
            lines.append(f"  ... and {rest:,} more, which --json lists")
        lines.append("")
    if overall.disputed:
        lines.append(f"Disputed turns: {overall.disputed:,}. Until you label them, they count against the rate.")
    if audit.blank_rows:
        lines.append(f"Rows left blank, and not counted: {audit.blank_rows:,}.")
    lines.append(f"Whole dialogs with every turn labelled true and clear: {len(audit.confirmed_dialogs):,}.")
    return "\n".join(map(printable, lines))


def _table_row(rates: Rates) -> tuple[str, str, str, str, str, str, str]:
    true, wrong = rates.true_and_clear, rates.plainly_wrong
    shares = percent(true.share), _interval(true), percent(rates.unclear.share), percent(wrong.share), _interval(wrong)
    return rates.name, f"{rates.turns:,}", *shares


def _interval(found: Rate) -> str:
    return f"{100 * found.low:.1f} to {100 * found.high:.1f}"
