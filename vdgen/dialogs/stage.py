"""One scene, made ready for all its dialogs."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache
from typing import Any

from vdgen.dialogs.findings import Findings
from vdgen.dialogs.plausible import FEW, Plausible
from vdgen.dialogs.vocabulary import Profile, Vocabulary
from vdgen.memo import Memo
from vdgen.programs.edits import Edit
from vdgen.programs.graph import Graph
from vdgen.programs.lanes import indices
from vdgen.programs.primitives import Args
from vdgen.programs.world import Actual
from vdgen.promises.visual import Variants
from vdgen.scenes.scene import Scene

PHANTOMS = 8
"""Objects that the scene lacks: questions may name them, and witnesses may add them."""
MAX_VARIED = 24
"""Witnesses change only this many objects, which bounds the work on a crowded scene."""


class Stage:
    def __init__(self, scene: Scene, vocabulary: Vocabulary, plausible: Plausible, random: Callable[[], float]) -> None:
        self.vocabulary = vocabulary
        self.plausible = plausible
        self.random = random
        self.graph = graph = Graph(scene, vocabulary.trust)
        self.world = Actual(graph)
        self.profiles = [vocabulary.profiles[labels] for labels in graph.labelled]
        self.askable = sum([1 << at for at, profile in enumerate(self.profiles) if profile.askable]) & ~graph.faint
        self.members: Memo[int, list[int]] = Memo(lambda bits: list(indices(bits)))
        self.unique: Memo[int, list[Args]] = Memo(self._unique)
        """For an object, descriptions that fit nothing else."""
        self.rivals: Memo[tuple[int, str], list[str]] = Memo(self._rivals)
        """For an object and an attribute, plausible values that it does not have."""
        self.describable = sum([1 << at for at in indices(graph.prominent) if self.unique[at]])
        self.openings = [
            (index, words, fits)
            for index in self.members[self.describable & ~graph.backdrop]
            for words, fits in self._lasting(index)
        ]
        """Ways to introduce an object so that a back-reference will fit others too, with all that it will fit."""
        self.dressed = [
            1 << subject | 1 << target
            for subject, _, target in (graph.edges if graph.domain.file.partial else ())
            if graph.domain.has_flag(graph.labelled[target].noun, "worn")
        ]
        """Each wearer with one thing worn."""
        self.failures: dict[object, int] = {}
        """How often each compound has failed on this scene; negative once it has given a question."""
        self.chances: Memo[object, float] = Memo(lambda _: random())
        """One draw for each compound, which settles whether this scene tries it."""
        self.offered: dict[object, list[tuple[Any, float]]] = {}
        """For each menu, the compounds that this scene's sweeps try, with their weights."""
        self.findings: defaultdict[Hashable, dict[object, Findings]] = defaultdict(dict)
        """By scope and compound."""
        self.shared_by: Memo[tuple[int, int], int] = Memo(self._shared_by)
        """For an object and all that its words fit, the attributes in which none of the others is known to differ."""
        self.setting: dict[int, list[tuple[int, int]]] = {}
        """For an object, each attribute with the lanes of the variants that change it."""
        self.clear_of: Memo[tuple[int, str], bool] = Memo(self._clear_of)
        """Whether every object is certainly in or out of a relation to an anchor."""

    def _unique(self, index: int) -> list[Args]:
        world, profile = self.world, self.profiles[index]
        alone, matching = world.alone, world.matching
        found: list[Args] = []
        longest = 4
        box = self.graph.boxes[index]
        shortest = 2 if box and box[2] * box[3] < self.graph.labelled[index].bare_from else 1
        for words in profile.descriptions:
            if len(words) > longest:
                break
            if len(words) >= shortest and matching[words] in alone:
                # One word more than is necessary, so that a description does not betray what else is there.
                longest = min(longest, max(len(words), 2))
                found += [words] * (3 if profile.noun in words else 1)
        if not found and shortest == 1 and profile.noun and self.graph.trust.derived:
            derived = self.graph.trust.derived
            sides = [fact for name, fact in self.graph.placements[index].items() if derived[name] == "side"]
            found = [
                words for side in sides if matching[words := self.vocabulary.ordered((profile.noun, side))] in alone
            ]
        # "An animal" leaves its name to be asked. "The furniture" is not one thing, and "a person" has no pronoun.
        domain = world.domain
        categories = [
            fact for fact in profile.categories if not domain.has_flag(fact, "mass") and domain.pronoun(fact) == "it"
        ]
        return found + [(fact,) for fact in categories if found and shortest == 1 and matching[fact,] in alone] * 6

    def _lasting(self, index: int) -> list[tuple[Args, int]]:
        found, noun = [], self.profiles[index].noun
        for words in dict.fromkeys(self.unique[index]):
            for back in self.vocabulary.back_references[words, noun if noun in words else ""][:2]:
                if (fits := self.world.matching[back] & self.graph.objects) & ~(1 << index):
                    found += [(words, fits)] * (6 if noun in words else 1)
        return found

    def value(self, index: int, attribute: str) -> str:
        """An object's value for an attribute, stated or derived; empty if it has none."""
        values = self.graph.placements[index] if attribute in self.graph.trust.derived else self.profiles[index].values
        return values.get(attribute, "")

    def _rivals(self, key: tuple[int, str]) -> list[str]:
        fact = self.value(*key)
        return self.plausible.rivals(self.graph, *key, fact, self.random) if fact else []

    def _shared_by(self, key: tuple[int, int]) -> int:
        index, fits = key
        if not (others := fits & self.graph.objects & ~(1 << index)):
            return 0
        values, lacking = self.profiles[index].values, self.world.lacking
        return sum([bit for name, bit in self.profiles[index].general if not others & lacking[values[name]]])

    def _clear_of(self, key: tuple[int, str]) -> bool:
        related = self.world.related[key[0], (key[1],)]
        return related == self.world.lanes.swap(related)

    @cached_property
    def phantoms(self) -> list[Args]:
        domain, random, world = self.graph.domain, self.random, self.world
        if not domain.file.partial:
            options = [domain.facts[name] for name in self.graph.labels if domain.attributes[name].of == "object"]
            drawn = [tuple([facts[int(random() * len(facts))] for facts in options]) for _ in range(PHANTOMS)]
            return [self.vocabulary.ordered(facts) for facts in drawn]
        nouns = dict.fromkeys([self.plausible.noun(random) for _ in range(PHANTOMS)])
        # A skier's skis are likely to be there even if nobody labelled them.
        likely = self.plausible.companions(self.graph) if self.graph.trust.photo else ()
        return [(noun,) for noun in nouns if noun and noun not in likely and not world.has[noun]]

    @cached_property
    def phantom_profiles(self) -> list[Profile]:
        return [self.vocabulary.profile_of(facts) for facts in self.phantoms]

    @cached_property
    def variants(self) -> Variants:
        """Simplest edits first, since a turn's witness is the first that serves."""
        graph = self.graph
        domain, spots = graph.domain, tuple(graph.domain.file.spots)
        varied = [*self.members[graph.referable], *self.members[self.askable & ~graph.referable]][:MAX_VARIED]
        edits: list[Edit] = []
        width = self.world.lanes.width
        for index in varied:
            for attribute in self.profiles[index].values:
                if domain.attributes[attribute].exclusive or len(domain.facts[attribute]) > FEW:
                    start = len(edits)
                    edits += _settings(index, tuple(self.rivals[index, attribute]))
                    lanes = (1 << len(edits) * width) - (1 << start * width)
                    self.setting.setdefault(index, []).append((self.vocabulary.bit[attribute], lanes))
        for fact in graph.scene.facts:
            if fact in domain.values:
                edits += [Edit("scene", 0, (other,)) for other in self.plausible.others[fact][:2]]
        edits += [Edit("remove", index) for index in varied]
        edits += self._rewirings(varied)
        # A second object like one that is there changes counts, and makes "another" true.
        copies = [self.vocabulary.ordered(tuple(self.profiles[index].values.values())) for index in varied]
        copies = [facts for facts, index in zip(copies, varied, strict=True) if self.askable >> index & 1]
        for turn, facts in enumerate([*self.phantoms, *copies]):
            near = [spots[at % len(spots)] for at in (turn, ~turn)] if spots else [""]
            edits += [Edit("add", graph.size, facts, spot) for spot in near]
        for index in varied:
            edits += _moves(index, spots)
        return Variants(self.world, edits or [Edit("keep")])

    def _rewirings(self, varied: list[int]) -> list[Edit]:
        if self.graph.trust.photo:
            return []  # in a photo, a missing edge proves nothing
        graph, edits = self.graph, []
        for subject, relation, target in graph.edges[:MAX_VARIED]:
            edits.append(Edit("unlink", subject, (), relation, target))
            for _ in range(2 if varied else 0):
                other = varied[int(self.random() * len(varied))]
                for start, end in ((other, target), (subject, other)):
                    if start != end and all(link[2] != end for link in graph.links[start]):
                        edits.append(Edit("link", start, (), relation, end))
        return edits


@lru_cache(maxsize=10_000)
def _settings(index: int, facts: Args) -> list[Edit]:
    return [Edit("set", index, (fact,)) for fact in facts]


@lru_cache(maxsize=1000)
def _moves(index: int, spots: tuple[str, ...]) -> list[Edit]:
    return [Edit("move", index, (), spot) for spot in spots]
