"""Fills the slots that are args. Each chooser looks at its step's input, so most of what it proposes can be asked."""

from collections.abc import Callable

from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.demands import Demand
from vdgen.dialogs.stage import PHANTOMS
from vdgen.dialogs.vocabulary import Purpose, Vocabulary
from vdgen.language.program import Program
from vdgen.language.slots import Slot
from vdgen.programs.plan import Values
from vdgen.programs.primitives import Args

Choose = Callable[[Conversation, Values], Args | None]
# The chances that a kind is that of a member of the input, or else that of any object; the rest are phantoms.
_SOURCES: dict[Purpose, tuple[float, float]] = {"count": (0.8, 0.93), "exist": (0.4, 0.7), "pick": (1.0, 1.0)}


class Choosers:
    def __init__(self, program: Program, vocabulary: Vocabulary) -> None:
        self.program = program
        self.plan = program.plan
        self.vocabulary = vocabulary
        self.domain = vocabulary.domain

    def for_slot(self, slot: Slot) -> Choose:
        makers: dict[str, Callable[[Slot], Choose]] = {
            "New": self._new,
            "Kind": self._kind,
            "Category": self._category,
            "Value": self._value,
            "Rival": self._rival,
            "Attribute": self._attribute,
            "Relation": self._relation,
            "Link": self._relation,
            "Direction": self._direction,
            "Quantity": lambda _: _any_of([("more",), ("fewer",)]),
        }
        return makers[slot.type](slot)

    def _input(self, slot: Slot) -> int | None:
        inputs = self.plan.nodes[slot.step].inputs
        return inputs[0] if inputs and self.plan.nodes[inputs[0]].yields == "set" else None

    def _earlier(self, slot: Slot, *types: str) -> list[Slot]:
        order = sorted(self.program.slots.values(), key=lambda other: (other.step, other.position))
        return [other for other in order[: order.index(slot)] if other.type in types]

    def _new(self, slot: Slot) -> Choose:
        bits, among, domain = self.vocabulary.bits, slot.among, self.domain
        placed = any(node.op == "Relate" for node in self.plan.nodes)
        # "Left of the window on the left" is hard to follow.
        sided = bits[tuple(self.vocabulary.trust.derived)] if placed else 0
        promising = 0.6 if self.vocabulary.trust.photo else 0.95

        def choose(talk: Conversation, values: Values) -> Args | None:
            stage, random = talk.stage, talk.random
            openings = talk.openings
            if used := talk.used:
                openings = [way for way in openings if not (way[2] & used or talk.spoiled >> way[0] & 1)]
            if openings and random() < promising:
                index, words, talk.spoiled = openings[int(random() * len(openings))]
                talk.breadth *= len(talk.fresh)
            else:
                index = talk.pick(talk.fresh)
                words = stage.unique[index][int(random() * len(stage.unique[index]))]
            if bits[words] & talk.asked or (talk.used | (stage.graph.backdrop if placed else 0)) >> index & 1:
                return None
            if bits[words] & sided or (among and not any(domain.is_a(fact, among) for fact in words)):
                return None
            talk.spoken |= bits[words]
            talk.used |= talk.world.lanes.both << index
            return words

        return choose

    def _purpose(self, step: int) -> Purpose:
        later = self.plan.consumer(step)
        if step in self.plan.ones or later is None:
            return "pick"
        op = self.plan.nodes[later].op
        return "count" if op in ("Count", "Filter", "Extreme") else "exist" if op == "Exist" else self._purpose(later)

    def _kind(self, slot: Slot) -> Choose:
        plan, bits, domain = self.plan, self.vocabulary.bits, self.domain
        later = plan.consumer(slot.step)
        if later is not None and plan.nodes[later].op == "Exclude" and plan.nodes[later].inputs[0] == slot.step:
            owner = plan.nodes[later].inputs[1:2]
            if owner and owner[0] in plan.includes:
                return self._kind_of(owner[0])
        source, purpose, among = self._input(slot), self._purpose(slot.step), slot.among
        feeds_one, partial = later in plan.ones, domain.file.partial
        inside, present = (1.0, 1.0) if feeds_one else _SOURCES[purpose]
        single = purpose == "pick" or feeds_one
        # "A horse that is not to its left" takes it for granted that there are horses.
        narrowed = partial and later is not None and plan.nodes[later].op in ("Filter", "Exclude")
        plain = not single and len(plan.nodes) == 2 and purpose == "exist"
        linked = single and any(other.type == "Link" and other.step == source for other in self.program.slots.values())
        rivals = [other.position for other in self._earlier(slot, "Kind")]
        # In "cubes that share its color", it must not be a cube itself.
        likened = [
            plan.nodes[given].inputs for given in plan.nodes[slot.step].inputs if plan.nodes[given].op == "Describe"
        ]
        owner_step = (
            likened[0][0] if likened and likened[0] and not (later and plan.nodes[later].op == "Exclude") else None
        )

        def choose(talk: Conversation, values: Values) -> Args | None:
            stage, random = talk.stage, talk.random
            eligible = stage.graph.referable if linked else stage.graph.prominent if single else stage.askable
            # Whether something absent is in a relation does not depend on the anchor.
            anchored = source is not None and talk.demand >= Demand.NEEDED
            draw = random() * (present if anchored else 1.0)
            if feeds_one:
                eligible &= ~stage.graph.backdrop
            if partial:  # no "Is there a clock to its right?" of the only clock
                eligible &= ~talk.used
            pool = stage.members[eligible if source is None or draw > inside else eligible & values[source]]
            if pool and draw < present:
                profile = stage.profiles[talk.pick(pool)]
            elif single or anchored or narrowed or not (phantoms := stage.phantom_profiles):
                return None
            elif plain or not partial or draw >= present:  # else a scene with little to ask would give only "no"
                profile = phantoms[int(random() * len(phantoms))]
            else:
                return None
            if plain:
                talk.breadth += PHANTOMS
            if not (kinds := profile.kinds[purpose, talk.asked]):
                return None
            words = kinds[int(random() * len(kinds))]
            if among and not domain.is_a(words[-1], among):
                return None
            if owner_step is not None and talk.world.matching[words] & values[owner_step]:
                kinds = [other for other in kinds if not talk.world.matching[other] & values[owner_step]]
                if not kinds:
                    return None
                words = kinds[int(random() * len(kinds))]
            for position in rivals:
                if stage.vocabulary.nested(words, talk.keys[position]):
                    return None
            talk.spoken |= bits[words]
            return words

        return choose

    def _kind_of(self, owner: int) -> Choose:
        """For "other cubes": a kind that the excluded object is known to be."""
        bits, bare = self.vocabulary.bits, self.domain.file.bare_adjectives
        noun_bit, sayable, attribute = (
            self.vocabulary.bit[self.domain.noun],
            self.vocabulary.sayable,
            self.domain.attributes,
        )

        def choose(talk: Conversation, values: Values) -> Args | None:
            reference = talk.references[owner]
            if reference.sort == "mentioned":
                entities = list(talk.discourse.entities.values())
                facts = entities[0].facts
            else:
                facts = reference.facts
            if not facts:
                return None
            fact = talk.pick(facts)
            words, name = (fact,), talk.world.graph.trust.attribute[fact]
            if not sayable(fact) or attribute[name].of != "object" or not (bare or bits[words] == noun_bit):
                return None
            if talk.world.domain.has_flag(fact, "mass"):
                return None
            talk.spoken |= bits[words]
            return words

        return choose

    def _category(self, slot: Slot) -> Choose:
        source, among = self._input(slot), {f"{self.domain.noun}={noun}" for noun in slot.among}

        def choose(talk: Conversation, values: Values) -> Args | None:
            stage = talk.stage
            pool = stage.members[
                stage.graph.prominent & (~talk.discourse.singled if source is None else values[source])
            ]
            found = [fact for at in pool for fact in stage.profiles[at].categories if not among or fact in among]
            return (talk.pick(found),) if found else None

        return choose

    def _value(self, slot: Slot) -> Choose:
        source, vocabulary = self._input(slot), self.vocabulary
        named = [(name, vocabulary.bit[name]) for name in slot.among]
        noun_bit = vocabulary.bit[self.domain.noun]
        one = source in self.plan.ones
        idle = self._idle(source, asked=True) if one and source is not None else None
        in_order = self.plan.nodes[slot.step].op == "Choose"
        # Of one object it is as often false as true; of a set it mostly fits some member.
        true = 0.5 if one else 0.85

        def choose(talk: Conversation, values: Values) -> Args | None:
            stage, random = talk.stage, talk.random
            pool = stage.members[stage.graph.objects if source is None else stage.graph.objects & values[source]]
            if not pool:
                return None
            index = talk.pick(pool)
            profile, avoided = stage.profiles[index], talk.asked | talk.spoken & (-1 if not one else ~noun_bit)
            if idle:
                avoided |= idle(talk, index)
            options = [
                pair for pair in named or profile.general if not pair[1] & avoided and stage.value(index, pair[0])
            ]
            if not options:
                return None
            name, bit = talk.pick(options)
            talk.asked |= bit
            if in_order and name in stage.graph.trust.derived:
                return (self.domain.facts[name][0],)  # nobody says "bottom or top"
            talk.breadth *= 2
            if random() < true:
                fact = stage.value(index, name)
                return (fact,) if fact and self.domain.is_specific(fact) else None
            rivals = stage.rivals[index, name]
            return (rivals[int(random() * len(rivals))],) if rivals else None

        return choose

    def _idle(self, step: int, *, asked: bool) -> Callable[[Conversation, int], int]:
        """The attributes of a step's object that would make a question pointless, if it is `asked` about or compared.

        They are those already known, and those that would be the same whichever object the words meant.
        """
        bits = self.vocabulary.bits
        if step in self.plan.includes:

            def of_known(talk: Conversation, index: int) -> int:
                alike = talk.stage.shared_by[index, talk.references[step].fits] if talk.demand else 0
                return alike | talk.settled(index) if asked else alike

            return of_known
        sources = self.plan.stating[step] if asked else ()
        included = [source for source in sources if source in self.plan.includes]
        slots = [part for source in sources for part in self.program.parts[source] if isinstance(part, int)]

        def of_described(talk: Conversation, index: int) -> int:
            found = 0
            for source in included:
                found |= bits[talk.references[source].facts]
            for position in slots:
                found |= bits[talk.keys[position]]
            return found

        return of_described

    def _rival(self, slot: Slot) -> Choose:
        first = self._earlier(slot, "Value")[-1].position
        source = self._input(slot)
        one = source if source in self.plan.ones else None

        def choose(talk: Conversation, values: Values) -> Args | None:
            stage, (fact,) = talk.stage, talk.keys[first]
            name = stage.graph.trust.attribute[fact]
            if one is None:
                rivals = [other for other in stage.graph.holders(name) if other not in self.domain.may_be[fact]]
            else:
                index = (values[one] & stage.graph.objects).bit_length() - 1
                true = stage.value(index, name)
                rivals = stage.rivals[index, name] if true == fact else [true]
            if not rivals:
                return None
            rival = rivals[int(talk.random() * len(rivals))]
            return (rival,) if rival and self.domain.is_specific(rival) else None

        return choose

    def _attribute(self, slot: Slot) -> Choose:
        source, vocabulary = self._input(slot), self.vocabulary
        named = [(name, vocabulary.bit[name]) for name in slot.among]
        is_answer = slot.step == self.plan.last
        if source is None:
            return _any_of([(name,) for name in slot.among])
        idle = self._idle(source, asked=is_answer)

        def choose(talk: Conversation, values: Values) -> Args | None:
            stage = talk.stage
            index = (values[source] & stage.graph.objects).bit_length() - 1
            avoided = talk.asked | idle(talk, index) | (0 if is_answer else talk.spoken)
            if not (options := [pair for pair in named or stage.profiles[index].general if not pair[1] & avoided]):
                return None
            name, bit = talk.pick(options)
            talk.asked |= bit
            return (name,)

        return choose

    def _relation(self, slot: Slot) -> Choose:
        anchor, relations = self._input(slot), self.domain.relations
        assert anchor is not None
        inverse = "inverse" in self.program.parts[slot.step]
        allowed = [
            name
            for name, entry in relations.items()
            if entry.words and (name in slot.among if slot.among else entry.spatial == (slot.type == "Relation"))
        ]
        # "Left of it and left of the cube" makes one of the two idle.
        taken = [other.position for other in self._earlier(slot, "Relation", "Link")]
        if slot.type == "Relation":
            anything = _any_of([(name,) for name in allowed])
            if self.plan.nodes[self.plan.consumer(slot.step) or -1].op == "Count":
                anything = _certain_of(anchor, allowed)
            return _unlike(anything, taken) if taken else anything
        permitted = frozenset(allowed)

        def choose(talk: Conversation, values: Values) -> Args | None:
            links, anchors = talk.stage.graph.edges, values[anchor]
            found = [link[1] for link in links if anchors >> link[0 if inverse else 2] & 1 and link[1] in permitted]
            return (talk.pick(found),) if found else None

        return _unlike(choose, taken) if taken else choose

    def _direction(self, slot: Slot) -> Choose:
        relations = self.domain.relations
        names = slot.among or [name for name, entry in relations.items() if entry.superlative and entry.spatial]
        anything = _any_of([(name,) for name in names])
        # "The leftmost thing to its left" says one direction twice, and two leftmost things are one.
        return _unlike(anything, [other.position for other in self._earlier(slot, "Relation", "Direction")])


def _any_of(options: list[Args]) -> Choose:
    return lambda talk, values: talk.pick(options) if options else None


def _certain_of(anchor: int, relations: list[str]) -> Choose:
    """For a count of everything in a relation, where one borderline object would spoil the answer."""

    def choose(talk: Conversation, values: Values) -> Args | None:
        for _ in relations[:3]:
            name = talk.pick(relations)
            if talk.stage.clear_of[values[anchor], name]:
                return (name,)
        return None

    return choose


def _unlike(choose: Choose, taken: list[int]) -> Choose:
    def different(talk: Conversation, values: Values) -> Args | None:
        for _ in range(2):
            if (found := choose(talk, values)) not in [talk.keys[position] for position in taken]:
                return found
        return None

    return different
