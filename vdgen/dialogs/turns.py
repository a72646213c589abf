"""Searches for a dialog's caption and for each next turn."""

from bisect import bisect
from collections import Counter

from vdgen.dialogs import decoys, recording
from vdgen.dialogs.conversation import ANY_FAR, Conversation
from vdgen.dialogs.judge import FILLER_STYLES, Judge, Observer
from vdgen.dialogs.repertoire import Repertoire
from vdgen.dialogs.siblings import Siblings, Spoken
from vdgen.language.lexicon import Lexicon
from vdgen.promises.reading import Reading
from vdgen.records.dialog import Caption

PATIENCE = 80
"""Proposals for one round before the dialog ends."""
REACH = 14
"""Proposals that go back past the previous round, before settling for any question."""
CHOOSY = 30
"""For this many proposals, a question that could be answered without the history is seldom kept."""
HOPELESS = 5
"""A compound that fails this often on a scene before it ever gives a question is seldom tried there again."""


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
        for _ in range(PATIENCE):
            if course is None:
                break
            dish = course.draw(talk.random())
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
                    text, spans = wording.render(keys)
                    steps = recording.steps_of(talk.world, reading)
                    talk.advance(reading, talk.stage.variants.test(reading, 0)[1])
                    return Caption(text, steps, recording.mentions_of(reading, steps, spans), blueprint.id, wording.id)
                reason = "no wording suits it"
            if self._observer:
                self._observer.rejected(dish, reason)
        return None

    def next(self, talk: Conversation, siblings: Siblings) -> Spoken | None:
        talk.reaching = bool(talk.offers & ANY_FAR)
        if talk.reaching and (found := self._twin(talk, siblings) or self._search(talk, siblings, REACH)):
            return found
        talk.reaching = False
        return self._twin(talk, siblings) or self._search(talk, siblings, PATIENCE)

    def _search(self, talk: Conversation, siblings: Siblings, patience: int) -> Spoken | None:
        courses, weights = self.repertoire.menus[talk.offers, talk.previous, talk.reaching]
        if not courses:
            return None
        observer, random, total, failures = self._observer, talk.random, weights[-1], talk.stage.failures
        talk.choosy, attempts = True, 0
        for _ in range(3 * patience):
            dish = courses[bisect(weights, random() * total)].draw(random())
            if (failed := failures.get(dish, 0)) >= HOPELESS and random() * failed > 1:
                continue
            outcome = reading = dish.blueprint.propose(talk)
            if type(reading) is Reading:
                failures[dish] = -PATIENCE
                decoy = None
                if dish.replaceable and random() < self._decoy_rate:
                    reading, decoy = decoys.swap_in(talk, dish.blueprint, reading, dish.replaceable, self._rejections)
                if type(found := self._judge.accept(talk, dish, reading, siblings, decoy)) is Spoken:
                    return found
                outcome = str(found)
            else:
                failures[dish] = failed + 1
            if observer:
                observer.rejected(dish, str(outcome))
            if (attempts := attempts + 1) == patience:
                break
            talk.choosy = attempts < CHOOSY
        return None

    def _twin(self, talk: Conversation, siblings: Siblings) -> Spoken | None:
        """A sibling's question for this round, if this history gives the same words another answer."""
        if talk.twinned or not talk.turns:
            return None
        talk.choosy = True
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
