"""From facts to words and back."""

from collections.abc import Sequence
from typing import TypeVar
from zlib import crc32

from vdgen.memo import Memo
from vdgen.scenes.domain import Domain, noun_forms
from vdgen.scenes.scene import attribute_of, value_of

T = TypeVar("T")
STYLES = 8
"""A style fixes one synonym for each meaning, as a speaker would. Style 0 is canonical."""
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def pick(options: Sequence[T], style: int, meaning: str) -> T:
    return options[(style + crc32(f"{meaning}{style // 2}".encode()) * (style > 1)) % len(options)]


class Lexicon:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self._rank = {name: position for position, name in enumerate(domain.attributes)}
        self.surface: Memo[str, tuple[str, ...]] = Memo(self._surface)
        """For an arg, words of which a question that says it contains one."""
        self.meaning: Memo[str, tuple[str, ...] | None] = Memo(self._meaning)
        """The facts in a noun phrase without its determiner; None if it has words that the domain lacks."""

    def ordered(self, facts: Sequence[str]) -> tuple[str, ...]:
        return tuple(sorted(facts, key=lambda fact: (self._rank[attribute_of(fact)], fact)))

    def attribute(self, name: str) -> str:
        return self.domain.attributes[name].word or name.replace("_", " ")

    def adjective(self, fact: str, style: int) -> str:
        entry = self.domain.values[fact]
        return pick((entry.adjective or value_of(fact), *entry.synonyms), style, fact)

    def noun_phrase(self, facts: Sequence[str], style: int, *, plural: bool = False, head: str = "") -> str:
        """Without a determiner. `head` stands in for "thing" where no noun is among the facts."""
        domain = self.domain
        before, after = [], []
        noun = head or noun_forms(pick(domain.file.things, style, "thing"))[plural]
        for fact in self.ordered(facts):
            attribute = attribute_of(fact)
            if attribute == domain.noun:
                noun = pick(domain.nouns(fact), style, fact)[plural]
            elif domain.attributes[attribute].descriptive:
                before.append(self.adjective(fact, style))
            else:
                after.append(self.predicate(fact, style))
        return " ".join([*before, noun, *after])

    def indefinite(self, facts: Sequence[str], style: int) -> str:
        words = self.noun_phrase(facts, style)
        entries = {value_of(fact): self.domain.values[fact] for fact in facts}
        if any("mass" in entry.flags or "paired" in entry.flags for entry in entries.values()):
            return words
        stated = next((entry.article for word, entry in entries.items() if words.startswith(word)), "")
        return f"{stated or ('an' if words[0].lower() in 'aeiou' else 'a')} {words}"

    def predicate(self, fact: str, style: int, *, plural: bool = False) -> str:
        """What follows "is" or "are"."""
        if attribute_of(fact) == self.domain.noun:
            return self.noun_phrase([fact], style, plural=True) if plural else self.indefinite([fact], style)
        entry = self.domain.values[fact]
        return pick(entry.predicates or (value_of(fact), *entry.synonyms), style, fact)

    def _surface(self, arg: str) -> tuple[str, ...]:
        domain = self.domain
        if arg in domain.values:
            entry = domain.values[arg]
            nouns = [word for forms in domain.nouns(arg) for word in forms]
            return tuple(word.lower() for word in (*nouns, *entry.predicates, entry.adjective) if word)
        words = [self.attribute(arg)] if arg in domain.attributes else []
        if relation := domain.relations.get(arg):
            tails = [form.replace("*", owner) for form in relation.possessive for owner in ("its", "his", "her")]
            words += [*relation.words, *tails, relation.superlative, *relation.farthest]
        return tuple(word.lower() for word in words if word)

    def _meaning(self, phrase: str) -> tuple[str, ...] | None:
        domain = self.domain
        words = phrase.split()
        heads = {form: "" for thing in domain.file.things for form in noun_forms(thing)} | {"one": "", "ones": ""}
        # The longest noun wins, so that "the orange juice" is not an orange-coloured juice.
        for length in range(len(words), 0, -1):
            for start in range(len(words) - length, -1, -1):
                head = " ".join(words[start : start + length])
                noun = heads.get(head, domain.labels[domain.noun].get(head, (None,))[0])
                if noun is None:
                    continue
                before, after = self._modifiers(words[:start]), self._modifiers(words[start + length :])
                if before is not None and after is not None:
                    return self.ordered([*before, *after, *filter(None, [noun])])
        return None

    def _modifiers(self, words: list[str]) -> list[str] | None:
        for length in range(len(words), 0, -1):
            phrase = " ".join(words[:length])
            for name, entry in self.domain.attributes.items():
                if name == self.domain.noun or entry.of == "scene":
                    continue
                if entry.descriptive:
                    fact = self.domain.labels[name].get(phrase, ("",))[0]
                else:
                    fact = next((fact for fact in self.domain.facts[name] if phrase in self.surface[fact]), "")
                if fact and (rest := self._modifiers(words[length:])) is not None:
                    return [fact, *rest]
        return None if words else []
