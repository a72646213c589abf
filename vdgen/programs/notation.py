"""Parses a compound's expression, such as `Count(Relate(x:Known, r:Relation))`. Nothing is ever evaluated."""

import re
from dataclasses import dataclass

from vdgen.programs.typecheck import ProgramError

MAX_LENGTH = 2000
MAX_DEPTH = 20
_TOKEN = re.compile(r"""\s*(?:(?P<word>[\w-]+)|"(?P<double>[^"]*)"|'(?P<single>[^']*)'|(?P<mark>\S))""")


@dataclass(frozen=True)
class Call:
    op: str
    parts: tuple["Expression", ...]
    name: str = ""
    """Given as `y=Find(...)`, to a step that yields one object."""


@dataclass(frozen=True)
class Declaration:
    """`x:Known`, or `a:Attribute[color, size]` with restrictions."""

    name: str
    type: str
    among: tuple[str, ...] = ()


@dataclass(frozen=True)
class Word:
    """A slot declared earlier, or a constant such as `left` or `color=red`."""

    text: str


Expression = Call | Declaration | Word


def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise ProgramError(f"the program is longer than the limit of {MAX_LENGTH} characters")
    parser = _Parser(text)
    expression = parser.expression(0)
    parser.expect("")
    return expression


class _Parser:
    def __init__(self, text: str) -> None:
        # A token is its mark (`w` for a word), its text and its column; the last is empty.
        self.tokens = [
            (found["mark"] or "w", found[found.lastgroup or 0], found.start(found.lastgroup or 0) + 1)
            for found in _TOKEN.finditer(text)
        ]
        self.tokens.append(("", "", len(text.rstrip()) + 1))
        self.at = 0

    def expression(self, depth: int) -> Expression:
        if depth > MAX_DEPTH:
            raise ProgramError(f"the program is nested deeper than the limit of {MAX_DEPTH}")
        word = self.expect("w")
        if self.take(":"):
            slot_type = self.expect("w")
            return Declaration(word, slot_type, self.restrictions() if self.take("[") else ())
        if self.take("="):
            value = self.expect("w")
            return self.call(value, word, depth) if self.take("(") else Word(f"{word}={value}")
        return self.call(word, "", depth) if self.take("(") else Word(word)

    def call(self, op: str, name: str, depth: int) -> Call:
        parts: list[Expression] = []
        while not self.take(")"):
            if parts:
                self.expect(",", "',' or ')'")
            parts.append(self.expression(depth + 1))
        return Call(op, tuple(parts), name)

    def restrictions(self) -> tuple[str, ...]:
        words = [self.expect("w")]
        while not self.take("]"):
            self.expect(",", "',' or ']'")
            words.append(self.expect("w"))
        return tuple(words)

    def take(self, mark: str) -> bool:
        found = self.tokens[self.at][0] == mark
        self.at += found
        return found

    def expect(self, mark: str, wanted: str = "") -> str:
        _, text, column = self.tokens[self.at]
        if not self.take(mark):
            wanted = wanted or ("a name" if mark else "the end")
            found = repr(text) if self.at < len(self.tokens) - 1 else "the end"
            raise ProgramError(f"expected {wanted} at column {column} of the program, but found {found}")
        return text
