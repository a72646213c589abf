"""Whether an answer occurs with the question's subject somewhere in the dataset's scene graphs."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from vdgen.analysis.evaluation.programs import restrictions
from vdgen.memo import Memo
from vdgen.records.dialog import Step
from vdgen.scenes.domain_file import DERIVED
from vdgen.scenes.scene import Scene, attribute_of
from vdgen.storage.dataset import Dataset


class _Seen(NamedTuple):
    facts: set[tuple[str, str]]
    """A noun, or nothing for any subject, and a fact."""
    links: set[tuple[str, str, str]]
    most: Counter[str]
    """The most objects with a noun, or with any, in one scene."""


class Plausibility:
    def __init__(self, dataset: Dataset) -> None:
        self._dataset = dataset
        self._domain = domain = dataset.domain
        self._links = {name for name, entry in domain.relations.items() if not entry.spatial}
        self._entailed: Memo[tuple[str, ...], frozenset[str]] = Memo(
            lambda facts: frozenset().union(*(domain.entails.get(fact, ()) for fact in facts))
        )
        self._nouns: Memo[tuple[str, ...], list[str]] = Memo(
            lambda facts: [fact for fact in facts if attribute_of(fact) == domain.noun]
        )

    def holds(self, answer: str, answer_type: str, program: list[Step], scene: Scene) -> bool:
        """For a valid answer other than yes or no."""
        seen, last = self._seen, program[-1]
        about = restrictions(program, last.inputs[0]) if last.inputs else []
        said = self._nouns[tuple(fact for step in about if step.op == "Find" for fact in step.args)]
        if answer_type == "count":
            return all(int(answer) <= seen.most[noun] for noun in said or [""])
        fact = f"{answer_type}={answer}"
        if answer_type != self._domain.noun:
            return any((noun, fact) in seen.facts for noun in self._names(about[:1], scene) or [""])
        # A name's subject is what the question says of it: "What animal is the man riding?"
        if ("", fact) not in seen.facts or not self._domain.entails[fact].issuperset(said):
            return False
        for step in about:
            if step.op == "Relate" and step.args[0] in self._links:
                ends = [(anchor, step.args[0], fact) for anchor in self._names([program[step.inputs[0]]], scene)]
                if seen.links.isdisjoint(end if "inverse" in step.args[1:] else end[::-1] for end in ends):
                    return False
        return True

    def _names(self, steps: list[Step], scene: Scene) -> list[str]:
        ids = {name for step in steps for name in step.objects}
        return [noun for item in scene.objects if item.id in ids for noun in self._nouns[tuple(item.attributes)]]

    @cached_property
    def _seen(self) -> _Seen:
        seen = _Seen(set(), set(), Counter())
        domain = self._domain
        # These follow from the box, so any object may have them.
        places = [
            fact for name, facts in domain.facts.items() if domain.attributes[name].of in DERIVED for fact in facts
        ]
        kinds: set[tuple[str, ...]] = set()
        for scene in self._dataset.scenes():
            labels = {item.id: tuple(item.attributes) for item in scene.objects}
            for facts in {*labels.values(), tuple(scene.facts)} - kinds:
                subjects = ["", *self._nouns[facts]]
                seen.facts.update((noun, fact) for noun in subjects for fact in (*self._entailed[facts], *places))
            kinds.update(labels.values())
            nouns = {name: self._entailed[tuple(self._nouns[facts])] for name, facts in labels.items()}
            for noun, count in Counter(noun for own in nouns.values() for noun in ("", *own)).items():
                seen.most[noun] = max(seen.most[noun], count)
            for edge in scene.relations if self._links else ():
                if edge.relation in self._links:
                    for relation in (edge.relation, *domain.relations[edge.relation].implies):
                        seen.links.update((a, relation, b) for a in nouns[edge.subject] for b in nouns[edge.object])
        return seen
