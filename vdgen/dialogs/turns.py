"""Searches for a dialog's caption and for each next turn."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from math import log
from operator import itemgetter

from vdgen.dialogs import decoys, recording
from vdgen.dialogs.conversation import ANY_FAR, STRONG, Conversation
from vdgen.dialogs.judge import FILLER_STYLES, Judge, Observer
from vdgen.dialogs.repertoire import Dish, Menu, Repertoire
from vdgen.dialogs.siblings import Siblings, Spoken
from vdgen.language.lexicon import Lexicon
from vdgen.promises.reading import Reading
from vdgen.records.dialog import Caption

REACH = 14
"""Proposals that go back past the previous round, before settling for any question."""
PATIENCE = 16
"""Further proposals, drawn by weight. After them every compound is tried in turn, and then the dialog ends."""
SWEEPS = 3
SPENT = 2
HOPELESS = 4
"""A compound that fails this often on a scene before it ever gives a question is seldom tried there again."""
CAPTION_TRIES = 60
_PROVEN = -1000


class TurnFinder:
    def __init__(
        self,
        repertoire: Repertoire,
        lexicon: Lexicon,
        decoy_rate: float,
        rejections: Counter[str],
        observer: Observer | None,
    ) -> None:
        self.repertoire = repertoire
        self._judge = Judge(repertoire, lexicon, observer)
        self._decoy_rate = decoy_rate
        self._rejections = rejections
        self._observer = observer

    def caption(self, talk: Conversation) -> Caption | None:
        course = self.repertoire.captions[talk.offers]
        for dish in self._hopeful(talk, (course.draw(talk.random()) for _ in range(CAPTION_TRIES)) if course else ()):
            blueprint = dish.blueprint
            reading = blueprint.propose(talk)
            if isinstance(reading, str):
                reason = reading
            elif reading.answer in ("no", "0", "1") and reading.plan.final.yields != "concept":
                reason = "a caption states only what holds, and counts only two or more"
            elif not (reason := self._judge.unfit(talk, reading)):
                stated = reading.values[-1].fact if reading.plan.final.yields == "concept" else reading.answer
                keys = [*talk.keys, (stated,), int(talk.random() * FILLER_STYLES), talk.style]
                if wording := blueprint.wording(talk, reading, keys):
                    if self._observer:
                        self._observer.askable(dish, talk, reading)
                    talk.stage.failures[dish] = _PROVEN
                    text, spans = wording.render(keys)
                    steps = recording.steps_of(talk.world, reading)
                    talk.advance(reading, talk.stage.variants.test(reading, 0)[1])
                    return Caption(text, steps, recording.mentions_of(reading, steps, spans), blueprint.id, wording.id)
                reason = "no wording suits it"
            if self._observer:
                self._observer.rejected(dish, reason)
        return None

    def next(self, talk: Conversation, siblings: Siblings) -> Spoken | None:
        """First hold out for a question that leans hard on the history, then take any."""
        menus, random, scarce = self.repertoire.menus, talk.random, self.repertoire.scarce
        talk.choosy, talk.demanding = (
            True,
            bool(talk.offers & ANY_FAR) or (scarce and bool(talk.offers & STRONG or talk.previous)),
        )
        talk.reaching = talk.demanding and not scarce
        if talk.demanding:
            menu = menus[talk.offers, talk.previous, True]
            dishes = _shuffled(menu, random) if scarce else _drawn(menu, REACH, random)
            if found := self._twin(talk, siblings) or self._search(talk, siblings, dishes):
                return found
        talk.demanding = talk.reaching = False
        talk.choosy, menu = not scarce, menus[talk.offers, talk.previous, False]
        if found := self._twin(talk, siblings) or self._search(
            talk, siblings, _drawn(menu, PATIENCE * (not scarce), random)
        ):
            return found
        for _ in range(SWEEPS):
            if found := self._search(talk, siblings, self._unspent(talk, _shuffled(menu, random))):
                return found
            talk.choosy = False
        return None

    def _unspent(self, talk: Conversation, dishes: Iterable[Dish]) -> Iterator[Dish]:
        """What keeps failing in a dialog has nothing left to ask, until the dialog has a new object."""
        tries, objects = talk.tries, talk.discourse.singled
        for dish in dishes:
            key = dish, objects if dish.blueprint.plan.includes else 0
            if (tried := tries.get(key, 0)) < SPENT * (1 + 2 * len(dish.replaceable)):
                yield dish
                tries[key] = tried + 1  # reached only if it failed

    def _hopeful(self, talk: Conversation, dishes: Iterable[Dish]) -> Iterator[Dish]:
        failures = talk.stage.failures
        for dish in dishes:
            failed = failures.get(dish, 0)
            if failed < HOPELESS or talk.random() * failed < 0.5:
                failures[dish] = failed + 1
                yield dish

    def _search(self, talk: Conversation, siblings: Siblings, dishes: Iterable[Dish]) -> Spoken | None:
        for dish in self._hopeful(talk, dishes):
            outcome = reading = dish.blueprint.propose(talk)
            if type(reading) is Reading:
                talk.stage.failures[dish] = _PROVEN
                decoy = None
                if dish.replaceable and talk.random() < self._decoy_rate:
                    reading, decoy = decoys.swap_in(talk, dish.blueprint, reading, dish.replaceable, self._rejections)
                if type(found := self._judge.accept(talk, dish, reading, siblings, decoy)) is Spoken:
                    return found
                outcome = str(found)
            if self._observer:
                self._observer.rejected(dish, str(outcome))
        return None

    def _twin(self, talk: Conversation, siblings: Siblings) -> Spoken | None:
        """A sibling's question for this round, if this history gives the same words another answer."""
        if talk.twinned or not talk.turns:
            return None
        for sibling, keys, references in siblings.echoes(talk):
            blueprint, follows = sibling.dish.blueprint, sibling.dish.follows
            if blueprint.requires & ~talk.offers or (follows is not None and talk.previous not in follows):
                continue
            for name in blueprint.borrowed or ():
                keys[blueprint.program.slots[name].position] = talk.previous_keys[name]
            reading = blueprint.propose(talk, keys, references)
            if isinstance(reading, str) or reading.answer == sibling.turn.answer:
                continue
            if any(reading.values[step] & talk.discourse.singled for step in blueprint.introduces):
                continue
            found = self._judge.accept(talk, sibling.dish, reading, siblings, None, sibling)
            if not isinstance(found, str):
                talk.twinned = True
                return found
        return None


def _drawn(menu: Menu, count: int, random: Callable[[], float]) -> Iterator[Dish]:
    courses, weights = menu
    for _ in range(count if courses else 0):
        yield courses[bisect(weights, random() * weights[-1])].draw(random())


def _shuffled(menu: Menu, random: Callable[[], float]) -> list[Dish]:
    """Every dish once, the heavier ones tending to come first. One that seldom gives a question is often left out."""
    order, below = [], 0.0
    for course, above in zip(*menu, strict=True):
        scale, below = (above - below) / course.total, above
        for dish, weight in course.weighed:
            if (chance := random() / dish.balancer.draw) < 1:
                order.append((-log(1 - chance) / (weight * scale), dish))
    return [dish for _, dish in sorted(order, key=itemgetter(0))]
