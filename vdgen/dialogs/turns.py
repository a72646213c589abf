"""Finds a dialog's caption, and each next turn."""

from collections import Counter

from vdgen.dialogs import recording
from vdgen.dialogs.conversation import ANY_FAR, Conversation
from vdgen.dialogs.demands import Demand
from vdgen.dialogs.judge import FILLER_STYLES, Judge, Observer, leaves_a_lead
from vdgen.dialogs.repertoire import Repertoire
from vdgen.dialogs.search import PROVEN, Search, hopeful
from vdgen.dialogs.siblings import Siblings, Spoken
from vdgen.language.lexicon import Lexicon
from vdgen.records.dialog import Caption

CAPTION_TRIES = 60
DULL_CAPTIONS = 4
"""This many are passed over for leaving the first question nothing that needs the history."""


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
        self._search = Search(repertoire, self._judge, decoy_rate, rejections, observer)
        self._observer = observer

    def caption(self, talk: Conversation) -> Caption | None:
        if not (course := self.repertoire.captions[talk.offers]):
            return None
        patience = DULL_CAPTIONS if self.repertoire.partial else 0
        for _ in range(CAPTION_TRIES):
            if not hopeful(talk, dish := course.draw(talk.random())):
                continue
            blueprint = dish.blueprint
            reading = blueprint.propose(talk)
            if isinstance(reading, str):
                reason = reading
            elif reading.answer in ("no", "0", "1") and reading.plan.final.yields != "concept":
                reason = "a caption states only what holds, and counts only two or more"
            elif patience and not leaves_a_lead(talk, reading):
                reason = "it leaves the first question nothing that needs the history"
                patience -= 1
                talk.stage.failures[dish] = PROVEN
            elif not (reason := self._judge.unfit(talk, reading)):
                stated = reading.values[-1].fact if reading.plan.final.yields == "concept" else reading.answer
                keys = [*talk.keys, (stated,), int(talk.random() * FILLER_STYLES), talk.style]
                if wording := blueprint.wording(talk, reading, keys):
                    if self._observer:
                        self._observer.askable(dish, talk, reading)
                    talk.stage.failures[dish] = PROVEN
                    text, spans = wording.render(keys)
                    steps = recording.steps_of(talk.world, reading)
                    talk.advance(reading, talk.stage.variants.test(reading, 0)[1])
                    return Caption(text, steps, recording.mentions_of(reading, steps, spans), blueprint.id, wording.id)
                reason = "no wording suits it"
            if self._observer:
                self._observer.rejected(dish, reason)
        return None

    def next(self, talk: Conversation, siblings: Siblings, *, choosy: bool) -> Spoken | None:
        """`choosy` takes no question that neither needs the history nor leads to one that does."""
        tried, repertoire, search = None, self.repertoire, self._search
        for demand, draws in repertoire.thoroughness.phases:
            if (demand is Demand.FAR and not talk.offers & ANY_FAR) or (choosy and not demand):
                continue
            talk.demand = demand
            menu = repertoire.menus[talk.offers & repertoire.noticed, talk.previous, demand]
            if (demand is Demand.FAR or tried in (None, Demand.FAR)) and (found := self._twin(talk, siblings)):
                return found
            tried = demand
            if demand < Demand.NEEDED and talk.pronoun:
                talk.spent |= talk.pronoun.value
            if found := search.draw(talk, siblings, menu, draws) if draws else search.sweep(talk, siblings, menu):
                return found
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
            reading = blueprint.repeat(talk, keys, references)
            if reading and reading.answer != sibling.turn.answer:
                found = self._judge.accept(talk, sibling.dish, reading, siblings, None, twin=sibling)
                if not isinstance(found, str):
                    talk.twinned = True
                    return found
        return None
