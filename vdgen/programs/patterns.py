"""A program's pattern: its operations and wiring, without its args."""

from collections.abc import Sequence
from typing import Protocol

from vdgen.programs.primitives import PRIMITIVES


class Wired(Protocol):
    @property
    def op(self) -> str: ...
    @property
    def inputs(self) -> Sequence[int]: ...


def pattern_of(steps: Sequence[Wired]) -> str:
    """Equal for programs that differ only in args, in chained Finds, or in the order of commutative inputs."""
    written: list[tuple[str, list[str]]] = []
    for step in steps:
        parts: list[str] = []
        for given in step.inputs:
            op, inner = written[given]
            parts += inner if step.op == op == "Find" else [_text(op, inner)]
        if (primitive := PRIMITIVES.get(step.op)) and (start := primitive.commutes_from) is not None:
            parts[start:] = sorted(parts[start:])
        written.append((step.op, parts))
    return _text(*written[-1])


def _text(op: str, parts: list[str]) -> str:
    return f"{op}({', '.join(parts)})" if parts else op
