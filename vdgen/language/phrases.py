"""What a wording can do with each slot. docs/templates.md lists these forms.

Each phrase is built from a small hashable key, so that what an expression renders can be remembered.
"""

from collections.abc import Callable
from typing import Any

from vdgen.language.lexicon import NUMBERS, Lexicon, pick
from vdgen.scenes.scene import attribute_of, value_of

OPEN, CLOSE = "\x02", "\x03"
"""Bracket a mention; the character after OPEN says which slot."""
PRONOUNS = {
    "it": ("it", "it", "its"),
    "he": ("he", "him", "his"),
    "she": ("she", "her", "her"),
    "they": ("they", "them", "their"),
}
MENTIONED = (
    ("the things we've mentioned", "the things we've talked about", "the objects mentioned so far"),
    ("the things we've singled out", "the individual objects we've discussed", "the objects we've picked out so far"),
)
"""Where nothing else has come up in the dialog, and where something has."""
GLUE = (
    "the a an that those other another any of in one same different kind many number",
    *(form for forms in (*PRONOUNS.values(), *MENTIONED) for form in forms),
)
"""The words that phrases add to those of the wording and the domain."""
Naming = tuple[str, tuple[str, ...]]
"""A pronoun or a determiner, and the facts that follow it."""


class Phrase:
    def __init__(self, lexicon: Lexicon, key: Any, style: int, mark: str, subject: bool) -> None:
        self._lexicon, self._key, self._style, self._mark, self._subject = lexicon, key, style, mark, subject

    def _mention(self, words: str) -> str:
        return f"{OPEN}{self._mark}{words}{CLOSE}"


class Referent(Phrase):
    """An object or a group: "it", "that cube", "the small sphere", "those cubes"."""

    _plural = False

    def _naming(self) -> Naming:
        naming: Naming = self._key
        return naming

    def _words(self, case: int) -> str:
        first, facts = self._naming()
        if first in PRONOUNS:
            return self._mention(PRONOUNS[first][case])
        return self._mention(f"{first} {self._lexicon.noun_phrase(facts, self._style, plural=self._plural)}")

    def __str__(self) -> str:
        return self._words(0 if self._subject else 1)

    @property
    def subject(self) -> str:
        return self._words(0)

    @property
    def named(self) -> str:
        return self._words(1)

    @property
    def its(self) -> str:
        return self._words(2)


class NewObject(Referent):
    def _naming(self) -> Naming:
        return "the", self._key

    @property
    def a(self) -> str:
        return self._mention(self._lexicon.indefinite(self._key, self._style))


class Group(Referent):
    _plural = True


class Mentioned(Group):
    def _words(self, case: int) -> str:
        return self._mention(pick(MENTIONED[self._key[0]], self._style, "mentioned"))

    def _naming(self) -> Naming:
        return "the", ()


class Other(Phrase):
    def __str__(self) -> str:
        return self._mention("other")

    @property
    def another(self) -> str:
        return self._mention("another")


class Kind(Phrase):
    def __str__(self) -> str:
        return self._lexicon.noun_phrase(self._key, self._style)

    @property
    def a(self) -> str:
        """It counts as a mention only where the answer shows that there is exactly one."""
        return self._mention(self._lexicon.indefinite(self._key, self._style))

    @property
    def plural(self) -> str:
        return self._lexicon.noun_phrase(self._key, self._style, plural=True)

    @property
    def one(self) -> str:
        return self._lexicon.noun_phrase(self._key, self._style, head="one")


class Category(Kind):
    @property
    def kind(self) -> str:
        """ "Animal", but "kind of furniture"."""
        return f"kind of {self}" if self._lexicon.domain.has_flag(self._key[0], "mass") else str(self)


class Value(Phrase):
    def __str__(self) -> str:
        return self._lexicon.predicate(self._key[0], self._style)

    @property
    def plural(self) -> str:
        return self._lexicon.predicate(self._key[0], self._style, plural=True)

    @property
    def option(self) -> str:
        """In the word that the answer would use."""
        fact, lexicon = self._key[0], self._lexicon
        if attribute_of(fact) != lexicon.domain.noun:
            return value_of(fact)
        if lexicon.domain.has_flag(fact, "backdrop"):  # nobody sits on "a ground"
            return f"the {lexicon.noun_phrase([fact], 0)}"
        return lexicon.indefinite([fact], 0)


class Attribute(Phrase):
    def __str__(self) -> str:
        return self._lexicon.attribute(self._key[0])

    @property
    def link(self) -> str:
        return self._lexicon.domain.attributes[self._key[0]].link

    @property
    def same(self) -> str:
        return f"{self.link} the same {self}".lstrip()

    @property
    def different(self) -> str:
        return f"{self.link} a different {self}".lstrip()

    def of(self, owner: Referent) -> str:
        return f"{owner.its} {self}" if owner._naming()[0] in PRONOUNS else f"the {self} of {owner.named}"


class Relation(Phrase):
    def __str__(self) -> str:
        name = self._key[0]
        return pick(self._lexicon.domain.relations[name].words, self._style, "relation")

    def of(self, anchor: Referent) -> str:
        forms = self._lexicon.domain.relations[self._key[0]].possessive
        if anchor._plural:
            return f"{self} any of {anchor.named}"
        if forms and anchor._naming()[0] in PRONOUNS and self._style % 4 != 3:
            return pick(forms, self._style, "possessive").replace("*", anchor.its)
        return f"{self} {anchor.named}"


class Direction(Phrase):
    def __str__(self) -> str:
        return self._lexicon.domain.relations[self._key[0]].superlative

    @property
    def farthest(self) -> str:
        return pick(self._lexicon.domain.relations[self._key[0]].farthest or [str(self)], self._style, "farthest")


class Quantity(Phrase):
    def __str__(self) -> str:
        return str(self._key[0])

    @property
    def greater(self) -> str:
        return "greater" if self._key[0] == "more" else "smaller"


class SaidValue(Phrase):
    def __str__(self) -> str:
        return self._mention(f"that {self._lexicon.attribute(self._key[0])}")

    @property
    def same(self) -> str:
        return self._mention(f"that same {self._lexicon.attribute(self._key[0])}")

    @property
    def predicate(self) -> str:
        return f"{self._lexicon.domain.attributes[self._key[0]].link} {self}".lstrip()


class SaidNumber(Phrase):
    def __str__(self) -> str:
        return self._mention(self._key[0])

    @property
    def many(self) -> str:
        return self._mention("that many")

    @property
    def number(self) -> str:
        return self._mention("that number")


class Number(Phrase):
    def __str__(self) -> str:
        number = int(self._key[0])
        return NUMBERS[number] if number < len(NUMBERS) else str(number)


PHRASES: dict[str, type[Phrase]] = {
    "Known": Referent,
    "Other": Other,
    "New": NewObject,
    "Group": Group,
    "Mentioned": Mentioned,
    "SaidValue": SaidValue,
    "SaidNumber": SaidNumber,
    "Kind": Kind,
    "Category": Category,
    "Value": Value,
    "Rival": Value,
    "Attribute": Attribute,
    "Relation": Relation,
    "Link": Relation,
    "Direction": Direction,
    "Quantity": Quantity,
    "Number": Number,
}


def _picture(lexicon: Lexicon, style: int) -> str:
    return pick(lexicon.domain.file.pictures, style, "picture")


FILLERS: dict[str, Callable[[Lexicon, int], str]] = {
    "thing": lambda lexicon, style: lexicon.noun_phrase((), style),
    "things": lambda lexicon, style: lexicon.noun_phrase((), style, plural=True),
    "picture": _picture,
    "here": lambda lexicon, style: f"in the {_picture(lexicon, style)}" if style % 3 == 0 else "",
}
