"""The parts of a dialog that scoring reads, and the groups that each turn counts in."""

from collections.abc import Callable
from hashlib import sha256

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict

from vdgen.analysis.evaluation.tally import OVERALL, Cells, Label
from vdgen.memo import Memo
from vdgen.records.dialog import Step
from vdgen.records.manifest import Manifest
from vdgen.records.settings import Settings

UNKNOWN_ROUND = -1
_decode_program = msgspec.json.Decoder(list[Step]).decode


class KeyDependency(Struct, frozen=True, gc=False):
    round: int
    kind: str
    needed: bool | None
    """None where the source does not say."""


class KeyMention(Struct, frozen=True, gc=False):
    step: int
    form: str


class KeyDecoy(Struct, frozen=True, gc=False):
    kind: str = ""


class KeyTurn(Struct, gc=False):
    round: int
    question: str
    answer: str
    answer_type: str
    compound: str
    depends_on: tuple[KeyDependency, ...]
    mentions: tuple[KeyMention, ...] = ()
    decoy: KeyDecoy = KeyDecoy()
    twin: str = ""
    program: Raw = Raw(b"[]")
    """Half of a turn's bytes, and seldom needed."""

    def steps(self) -> list[Step]:
        return _decode_program(self.program)


class KeyDialog(Struct, gc=False):
    id: str
    scene_id: str
    turns: list[KeyTurn]


class Strata:
    """The cells that a turn counts in."""

    def __init__(self, cells: Cells) -> None:
        def numbered(labels: Callable[..., list[Label]]) -> Memo[tuple[object, ...], tuple[int, ...]]:
            return Memo(lambda key: tuple(cells[label] for label in labels(*key)))

        self._question, self._context = numbered(_question_labels), numbered(_context_labels)

    def of(self, turn: KeyTurn) -> tuple[int, ...]:
        own = self._question[turn.answer_type, turn.compound, turn.decoy.kind, bool(turn.twin)]
        return own + self._context[turn.round, turn.depends_on, turn.mentions]


def _question_labels(answer_type: str, compound: str, decoy: str, has_twin: bool) -> list[Label]:
    labels = [(OVERALL, "accuracy"), ("answer_type", answer_type), ("compound", compound)]
    return labels + [("decoy", decoy)] * bool(decoy) + [(OVERALL, "twins")] * has_twin


def _context_labels(
    round_: int, depends_on: tuple[KeyDependency, ...], mentions: tuple[KeyMention, ...]
) -> list[Label]:
    """A turn counts once under each form and kind that it has."""
    distance = round_ - min((dependency.round for dependency in depends_on), default=round_)
    kinds = {dependency.kind for dependency in depends_on} or {"none"}
    forms = {mention.form for mention in mentions} - {"new"}
    needed = {dependency.needed for dependency in depends_on}
    labels = [("round", str(round_)), *(("form", form) for form in sorted(forms))]
    if all(dependency.round != UNKNOWN_ROUND for dependency in depends_on):
        labels.append(("distance", str(distance)))
    if None not in needed:
        labels += [("dependency", kind) for kind in sorted(kinds)]
        labels.append((OVERALL, "needs_history" if True in needed else "needs_no_history"))
    return labels


def dataset_mark(manifest: Manifest) -> str:
    """Tells apart datasets whose ids are alike, such as those from two seeds. A subset keeps its source's."""
    usual = asdict(Settings())  # left out, so that a release with a new setting gives the same mark
    chosen = {name: value for name, value in asdict(manifest.settings).items() if value != usual[name]}
    made_from = manifest.vdgen_version, manifest.input_fingerprint, manifest.recipe_fingerprint, chosen
    return sha256(msgspec.json.encode(made_from)).hexdigest()[:12]
