"""Values that an object does not have, but plausibly could: for wrong options, decoys and witnesses."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import accumulate

from vdgen.dialogs.vocabulary import Vocabulary
from vdgen.memo import Memo
from vdgen.programs.graph import Graph

FEW = 8
"""An attribute with this many values or fewer is tried with all of them."""
KEPT = 30
LIKELY = 0.15
"""The share of a noun's scenes that another must be in to count as its companion."""


def contexts(graph: Graph, index: int, attribute: str) -> list[str]:
    """Where to look up what usually stands in place of an object's value, most specific first."""
    domain, noun = graph.domain, graph.labelled[index].noun
    if attribute != domain.noun:
        return [f"{attribute} of {noun}", attribute]
    roles = [
        f"{'subject' if outward else 'object'} of {relation}"
        for relation, outward, _ in graph.links[index]
        if (entry := domain.relations.get(relation)) and (entry.one_subject or entry.one_object)
    ]
    above = sorted(domain.entails[noun], key=lambda fact: (-len(domain.entails[fact]), fact))[1:]
    return [*roles[:1], *(f"kind of {fact}" for fact in above[:2]), attribute]


def count_usual(graphs: Sequence[Graph]) -> dict[str, dict[str, int]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    together: dict[str, Counter[str]] = defaultdict(Counter)
    scenes_with: Counter[str] = Counter()
    total = len(graphs)
    for graph in graphs:
        domain = graph.domain
        for index, labelled in enumerate(graph.labelled):
            for attribute, fact in labelled.facts:
                if len(domain.facts[attribute]) > FEW and domain.is_specific(fact):
                    for context in contexts(graph, index, attribute):
                        counts[context][fact] += 1
        nouns = {labelled.noun for labelled in graph.labelled if labelled.noun} if domain.file.partial else set()
        scenes_with.update(nouns)
        for noun in nouns:
            together[noun].update(nouns - {noun})
    usual = {
        context: _commonest(found, KEPT if " " in context else 10 * KEPT)
        for context, found in counts.items()
        if len(found) > 1 and found.total() >= 20
    }
    for noun, scenes in scenes_with.items():
        # Companions are those far commoner beside this noun than elsewhere.
        likely = Counter({other: count for other, count in together[noun].items() if count >= max(3, LIKELY * scenes)})
        if likely := Counter(
            {other: count for other, count in likely.items() if count / scenes > 3 * scenes_with[other] / total}
        ):
            usual[f"beside {noun}"] = _commonest(likely, KEPT)
    return usual


def _commonest(counts: Counter[str], kept: int) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:kept])


class Plausible:
    def __init__(self, vocabulary: Vocabulary, usual: dict[str, dict[str, int]]) -> None:
        self.domain = domain = vocabulary.domain
        self.usual = usual
        self._vocabulary = vocabulary
        self._odds: Memo[tuple[tuple[str, ...], str], tuple[list[str], list[int]]] = Memo(self._odds_against)
        self.others: Memo[str, list[str]] = Memo(lambda fact: self._odds[(), fact][0])
        """All the values that nobody would confuse with this one."""
        seen = usual.get(domain.noun) or dict.fromkeys(domain.facts[domain.noun], 1)
        nouns = {fact: count for fact, count in sorted(seen.items()) if vocabulary.profile_of((fact,)).askable}
        self._nouns = list(nouns), list(accumulate(nouns.values()))

    def _odds_against(self, key: tuple[tuple[str, ...], str]) -> tuple[list[str], list[int]]:
        places, fact = key
        domain = self.domain
        everything = dict.fromkeys(domain.facts[self._vocabulary.trust.attribute[fact]], 1)
        for seen in (*(self.usual.get(place, {}) for place in places), everything):
            odds = {
                other: count
                for other, count in sorted(seen.items())
                if other not in domain.may_be[fact] and domain.is_specific(other) and not domain.has_flag(other, "part")
            }
            if odds:
                return list(odds), list(accumulate(odds.values()))
        return [], []

    def rivals(self, graph: Graph, index: int, attribute: str, fact: str, random: Callable[[], float]) -> list[str]:
        if len(self.domain.facts[attribute]) <= FEW:
            return self.others[fact]
        odds = self._odds[tuple(contexts(graph, index, attribute)), fact]
        return list(dict.fromkeys([_draw(odds, random) for _ in range(3)])) if odds[0] else []

    def companions(self, graph: Graph) -> set[str]:
        """The nouns that often come with something in this scene."""
        return {other for labelled in graph.labelled for other in self.usual.get(f"beside {labelled.noun}", ())}

    def noun(self, random: Callable[[], float]) -> str:
        """One that can be asked about, as common as it is in scenes."""
        return _draw(self._nouns, random) if self._nouns[0] else ""


def _draw(odds: tuple[list[str], list[int]], random: Callable[[], float]) -> str:
    return odds[0][bisect(odds[1], random() * odds[1][-1])]
