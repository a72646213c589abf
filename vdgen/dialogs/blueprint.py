"""A compound compiled for proposing: it fills slots and runs steps in one pass, and stops at the first failure."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from vdgen.dialogs import conversation
from vdgen.dialogs.choosers import Choose, Choosers
from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.demands import Demand
from vdgen.dialogs.findings import Finding
from vdgen.dialogs.referents import Refer, referrer
from vdgen.dialogs.vocabulary import Vocabulary
from vdgen.language.packs import Compound
from vdgen.language.program import Part
from vdgen.language.slots import SLOT_TYPES
from vdgen.language.wording import Wording
from vdgen.programs.plan import Values, plan_for
from vdgen.programs.primitives import Args, Run
from vdgen.promises import clarity
from vdgen.promises.context import Borrowing
from vdgen.promises.reading import Reading, Reference

KEEP_PRONOUN = 0.8
"""The chance of asking about "any dogs", whose "yes", unlike that of "a dog", leaves "it" to the same object."""
_REQUIRES = {
    "Known": conversation.KNOWN,
    "Other": conversation.KNOWN,
    "New": conversation.NEW,
    "Group": conversation.GROUP,
    "Mentioned": conversation.MENTIONED,
    "SaidValue": conversation.VALUE,
    "SaidNumber": conversation.NUMBER,
    "Link": conversation.LINK,
}


class _Work(NamedTuple):
    step: int
    slot: int
    """The slot that is all its args, or -1."""
    choosers: tuple[tuple[int, Choose], ...]
    parts: tuple[Part, ...]
    """Its args, where they come from a slot and something more."""
    run: Run
    fetch: Callable[[Values], Sequence[Any]]
    one: bool


class Blueprint:
    """`borrowed` is None for the full wordings, or the slots that some of the compound's ellipses leave out."""

    def __init__(
        self, compound: Compound, wordings: list[Wording], borrowed: tuple[str, ...] | None, vocabulary: Vocabulary
    ) -> None:
        self.compound = compound
        self.wordings = wordings
        self.borrowed = borrowed
        self.id = compound.id if borrowed is None else f"{compound.id}...{','.join(borrowed)}"
        self.program = program = compound.program
        self.plan = program.plan
        self.slots = list(program.slots.values())
        self._vocabulary = vocabulary
        known = [slot for slot in self.slots if slot.type == "Known"]
        self.known = len(known)
        self.introduces = [step for step in self.plan.mentioned if step not in self.plan.includes]
        self.lead = known[0] if known else None
        """The one slot that may be a singular pronoun."""
        self.requires = conversation.TWO_KNOWN * (sum(slot.type in ("Known", "Other") for slot in self.slots) > 1)
        for slot in self.slots:
            self.requires |= _REQUIRES.get(slot.type, 0)
        if self.lead and all(wording.uses.count(self.lead.name) > 1 for wording in wordings):
            self.requires |= conversation.PRONOUN
        if any(node.op == "Describe" and not node.inputs for node in self.plan.nodes):
            self.requires |= conversation.FACT
        self.ellipsis = None if borrowed is None else Borrowing.of(program, borrowed)
        self.denoting = [
            step
            for step, node in enumerate(self.plan.nodes)
            if node.yields == "set" and (step in self.plan.mentioned or node.op == "Include")
        ]
        self._constants = [tuple(part for part in parts if isinstance(part, str)) for parts in program.parts]
        self._fixed = sum({vocabulary.bits[args] for args in self._constants}) & ~vocabulary.bit[vocabulary.domain.noun]
        self.leans = (self.ellipsis is not None and self.ellipsis.needed) or any(
            slot.refers_back and slot.type not in ("Known", "Other") for slot in self.slots
        )
        """Whether it needs the history whichever objects fill it."""
        said = [slot for slot in self.slots if not SLOT_TYPES[slot.type].op and slot.name not in (borrowed or ())]
        self._repeated = [slot.name for slot in said if not any(slot.step <= step for step in self.introduces)]
        final = self.plan.final
        self.compares_numbers = final.op == "Compare" and self.plan.nodes[final.inputs[0]].yields == "number"
        self._asks_for_one = [node.op for node in self.plan.nodes] == ["Find", "Exist"] and [
            slot.type for slot in self.slots
        ] == ["Kind"]
        self._blank_keys: list[Any] = [None] * len(self.slots)
        self._blank_values: Values = [None] * len(self.plan.nodes)
        self._refers: list[tuple[int, int, Refer]] = []
        self._work: list[_Work] = []

    def _compile(self) -> None:
        """Left until first use, since a small run never draws most compounds."""
        plain = [wording for wording in self.wordings if wording.suits("")]
        pronominal = [wording for wording in self.wordings if self.lead and wording.suits(self.lead.name)]
        self._by_form = plain, pronominal
        for slot in self.slots:
            if slot.refers_back:
                lead = slot is self.lead
                forms = {"pronoun": lead and bool(pronominal), "description": not lead or bool(plain)}
                refer = referrer(slot, self._vocabulary, paired=lead and self.known > 1, **forms)
                self._refers.append((slot.step, slot.position, refer))
        choosers = Choosers(self.program, self._vocabulary)
        for step, run, fetch, one in self.plan.instructions:
            parts = self.program.parts[step]
            whole = parts[0] if len(parts) == 1 and isinstance(parts[0], int) else -1
            mixed = parts if whole < 0 and len(parts) > len(self._constants[step]) else ()
            fill = tuple((slot.position, choosers.for_slot(slot)) for slot in self.slots if slot.step == step)
            self._work.append(_Work(step, whole, fill, mixed, run, fetch, one))

    def propose(
        self, talk: Conversation, given: Sequence[Any] = (), references: dict[int, Reference] | None = None
    ) -> Reading | str:
        """A question with a certain answer, or why there is none. Its slots' keys are left in `talk.keys`.

        `given` holds keys for slots that are already decided, and `references` the phrases that are.
        """
        if not self._work:
            self._compile()
        talk.asked = self._fixed
        talk.spoken = talk.used = talk.spoiled = 0
        talk.keys = keys = list(given) if given else self._blank_keys.copy()
        talk.references = references = references or {}
        if not given:
            talk.breadth = 1
            if self.borrowed:
                self._borrow(talk, self.borrowed)
        values = self._blank_values.copy()
        for step, slot, refer in self._refers:
            if (reference := references.get(step) if given else refer(talk)) is None:
                return "the dialog offers nothing suitable to refer to"
            references[step] = reference
            keys[slot] = reference.key
            values[step] = reference.value
        if self.ellipsis and not given and talk.used & ~talk.previous_objects:
            self._borrow(talk, self._repeated)  # the object is what changes, so the rest is said again
        world, args = talk.world, self._constants.copy()
        for step, slot, choosers, parts, run, fetch, one in self._work:
            for position, choose in choosers:
                if keys[position] is None:
                    if (key := choose(talk, values)) is None:
                        return "the scene offers nothing suitable for one of its slots"
                    keys[position] = key
            if slot >= 0:
                args[step] = keys[slot]
            elif parts:
                args[step] = _joined(parts, keys)
            value = run(world, fetch(values), args[step])
            if one and (value := world.alone.get(value)) is None:
                return "a description does not fit exactly one object"
            values[step] = value
        plan = self.plan
        if not (answer := plan.answer(world, values)):
            return "the answer is not certain"
        return (plan.guards and plan.unmet(world, values)) or Reading(plan, args, values, references, answer)

    def repeat(self, talk: Conversation, keys: Sequence[Any], references: dict[int, Reference]) -> Reading | None:
        """Another dialog's question, unless this one knows an object that it would introduce."""
        reading, singled = self.propose(talk, keys, references), talk.discourse.singled
        if isinstance(reading, str) or any(reading.values[step] & singled for step in self.introduces):
            return None
        return reading

    def again(self, talk: Conversation, finding: Finding) -> Reading | None:
        """A question found earlier, with its referents called what they are called now."""
        captured = finding.decoy is not None and finding.decoy.absent
        lead = self.lead.step if self.lead and self._by_form[True] and not captured else None
        references = {}
        for step, like in finding.references.items():
            if like.sort == "other":
                entity = talk.discourse.entities.get(like.value)
                reference = clarity.left_out(talk.discourse, entity) if entity else None
            elif like.sort != "object":
                reference = clarity.resolve(talk.discourse, like)
            elif step == lead and talk.pronoun and talk.pronoun.value == like.value:
                reference = talk.pronoun
            else:
                reference = talk.described.get(like.value)
            if reference is None or reference.value != like.value:
                return None
            references[step] = reference
        return self.repeat(talk, finding.keys, references)

    def _borrow(self, talk: Conversation, names: Sequence[str]) -> None:
        for name in names:
            if (key := talk.previous_keys.get(name)) is None:
                continue
            slot = self.program.slots[name]
            talk.keys[slot.position] = key
            if slot.type == "Kind":
                talk.spoken |= self._vocabulary.bits[key]
            else:
                talk.asked |= self._vocabulary.bits[key]

    def ellipsis_fault(self, talk: Conversation, reading: Reading) -> str:
        """An ellipsis changes one thing. With more, a listener cannot tell what is meant to carry over."""
        before, keys = talk.previous_keys, talk.keys
        changes = sum([before.get(name) != keys[self.program.slots[name].position] for name in self._repeated])
        objects = sum([reading.values[step] for step in self.plan.mentioned])
        return "" if changes + (objects != talk.previous_objects) == 1 else "an ellipsis must change exactly one thing"

    def introducing(self, talk: Conversation, reading: Reading, wording: Wording) -> Reading | None:
        """ "Is there a dog?", read as singling the dog out, if there is just one and it is new to the dialog."""
        if not self._asks_for_one or not wording.says_one(self.slots[0].name):
            return None
        stage, value = talk.stage, talk.world.alone.get(reading.values[0], 0)
        index = (value & stage.describable & ~talk.discourse.singled).bit_length() - 1
        if index < 0 or reading.args[0] not in stage.unique[index]:
            return None
        return Reading(plan_for(self.plan.nodes, (0,)), reading.args, [value, reading.values[1]], {}, reading.answer)

    def wording(self, talk: Conversation, reading: Reading, keys: Sequence[Any]) -> Wording | None:
        options = self._by_form[self.lead is not None and reading.references[self.lead.step].form == "pronoun"]
        if talk.demand is Demand.STAYING and talk.random() < KEEP_PRONOUN:
            options = [wording for wording in options if wording.plural and not wording.when] or options
        for _ in range(3 if options else 0):
            wording = options[int(talk.random() * len(options))]
            if not wording.when or wording.fits(keys):
                return wording
        return next((wording for wording in options if wording.fits(keys)), None)


def _joined(parts: tuple[Part, ...], keys: Sequence[Any]) -> Args:
    args: Args = ()
    for part in parts:
        args += keys[part] if isinstance(part, int) else (part,)
    return args
