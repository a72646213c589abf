"""One way to word a compound."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from operator import itemgetter
from typing import Any, NamedTuple

from vdgen.errors import suggest
from vdgen.language.expressions import Realiser, Rendered, WordingError
from vdgen.language.phrases import FILLERS
from vdgen.language.program import Program
from vdgen.language.slots import SLOT_TYPES

MAX_LENGTH = 1000
Span = tuple[int, int, int]
"""A mention's start, end and step."""

_PIECES = re.compile(r"\{\{(.*?)\}\}|(\[)|\]\((\w+)\)")
_BEFORE_SUBJECT = re.compile(r"(^|\b(is|are|does|do|can|if|whether) )$", re.IGNORECASE)


class _Piece(NamedTuple):
    literal: str
    rendered: Mapping[Any, Rendered] | None
    key: Callable[[Sequence[Any]], Any]
    steps: tuple[int, ...]
    """For an expression, the step of each variable. Otherwise the step whose phrase ends here, if one does."""


class Wording:
    def __init__(
        self, compound: str, text: str, when: Mapping[str, Sequence[str]], program: Program, realiser: Realiser
    ) -> None:
        self.text = text = " ".join(text.split())
        self.id = f"{compound}/{sha256(text.encode()).hexdigest()[:8]}"
        self._program, self._realiser = program, realiser
        self._types = {name: slot.type for name, slot in program.slots.items()}
        self._types["answer"] = "Number" if program.plan.final.yields == "number" else "Value"
        if len(text) > MAX_LENGTH or not text.isprintable() or not text:
            raise WordingError(f"a wording is printable text of 1 to {MAX_LENGTH} characters")
        for name in when:
            if name not in program.slots or SLOT_TYPES[program.slots[name].type].op:
                raise WordingError(f"`when` needs a slot that is an arg, not {name!r}{suggest(name, program.slots)}")
        self.when = [(program.slots[name].position, frozenset(words)) for name, words in when.items()]
        self.uses: list[str] = []
        """Its slots and named steps, each time that one is complete."""
        self._forms: list[tuple[str, str]] = []
        self._asked_for: set[str] = set()
        """Steps that a question word stands for, which no pronoun can be heard as."""
        self._read()
        self.spoken = {*self.uses, *when}

    def _read(self) -> None:
        depth = 0
        for source, opens, closes in _PIECES.findall(self.text):
            if opens:
                depth += 1
            elif closes:
                if closes not in self._program.named:
                    raise WordingError(f"no step is named {closes!r}{suggest(closes, self._program.named)}")
                if (depth := depth - 1) < 0:
                    break
                self.uses.append(closes)
                if re.search(rf"\[wh(o|at|ich)\b[^\[\]]*\]\({closes}\)", self.text, re.IGNORECASE):
                    self._asked_for.add(closes)
            else:
                expression = self._realiser.expressions[source]
                expression.check(self._types)
                self.uses += expression.uses
                self._forms += expression.forms
        if re.search(r"\{%|\{#", self.text):
            raise WordingError("a wording takes only {{ ... }}; write {{ 'a' if ... else 'b' }}, or use `when`")
        if depth or re.search(r"[{}\]]", _PIECES.sub("", self.text)):
            raise WordingError("unbalanced brackets; write {{ slot }} and [a phrase](step)")

    def suits(self, pronoun: str) -> bool:
        """Whether it can be used when this Known slot is a pronoun, or, given "", when none is."""
        slots = self._program.slots
        singular = [
            name
            for name in self.uses
            if name in self._program.named or (name in slots and SLOT_TYPES[slots[name].type].one)
        ]
        singular = [name for name in singular if name not in self._asked_for]
        # A repeated description is clumsy, and a pronoun after another object would be heard as that object.
        must = {name for name in singular if singular.count(name) > 1}
        must.update(name for name, form in self._forms if form == "its" and self._types[name] != "Group")
        if not pronoun:
            return not must
        before = singular[: len(singular) - singular[::-1].index(pronoun)]
        return must <= {pronoun} and set(before) == {pronoun} and (pronoun, "named") not in self._forms

    @cached_property
    def plural(self) -> bool:
        """Whether it asks about "any cubes" or "any things", and not about one."""
        return bool(re.search(r"\bany (other )?\{\{ ?(things|\w+\.plural) ?\}\}", self.text))

    def says_one(self, slot: str) -> bool:
        """Whether it words a Kind as "a cube"."""
        return (slot, "a") in self._forms

    def fits(self, keys: Sequence[Any]) -> bool:
        """Whether the slots' fillings meet its `when`. A fact meets its attribute, its value, or both."""
        return all(any(not words.isdisjoint((arg, *arg.split("=", 1))) for arg in keys[at]) for at, words in self.when)

    def render(self, keys: Sequence[Any]) -> tuple[str, list[Span]]:
        """`keys` holds each slot's key, then the answer's, the style of the fillers, and the speaker's style."""
        text = ""
        spans: list[Span] = []
        starts: list[int] = []
        for literal, rendered, key, steps in self._pieces:
            text += literal
            if rendered is not None:
                words, mentions = rendered[key(keys)]
                for variable, start, end in mentions:
                    spans.append((len(text) + start, len(text) + end, steps[variable]))
                text += words
            elif steps:
                spans.append((starts.pop(), len(text), steps[0]))
            else:
                starts.append(len(text))
        spans.sort()
        return text[0].upper() + text[1:], spans

    @cached_property
    def _pieces(self) -> list[_Piece]:
        slots, pieces, done = self._program.slots, [], 0
        for found in _PIECES.finditer(self.text):
            literal, (source, _, closes), done = self.text[done : found.start()], found.groups(), found.end()
            if source is None:
                pieces.append(_Piece(literal, None, len, (self._program.named[closes],) if closes else ()))
                continue
            names = self._realiser.expressions[source].variables
            subject = source.strip() in slots and bool(_BEFORE_SUBJECT.search(self.text[: found.start()]))
            use = source, tuple(self._types.get(name, "") for name in names), subject, literal.endswith(" ")
            places = [slots[name].position if name in slots else -2 if name in FILLERS else -3 for name in names]
            steps = tuple(slots[name].step if name in slots else -1 for name in names)
            pieces.append(
                _Piece(literal.removesuffix(" "), self._realiser.renderers[use], itemgetter(-1, *places), steps)
            )
        return [*pieces, _Piece(self.text[done:], None, len, ())]
