"""A checked domain file, with its ontology worked out."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from graphlib import CycleError, TopologicalSorter
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

import msgspec

from vdgen.errors import suggest
from vdgen.memo import Memo
from vdgen.scenes.domain_file import DERIVED, DomainFile, ValueEntry
from vdgen.scenes.scene import PLURAL, UNTYPED, attribute_of, value_of
from vdgen.scenes.yaml_file import Place, YamlFile

BUILT_IN = ("clevr", "gqa")
RESERVED = (UNTYPED, attribute_of(PLURAL), "bool", "count")


def regular_plural(noun: str) -> str:
    if noun.endswith(("s", "x", "z", "ch", "sh")):
        return noun + "es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + "s"


def noun_forms(written: str) -> tuple[str, str]:
    """The singular and plural of `cube` or `knife/knives`."""
    singular, _, plural = written.partition("/")
    return singular, plural or regular_plural(singular)


class Domain:
    """Everything is keyed on facts: `attribute=value` strings."""

    def __init__(self, source: YamlFile) -> None:
        self.source = source
        self.file = source.parse(DomainFile)
        self.name = self.file.name
        self.noun = self.file.noun
        self.attributes = self.file.attributes
        self.relations = self.file.relations
        self.facts = {name: [f"{name}={value}" for value in entry.values] for name, entry in self.attributes.items()}
        self.values = {
            f"{name}={value}": entry or ValueEntry()
            for name, attribute in self.attributes.items()
            for value, entry in attribute.values.items()
        }
        self._check()
        self.entails = self._close_hierarchy()
        """Each fact's ancestors, itself included."""
        self.may_be: Memo[str, frozenset[str]] = Memo(self.compatible)

    def __reduce__(self) -> tuple[object, ...]:
        return _parsed, (self.source,)

    def has_flag(self, fact: str, flag: str) -> bool:
        return fact in self.values and flag in self.values[fact].flags

    def is_specific(self, fact: str) -> bool:
        """Whether it can be an answer: "person", "animal" and "skier" always have a better one."""
        entry = self.values[fact]
        if not entry.flags:
            return entry.pronoun != "none"
        return entry.pronoun != "none" and {"vague", "role", "category"}.isdisjoint(entry.flags)

    def is_a(self, fact: str, nouns: Iterable[str]) -> bool:
        """Whether the fact names a kind of any of these nouns."""
        return any(f"{self.noun}={noun}" in self.entails.get(fact, ()) for noun in nouns)

    def compatible(self, fact: str) -> frozenset[str]:
        """The facts that may be true of an object labelled with this one."""
        near = {fact}.union(*(self._alike[relative] for relative in (*self.entails[fact], *self.kinds_of[fact])))
        below = set().union(*(self.kinds_of[other] for other in near))
        if self.has_flag(fact, "role"):
            below.update(*(self.kinds_of[parent] for parent in self.parents(fact)))
        below.update(*(self._roles[ancestor] for ancestor in self.entails[fact]))
        return frozenset().union(*(self.entails[other] for other in below))

    def parents(self, fact: str) -> list[str]:
        return [f"{attribute_of(fact)}={parent}" for parent in self.values[fact].parents]

    def pronoun(self, fact: str) -> str:
        """`it`, `he`, `she` or `none`, for a noun."""
        if fact not in self.values:
            return "it"
        return self.values[fact].pronoun or next((self.pronoun(parent) for parent in self.parents(fact)), "it")

    def nouns(self, fact: str) -> list[tuple[str, str]]:
        """The singular and plural of each word that questions use for a noun, the canonical one first."""
        entry, word = self.values[fact], value_of(fact)
        fixed = "mass" in entry.flags or "paired" in entry.flags
        first = (word, entry.plural or (word if fixed else regular_plural(word)))
        return [first, *map(noun_forms, entry.synonyms)]

    @cached_property
    def fingerprint(self) -> str:
        """The same for files that differ only in layout and comments."""
        return sha256(msgspec.json.encode(self.file)).hexdigest()[:16]

    @cached_property
    def labels(self) -> Mapping[str, Mapping[str, tuple[str, bool]]]:
        """For each attribute, every word that names a value: its fact, and whether the word is a plural."""
        labels: dict[str, dict[str, tuple[str, bool]]] = {}
        for attribute, facts in self.facts.items():
            singulars, plurals = {}, {}
            for fact in facts:
                entry = self.values[fact]
                for singular, plural in map(noun_forms, (*entry.synonyms, *entry.aliases)):
                    singulars[singular], plurals[plural] = (fact, False), (fact, True)
                plurals[self.nouns(fact)[0][1]] = (fact, True)
                if entry.adjective:
                    singulars[entry.adjective] = (fact, False)
            canonical = {value_of(fact): (fact, False) for fact in facts}
            labels[attribute] = (plurals if attribute == self.noun else {}) | singulars | canonical
        return labels

    @cached_property
    def relation_labels(self) -> Mapping[str, tuple[str, bool]]:
        """Every label of a relation: its key, and whether subject and object change places."""
        labels: dict[str, tuple[str, bool]] = {}
        for name, entry in self.relations.items():
            labels |= dict.fromkeys(entry.inverse_aliases, (name, True))
            labels |= dict.fromkeys((*entry.words, *entry.aliases), (name, False))
        return labels | {name: (name, False) for name in self.relations}

    @cached_property
    def kinds_of(self) -> Mapping[str, set[str]]:
        """Each fact's descendants, itself included."""
        below: dict[str, set[str]] = {fact: set() for fact in self.values}
        for fact, ancestors in self.entails.items():
            for ancestor in ancestors:
                below[ancestor].add(fact)
        return below

    @cached_property
    def _alike(self) -> Mapping[str, set[str]]:
        alike: dict[str, set[str]] = defaultdict(set)
        for fact, entry in self.values.items():
            for word in entry.like:
                other = f"{attribute_of(fact)}={word}"
                alike[fact].add(other)
                alike[other].add(fact)
        return alike

    @cached_property
    def _roles(self) -> Mapping[str, set[str]]:
        roles: dict[str, set[str]] = defaultdict(set)
        for fact, entry in self.values.items():
            if "role" in entry.flags:
                for parent in self.parents(fact):
                    roles[parent].add(fact)
        return roles

    def _close_hierarchy(self) -> dict[str, frozenset[str]]:
        parents = {fact: self.parents(fact) for fact in self.values}
        closure: dict[str, frozenset[str]] = {}
        try:
            for fact in TopologicalSorter(parents).static_order():
                closure[fact] = frozenset([fact]).union(*(closure[parent] for parent in parents[fact]))
        except CycleError as error:
            cycle = error.args[1]
            place = ("attributes", attribute_of(cycle[0]), "values", value_of(cycle[0]))
            raise self.source.error(place, f"the parents form a loop: {', '.join(map(value_of, cycle))}") from None
        return closure

    def _check(self) -> None:
        self._require(("noun",), [self.noun], self.attributes)
        nouns = self.attributes[self.noun].values
        for name, attribute in self.attributes.items():
            place: Place = ("attributes", name)
            if name in RESERVED or not name.isidentifier():
                raise self.source.error(place, f"{name!r} cannot name an attribute; use another single word")
            if not attribute.values:
                raise self.source.error(place, f"{name} has no values")
            if attribute.of in DERIVED and len(attribute.values) != 2:
                raise self.source.error(place, f"an attribute of the {attribute.of} has exactly two values")
            self._require((*place, "applies_to"), attribute.applies_to, nouns)
            for value, entry in attribute.values.items():
                if not value.strip() or not value.isprintable():
                    raise self.source.error((*place, "values", value), f"{value!r} cannot be said; use plain words")
                if entry:
                    self._require((*place, "values", value), (*entry.parents, *entry.like), attribute.values)
        self._check_words()
        for name, relation in self.relations.items():
            named = (*relation.implies, *relation.like, *filter(None, [relation.opposite]))
            self._require(("relations", name), named, self.relations)
            self._require(("relations", name), (*relation.subjects, *relation.objects), nouns)
        for name, spot in self.file.spots.items():
            if len(spot.box) not in (0, 4) or len(spot.position) not in (0, 3) or " " in name:
                cause = "a spot has a one-word name, a box of four numbers and a position of three"
                raise self.source.error(("spots", name), cause)

    def _check_words(self) -> None:
        """A noun phrase must have one meaning."""
        meant = dict.fromkeys(((True, word) for word in ("one", *self.file.things)), "anything at all")
        for fact, entry in self.values.items():
            name, value = fact.split("=", 1)
            if self.attributes[name].descriptive and "vague" not in entry.flags:
                for word in (entry.adjective or value, *entry.synonyms):
                    if (other := meant.setdefault((name == self.noun, word), fact)) != fact:
                        fix = "rename it, or flag it vague" if name == self.noun else "give one another `adjective`"
                        cause = f"{word!r} would mean both {other} and {fact}; {fix}"
                        raise self.source.error(("attributes", name, "values", value), cause)

    def _require(self, place: Place, words: Iterable[str], known: Mapping[str, object]) -> None:
        for word in words:
            if word not in known:
                raise self.source.error(place, f"{word!r} is not defined{suggest(word, known)}")


@cache
def _parsed(source: YamlFile) -> Domain:
    return Domain(source)


def load_domain(name_or_path: str | Path) -> Domain:
    """A built-in domain by name, or a domain file."""
    if name_or_path in BUILT_IN:
        name_or_path = str(files("vdgen.scene_graphs") / f"{name_or_path}.yaml")
    return _parsed(YamlFile.read(Path(name_or_path)))
