"""Finds the next turn of a dialog: propose, swap in a decoy, balance, check the promises, and only then word it."""

from bisect import bisect
from collections import Counter
from typing import Any

from vdgen.dialogs import decoys, recording
from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.repertoire import Dish, Repertoire
from vdgen.dialogs.siblings import Siblings, Spoken
from vdgen.language.lexicon import Lexicon
from vdgen.programs.edits import write_edit
from vdgen.promises import clarity, context
from vdgen.promises.reading import Reading
from vdgen.records.dialog import NO_DECOY, Caption, Decoy, Turn

PATIENCE = 150
"""Proposals for one round before the dialog ends."""
CHOOSY = 40
"""For this many proposals, a question that could be answered without the history is seldom kept."""
KEEP_UNNEEDED = 0.25
FILLER_STYLES = 6


class Observer:
    """Hears about proposals, for fitting the balance table and for explaining a compound that never fires."""

    def rejected(self, dish: Dish, reason: str) -> None: ...

    def askable(self, dish: Dish, talk: Conversation, reading: Reading) -> None:
        """The question keeps every promise; balance alone decides whether it is used."""


class TurnFinder:
    def __init__(
        self,
        repertoire: Repertoire,
        lexicon: Lexicon,
        decoy_rate: float,
        rejections: Counter[str],
        observer: Observer | None,
    ) -> None:
        self.repertoire = repertoire
        self._lexicon = lexicon
        self._decoy_rate = decoy_rate
        self._rejections = rejections
        self._observer = observer

    def caption(self, talk: Conversation) -> Caption | None:
        dishes, weights = self.repertoire.captions[talk.offers]
        for _ in range(PATIENCE if dishes else 0):
            dish = dishes[bisect(weights, talk.random() * weights[-1])]
            blueprint = dish.blueprint
            reading = blueprint.propose(talk)
            if isinstance(reading, str):
                reason = reading
            elif reading.answer in ("no", "0", "1") and reading.plan.final.yields != "concept":
                reason = "a caption states only what holds, and counts only two or more"
            elif not (reason := self._unfit(talk, reading)):
                stated = reading.values[-1].fact if reading.plan.final.yields == "concept" else reading.answer
                keys = [*talk.keys, (stated,), int(talk.random() * FILLER_STYLES), talk.style]
                if wording := blueprint.wording(talk, reading, keys):
                    if self._observer:
                        self._observer.askable(dish, talk, reading)
                    text, spans = wording.render(keys)
                    steps = recording.steps_of(talk.world, reading)
                    talk.advance(reading, talk.stage.variants.test(reading, 0)[1])
                    return Caption(text, steps, recording.mentions_of(reading, steps, spans), blueprint.id, wording.id)
                reason = "no wording suits it"
            if self._observer:
                self._observer.rejected(dish, reason)
        return None

    def next(self, talk: Conversation, siblings: Siblings) -> Spoken | None:
        repertoire, observer, random = self.repertoire, self._observer, talk.random
        if talk.turns and not talk.twinned and (twin := self._twin(talk, siblings)):
            return twin
        dishes, weights = repertoire.menus[talk.offers, talk.previous if talk.previous in repertoire.lenders else ""]
        if not dishes:
            return None
        total, decoy_rate = weights[-1], self._decoy_rate
        for attempt in range(PATIENCE):
            dish = dishes[bisect(weights, random() * total)]
            reading = dish.blueprint.propose(talk)
            if type(reading) is Reading:
                swapped = None
                if dish.replaceable and random() < decoy_rate:
                    slot = dish.replaceable[int(random() * len(dish.replaceable))]
                    if swapped := decoys.swap_in(talk, dish.blueprint, reading, slot, self._rejections):
                        reading = swapped[0]
                outcome = self._judge(talk, dish, reading, siblings, attempt < CHOOSY, swapped and swapped[1:])
                if type(outcome) is Spoken:
                    return outcome
            else:
                outcome = reading
            if observer:
                observer.rejected(dish, str(outcome))
        return None

    def _twin(self, talk: Conversation, siblings: Siblings) -> Spoken | None:
        for sibling, keys, references in siblings.echoes(talk):
            blueprint = sibling.blueprint
            if blueprint.requires & ~talk.offers:
                continue
            if blueprint.borrowed is not None:
                if not self.repertoire.can_follow(blueprint, talk.previous):
                    continue
                for name in blueprint.borrowed:
                    keys[blueprint.program.slots[name].position] = talk.previous_keys[name]
            reading = blueprint.propose(talk, keys, references)
            if isinstance(reading, str) or reading.answer == sibling.turn.answer:
                continue
            if any(
                slot.type == "New" and reading.values[slot.step] & talk.discourse.singled for slot in blueprint.slots
            ):
                continue
            outcome = self._judge(talk, self.repertoire.dishes[blueprint], reading, siblings, True, None, sibling)
            if not isinstance(outcome, str):
                talk.twinned = True
                return outcome
        return None

    def _unfit(self, talk: Conversation, reading: Reading) -> str:
        for pattern in self.repertoire.hold_outs:
            if pattern.occurs(reading.plan.nodes, reading.args, reading.descriptions()):
                return "it is held out"
        return clarity.question_fault(talk.discourse, reading)

    def _judge(
        self,
        talk: Conversation,
        dish: Dish,
        reading: Reading,
        siblings: Siblings,
        choosy: bool,
        decoy: tuple[decoys.Swap, tuple[str, ...]] | None,
        twin: Spoken | None = None,
    ) -> Spoken | str:
        """The cheapest and likeliest rejections come first."""
        blueprint, world, random, observer = dish.blueprint, talk.world, talk.random, self._observer
        balanced = random() < dish.balancer.rate(talk, reading)
        if not balanced and not observer:
            return "its answer is too common"
        if blueprint.borrowed is not None and (fault := blueprint.ellipsis_fault(talk)):
            return fault
        if fault := self._unfit(talk, reading):
            return fault

        needed = {}
        borrows = blueprint.ellipsis is not None and blueprint.ellipsis.needed
        for step, reference in reading.references.items():
            needed[step] = context.is_needed(world, reading, step)
            if not needed[step] and reference.sort not in ("object", "other"):
                return "another value, number or group would give the same answer"
        if choosy and not borrows and True not in needed.values() and random() > KEEP_UNNEEDED:
            return "it can be answered without the history"

        variants = talk.stage.variants
        witnesses, agreeing = variants.test(reading, talk.discourse.singled)
        if not (witnesses := witnesses & talk.alive):
            return "no small edit of the scene changes its answer and keeps the dialog true"

        keys: list[Any] = [*talk.keys, *(twin.keys[-3:] if twin else ((), int(random() * FILLER_STYLES), talk.style))]
        if (wording := twin.wording if twin else blueprint.wording(talk, reading, keys)) is None or (
            twin and not wording.fits(keys)
        ):
            return "no wording suits it"
        round_ = talk.discourse.round
        depends_on = context.dependencies(reading, needed)
        if blueprint.ellipsis:
            depends_on.append(blueprint.ellipsis.at(round_ - 1))
        if depends_on and self.repertoire.limits_distance:
            distance = round_ - min(dependency.round for dependency in depends_on)
            if distance > self.repertoire.max_distance or distance < self.repertoire.min_distance <= round_:
                return "it reaches too far back, or not far enough"
        if observer:
            observer.askable(dish, talk, reading)
            if not balanced:
                return "its answer is too common"

        text, spans = wording.render(keys)
        referents = tuple([reading.values[step] for step in blueprint.denoting])
        marks = (text, referents), (blueprint, referents, *talk.keys)
        if not siblings.admit(talk, marks, self.repertoire.min_rounds):
            return "the scene's dialogs would share too many turns"
        steps = recording.steps_of(world, reading)
        turn = Turn(
            round_,
            text,
            reading.answer,
            recording.answer_type(reading),
            blueprint.compound.id,
            wording.id,
            depends_on,
            recording.mentions_of(reading, steps, spans),
            steps,
            [write_edit(variants.edit(witnesses), world.graph)],
            self._decoy(talk, *decoy) if decoy else NO_DECOY,
            "",
        )
        talk.turns.append(turn)
        talk.previous = blueprint.compound.id
        if talk.previous in self.repertoire.lenders:
            talk.previous_keys = dict(zip(blueprint.program.slots, keys, strict=False))
        talk.advance(reading, agreeing, captured=turn.decoy.kind == "absent")
        return Spoken(turn, blueprint, reading, wording, keys, marks)

    def _decoy(self, talk: Conversation, swap: decoys.Swap, original: tuple[str, ...]) -> Decoy:
        before, after = (self._lexicon.noun_phrase(words, talk.style) for words in (original, swap.words))
        return Decoy("absent" if swap.absent else "present", before, after)
