"""Searches for a dialog's caption and for each next turn."""

from collections import Counter
from collections.abc import Iterable, Iterator

from vdgen.dialogs import decoys, recording
from vdgen.dialogs.conversation import ANY_FAR, Conversation
from vdgen.dialogs.demands import Demand
from vdgen.dialogs.judge import FILLER_STYLES, Judge, Observer, leaves_a_lead
from vdgen.dialogs.repertoire import Dish, Repertoire
from vdgen.dialogs.siblings import Siblings, Spoken
from vdgen.language.lexicon import Lexicon
from vdgen.promises.reading import Reading
from vdgen.records.dialog import Caption

HOPELESS = 4
"""A compound that fails this often on a scene before it ever gives a question is seldom tried there again."""
KEEP_REPEAT = 0.1
KEEP_DULL_CAPTION = 0.3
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
        self._partial = lexicon.domain.file.partial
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
            elif self._partial and not leaves_a_lead(talk, reading) and talk.random() > KEEP_DULL_CAPTION:
                reason = "it leaves the first question nothing that needs the history"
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
        tried, repertoire = None, self.repertoire
        for demand, draws in repertoire.phases:
            if demand is Demand.FAR and not talk.offers & ANY_FAR:
                continue
            talk.demand = demand
            menu = repertoire.menus[talk.offers & repertoire.noticed, talk.previous, demand]
            if (demand is Demand.FAR or tried in (None, Demand.FAR)) and (found := self._twin(talk, siblings)):
                return found
            tried = demand
            dishes = menu.drawn(draws, talk.random) if draws else self._unspent(talk, menu.swept(talk.random()))
            if found := self._search(talk, siblings, dishes):
                return found
        return None

    def _unspent(self, talk: Conversation, dishes: Iterable[Dish]) -> Iterator[Dish]:
        """What keeps failing in a dialog has nothing left to ask, until the dialog turns to another object."""
        focus = talk.discourse.singled, talk.pronoun and talk.pronoun.value, talk.demand >= Demand.NEEDED
        about_focus, otherwise = talk.tries.setdefault(focus, {}), talk.tries.setdefault(None, {})
        for dish in dishes:
            tries = about_focus if dish.refers_back else otherwise
            if (tried := tries.get(dish, 0)) < dish.stamina:
                yield dish
                tries[dish] = tried + 1  # reached only if it failed

    def _hopeful(self, talk: Conversation, dishes: Iterable[Dish]) -> Iterator[Dish]:
        failures, used = talk.stage.failures, talk.patterns if talk.demand else None
        for dish in dishes:
            if used and talk.random() > KEEP_REPEAT ** used[dish.blueprint.program.pattern]:
                continue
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
