"""Turns a source's labels into a domain's canonical facts and relations."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from vdgen.errors import suggest
from vdgen.scenes.domain import Domain
from vdgen.scenes.limits import MAX_LABEL_CHARACTERS, MalformedScene
from vdgen.scenes.scene import PLURAL, UNTYPED, attribute_of, value_of

_NUMBER, _MANY = attribute_of(PLURAL), value_of(PLURAL)
_CACHED_LABELS = 20_000
Words = tuple[str, ...]


class Facts(NamedTuple):
    facts: Words
    unknown: Words
    """Labels that the domain lacks."""
    missing: Words
    """Attributes that a complete domain expects and the object does not state."""


class Vocabulary:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._partial = domain.file.partial
        stated = [name for name, entry in domain.attributes.items() if entry.of == "object"]
        self._object_keys = (*stated, _NUMBER, UNTYPED)
        self._scene_keys = (*(name for name, entry in domain.attributes.items() if entry.of == "scene"), UNTYPED)
        self._order = {name: rank for rank, name in enumerate((*domain.attributes, _NUMBER, UNTYPED))}
        self._expected = [] if self._partial else [name for name in stated if not domain.attributes[name].applies_to]
        # A word of several types goes to the first that has it as a canonical value, else to the first at all.
        adjectives = [name for name in reversed(stated) if name != domain.noun]
        self._untyped = {word: fact for name in adjectives for word, (fact, _) in domain.labels[name].items()}
        self._untyped |= {value_of(fact): fact for name in adjectives for fact in domain.facts[name]}
        self._object_facts = lru_cache(_CACHED_LABELS)(self._look_up_object)
        self.relation = lru_cache(_CACHED_LABELS)(self._look_up_relation)

    def object_facts(self, names: Words, words: Words, values: Mapping[str, Any]) -> Facts:
        return self._object_facts(names, words, _stated(values, self._object_keys) if values else ())

    def scene_facts(self, values: Mapping[str, Any]) -> Facts:
        facts, unknown = self._look_up(_stated(values, self._scene_keys))
        return Facts(facts, unknown, ())

    def _look_up_object(self, names: Words, words: Words, stated: tuple[tuple[str, str], ...]) -> Facts:
        noun = self._domain.noun
        facts, unknown = self._look_up([*((noun, name) for name in names), *stated, *((UNTYPED, w) for w in words)])
        attributes = [attribute_of(fact) for fact in facts]
        if noun not in attributes:
            raise MalformedScene(f"it has no {noun!r}{self._other_domain_hint()}")
        for name in self._expected:
            if name != noun and self._domain.attributes[name].exclusive and attributes.count(name) > 1:
                raise MalformedScene(f"it has several values of {name!r}, which the domain says is exclusive")
        return Facts(facts, unknown, tuple(name for name in self._expected if name not in attributes))

    def _look_up(self, labels: Iterable[tuple[str, str]]) -> tuple[Words, Words]:
        facts, unknown = [], []
        for attribute, label in labels:
            word = _tidy(label)
            if not word:
                continue
            if attribute == _NUMBER:
                facts += [PLURAL] if word == _MANY else []
            elif attribute == UNTYPED and (fact := self._untyped.get(label) or self._untyped.get(word)):
                facts.append(fact)
            elif found := (known := self._domain.labels.get(attribute, {})).get(label) or known.get(word):
                facts += [found[0], PLURAL] if found[1] else [found[0]]
            elif self._partial:
                unknown.append(f"{attribute if attribute == self._domain.noun else UNTYPED}={word}")
                facts.append(unknown[-1])
            else:
                raise self._outside("attribute" if attribute == UNTYPED else attribute, label, known or self._untyped)
        return tuple(sorted(dict.fromkeys(facts), key=lambda fact: self._order[attribute_of(fact)])), tuple(unknown)

    def _look_up_relation(self, label: str) -> tuple[str, bool]:
        """The relation's key, and whether subject and object change places."""
        known, word = self._domain.relation_labels, _tidy(label)
        if found := known.get(label) or known.get(word):
            return found
        if self._partial:
            return word, False
        raise self._outside("relation", label, self._domain.relations)

    def _outside(self, kind: str, label: str, known: Iterable[str]) -> MalformedScene:
        likely = suggest(label, known)
        likely = f" ({likely[2:]})" if likely.endswith("?") else ""
        return MalformedScene(f"the {kind} {label!r} is unknown{likely}{self._other_domain_hint()}")

    def _other_domain_hint(self) -> str:
        return (
            f". The domain is {self._domain.name!r}; for other kinds of scene, "
            "draft a domain file with `vdgen domain infer` and pass it with --domain"
        )


def check_length(text: str) -> str:
    if len(text) > MAX_LABEL_CHARACTERS:
        raise MalformedScene(f"{text[:20]!r}... is longer than the limit of {MAX_LABEL_CHARACTERS:,} characters")
    return text


def _tidy(label: str) -> str:
    return " ".join(check_length(label).lower().split())


def _stated(values: Mapping[str, Any], attributes: Words) -> tuple[tuple[str, str], ...]:
    labels = []
    for attribute in attributes:
        value = values.get(attribute)
        if type(value) is str:
            labels.append((attribute, value))
        elif value is not None:
            several = value if isinstance(value, list | tuple) else [value]
            labels += [(attribute, as_label(attribute, one)) for one in several if one is not None]
    return tuple(labels)


def as_label(attribute: str, value: Any) -> str:
    """A JSON value as a domain file spells it."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str | int | float):
        return str(value)
    raise MalformedScene(f"{attribute!r} must be a word or a list of words")
