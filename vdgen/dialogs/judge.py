"""Decides whether a proposed question becomes a turn, and only then words it."""

from typing import Any

from vdgen.dialogs import recording
from vdgen.dialogs.blueprint import Blueprint
from vdgen.dialogs.conversation import LINK, STRONG, Conversation
from vdgen.dialogs.demands import Demand
from vdgen.dialogs.findings import Finding, Replacement
from vdgen.dialogs.repertoire import Dish, Repertoire
from vdgen.dialogs.siblings import Siblings, Spoken
from vdgen.language.lexicon import Lexicon
from vdgen.programs.edits import write_edit
from vdgen.promises import clarity, context
from vdgen.promises.reading import Reading
from vdgen.records.dialog import NO_DECOY, Decoy, Turn

# Until the search gives up its demands, the chances of keeping a question that...
KEEP_UNNEEDED = 0.08  # needs none of its references
KEEP_PARTLY_NEEDED = 0.5  # needs only some
KEEP_SPOILER = 0.05  # makes a later back-reference easy
FILLER_STYLES = 6
_TOO_COMMON = "its answer is too common"
IDLE = "it can be answered without the history"
_SPOILER = "it would single out the object that makes a back-reference worth resolving"
_DEAD_END = "it leaves the next question nothing that needs the history"
UNWELCOME = (IDLE, _SPOILER, _DEAD_END)
"""The reasons that lapse as the search lowers its demand."""
_CLOSE_CALLS = {"more": (0, 1), "fewer": (0, -1), "same": (-1, 0, 1), "different": (-1, 0, 1)}


class Observer:
    """Hears about proposals, for fitting the balance table and for explaining a compound that never fires."""

    def rejected(self, dish: Dish, reason: str) -> None: ...

    def askable(self, dish: Dish, talk: Conversation, reading: Reading) -> None:
        """The question keeps every promise; balance alone decides whether it is used."""


class Judge:
    def __init__(self, repertoire: Repertoire, lexicon: Lexicon, observer: Observer | None) -> None:
        self._repertoire = repertoire
        self._lexicon = lexicon
        self._observer = observer

    def unfit(self, talk: Conversation, reading: Reading) -> str:
        for pattern in self._repertoire.hold_outs:
            if pattern.occurs(reading.plan.nodes, reading.args, reading.descriptions()):
                return "it is held out"
        return clarity.question_fault(talk.discourse, reading)

    def accept(
        self,
        talk: Conversation,
        dish: Dish,
        reading: Reading,
        siblings: Siblings,
        decoy: Replacement | None,
        *,
        twin: Spoken | None = None,
        finding: Finding | None = None,
    ) -> Spoken | str:
        """Add the turn to the dialog, or say why not. The cheapest and likeliest rejections come first."""
        blueprint, random, repertoire = dish.blueprint, talk.random, self._repertoire
        if talk.demand and (fault := self._unwelcome(talk, blueprint, reading)):
            return fault
        if blueprint.plan.subject in blueprint.introduces and not repertoire.partial and _said_already(talk, reading):
            return "it asks again, in other words, what was said of an object"
        if talk.stage.dressed and _against_own_clothes(talk, blueprint, reading):
            return "it compares someone with their own clothes"
        if blueprint.compares_numbers and _lopsided(talk, reading):
            return "the two numbers are both zero, or too far apart for a small edit to change the answer"
        # A pair of twins is even by itself, and partial graphs offer too few to turn any away.
        rate = 1.0 if twin and repertoire.partial else dish.balancer.rate(talk, reading)
        balanced = (talk.luck[finding] if finding else random()) < rate
        if finding:
            finding.rate = rate
        if not balanced and not self._observer:
            return _TOO_COMMON
        if blueprint.ellipsis and (fault := blueprint.ellipsis_fault(talk, reading)):
            return fault
        if type(needed := _needs(talk, reading, leans=blueprint.leans)) is not dict:
            return str(needed)
        if fault := self.unfit(talk, reading):
            return fault
        witnesses, agreeing = talk.stage.variants.test(reading, talk.discourse.singled)
        if finding:
            finding.witnesses = witnesses
        if not (witnesses := witnesses & talk.alive):
            return "no small edit of the scene changes its answer and keeps the dialog true"

        keys: list[Any] = talk.keys + (twin.keys[-3:] if twin else [(), int(random() * FILLER_STYLES), talk.style])
        wording = twin.wording if twin else blueprint.wording(talk, reading, keys)
        if wording is None:
            return "no wording suits it"
        if introducing := blueprint.introducing(talk, reading, wording):
            reading = introducing
            agreeing = talk.stage.variants.test(reading, talk.discourse.singled)[1]
        round_ = talk.discourse.round
        depends_on = context.dependencies(reading, needed)
        if blueprint.ellipsis:
            depends_on.append(blueprint.ellipsis.at(round_ - 1))
        if repertoire.limits_distance and depends_on:
            distance = round_ - min(dependency.round for dependency in depends_on)
            if distance > repertoire.max_distance or distance < repertoire.min_distance <= round_:
                return "it reaches too far back, or not far enough"

        text, spans = wording.render(keys)
        referents = tuple([reading.values[step] for step in blueprint.denoting])
        # Where questions are plentiful, a paraphrase counts as the same turn too.
        marks = (text, referents), (text, referents) if repertoire.photo else (blueprint, referents, *talk.keys)
        if (sharing := siblings.sharing(talk, marks, repertoire.min_rounds)) is None:
            return "the scene's dialogs would share too many turns"
        if self._observer:
            self._observer.askable(dish, talk, reading)
            if not balanced:
                return _TOO_COMMON
        if sharing:
            talk.shared.update(sharing)
        steps = recording.steps_of(talk.world, reading)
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
            [write_edit(talk.stage.variants.edit(witnesses), talk.world.graph)],
            self._record(decoy, talk.style) if decoy else NO_DECOY,
            "",
        )
        talk.turns.append(turn)
        if repertoire.varies:
            talk.patterns.add(blueprint.program.pattern)
        talk.previous = turn.compound if turn.compound in repertoire.lenders else ""
        if talk.previous:
            talk.previous_keys = dict(zip(blueprint.program.slots, keys, strict=False))
            talk.previous_objects = sum([reading.values[step] for step in blueprint.plan.mentioned])
        talk.advance(reading, agreeing, captured=turn.decoy.kind == "absent", plural=wording.plural)
        return Spoken(turn, dish, reading, wording, keys, talk.demand, marks)

    def _unwelcome(self, talk: Conversation, blueprint: Blueprint, reading: Reading) -> str:
        repertoire, random = self._repertoire, talk.random
        if not repertoire.partial:
            for step in blueprint.introduces:
                if reading.values[step] & talk.rivals and random() > KEEP_SPOILER:
                    return _SPOILER
        elif talk.demand is Demand.USEFUL and not leaves_a_lead(talk, reading):
            return _DEAD_END
        return ""

    def _record(self, decoy: Replacement, style: int) -> Decoy:
        before, after = (self._lexicon.noun_phrase(words, style) for words in (decoy.original, decoy.words))
        return Decoy("absent" if decoy.absent else "present", before, after)


def leaves_a_lead(talk: Conversation, reading: Reading) -> bool:
    """A guess at whether the next question can use an "it" or a "that ..." which other objects fit too."""
    plan, graph = reading.plan, talk.world.graph
    if not plan.mentioned:
        return plan.final.op == "Exist" and reading.values[0] in talk.world.alone
    for step in plan.mentioned:
        if fresh := reading.values[step] & graph.objects & ~graph.backdrop & ~talk.spent:
            labels = graph.labelled[fresh.bit_length() - 1]
            if labels.noun and (talk.world.has[labels.noun] & graph.objects).bit_count() > 1:
                return True
            if len(plan.mentioned) == 1 and labels.pronoun == "it":
                return plan.subject is not None or reading.answer not in ("yes", "1")
    return False


def _needs(talk: Conversation, reading: Reading, *, leans: bool) -> dict[int, bool | None] | str:
    """Whether each reference is needed, or why that is not enough."""
    world, references, demand = talk.world, reading.references, talk.demand
    needed: dict[int, bool | None] = {}
    if demand is Demand.FAR:
        previous = talk.discourse.round - 1
        for step, reference in references.items():
            if reference.refs[0][0] < previous:
                needed[step] = context.is_needed(world, reading, step)
        if True not in needed.values():
            return IDLE
    idle = False
    for step, reference in references.items():
        if step not in needed:
            needed[step] = context.is_needed(world, reading, step)
        if not needed[step]:
            if reference.sort != "object" and reference.sort != "other":
                return "another value, number or group would give the same answer"
            if needed[step] is None and not world.domain.file.partial:
                return "whether it needs the history rests on a close call"
            idle = True
    some = leans or True in needed.values()
    if demand is Demand.NEEDED or demand is Demand.STAYING:
        return needed if some else IDLE
    if idle and demand and talk.offers & STRONG and not world.domain.file.partial:
        return needed if talk.random() < (KEEP_PARTLY_NEEDED if some else KEEP_UNNEEDED) else IDLE
    return needed


def _said_already(talk: Conversation, reading: Reading) -> bool:
    entity = talk.discourse.entities.get(reading.values[reading.plan.subject or 0])
    return entity is not None and reading.plan.final.yields == "concept" and reading.values[-1].fact in entity.facts


def _against_own_clothes(talk: Conversation, blueprint: Blueprint, reading: Reading) -> bool:
    if len(reading.plan.mentioned) < 2 or blueprint.requires & LINK:
        return False
    named = sum([reading.values[step] for step in reading.plan.mentioned])
    return any(named & pair == pair for pair in talk.stage.dressed)


def _lopsided(talk: Conversation, reading: Reading) -> bool:
    """A shortcut, as such a comparison nearly always lacks a witness, which is far dearer to find out."""
    (first, second), low = reading.plan.final.inputs, talk.world.lanes.low
    first, second = reading.values[first] & low, reading.values[second] & low
    return first - second not in _CLOSE_CALLS[reading.args[-1][0]] or not (first or second)
