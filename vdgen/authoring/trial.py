"""Watches the sampler try compounds, to say why one never fires and which of its steps never matter."""

from collections import Counter, defaultdict
from collections.abc import Collection

from vdgen.dialogs import conversation as offer
from vdgen.dialogs.blueprint import Blueprint
from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.judge import Observer
from vdgen.dialogs.repertoire import Dish
from vdgen.dialogs.vocabulary import Vocabulary
from vdgen.language.packs import Compound, Packs
from vdgen.programs.plan import Plan
from vdgen.programs.trust import Trust
from vdgen.programs.world import Actual
from vdgen.promises.reading import Reading

MIN_EVIDENCE = 60
"""A step is called idle only if it made no difference to this many questions."""
_NEEDS = {
    offer.KNOWN: "an object that the dialog has singled out",
    offer.TWO_KNOWN: "two objects that the dialog has singled out",
    offer.PRONOUN: "an object that can be called 'it', since every wording says it twice",
    offer.NEW: "an object that a description can single out",
    offer.GROUP: "a group of two or more that an earlier question counted",
    offer.MENTIONED: "two or more objects that the dialog has singled out",
    offer.VALUE: "a value that an earlier answer gave",
    offer.NUMBER: "a number that an earlier answer gave",
    offer.LINK: "a scene with an edge whose relation has words and no axes",
    offer.FACT: "a scene with facts of its own",
}
Bypass = tuple[int, int | None]
"""A step, and the input that could take its place; None for all the objects."""


class Trial(Observer):
    def __init__(self, packs: Packs, trust: str, compounds: Collection[Compound]) -> None:
        self._vocabulary = Vocabulary(Trust(packs.domain, trust))
        self.asked: Counter[str] = Counter()
        """By compound, the questions that kept every promise."""
        self._distinct: defaultdict[str, set[object]] = defaultdict(set)
        """A partial graph gives the same few again and again, which is no more evidence."""
        self._reasons: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._offers: set[int] = set()
        self._talk: Conversation | None = None
        """The dialog being built, once it has its caption."""
        self._idle = {compound.id: _bypasses(compound) for compound in compounds}

    def rejected(self, dish: Dish, reason: str) -> None:
        blueprint = dish.blueprint
        if "nothing suitable" in reason and self._talk and not blueprint.compound.caption:
            empty = [slot for slot in blueprint.slots if self._talk.keys[slot.position] is None]
            slot = min(empty, key=lambda slot: (not slot.refers_back, slot.step))  # the order in which they are filled
            reason = f"the {'dialog' if slot.refers_back else 'scene'} offers nothing for {slot.name}:{slot.type}"
        self._reasons[blueprint.compound.id][reason] += 1

    def askable(self, dish: Dish, talk: Conversation, reading: Reading) -> None:
        name = dish.blueprint.compound.id
        self.asked[name] += 1
        self._distinct[name].add((*talk.world.graph.labelled, *reading.args, reading.answer))
        self._offers.add(talk.offers)
        self._talk = talk
        if idle := self._idle.get(name):
            idle[:] = [bypass for bypass in idle if not _matters(talk.world, reading, bypass)]

    def undecided(self) -> list[str]:
        """The compounds that have yet to fire, or to show that each of their steps can matter."""
        return [name for name, idle in self._idle.items() if self.asked[name] < (2 * MIN_EVIDENCE if idle else 1)]

    def idle_steps(self, compound: Compound) -> list[int]:
        enough = len(self._distinct[compound.id]) >= MIN_EVIDENCE
        return sorted({step for step, _ in self._idle[compound.id]}) if enough else []

    def obstacle(self, compound: Compound) -> str:
        """Why a compound gave no question."""
        if reasons := self._reasons[compound.id]:
            total = reasons.total()
            listed = [
                f"{reason} ({count / total:.0%})" for reason, count in reasons.most_common(3) if count > total / 50
            ]
            return f"all {total:,} proposals were rejected: {'; '.join(listed)}"
        if not self._offers:
            return "no caption suits the scenes, so no dialog began"
        requires = Blueprint(compound, compound.wordings or compound.ellipses, None, self._vocabulary).requires
        missing = min((requires & ~offers for offers in sorted(self._offers)), key=int.bit_count)
        if needs := [need for bit, need in _NEEDS.items() if missing & bit]:
            return f"it was never proposed, since it needs {' and '.join(needs)}, which was never on offer"
        if not compound.wordings:
            return "it has only ellipses, and no question that they can follow was asked"
        return "it was never proposed, since no dialog got far enough"


def _bypasses(compound: Compound) -> list[Bypass]:
    """A caption is always true, so its steps need not change that."""
    plan: Plan = compound.program.plan
    found: list[Bypass] = []
    for step, (op, inputs, yields) in enumerate([] if compound.caption else plan.nodes):
        sets: list[int | None] = [given for given in inputs if plan.nodes[given].yields == "set"]
        if yields == "set" and op in ("Find", "Filter", "Exclude", "And", "Or"):
            narrows = compound.program.parts[step] or inputs
            found += [(step, given) for given in (sets[:1] if op == "Exclude" else sets) or [None] if narrows]
    return found


def _matters(world: Actual, reading: Reading, bypass: Bypass) -> bool:
    plan, values = reading.plan, reading.values.copy()
    for step, run, fetch, one in plan.instructions:
        if step != bypass[0]:
            values[step] = run(world, fetch(values), reading.args[step])
        else:
            values[step] = world.everything if bypass[1] is None else values[bypass[1]]
        if one:
            values[step] = world.alone.get(values[step])
            if values[step] is None:
                return True
    return plan.answer(world, values) != reading.answer
