"""Counts what the report charts besides the statistics: how questions begin, and how topics change."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from vdgen.analysis.counting import BriefDialog, BriefTurn, Counts
from vdgen.analysis.parallel import map_blocks
from vdgen.scenes.domain import Domain
from vdgen.scenes.scene import Scene, attribute_of, value_of
from vdgen.storage.dataset import Dataset

OPENING_WORDS = 4
MOVES = ("stays", "comes back", "moves on")
_MAX_OPENINGS = 200_000


@dataclass
class Survey(Counts):
    openings: Counter[tuple[str, ...]] = field(default_factory=Counter)
    moves: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By round."""
    nouns: Counter[str] = field(default_factory=Counter)
    """Turns that single out an object of each kind."""
    objects_discussed: Counter[int] = field(default_factory=Counter)
    """Dialogs, by how many objects their questions single out."""

    def add_scene(self, scene: Scene, dialogs: Sequence[BriefDialog], domain: Domain, full_rounds: int) -> None:
        super().add_scene(scene, dialogs, domain, full_rounds)
        nouns = {
            item.id: value_of(fact)
            for item in scene.objects
            for fact in reversed(item.attributes)
            if attribute_of(fact) == domain.noun
        }
        for dialog in dialogs:
            singled_out = [{m.objects[0] for m in turn.mentions if len(m.objects) == 1} for turn in dialog.turns]
            self.objects_discussed[len(set().union(*singled_out))] += 1
            self.nouns.update([noun for ids in singled_out for noun in {nouns.get(name, "object") for name in ids}])
            self.moves.update([(turn.round, _move(turn)) for turn in dialog.turns])
            self.openings.update([_opening(turn.question) for turn in dialog.turns])


def survey(dataset: Dataset, split: str | None, workers: int) -> Survey:
    total, work = Survey(), partial(Survey.of_block, dataset.domain, dataset.manifest.settings)
    for counts in map_blocks(work, dataset.blocks(split), workers):
        total.add(counts)
        if len(total.openings) > _MAX_OPENINGS:  # the rare ones could never be drawn, so their tails can go
            for words, count in total.openings.most_common()[_MAX_OPENINGS // 2 :]:
                del total.openings[words]
                total.openings[words[:2]] += count
    return total


def _opening(question: str) -> tuple[str, ...]:
    return tuple(question.lower().replace(",", "").rstrip("?").split(maxsplit=OPENING_WORDS)[:OPENING_WORDS])


def _move(turn: BriefTurn) -> str:
    if not turn.depends_on:
        return MOVES[2]
    return MOVES[0] if turn.round - 1 in [given.round for given in turn.depends_on] else MOVES[1]
