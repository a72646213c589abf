"""Describes an object so that nothing else in the scene fits, without giving an answer away."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from vdgen.analysis.evaluation.programs import step
from vdgen.errors import VdgenError
from vdgen.language.lexicon import Lexicon
from vdgen.memo import Memo
from vdgen.programs.executor import Executor
from vdgen.records.dialog import Step
from vdgen.scenes.scene import Scene, attribute_of

Hidden = frozenset[str]
"""Attributes and relations that a description must not use."""
_MOST_ADJECTIVES = 3
_PLACES = ("side", "level")


class Describer:
    """Tries attributes, then an extreme, then a relation to another object. The executor proves each."""

    def __init__(self, scene: Scene, lexicon: Lexicon, executor: Executor) -> None:
        self._lexicon, self._domain, self._executor = lexicon, lexicon.domain, executor
        self._scene = scene
        self._labels = {item.id: item.attributes for item in scene.objects}
        self._plain: Memo[tuple[str, Hidden], tuple[str, ...] | None] = Memo(self._find_plain)
        self.describe: Memo[tuple[str, Hidden], str] = Memo(self._describe)
        """A definite noun phrase for an object's id; empty if there is none."""

    def _describe(self, key: tuple[str, Hidden]) -> str:
        if (plain := self._plain[key]) is not None:
            return f"the {self._words(plain)}"
        name, hidden = key
        choices = list(self._choices(name, hidden))
        relations = {relation: entry for relation, entry in self._domain.relations.items() if relation not in hidden}
        for facts in choices:
            for direction, entry in relations.items():
                if entry.superlative and self._is(name, [step("Find", args=facts), step("Extreme", [0], [direction])]):
                    return f"the {entry.superlative} {self._words(facts)}"
        for program, clause in self._landmarks(name, hidden):
            for facts in choices:
                if self._is(name, [*program, step("Find", [1], facts)], 0):
                    return f"the {self._words(facts)} (the one {clause})"  # a bare clause could attach elsewhere
        return ""

    def _find_plain(self, key: tuple[str, Hidden]) -> tuple[str, ...] | None:
        return next((facts for facts in self._choices(*key) if self._is(key[0], [step("Find", args=facts)])), None)

    def _choices(self, name: str, hidden: Hidden) -> Iterator[tuple[str, ...]]:
        """The object's noun with ever more of its adjectives, then with each place in the image."""
        domain = self._domain
        facts = [
            fact
            for fact in self._lexicon.ordered([fact for fact in self._labels[name] if fact in domain.values])
            if attribute_of(fact) not in hidden and domain.attributes[attribute_of(fact)].descriptive
        ]
        nouns = [fact for fact in facts if attribute_of(fact) == domain.noun]
        adjectives = [fact for fact in facts if fact not in nouns]
        # "On the left" follows from the box; the executor finds out which of these is true.
        places = [name for name, entry in domain.attributes.items() if entry.of in _PLACES and name not in hidden]
        if nouns or domain.file.bare_adjectives:
            for length in range(_MOST_ADJECTIVES + 1):
                yield from ((*chosen, *nouns[:1]) for chosen in combinations(adjectives, length))
            yield from ((fact, *nouns[:1]) for place in places for fact in domain.facts[place])

    def _landmarks(self, name: str, hidden: Hidden) -> Iterator[tuple[list[Step], str]]:
        """Programs whose sets hold the object, each with its words."""
        relations = self._domain.relations
        spatial = [relation for relation, entry in relations.items() if entry.spatial]
        ties = [(relation, other, False) for other in self._labels for relation in spatial]
        for edge in self._scene.relations:
            if name in (edge.subject, edge.object) and edge.relation not in spatial:
                ties.append((edge.relation, edge.subject if edge.object == name else edge.object, edge.object == name))
        for relation, other, inverse in ties:
            if other == name or relation in hidden or relation not in relations or not relations[relation].words:
                continue
            if (facts := self._plain[other, hidden]) is None:
                continue
            program = [step("Find", args=facts), step("Relate", [0], [relation, *["inverse"] * inverse])]
            if name in self._executor.run(program, [0], remember=False)[-1].objects:
                landmark, words = f"the {self._words(facts)}", relations[relation].words[0]
                yield program, f"that {landmark} is {words}" if inverse else f"{words} {landmark}"

    def _is(self, name: str, program: list[Step], *anchors: int) -> bool:
        try:
            return self._executor.run(program, [*anchors, len(program) - 1], remember=False)[-1].objects == (name,)
        except VdgenError:
            return False

    def _words(self, facts: Sequence[str]) -> str:
        return self._lexicon.noun_phrase(facts, 0)
