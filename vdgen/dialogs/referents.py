"""Fills the slots that refer back, from what the dialog offers."""

from collections.abc import Callable

from vdgen.dialogs.conversation import STRONG, Conversation
from vdgen.dialogs.demands import Demand
from vdgen.dialogs.vocabulary import Vocabulary
from vdgen.language.slots import Slot
from vdgen.promises import clarity
from vdgen.promises.reading import Reference

Refer = Callable[[Conversation], Reference | None]


def referrer(slot: Slot, vocabulary: Vocabulary, *, paired: bool, pronoun: bool, description: bool) -> Refer:
    """`pronoun` and `description` say which forms the compound's wordings allow for a Known slot.

    `paired` says that another Known slot follows it.
    """
    if slot.type == "Known":
        return _known(slot, vocabulary, paired, pronoun, description)
    if slot.type == "SaidValue":
        return _said_value(slot, vocabulary)
    simple: dict[str, Refer] = {
        "Other": _other,
        "Group": _group,
        "Mentioned": lambda talk: talk.mentioned,
        "SaidNumber": lambda talk: talk.discourse.number,
    }
    return simple[slot.type]


def _known(slot: Slot, vocabulary: Vocabulary, paired: bool, pronoun: bool, description: bool) -> Refer:
    bits, among, domain = vocabulary.bits, slot.among, vocabulary.domain

    def refer(talk: Conversation) -> Reference | None:
        focus, random = talk.pronoun if pronoun else None, talk.random
        if among:
            known = talk.known
        elif paired:  # the far object is left for the slot that follows
            known = talk.strong or talk.known
        else:
            known = talk.far or talk.strong or ([] if focus and talk.offers & STRONG else talk.known)
        if paired or (
            Demand.NEEDED <= talk.demand < Demand.FAR and (not talk.strong or (focus and focus.key[0] == "it"))
        ):
            stay = 1.0
        else:
            stay = 0.0 if talk.demand is Demand.FAR and talk.far else talk.stay
        if focus and stay < 1:
            talk.breadth *= 1 + (len(known) > 1)
        if focus and (not known or not description or random() < stay):
            found = focus
        elif not known or not description:
            return None
        else:
            found = talk.pick(known)
            if found.value & talk.used:
                for known in (talk.far, talk.strong, talk.known):
                    if known := [other for other in known if not other.value & talk.used]:
                        break
                else:
                    return None
                found = talk.pick(known)
            if focus and found.value == focus.value:
                found = focus
        said = bits[found.words]
        if said & talk.asked or found.value & talk.used:
            return None
        if among and not domain.is_a(talk.discourse.entities[found.value].noun, among):
            return None
        talk.spoken |= said
        talk.used |= found.value
        return found

    return refer


def _said_value(slot: Slot, vocabulary: Vocabulary) -> Refer:
    allowed = {name: vocabulary.bit[name] for name in slot.among or vocabulary.general}

    def refer(talk: Conversation) -> Reference | None:
        found = talk.pick(talk.said)
        bit = allowed.get(found.key[0], 0)
        if not bit or bit & (talk.asked | talk.spoken):
            return None
        talk.asked |= bit
        return found

    return refer


def _other(talk: Conversation) -> Reference | None:
    entities = list(talk.discourse.entities.values())
    entity = talk.pick(entities)
    if entity.value & talk.used:
        return None
    talk.used |= entity.value
    return clarity.left_out(talk.discourse, entity)


def _group(talk: Conversation) -> Reference | None:
    found = talk.pick(talk.groups)
    stated = talk.stage.vocabulary.bits[found.facts]
    if stated & talk.asked:
        return None
    talk.asked |= stated  # all its members are alike in these, so nothing else may use them
    return found
