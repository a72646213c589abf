"""Two ways to find a question: drawing compounds where they are plentiful, and sweeping them all where they are not."""

from collections import Counter
from math import inf, log
from operator import itemgetter

from vdgen.dialogs import decoys
from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.demands import Demand
from vdgen.dialogs.findings import Finding, Findings, Replacement
from vdgen.dialogs.judge import IDLE, UNWELCOME, Judge, Observer
from vdgen.dialogs.repertoire import Dish, Menu, Repertoire
from vdgen.dialogs.siblings import Siblings, Spoken
from vdgen.promises.reading import Reading

HOPELESS = 4
"""A compound that fails this often on a scene before it ever gives a question is seldom drawn there again."""
PROVEN = -1000
_BARREN = Findings()
"""Marks a compound whose search ran dry and found nothing."""


class Search:
    def __init__(
        self,
        repertoire: Repertoire,
        judge: Judge,
        decoy_rate: float,
        rejections: Counter[str],
        observer: Observer | None,
    ) -> None:
        self._repertoire = repertoire
        self._judge = judge
        self._decoy_rate = decoy_rate
        self._rejections = rejections
        self._observer = observer

    def draw(self, talk: Conversation, siblings: Siblings, menu: Menu, count: int) -> Spoken | None:
        failures, random = talk.stage.failures, talk.random
        for _ in range(count if menu.courses else 0):
            if hopeful(talk, dish := menu.draw(random)):
                reading, decoy = self._propose(talk, dish)
                if reading:
                    failures[dish] = PROVEN
                    if type(found := self._judge.accept(talk, dish, reading, siblings, decoy)) is Spoken:
                        return found
                    if self._observer:
                        self._observer.rejected(dish, str(found))
        return None

    def sweep(self, talk: Conversation, siblings: Siblings, menu: Menu) -> Spoken | None:
        """Searches each dish until it runs dry, and then tries what it gave earlier on this scene."""
        passes, least = self._repertoire.thoroughness.passes, 1 / self._repertoire.thoroughness.proposals
        by_scope = [talk.stage.findings[key] for key in talk.scopes()]
        for dish in self._order(talk, menu, by_scope):
            known = by_scope[dish.scope]
            if (findings := known.get(dish)) is None:
                findings = known[dish] = Findings()
            while findings.effort < passes:
                reading, decoy = self._propose(talk, dish)
                if reading:
                    question = (*talk.keys, *[reading.values[step] for step in dish.blueprint.denoting])
                    finding = findings.setdefault(question, Finding(talk.keys, reading.references, decoy))
                    if found := self._try(talk, siblings, dish, reading, finding):
                        return found
                findings.effort += max(least, 1 / talk.breadth) if talk.breadth > 1 else passes
            if not findings:
                known[dish] = _BARREN
            elif found := self._revisit(talk, siblings, dish, findings):
                return found
        return None

    def _order(self, talk: Conversation, menu: Menu, by_scope: list[dict[object, Findings]]) -> list[Dish]:
        """The heavier dishes tend to come first."""
        if (offered := talk.stage.offered.get(menu)) is None:
            offered = talk.stage.offered[menu] = self._offered(talk, menu)
        random = talk.random
        timed = [
            (-log(1 - random()) / weight, dish)
            for dish, weight in offered
            if by_scope[dish.scope].get(dish) is not _BARREN
        ]
        dishes = [dish for _, dish in sorted(timed, key=itemgetter(0))]
        if not self._repertoire.varies:
            return dishes
        if talk.demand:
            return [dish for dish in dishes if dish.blueprint.program.pattern not in talk.patterns]
        return sorted(dishes, key=lambda dish: dish.blueprint.program.pattern in talk.patterns)

    def _offered(self, talk: Conversation, menu: Menu) -> list[tuple[Dish, float]]:
        """A dish that seldom suits a partial graph is tried on few scenes."""
        if not self._repertoire.partial:
            return menu.weighed
        chances = talk.stage.chances
        if self._repertoire.varies and not talk.demand:  # what fills a gap may as well be of a rare kind
            return [(dish, 1 / dish.balancer.draw) for dish, _ in menu.weighed if chances[dish] < dish.chance]
        return [(dish, weight) for dish, weight in menu.weighed if chances[dish] < dish.chance * dish.balancer.draw]

    def _revisit(self, talk: Conversation, siblings: Siblings, dish: Dish, findings: Findings) -> Spoken | None:
        needed, alive, random = talk.demand >= Demand.NEEDED, talk.alive, talk.random
        left = [
            finding
            for finding in findings.values()
            if finding.witnesses & alive and not (needed and finding.idle)
            if talk.luck.setdefault(finding, random()) < (1 if self._observer else finding.rate)
        ]
        while left:
            finding = left.pop(int(random() * len(left)))
            reading = dish.blueprint.again(talk, finding)
            if reading and (found := self._try(talk, siblings, dish, reading, finding)):
                return found
        return None

    def _try(
        self, talk: Conversation, siblings: Siblings, dish: Dish, reading: Reading, finding: Finding
    ) -> Spoken | None:
        if talk.luck.setdefault(finding, talk.random()) == inf:
            return None
        outcome = self._judge.accept(talk, dish, reading, siblings, finding.decoy, finding=finding)
        finding.idle = outcome is IDLE
        if outcome not in UNWELCOME:
            talk.luck[finding] = inf
        if isinstance(outcome, Spoken):
            return outcome
        if self._observer:
            self._observer.rejected(dish, outcome)
        return None

    def _propose(self, talk: Conversation, dish: Dish) -> tuple[Reading | None, Replacement | None]:
        if isinstance(reading := dish.blueprint.propose(talk), str):
            if self._observer:
                self._observer.rejected(dish, reading)
            return None, None
        if dish.replaceable and talk.random() < self._decoy_rate:
            return decoys.swap_in(talk, dish.blueprint, reading, dish.replaceable, self._rejections)
        return reading, None


def hopeful(talk: Conversation, dish: Dish) -> bool:
    """Whether to propose a dish that was drawn. It counts as failed until it is marked as proven."""
    failures = talk.stage.failures
    failed = failures.get(dish, 0)
    if failed < HOPELESS or talk.random() * failed < 0.5:
        failures[dish] = failed + 1
        return True
    return False
