"""The compounds, wordings and limits that the settings give one split."""

from array import array
from bisect import bisect
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import accumulate, pairwise
from math import inf, isfinite, prod

from msgspec import Struct

from vdgen.dialogs.appetite import PARTIAL_OFFERS, Traits, appetite
from vdgen.dialogs.balance import BalanceTable
from vdgen.dialogs.balance_keys import Balancer
from vdgen.dialogs.blueprint import Blueprint
from vdgen.dialogs.decoys import replaceable
from vdgen.dialogs.demands import Demand, thoroughness
from vdgen.dialogs.findings import Scope
from vdgen.dialogs.vocabulary import Vocabulary
from vdgen.errors import VdgenError, suggest
from vdgen.language.packs import Compound, Packs
from vdgen.language.slots import Slot
from vdgen.language.wording import Wording
from vdgen.memo import Memo
from vdgen.programs.hold_out import HoldOut
from vdgen.records.settings import Settings, SplitSettings

RARE_WEIGHT = 0.1
ELLIPSIS_WEIGHT = 3.0
"""Shared among a compound's ellipses, in the rounds where they can be asked."""


class Dish(Struct, frozen=True, eq=False, gc=False):
    blueprint: Blueprint
    balancer: Balancer
    replaceable: list[Slot]
    follows: frozenset[str] | None
    """For an ellipsis, the compounds that it can follow."""
    scope: Scope
    chance: float
    """That of being tried at all on a partial graph, whose sweeps would else ask even the lightest."""


class Course:
    """Some dishes and their cumulative weights."""

    def __init__(self, weighed: list[tuple[Dish, float]]) -> None:
        self.weighed = weighed
        self.dishes = [dish for dish, _ in weighed]
        self.weights = list(accumulate(weight for _, weight in weighed))
        self.total = self.weights[-1]

    def draw(self, chance: float) -> Dish:
        return self.dishes[bisect(self.weights, chance * self.total)]


class Menu:
    """What can be proposed at one moment."""

    def __init__(self, weighed: list[tuple[Course, float]]) -> None:
        self.courses = [course for course, _ in weighed]
        self._weights = array("d", accumulate([weight for _, weight in weighed]))

    def draw(self, random: Callable[[], float]) -> Dish:
        weights = self._weights
        return self.courses[bisect(weights, random() * weights[-1])].draw(random())

    @cached_property
    def weighed(self) -> list[tuple[Dish, float]]:
        return [
            (dish, weight * (above - below) / course.total)
            for course, (below, above) in zip(self.courses, pairwise([0.0, *self._weights]), strict=True)
            for dish, weight in course.weighed
        ]


class Repertoire:
    def __init__(self, packs: Packs, vocabulary: Vocabulary, table: BalanceTable, settings: Settings, split: str):
        own = settings.for_split(split)
        self.rounds, self.min_rounds = own.rounds, own.min_rounds
        self.min_distance, self.max_distance = own.min_distance, own.max_distance or inf
        self.limits_distance = bool(own.min_distance or own.max_distance)
        self.hold_outs = [HoldOut(text, packs.domain) for text in own.hold_out]
        self.partial, self.photo = packs.domain.file.partial, vocabulary.trust.photo
        self.varies = vocabulary.trust.closed
        """Whether a dialog avoids repeating a pattern, as a few that always succeed would take over."""
        self.thoroughness = thoroughness(vocabulary.trust)
        self.noticed = PARTIAL_OFFERS if self.partial else -1
        """The offers that make a difference to the menu."""
        self.lenders: set[str] = set()
        """The compounds that some ellipsis can follow."""
        captions: list[tuple[Dish, float]] = []
        questions: dict[Traits, list[tuple[Dish, float]]] = {}
        handing_on = {
            name for other in packs.compounds.values() if not other.program.plan.includes for name in other.follows
        }
        factors = read_weights(settings.weights)
        for compound in packs.compounds.values():
            factor = prod(value for selector, value in factors if compound.answers_to([selector]))
            for blueprint, weight in _blueprints(compound, own, vocabulary):
                follows = None if blueprint.borrowed is None else _lenders(blueprint, packs)
                balancer, scope = Balancer(blueprint, table), _scope(blueprint)
                chance = min(1.0, weight * factor / RARE_WEIGHT)
                dish = Dish(blueprint, balancer, replaceable(blueprint), follows, scope, chance)
                if weight := weight * factor * dish.balancer.draw:
                    self.lenders.update(follows or ())
                    traits = Traits.of(blueprint, follows, hands_on=self.partial and compound.id in handing_on)
                    course = captions if compound.caption else questions.setdefault(traits, [])
                    course.append((dish, weight))
        self._courses = {traits: Course(weighed) for traits, weighed in questions.items()}
        self.menus: Memo[tuple[int, str, Demand], Menu] = Memo(self._menu)
        """By what the dialog offers, the previous compound if an ellipsis can follow it, and the search's demand."""
        self.captions: Memo[int, Course | None] = Memo(lambda offers: _caption_course(captions, offers))

    def _menu(self, key: tuple[int, str, Demand]) -> Menu:
        offers, previous, demand = key
        weighed = [
            (course, factor * course.total)
            for traits, course in self._courses.items()
            if not traits.requires & ~offers and (traits.follows is None or previous in traits.follows)
            if (factor := appetite(traits, offers, demand, partial=self.partial))
        ]
        return Menu(weighed)


def _scope(blueprint: Blueprint) -> Scope:
    if blueprint.ellipsis or any(
        slot.type in ("SaidValue", "SaidNumber", "Group", "Other") for slot in blueprint.slots
    ):
        return Scope.ROUND
    return Scope.FOCUS if blueprint.plan.includes else Scope.SCENE


def _caption_course(captions: list[tuple[Dish, float]], offers: int) -> Course | None:
    possible = [(dish, weight) for dish, weight in captions if not dish.blueprint.requires & ~offers]
    return Course(possible) if possible else None


def _blueprints(compound: Compound, own: SplitSettings, vocabulary: Vocabulary) -> Iterable[tuple[Blueprint, float]]:
    if wordings := _selected(compound, compound.wordings, own):
        yield Blueprint(compound, wordings, None, vocabulary), compound.weight
    by_borrowed: dict[tuple[str, ...], list[Wording]] = {}
    for wording in _selected(compound, compound.ellipses, own):
        borrowed = tuple(name for name in compound.program.slots if name not in wording.spoken)
        by_borrowed.setdefault(borrowed, []).append(wording)
    for borrowed, wordings in by_borrowed.items():
        weight = ELLIPSIS_WEIGHT * min(1.0, 4 * compound.weight) / len(by_borrowed)
        yield Blueprint(compound, wordings, borrowed, vocabulary), weight


def _selected(compound: Compound, wordings: list[Wording], own: SplitSettings) -> list[Wording]:
    def among(wording: Wording, selectors: tuple[str, ...]) -> bool:
        return compound.answers_to(selectors) or any(fnmatchcase(wording.id, selector) for selector in selectors)

    if not own.only and not own.without:
        return wordings
    # `only` chooses questions; a dialog needs its caption whatever they are.
    chosen = [wording for wording in wordings if compound.caption or not own.only or among(wording, own.only)]
    return [wording for wording in chosen if not among(wording, own.without)]


def _lenders(blueprint: Blueprint, packs: Packs) -> frozenset[str]:
    """The compounds that have each slot that this ellipsis borrows."""
    compound = blueprint.compound
    wanted = {name: compound.program.slots[name].type for name in blueprint.borrowed or ()}
    return frozenset(
        name
        for name in (compound.id, *compound.follows)
        if wanted.items() <= {slot.name: slot.type for slot in packs.compounds[name].program.slots.values()}.items()
    )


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
    chosen = [*settings.only, *settings.without, *(name for own in settings.splits for name in own.only + own.without)]
    weighted = [selector for selector, _ in read_weights(settings.weights)]
    for selectors, known in ((chosen, names | templates), (weighted, names)):
        for selector in selectors:
            if not any(fnmatchcase(name, selector) for name in known):
                raise VdgenError(f"no compound, tag or template matches {selector!r}{suggest(selector, names)}")
