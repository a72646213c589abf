"""The compounds, wordings and limits that the settings give one split."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from itertools import accumulate
from math import inf, isfinite
from typing import NamedTuple

from vdgen.dialogs.balance import BalanceTable
from vdgen.dialogs.balance_keys import Balancer
from vdgen.dialogs.blueprint import Blueprint
from vdgen.dialogs.decoys import replaceable
from vdgen.dialogs.vocabulary import Vocabulary
from vdgen.errors import VdgenError, suggest
from vdgen.language.packs import Compound, Packs
from vdgen.language.slots import Slot
from vdgen.language.wording import Wording
from vdgen.memo import Memo
from vdgen.programs.hold_out import HoldOut
from vdgen.records.settings import Settings, SplitSettings

ELLIPSIS_WEIGHT = 3.0
"""Shared among a compound's ellipses, in the rounds where they can be asked."""


class Dish(NamedTuple):
    blueprint: Blueprint
    balancer: Balancer
    replaceable: list[Slot]


Menu = tuple[list[Dish], list[float]]
"""What can be proposed, and its cumulative weights."""


class Repertoire:
    def __init__(self, packs: Packs, vocabulary: Vocabulary, table: BalanceTable, settings: Settings, split: str):
        own = settings.for_split(split)
        self.rounds, self.min_rounds = own.rounds, own.min_rounds
        self.min_distance, self.max_distance = own.min_distance, own.max_distance or inf
        self.limits_distance = bool(own.min_distance or own.max_distance)
        self.hold_outs = [HoldOut(text, packs.domain) for text in own.hold_out]
        self.dishes: dict[Blueprint, Dish] = {}
        self._weights: dict[Blueprint, float] = {}
        self._follows: dict[Blueprint, set[str]] = {}
        factors = read_weights(settings.weights)
        for compound in packs.compounds.values():
            factor = 1.0
            for selector, value in factors:
                factor *= value if compound.answers_to([selector]) else 1.0
            for blueprint, weight in self._blueprints(compound, own, vocabulary):
                dish = self.dishes[blueprint] = Dish(blueprint, Balancer(blueprint, table), replaceable(blueprint))
                self._weights[blueprint] = weight * factor * dish.balancer.draw
                if blueprint.borrowed is not None:
                    self._follows[blueprint] = _lenders(blueprint, packs)
        self.lenders = set().union(*self._follows.values())
        self.menus: Memo[tuple[int, str], Menu] = Memo(lambda key: self._menu(*key, caption=False))
        """By what the dialog offers, and the previous compound if an ellipsis can follow it."""
        self.captions: Memo[int, Menu] = Memo(lambda offers: self._menu(offers, "", caption=True))

    def _blueprints(
        self, compound: Compound, own: SplitSettings, vocabulary: Vocabulary
    ) -> Iterable[tuple[Blueprint, float]]:
        if wordings := _selected(compound, compound.wordings, own):
            yield Blueprint(compound, wordings, None, vocabulary), compound.weight
        by_borrowed: dict[tuple[str, ...], list[Wording]] = {}
        for wording in _selected(compound, compound.ellipses, own):
            borrowed = tuple(name for name in compound.program.slots if name not in wording.spoken)
            by_borrowed.setdefault(borrowed, []).append(wording)
        for borrowed, wordings in by_borrowed.items():
            weight = ELLIPSIS_WEIGHT * compound.weight / len(by_borrowed)
            yield Blueprint(compound, wordings, borrowed, vocabulary), weight

    def can_follow(self, blueprint: Blueprint, previous: str) -> bool:
        return blueprint.borrowed is None or previous in self._follows[blueprint]

    def _menu(self, offers: int, previous: str, *, caption: bool) -> Menu:
        dishes = [
            dish
            for blueprint, dish in self.dishes.items()
            if blueprint.compound.caption == caption
            and not blueprint.requires & ~offers
            and self._weights[blueprint]
            and self.can_follow(blueprint, previous)
        ]
        return dishes, list(accumulate(self._weights[dish.blueprint] for dish in dishes))


def _selected(compound: Compound, wordings: list[Wording], own: SplitSettings) -> list[Wording]:
    def among(wording: Wording, selectors: tuple[str, ...]) -> bool:
        return compound.answers_to(selectors) or any(fnmatchcase(wording.id, selector) for selector in selectors)

    if not own.only and not own.without:
        return wordings
    # `only` chooses questions; a dialog needs its caption whatever they are.
    chosen = [wording for wording in wordings if compound.caption or not own.only or among(wording, own.only)]
    return [wording for wording in chosen if not among(wording, own.without)]


def _lenders(blueprint: Blueprint, packs: Packs) -> set[str]:
    """The compounds that have each slot that this ellipsis borrows."""
    compound = blueprint.compound
    wanted = {name: compound.program.slots[name].type for name in blueprint.borrowed or ()}
    return {
        name
        for name in (compound.id, *compound.follows)
        if wanted.items() <= {slot.name: slot.type for slot in packs.compounds[name].program.slots.values()}.items()
    }


def read_weights(entries: Iterable[str]) -> list[tuple[str, float]]:
    weights = []
    for entry in entries:
        selector, _, number = entry.rpartition("=")
        try:
            value = float(number)
        except ValueError:
            value = -1.0
        if not selector or not isfinite(value) or not 0 <= value <= 1e6:
            raise VdgenError(
                f"the weight {entry!r} should be an id or tag and a number up to a million, as in compare=2"
            )
        weights.append((selector, value))
    return weights


def check_selectors(settings: Settings, packs: Packs) -> None:
    """A selector that matches nothing is a slip that would silently change a study."""
    compounds = packs.compounds.values()
    names = {name for compound in compounds for name in (compound.id, *compound.tags)}
    templates = {wording.id for wording in packs.origins}
    chosen = [selector for own in (settings, *settings.splits) for selector in (*own.only, *own.without)]
    weighted = [selector for selector, _ in read_weights(settings.weights)]
    for selectors, known in ((chosen, names | templates), (weighted, names)):
        for selector in selectors:
            if not any(fnmatchcase(name, selector) for name in known):
                raise VdgenError(f"no compound, tag or template matches {selector!r}{suggest(selector, names)}")
