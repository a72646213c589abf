"""What a dialog has established so far, and so what a phrase can clearly refer to."""

from msgspec import Struct
from msgspec.structs import replace

from vdgen.programs.primitives import Args
from vdgen.programs.world import Actual
from vdgen.promises.reading import Reading, Ref, Reference

RECENT = 3
"""A value or a group can be called "that color" or "those cubes" for this many rounds."""


class Entity(Struct, gc=False):
    """A singled-out object, or a counted group."""

    value: int
    ref: Ref
    facts: Args = ()
    noun: str = ""
    """The most specific noun among the facts."""
    echoes: tuple[tuple[int, Args], ...] = ()
    """When and how other single things came up since its last mention, as in "Is there a cube? Yes"."""


class Discourse:
    def __init__(self, world: Actual) -> None:
        self.world = world
        self.round = 0
        """The round about to be spoken."""
        self.entities: dict[int, Entity] = {}
        self.singled = 0
        self.pronouns: dict[str, Entity] = {}
        self.counted = 0
        """The members of whatever the previous round counted."""
        self.group: Entity | None = None
        self.group_alone = False
        """Whether nothing else has come up that a bare "those things" could mean."""
        self.number: Reference | None = None
        self._last_count, self._number_alone = -RECENT, False
        self.raised = 0
        """Every object that was counted or said to exist."""
        self._hinted = 0
        """Those of them that came up as a single thing, so that a listener may take them to be singled out."""
        self._group_facts: list[Args] = []
        self._said: dict[str, tuple[int, Reference, bool]] = {}
        self._spoken: dict[str, int] = {}
        self._attribute = world.graph.trust.attribute

    def unclear(self, entity: Entity, words: Args) -> str:
        """Why "that ..." with these words would not pick out the entity; empty if it would."""
        world = self.world
        rivals = world.matching[words] & ~entity.value
        if rivals & self.singled:
            return "it also fits another object that was singled out"
        if rivals & self.counted:
            return "it also fits the group just counted"
        for round_, echo in entity.echoes:
            if self.round - round_ <= 2 * RECENT and set(echo).issuperset(words):
                return "it also fits something brought up since"
        return ""

    def named_before(self, words: Args) -> bool:
        """Whether "those ..." with these words would fit a group counted before the current one."""
        return bool(words) and any(set(facts).issuperset(words) for facts in self._group_facts[:-1])

    def only_one_in(self, entity: Entity, among: int) -> bool:
        """Whether a bare "other" plainly leaves this entity out of a set."""
        return (
            self.round - entity.ref[0] <= RECENT
            and among & (self.singled | self.raised) & self.world.seen == entity.value
        )

    def said_values(self) -> list[Reference]:
        """The values that "that color" and the like can mean: each is recent, and no other has come up since."""
        now = self.round
        return [
            reference
            for attribute, (round_, reference, alone) in self._said.items()
            if round_ == now - 1 or (alone and now - round_ <= RECENT and self._spoken.get(attribute, -1) <= round_)
        ]

    def mentioned(self) -> Reference | None:
        """All that has been singled out. It is "the things we've mentioned" only if nothing else has come up."""
        if len(self.entities) < 2 or self._hinted & ~self.singled:
            return None
        refs = tuple(sorted([entity.ref for entity in self.entities.values()]))
        key = (bool(self.raised & ~self.singled),)
        return Reference("mentioned", "description", key, self.singled, refs, (), (), self.world.everything)

    def advance(self, reading: Reading, *, captured: bool = False, plural: bool = False) -> None:
        """Take in a finished round.

        `captured` says that it named an absent thing, which "it" could be heard as. `plural` says that it asked
        "Are there any cubes?", whose "yes", unlike that of "Is there a cube?", offers nothing that "it" could mean.
        """
        plan, values, now = reading.plan, reading.values, self.round
        touched = [self._single_out(reading, step) for step in plan.mentioned]
        self._note_values(reading)
        self.counted = 0
        if self.number and self.number.key == ("that",):
            # Bare "that" lasts one round; "that number" a little longer, if it was the only one of late.
            self.number = replace(self.number, key=("that number",)) if self._number_alone else None
        if self.number and now - self.number.refs[0][0] >= RECENT - 1:
            self.number = None
        sorts = {reference.sort for reference in reading.references.values()}
        if len(touched) > 1 or "mentioned" in sorts or (plan.subject is None and "group" not in sorts):
            self.group_alone = False
        about_group = False
        for step, reference in reading.references.items():
            if reference.sort == "other":
                captured = True
            elif reference.sort in ("group", "mentioned"):
                about_group = True
                if reference.sort == "group" and self.group:
                    self.group.ref = (now, step)

        op, inputs, _ = plan.final
        if plan.subject is not None:
            self._learn(reading, self.entities[values[plan.subject]])
        elif op == "Exist" and reading.answer == "yes":
            self._bring_up(reading, inputs[0])
            captured = captured or not plural
        elif op == "Count":
            number = int(reading.answer)
            self.counted = values[inputs[0]]
            self.number = Reference("number", "description", ("that",), values[-1], ((now, plan.last),))
            self._number_alone = self._last_count <= now - 2
            if number:
                self._bring_up(reading, inputs[0])
            if not about_group:
                self.group = None  # even a count of none comes between a group and "those cubes"
            if number > 1:
                # After "How many of them are red? 2", "them" could be either set.
                self.group = None if about_group else Entity(self.counted, (now, inputs[0]))
                if self.group:
                    self._state(self.group, reading.stated(inputs[0]))
                    self.group_alone = self._number_alone
                    self._group_facts.append(self.group.facts)
            self._last_count = now
            captured = captured or number == 1
        elif op == "Compare":
            for step in plan.counted:
                self.raised |= values[step]
                self.counted |= values[step]
                self.group = self.number = None
                self._last_count = now
        self.pronouns = {} if captured else self._pronouns(touched)
        self.round += 1

    def _single_out(self, reading: Reading, step: int) -> Entity:
        value = reading.values[step]
        if (entity := self.entities.get(value)) is None:
            entity = self.entities[value] = Entity(value, (self.round, step))
            self.singled |= value
        else:
            entity.ref, entity.echoes = (self.round, step), ()
        if step not in reading.references:
            self._state(entity, reading.stated(step))
        return entity

    def _state(self, entity: Entity, facts: Args) -> None:
        domain = self.world.domain
        for fact in facts:
            if fact not in entity.facts:
                entity.facts += (fact,)
                if self._attribute[fact] == domain.noun and (not entity.noun or entity.noun in domain.entails[fact]):
                    entity.noun = fact

    def _learn(self, reading: Reading, subject: Entity) -> None:
        if reading.plan.final.yields == "concept":
            self._state(subject, (reading.values[-1].fact,))
        elif reading.answer == "yes":
            self._state(subject, reading.stated(reading.plan.final.inputs[0]))

    def _bring_up(self, reading: Reading, step: int) -> None:
        members = reading.values[step]
        self.raised |= members
        self._hinted |= members if members in self.world.alone else 0
        self.group_alone = False
        if facts := reading.stated(step):
            for entity in self.entities.values() if reading.answer in ("yes", "1") else ():
                if members & ~entity.value:
                    entity.echoes += ((self.round, facts),)
            if self.group and any(fact in self.group.facts for fact in facts) and self.group.ref[0] < self.round:
                self.group = None

    def _note_values(self, reading: Reading) -> None:
        plan, now, spoken, attribute = reading.plan, self.round, self._spoken, self._attribute
        for step, reference in reading.references.items():
            if reference.sort == "value":
                round_, _, alone = self._said[name := reference.key[0]]
                moved = Reference("value", "description", (name,), reference.value, ((now, step),), reference.facts)
                self._said[name] = round_, moved, alone
            for fact in reference.words:
                spoken[attribute[fact]] = now
        for step in plan.speaking:
            for arg in reading.args[step]:
                spoken[attribute[arg]] = now
        if plan.final.yields == "concept" and plan.subject is not None:
            concept = reading.values[-1]
            name = attribute[concept.fact]
            alone = name not in self._said or self._said[name][0] <= now - RECENT
            # Any talk of position in between would blur "that side".
            alone = alone and name not in self.world.graph.trust.derived
            reference = Reference("value", "description", (name,), concept, ((now, plan.last),), (concept.fact,))
            self._said[name] = now, reference, alone

    def _pronouns(self, touched: list[Entity]) -> dict[str, Entity]:
        """ "It" is the only object that the round singled out; "he" or "she" the only person."""
        graph, people = self.world.graph, []
        for entity in touched:
            if not entity.value & graph.pronouns.get("it", 0):
                people.append(entity)
            elif len(touched) == 1:
                return {"it": entity}
        if len(people) == 1 and (pronoun := graph.domain.pronoun(people[0].noun)) in ("he", "she"):
            return {pronoun: people[0]}
        return {}
