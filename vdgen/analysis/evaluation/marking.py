"""Marks the answers to one image's dialogs, for every model at once."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from vdgen.analysis.evaluation.answer_key import KeyDialog, KeyTurn, Strata
from vdgen.analysis.evaluation.answers import HEDGED, UNREADABLE, AnswerReader
from vdgen.analysis.evaluation.grounding import grounding, referred_to, weights_by_object
from vdgen.analysis.evaluation.plausibility import Plausibility
from vdgen.analysis.evaluation.predictions import Key, Prediction
from vdgen.analysis.evaluation.probes import Probe
from vdgen.analysis.evaluation.sheet import Sheet
from vdgen.analysis.evaluation.tally import OVERALL, Cells
from vdgen.errors import suggest
from vdgen.scenes.scene import Scene, value_of

_FOOTINGS = ("clear", "after an indirect error", "after an error")


class Image(NamedTuple):
    scene: Scene | None
    dialogs: list[KeyDialog]
    probes: Mapping[str, list[list[Probe]]]
    """By dialog and turn, if any model answered probes."""


class Marker:
    def __init__(
        self, sheets: Sequence[Sheet], cells: Cells, reader: AnswerReader, plausibility: Plausibility | None
    ) -> None:
        self._sheets, self._cells, self._reader, self._plausibility = sheets, cells, reader, plausibility
        self._strata = Strata(cells)
        self._soundness = [cells[OVERALL, name] for name in ("validity", "plausibility")][: 2 if plausibility else 1]

    def mark(self, image: Image, split: str, prior: Sheet, commonest: Mapping[str, str]) -> None:
        verdicts: dict[Sheet, dict[str, list[bool]]] = {sheet: {} for sheet in (*self._sheets, prior)}
        for dialog in image.dialogs:
            answered = {sheet: sheet.predictions(dialog.id, len(dialog.turns)) for sheet in self._sheets}
            cells = self._turn_cells(dialog, split, list(answered.values()))
            verdicts[prior][dialog.id] = [commonest[turn.answer_type] == turn.answer for turn in dialog.turns]
            for sheet, predictions in answered.items():
                right = [self._judge(sheet, turn, predictions.get((turn.round, "")), image) for turn in dialog.turns]
                verdicts[sheet][dialog.id] = right
                if sheet.history == "own":
                    self._count_footings(sheet, dialog, right)
                if sheet.file and sheet.file.has_probes:
                    self._mark_probes(sheet, predictions, image.probes.get(dialog.id), right)
            for sheet, marked in verdicts.items():
                _count_dialog(sheet, cells, marked[dialog.id])
        twins = [(d.id, turn.twin, turn.round - 1) for d in image.dialogs for turn in d.turns if turn.twin > d.id]
        for sheet, marked in verdicts.items():
            for first, second, at in twins:
                if second in marked:
                    sheet.tally.add("twin_pairs", marked[first][at] and marked[second][at])
            sheet.tally.end_image()

    def _turn_cells(
        self, dialog: KeyDialog, split: str, answered: list[dict[Key, Prediction]]
    ) -> list[tuple[int, ...]]:
        shared = (self._cells["split", split],) if split else ()
        cells = [self._strata.of(turn) + shared for turn in dialog.turns]
        # Every model gets the control's rows, so that like is compared with like.
        controls = {given.round: given.control for found in answered for given in found.values() if given.control}
        for round_, control in controls.items():
            cells[round_ - 1] += (self._cells["control", control],)
        return cells

    def _judge(self, sheet: Sheet, turn: KeyTurn, prediction: Prediction | None, image: Image) -> bool:
        sheet.tally.asked += self._soundness
        if sheet.has_ranks:
            self._mark_ranks(sheet, turn, prediction)
        if prediction is None:
            sheet.lapses["missing"] += 1
            return False
        if prediction.attention and image.scene:
            try:
                weights = weights_by_object(prediction.attention, image.scene)
            except ValueError as error:
                raise sheet.error(prediction, str(error)) from None
            if objects := referred_to(turn):
                sheet.tally.add("grounding", grounding(weights, objects))
        answer = self._reader.read(prediction.text, turn.answer_type, turn.question)
        if answer == turn.answer:
            sheet.tally.right += self._soundness
            return True
        if answer in (HEDGED, UNREADABLE):
            sheet.lapses["hedged" if answer == HEDGED else "unreadable"] += 1
        elif turn.answer_type == "bool" or not (self._plausibility and image.scene):
            sheet.tally.right += self._soundness
        elif (last := (program := turn.steps())[-1]).op != "Choose" or answer in map(value_of, last.args):
            plausible = self._plausibility.holds(answer, turn.answer_type, program, image.scene)
            sheet.tally.right += self._soundness[: 1 + plausible]
        return False

    def _mark_ranks(self, sheet: Sheet, turn: KeyTurn, prediction: Prediction | None) -> None:
        rank = None
        for position, candidate in enumerate(prediction.ranks or () if prediction else (), 1):
            if not isinstance(candidate, str):
                assert prediction
                cause = "for this source, `ranks` lists answers as strings, best first"
                raise sheet.error(prediction, f"{cause}; to score options' ranks, name their VisDial file instead")
            if self._reader.read(candidate, turn.answer_type) == turn.answer:
                rank = position
                break
        sheet.add_rank(rank)
        if rank:
            sheet.tally.add("mean_rank", rank)
        else:
            sheet.lapses["unranked"] += 1

    def _count_footings(self, sheet: Sheet, dialog: KeyDialog, right: list[bool]) -> None:
        """Whether each turn depends on a round that was answered wrongly, or on one that does."""
        wrong, tainted = [False, *(not verdict for verdict in right)], [False]
        for turn, verdict in zip(dialog.turns, right, strict=True):
            rounds = [dependency.round for dependency in turn.depends_on if 0 <= dependency.round < turn.round]
            footing = 2 if any(wrong[at] for at in rounds) else int(any(tainted[at] for at in rounds))
            tainted.append(footing > 0)
            sheet.tally.count(("own_history", _FOOTINGS[footing]), verdict)

    def _mark_probes(
        self, sheet: Sheet, predictions: dict[Key, Prediction], probes: list[list[Probe]] | None, right: list[bool]
    ) -> None:
        for (round_, name), prediction in predictions.items():
            names = [probe.name for probe in probes[round_ - 1]] if probes else []
            if name and name not in names:
                raise sheet.error(prediction, f"round {round_} has no probe {name!r}{suggest(name, names)}")
        for round_, (entailed, verdict) in enumerate(zip(probes or [], right, strict=False), 1):
            if verdict and entailed:
                agreed = 0
                for probe in entailed:
                    if given := predictions.get((round_, probe.name)):
                        agreed += self._reader.read(given.text, probe.answer_type, probe.question) == probe.answer
                    else:
                        sheet.lapses["missing probes"] += 1
                sheet.tally.add("consistency", agreed / len(entailed))


def _count_dialog(sheet: Sheet, cells: list[tuple[int, ...]], right: list[bool]) -> None:
    tally = sheet.tally
    for own, verdict in zip(cells, right, strict=True):
        tally.asked += own
        if verdict:
            tally.right += own
    tally.add("dialogs", all(right))
    tally.add("nffr", ([*right, False].index(False) + 1) / (len(right) + 1))


def commonest_answers(answers: Counter[tuple[str, str]]) -> dict[str, str]:
    """By answer type. Ties go to the last in the alphabet."""
    return dict(sorted(answers, key=lambda key: (answers[key], key)))
