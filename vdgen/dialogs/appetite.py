"""Steers a dialog toward questions that lean on its history, by scaling each compound's weight to the moment."""

from typing import NamedTuple

from vdgen.dialogs import conversation as offer
from vdgen.dialogs.blueprint import Blueprint
from vdgen.dialogs.demands import Demand

PARTIAL_OFFERS = 2 * offer.STRONG - 1
_REACHES = (
    (offer.VALUE, offer.FAR_VALUE),
    (offer.NUMBER, offer.FAR_NUMBER),
    (offer.GROUP, offer.FAR_GROUP),
    (offer.MENTIONED, offer.FAR_MENTIONED),
)


class Traits(NamedTuple):
    """All that the steering looks at, so that compounds with the same traits are weighed together."""

    requires: int
    known: int
    objects: int
    introduces: bool
    leans: bool
    counts: bool
    yields: str
    hands_on: bool
    """Whether an ellipsis can follow it and turn to a new object."""
    follows: frozenset[str] | None
    """For an ellipsis, the compounds that it can follow."""

    @classmethod
    def of(cls, blueprint: Blueprint, follows: frozenset[str] | None, *, hands_on: bool) -> "Traits":
        plan = blueprint.plan
        shape = len(plan.mentioned), bool(blueprint.introduces), blueprint.leans, bool(plan.counted), plan.final.yields
        return cls(blueprint.requires, blueprint.known, *shape, hands_on, follows)


def appetite(traits: Traits, offers: int, demand: Demand, *, partial: bool) -> float:
    if partial:
        return _thrifty(traits, offers, demand)
    factor = 1.0
    if traits.introduces:
        factor = (4.0 if traits.requires & offer.NEW else 1.0) if offers & offer.ROOM else 0.3
    if traits.counts and offers & offer.NUMBER and not offers & offer.FAR_NUMBER:
        factor *= 0.25  # a second number would make "that number" unclear
    return factor * (_reaching(traits, offers) if demand is Demand.FAR else _preparing(traits, offers))


def _reaching(traits: Traits, offers: int) -> float:
    said = any(traits.requires & needed and offers & far for needed, far in _REACHES)
    if not said and not (traits.known and offers & offer.FAR):
        return 0.0
    if traits.follows:
        return 20.0
    if traits.known > 1:
        return 6.0 if offers & offer.PRONOUN else 1.5
    if traits.known and traits.leans:
        return 5.0 if offers & offer.STRONG else 0.2
    return 0.4 if said else 0.6


def _preparing(traits: Traits, offers: int) -> float:
    """Favours questions that leave the next rounds something to go back to."""
    factor = 0.25 if traits.yields == "bool" else 1.0
    if traits.requires & offer.MENTIONED:
        return factor * 0.05
    if traits.known > 1:  # naming two objects brings both up to date, and leaves no "it"
        return factor * (0.1 if offers & offer.STRONG else 0.02)
    if traits.follows:
        return factor * 1.5
    if traits.leans and not traits.known and offers & offer.LASTING:
        return factor * 3.0  # a round away from the objects
    if traits.leans:  # a value or number that was just said is worth more a round later
        return factor * (0.15 if traits.requires & (offer.VALUE | offer.NUMBER) else 0.7)
    if traits.known and offers & offer.STRONG:
        return factor * (1.0 if traits.yields != "concept" else 2.0 if offers & offer.LASTING else 5.0)
    # It will not need the history, so it should at least leave an "it" behind.
    return factor * (0.15 if traits.objects == 1 else 0.03)


def _thrifty(traits: Traits, offers: int, demand: Demand) -> float:
    """Asks all it can of "it" before moving on, yes or no first, since "no" leaves the question open."""
    introduces_one = traits.introduces and traits.objects == 1
    if demand is Demand.ANY:
        return 10.0 if introduces_one else 0.2 if traits.objects else 0.5
    if demand is Demand.USEFUL:
        if traits.objects == 1:
            return 3.0 if introduces_one else 0.0 if offers & offer.PRONOUN else 1.0
        return 0.0 if traits.objects or traits.leans else 0.5
    stays = traits.objects == 1 and not traits.introduces and not traits.follows
    if stays != (demand is Demand.STAYING) or not (traits.leans or (traits.known and offers & offer.STRONG)):
        return 0.0
    if traits.follows or traits.requires & (offer.VALUE | offer.NUMBER):
        return 100.0  # its moment will pass
    return (1.5 if traits.yields == "bool" else 1.0) * (0.03 if traits.hands_on else 1.0)
