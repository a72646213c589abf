"""What can be said of each sort of object. It depends on labels alone, so scenes share it."""

from itertools import combinations
from typing import Literal

from vdgen.memo import Memo
from vdgen.programs.primitives import Args
from vdgen.programs.trust import Labels, Trust
from vdgen.scenes.scene import attribute_of, value_of

Purpose = Literal["count", "exist", "pick"]
# How often a kind of one, two or three facts is drawn. Narrow kinds would make most counts 0 or 1.
_LENGTHS: dict[Purpose, tuple[int, ...]] = {"count": (8, 1), "exist": (4, 2), "pick": (3, 1)}
MAX_FACTS = 5


class Vocabulary:
    """Attributes are tracked as bits, so that a question can cheaply avoid saying what it asks."""

    def __init__(self, trust: Trust) -> None:
        self.trust = trust
        self.domain = domain = trust.domain
        self.bit = {name: 1 << position for position, name in enumerate(domain.attributes)}
        self.general = tuple(
            name for name, entry in domain.attributes.items() if entry.general and entry.of == "object"
        )
        self.bits: Memo[Args, int] = Memo(self._bits)
        """The attributes of some args."""
        self.shape: Memo[Args, str] = Memo(lambda args: "+".join(map(attribute_of, args)))
        self.profiles: Memo[Labels, Profile] = Memo(lambda labels: Profile(self, labels))
        self.back_references: Memo[tuple[Args, str], list[Args]] = Memo(self._back_references)

    def profile_of(self, facts: Args) -> "Profile":
        return self.profiles[self.trust.labels[facts]]

    def _bits(self, args: Args) -> int:
        return sum({self.bit.get(attribute_of(arg), 0) for arg in args})

    def sayable(self, fact: str) -> bool:
        """Whether it can go in a noun phrase."""
        entry = self.domain.attributes[attribute_of(fact)]
        return (entry.descriptive or entry.of == "side") and not self.domain.has_flag(fact, "vague")

    def modifies(self, fact: str, noun: str) -> bool:
        """Whether it can go before this noun, which may be empty. Nobody says "an orange orange"."""
        if attribute_of(fact) == self.domain.noun or not self.sayable(fact):
            return False
        return not noun or all(value_of(fact) not in singular.split() for singular, _ in self.domain.nouns(noun))

    def ordered(self, facts: Args) -> Args:
        return tuple(sorted(facts, key=lambda fact: (self.bit[attribute_of(fact)], fact)))

    def nested(self, first: Args, second: Args) -> bool:
        """Whether one kind includes the other, so that joining or comparing them would be idle."""
        entails = self.domain.entails
        return any(
            all(any(fact in entails[narrow] for narrow in narrower) for fact in wider)
            for wider, narrower in ((first, second), (second, first))
        )

    def _back_references(self, known: tuple[Args, str]) -> list[Args]:
        """Ways to describe something by its stated facts and noun, shortest first."""
        facts, noun = known
        if not noun and not self.domain.file.bare_adjectives:
            return []
        adjectives = [fact for fact in facts if self.modifies(fact, noun)]
        return [
            self.ordered((*chosen, noun) if noun else chosen)
            for length in range(not noun, 4)
            for chosen in combinations(adjectives[:MAX_FACTS], length)
        ]


class Profile:
    def __init__(self, vocabulary: Vocabulary, labels: Labels) -> None:
        self._vocabulary = vocabulary
        domain = vocabulary.domain
        self.noun = labels.noun if labels.noun and vocabulary.sayable(labels.noun) else ""
        self.values = dict(reversed(labels.facts))
        """Its first label for each attribute."""
        self.general = [(name, vocabulary.bit[name]) for name in vocabulary.general if name in self.values]
        above = sorted(domain.entails[labels.noun]) if labels.noun else []
        self.categories = [fact for fact in above if fact != labels.noun and domain.has_flag(fact, "category")]
        flags = set(domain.values[self.noun].flags) if self.noun else {"vague"}
        self.askable = flags.isdisjoint(("vague", "part", "mass", "paired", "backdrop")) and (
            "reliable" in flags or "conspicuous" in flags or not vocabulary.trust.photo
        )
        """Whether to ask if there is one, or how many."""
        adjectives = [fact for _, fact in labels.facts if vocabulary.modifies(fact, self.noun)]
        if "mass" in flags:  # no "tiny rice"
            adjectives = [fact for fact in adjectives if attribute_of(fact) in vocabulary.general]
        self.descriptions = self._descriptions(adjectives[:MAX_FACTS])
        """Shortest first."""
        self.kinds: Memo[tuple[Purpose, int], list[Args]] = Memo(self._kinds)
        """For a purpose and the attributes to avoid, kinds that it belongs to, repeated by weight."""

    def _descriptions(self, adjectives: list[str]) -> list[Args]:
        vocabulary = self._vocabulary
        found = [
            vocabulary.ordered(chosen)
            for length in range(1, 5)
            for chosen in combinations([*adjectives, self.noun] if self.noun else adjectives, length)
            if self.noun in chosen or vocabulary.domain.file.bare_adjectives
        ]
        return [words for words in found if vocabulary.bits[words].bit_count() == len(words)]

    def _kinds(self, key: tuple[Purpose, int]) -> list[Args]:
        purpose, avoided = key
        vocabulary, weights = self._vocabulary, _LENGTHS[purpose]
        usable = [words for words in self.descriptions if len(words) <= len(weights)]
        found = [words for words in usable for _ in range(weights[len(words) - 1] * (1 + (self.noun in words)))]
        if not vocabulary.trust.photo:
            found += [(fact,) for fact in self.categories if not vocabulary.domain.has_flag(fact, "mass")] * 3
        return [words for words in found if not vocabulary.bits[words] & avoided]
