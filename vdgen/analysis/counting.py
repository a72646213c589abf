"""Raw counts of what dialogs hold. They add up across blocks; `statistics` turns them into measures."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Self

from msgspec import Struct

from vdgen.programs.patterns import pattern_of
from vdgen.records.settings import Settings
from vdgen.scenes.domain import Domain
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Block


class BriefStep(Struct, gc=False):
    op: str
    inputs: tuple[int, ...]
    args: tuple[str, ...]


class BriefMention(Struct, gc=False):
    form: str
    objects: tuple[str, ...]


class BriefDependency(Struct, gc=False):
    round: int
    kind: str
    needed: bool


class BriefDecoy(Struct, gc=False):
    kind: str


class BriefTurn(Struct, gc=False):
    round: int
    question: str
    answer: str
    answer_type: str
    compound: str
    template: str
    depends_on: list[BriefDependency]
    mentions: list[BriefMention]
    program: list[BriefStep]
    decoy: BriefDecoy
    twin: str


class BriefDialog(Struct, gc=False):
    scene_id: str
    turns: list[BriefTurn]


@dataclass
class Counts:
    events: Counter[str] = field(default_factory=Counter)
    longest_dialogs: Counter[int] = field(default_factory=Counter)
    """Scenes, by the rounds of their longest dialog."""
    lengths: Counter[int] = field(default_factory=Counter)
    answers: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """By compound, answer type and answer."""
    templates: Counter[str] = field(default_factory=Counter)
    distances: Counter[int] = field(default_factory=Counter)
    dependencies: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """By kind, and whether they are needed."""
    forms: Counter[str] = field(default_factory=Counter)
    """Turns with a mention of each form."""
    decoys: Counter[str] = field(default_factory=Counter)
    patterns: dict[str, str] = field(default_factory=dict)
    """Each compound's pattern."""

    def add(self, other: Self) -> None:
        for counter in fields(self):
            getattr(self, counter.name).update(getattr(other, counter.name))

    @classmethod
    def of_block(cls, domain: Domain, settings: Settings, block: Block) -> Self:
        counts, rounds = cls(), settings.for_split(block.split).rounds
        for scene, dialogs in block.scene_dialogs(BriefDialog):
            counts.add_scene(scene, dialogs, domain, rounds)
        return counts

    def add_scene(self, scene: Scene, dialogs: Sequence[BriefDialog], domain: Domain, full_rounds: int) -> None:
        events = self.events
        turns = [turn for dialog in dialogs for turn in dialog.turns]
        lengths = [len(dialog.turns) for dialog in dialogs]
        self.lengths.update(lengths)
        self.longest_dialogs[max(lengths)] += 1
        events["full dialogs"] += sum(length >= full_rounds for length in lengths)
        events["dialogs with twin"] += sum(any(turn.twin for turn in dialog.turns) for dialog in dialogs)
        events["dialogs with decoy"] += sum(any(turn.decoy.kind for turn in dialog.turns) for dialog in dialogs)
        events["twins"] += sum([turn.twin != "" for turn in turns])
        events["distinct turns"] += len({(turn.question, *[m.objects for m in turn.mentions]) for turn in turns})
        events["absent"] += _about_absent_things(turns, scene, domain)
        self.answers.update([(turn.compound, turn.answer_type, turn.answer) for turn in turns])
        self.templates.update([turn.template for turn in turns])
        self.forms.update([form for turn in turns for form in {mention.form for mention in turn.mentions}])
        self.decoys.update([turn.decoy.kind for turn in turns if turn.decoy.kind])
        self.dependencies.update([(given.kind, given.needed) for turn in turns for given in turn.depends_on])
        for turn in turns:
            if turn.compound not in self.patterns:
                self.patterns[turn.compound] = pattern_of(turn.program)
            if turn.depends_on:
                self._add_context(turn)

    def _add_context(self, turn: BriefTurn) -> None:
        events = self.events
        self.distances[turn.round - min([given.round for given in turn.depends_on])] += 1
        events["ellipses"] += "ellipsis" in [given.kind for given in turn.depends_on]
        if needed := [given for given in turn.depends_on if given.needed]:
            rounds, kinds = {given.round for given in needed}, {given.kind for given in needed}
            events["needed"] += 1
            events["needed without ellipsis"] += kinds != {"ellipsis"}
            events["needed on two rounds"] += len(rounds) > 1
            events["needed concept"] += "concept" in kinds
            events["needed far back"] += turn.round - min(rounds) > 1


def _about_absent_things(turns: Sequence[BriefTurn], scene: Scene, domain: Domain) -> int:
    prefix = f"{domain.noun}="
    nouns = {fact for item in scene.objects for fact in item.attributes if fact.startswith(prefix)}
    present = nouns.union(*[domain.entails.get(noun, ()) for noun in nouns])
    return len(
        {
            index
            for index, turn in enumerate(turns)
            for step in turn.program
            if step.op == "Find"
            for fact in step.args
            if fact not in present and fact.startswith(prefix)
        }
    )
