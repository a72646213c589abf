"""Replaces an object in a proposed question by a plausible other one, under the paper's six sanity rules."""

from collections import Counter
from dataclasses import dataclass

from vdgen.dialogs.blueprint import Blueprint
from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.demands import Demand
from vdgen.dialogs.findings import Replacement
from vdgen.language.slots import Slot
from vdgen.programs.primitives import Args
from vdgen.promises.reading import Reading, Reference
from vdgen.scenes.scene import attribute_of


@dataclass(slots=True)
class Swap:
    """A proposed question, and the words that would replace one of its slots."""

    talk: Conversation
    reading: Reading
    slot: Slot
    original: Args
    words: Args

    @property
    def objects(self) -> int:
        return self.talk.world.matching[self.words]

    @property
    def absent(self) -> bool:
        return not self.objects

    @property
    def noun(self) -> str:
        return next((fact for fact in self.words if attribute_of(fact) == self.talk.world.domain.noun), "")

    @property
    def presupposed(self) -> bool:
        """Whether the question takes it for granted that there is such a thing."""
        plan = self.reading.plan
        step: int | None = self.slot.step
        while step is not None and step not in plan.ones and plan.nodes[step].op not in ("Filter", "Exclude"):
            step = plan.consumer(step)
        return step is not None

    @property
    def relations(self) -> list[tuple[int, bool]]:
        """The Relate steps that bear on it, each with whether it is the anchor."""
        nodes, step = self.reading.plan.nodes, self.slot.step
        found = [(given, False) for given in nodes[step].inputs if nodes[given].op == "Relate"]
        return found + [(at, True) for at, node in enumerate(nodes) if node.op == "Relate" and step in node.inputs]

    @property
    def references(self) -> dict[int, Reference | None]:
        """The question's back-references. A pronoun that an absent decoy could capture becomes a description."""
        return {
            step: self.talk.described.get(reference.value)
            if self.absent and reference.sort == "object" and reference.form == "pronoun"
            else reference
            for step, reference in self.reading.references.items()
        }


def check_existence(swap: Swap) -> bool:
    """It is certainly there, or certainly not; an absent one only where nothing is presupposed about it."""
    if swap.slot.type == "New":
        return swap.objects in swap.talk.world.alone
    return bool(swap.objects & swap.talk.world.lanes.low) or (swap.absent and not swap.presupposed)


def check_dependencies(swap: Swap) -> bool:
    """Every back-reference can still be said, and a new description does not take over a known object."""
    references = swap.references.values()
    if swap.slot.type == "New":
        captured = any(
            other and other.sort == "object" and other.words and other.fits & swap.objects for other in references
        )
        return not captured and not swap.objects & swap.talk.discourse.singled
    return None not in references


def check_relation_q(swap: Swap) -> bool:
    """It can stand in the question's relations, and does where the question says so."""
    world, reading = swap.talk.world, swap.reading
    for step, is_anchor in swap.relations:
        name, *inverse = reading.args[step]
        entry = world.domain.relations[name]
        allowed = entry.objects if is_anchor != bool(inverse) else entry.subjects
        if allowed and not world.domain.is_a(swap.noun, allowed):
            return False
        if not is_anchor:
            related = swap.objects & reading.values[step] & world.seen
            if related != world.lanes.swap(related) or (swap.presupposed and not related):
                return False
    return True


def check_attributes_q(swap: Swap) -> bool:
    """Its words suit its noun, and do not say what the question asks or compares."""
    talk, reading = swap.talk, swap.reading
    domain, bits = talk.world.domain, talk.stage.vocabulary.bits
    asked = [
        arg for node, args in zip(reading.plan.nodes, reading.args, strict=True) if node.op != "Find" for arg in args
    ]
    asked += [reference.key[0] for reference in reading.references.values() if reference.sort == "value"]
    if reading.plan.subject is not None and reading.plan.final.op == "Exist":
        asked += reading.args[reading.plan.final.inputs[0]]
    if bits[swap.words] & bits[tuple(asked)]:
        return False
    for fact in swap.words:
        attribute = attribute_of(fact)
        only = domain.attributes[attribute].applies_to
        usual = talk.stage.plausible.usual.get(f"{attribute} of {swap.noun}")
        if only and not domain.is_a(swap.noun, only):
            return False
        if fact != swap.noun and not talk.stage.vocabulary.modifies(fact, swap.noun):
            return False
        # Among everyday nouns, most adjectives suit few: there are no round cows.
        unproven = domain.file.partial and not only and attribute != domain.noun
        if swap.absent and (usual or unproven) and fact not in (usual or ()):
            return False
    return True


def check_relation_d(swap: Swap) -> bool:
    """No earlier round has ruled out such a thing in that relation to that anchor."""
    reading = swap.reading
    asked = [(reading.args[step], reading.values[step]) for step, is_anchor in swap.relations if not is_anchor]
    return not any(relation in asked and set(facts) <= set(swap.words) for relation, facts in _ruled_out(swap.talk))


def check_attributes_d(swap: Swap) -> bool:
    """No earlier round has ruled out such a thing altogether."""
    return not any(relation is None and set(facts) <= set(swap.words) for relation, facts in _ruled_out(swap.talk))


def _ruled_out(talk: Conversation) -> list[tuple[tuple[Args, int] | None, Args]]:
    """For each earlier "no" or "0" about a plain kind or relation: the relation, if any, and the kind."""
    found: list[tuple[tuple[Args, int] | None, Args]] = []
    for earlier in talk.readings:
        nodes = earlier.plan.nodes
        if earlier.answer in ("no", "0") and nodes[-1].op in ("Exist", "Count"):
            step = nodes[-1].inputs[0]
            facts: Args = ()
            if nodes[step].op == "Find" and len(nodes[step].inputs) <= 1:
                facts = earlier.args[step]
                if not nodes[step].inputs:
                    found.append((None, facts))
                    continue
                step = nodes[step].inputs[0]
            if nodes[step].op == "Relate":
                found.append(((earlier.args[step], earlier.values[step]), facts))
    return found


RULES = (
    check_existence,
    check_dependencies,
    check_relation_q,
    check_attributes_q,
    check_relation_d,
    check_attributes_d,
)


def replaceable(blueprint: Blueprint) -> list[Slot]:
    """The slots that name an object in the question's own words."""
    spoken = [slot for slot in blueprint.slots if slot.name not in (blueprint.borrowed or ())]
    nodes = blueprint.plan.nodes
    # The kind in "other cubes" is that of an object already known.
    free = [slot for slot in spoken if nodes[blueprint.plan.consumer(slot.step) or -1].op != "Exclude"]
    return [slot for slot in free if slot.type in ("Kind", "New") and not slot.among]


def replacement(talk: Conversation, slot: Slot, original: Args) -> Args:
    """Another object's description, or the same kind with its last word changed."""
    stage, random = talk.stage, talk.random
    if slot.type == "New":
        options = stage.unique[talk.fresh[int(random() * len(talk.fresh))]]
        return options[int(random() * len(options))]
    name = stage.graph.trust.attribute[original[-1]]
    if talk.demand is Demand.STAYING or random() < 0.6:  # an absent one would leave the history nothing to decide
        profiles = [stage.profiles[at] for at in stage.members[stage.askable & ~talk.used]]
    else:
        profiles = stage.phantom_profiles
    others = [profile.values[name] for profile in profiles if name in profile.values]
    return (*original[:-1], others[int(random() * len(others))]) if others else original


def swap_in(
    talk: Conversation, blueprint: Blueprint, reading: Reading, slots: list[Slot], rejections: Counter[str]
) -> tuple[Reading, Replacement | None]:
    """The question with a decoy, worked out afresh, or else as it was. `talk.keys` follows the result."""
    keys, slot = talk.keys, slots[int(talk.random() * len(slots))]
    original = keys[slot.position]
    swap = Swap(talk, reading, slot, original, replacement(talk, slot, original))
    confusable = slot.type == "Kind" and swap.words[-1] in talk.world.domain.may_be[original[-1]]
    itself = slot.type == "New" and swap.objects & reading.values[slot.step]
    if confusable or itself or swap.words in keys:
        return reading, None
    kinds = [keys[other.position] for other in blueprint.slots if other.type == slot.type == "Kind" and other != slot]
    if any(talk.stage.vocabulary.nested(swap.words, kind) for kind in kinds):
        return reading, None
    for rule in RULES:
        if not rule(swap):
            rejections[rule.__name__] += 1
            return reading, None
    references = {step: reference for step, reference in swap.references.items() if reference}
    changed = blueprint.propose(talk, [*keys[: slot.position], swap.words, *keys[slot.position + 1 :]], references)
    if isinstance(changed, str):
        talk.keys = keys
        return reading, None
    return changed, Replacement(original, swap.words, swap.absent)
