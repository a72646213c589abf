"""A caption or question as the promises see it, whether it is being proposed or was read from a dataset."""

from typing import Any, Literal

from msgspec import Struct

from vdgen.programs.plan import Plan, Values
from vdgen.programs.primitives import Args
from vdgen.records.dialog import Form

Sort = Literal["object", "other", "group", "mentioned", "value", "number"]
Ref = tuple[int, int]


class Reference(Struct, gc=False):
    """A phrase that refers back."""

    sort: Sort
    form: Form
    key: tuple[Any, ...]
    """What its words are made from: for an object or group, a pronoun or determiner and the facts after it."""
    value: Any
    refs: tuple[Ref, ...]
    facts: Args = ()
    """All that the dialog has stated of the referent."""
    words: Args = ()
    """The facts that this phrase says."""
    fits: int = 0
    """The set of objects that the words fit."""


class Reading(Struct, gc=False):
    plan: Plan
    args: list[Args]
    values: Values
    references: dict[int, Reference]
    """By the step that includes each."""
    answer: str = ""

    def stated(self, step: int) -> Args:
        """The facts that the dialog and this turn's words give of everything that a step yields."""
        facts: Args = ()
        for source in self.plan.stating[step]:
            facts += self.references[source].facts if source in self.references else self.args[source]
        return facts

    def descriptions(self) -> list[Args]:
        """The facts that this turn brings together, for each thing or set that it speaks of."""
        found = [self.stated(step) for step, node in enumerate(self.plan.nodes) if node.op in ("Find", "And")]
        if (subject := self.plan.subject) is not None and self.plan.final.yields == "concept":
            found.append((*self.stated(subject), self.values[-1].fact))
        return found + [reference.words for reference in self.references.values()]
