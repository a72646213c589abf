"""Patterns that `--hold-out` keeps out of a split's programs."""

import re
from collections.abc import Iterable, Sequence
from itertools import permutations

from vdgen.errors import VdgenError, suggest
from vdgen.programs.notation import Call, Declaration, Expression, Word, parse
from vdgen.programs.patterns import Wired
from vdgen.programs.plan import INCLUDE
from vdgen.programs.primitives import PRIMITIVES, Args
from vdgen.programs.typecheck import ProgramError, sort_of
from vdgen.scenes.domain import Domain


class HoldOut:
    """One of three forms.

    `Relate-Count`: each operation feeds the next.
    `Count(Relate(_, left))`: a piece of a program, where `_` is any input; further inputs and args may be present.
    `color=red,shape=cube`: facts that are said of the same thing.
    """

    def __init__(self, text: str, domain: Domain) -> None:
        self.text = text
        self.facts: frozenset[str] = frozenset()
        self.tree: Call | None = None
        try:
            if "(" not in text and "=" in text:
                self.facts = frozenset(re.split(r"\s*[,+\s]\s*(?=\w+=)", text.strip()))
                self._check(Call("Find", tuple(map(Word, self.facts))), domain)
                return
            tree = parse(text) if "(" in text else _chain(text)
            if not isinstance(tree, Call):
                raise ProgramError("it must start with an operation")
            self._check(tree, domain)
            self.tree = tree
        except ProgramError as error:
            raise VdgenError(f"--hold-out {text!r}: {error}") from None

    def _check(self, call: Call, domain: Domain) -> None:
        if call.op not in (*PRIMITIVES, INCLUDE):
            raise ProgramError(f"unknown operation {call.op!r}{suggest(call.op, [*PRIMITIVES, INCLUDE])}")
        for position, part in enumerate(call.parts):
            if isinstance(part, Declaration):
                raise ProgramError("a pattern has no slots; write `_` for any input")
            if isinstance(part, Call):
                self._check(part, domain)
            elif part.text != "_":
                sort_of(call.op, part.text, position, domain)

    def occurs(self, steps: Sequence[Wired], args: Sequence[Args], described: Iterable[Iterable[str]]) -> bool:
        """`described` holds the facts that the turn states together of each thing."""
        if self.tree is None:
            return any(self.facts.issubset(facts) for facts in described)
        return any(_matches(self.tree, steps, args, step) for step in range(len(steps)))


def _chain(text: str) -> Expression:
    first, *rest = (op.strip() for op in text.split("-"))
    tree = Call(first, ())
    for op in rest:
        tree = Call(op, (tree,))
    return tree


def _matches(tree: Call, steps: Sequence[Wired], args: Sequence[Args], step: int) -> bool:
    words = [part.text for part in tree.parts if isinstance(part, Word) and part.text != "_"]
    if steps[step].op != tree.op or not set(words).issubset(args[step]):
        return False
    calls = [part for part in tree.parts if isinstance(part, Call)]
    return any(
        all(_matches(call, steps, args, given) for call, given in zip(calls, order, strict=True))
        for order in permutations(steps[step].inputs, len(calls))
    )
