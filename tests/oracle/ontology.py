"""A domain file read as plain YAML. This folder imports nothing from vdgen, so it shares no bug with it."""

import re
from functools import cache

import yaml

DERIVED = ("side", "level", "centering")


def attribute_of(fact):
    return fact.split("=", 1)[0]


def value_of(fact):
    return fact.split("=", 1)[1]


def _plural(noun):
    if re.search("(s|x|z|ch|sh)$", noun):
        return noun + "es"
    return noun[:-1] + "ies" if re.search("[^aeiou]y$", noun) else noun + "s"


class Ontology:
    def __init__(self, text):
        # The base loader keeps `on` and `off` as words, and so numbers too.
        self.file = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self.noun = self.file["noun"]
        self.partial = self.file.get("partial") == "true"
        self.attributes = self.file["attributes"]
        self.relations = self.file.get("relations", {})
        self.entries = {
            f"{attribute}={value}": entry or {}
            for attribute, described in self.attributes.items()
            for value, entry in described["values"].items()
        }
        self.ancestors = {fact: self._ancestors(fact) for fact in self.entries}
        self.meanings = {}
        for fact in self.entries:
            for word in self.singulars(fact) | self.plurals(fact):
                self.meanings.setdefault(word, set()).add(fact)
        # "Pizza" names a pizza, even if it can also be a label that never stands before a noun.
        for facts in self.meanings.values():
            if said := {fact for fact in facts if self.attributes[attribute_of(fact)].get("descriptive") != "false"}:
                facts &= said
        longest_first = sorted(self.meanings, key=len, reverse=True)
        self._word = re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})\b")

    def _ancestors(self, fact):
        parents = [f"{attribute_of(fact)}={parent}" for parent in self.entries[fact].get("parents", [])]
        return {fact}.union(*map(self._ancestors, parents))

    def values(self, attribute):
        return [f"{attribute}={value}" for value in self.attributes[attribute]["values"]]

    def source(self, attribute):
        """`object`, `scene`, or the measure of the box that it follows from."""
        return self.attributes[attribute].get("of", "object")

    def flagged(self, fact, flag):
        return flag in self.entries.get(fact, {}).get("flags", [])

    def pronoun(self, fact):
        entry = self.entries.get(fact, {})
        inherited = (self.pronoun(f"{self.noun}={parent}") for parent in entry.get("parents", []))
        return entry.get("pronoun") or next(inherited, "it")

    def singulars(self, fact):
        entry = self.entries[fact]
        synonyms = [word.split("/")[0] for word in entry.get("synonyms", [])]
        return {value_of(fact), entry.get("adjective", value_of(fact)), *synonyms, *entry.get("predicates", [])}

    def plurals(self, fact):
        if attribute_of(fact) != self.noun:
            return set()
        entry = self.entries[fact]
        synonyms = [word.split("/")[1] if "/" in word else _plural(word) for word in entry.get("synonyms", [])]
        return {entry.get("plural", _plural(value_of(fact))), *synonyms}

    def read(self, phrase):
        """For each domain word of a phrase, the facts that it can mean."""
        return [self.meanings[word] for word in self._word.findall(phrase.lower())]

    def implied(self, relation):
        return {relation}.union(*map(self.implied, self.relations.get(relation, {}).get("implies", [])))


@cache
def ontology_of(text):
    return Ontology(text)
