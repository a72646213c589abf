"""Turns a compound's expression into a typed plan with slots."""

from collections.abc import Collection

from vdgen.errors import suggest
from vdgen.language.phrases import FILLERS
from vdgen.language.slots import SLOT_TYPES, Slot
from vdgen.programs.notation import Call, Declaration, Expression, Word, parse
from vdgen.programs.patterns import pattern_of
from vdgen.programs.plan import Node, plan_for
from vdgen.programs.primitives import PRIMITIVES
from vdgen.programs.typecheck import ProgramError, check_sorts, sort_of
from vdgen.scenes.domain import Domain

Part = int | str
"""One of a step's args: a slot's position, or a constant."""


class Program:
    def __init__(self, text: str, domain: Domain) -> None:
        self.text = " ".join(text.split())
        self.slots: dict[str, Slot] = {}
        self.named: dict[str, int] = {}
        """The steps written `y=...`, which wordings mark as `[the ...](y)`."""
        self.parts: list[tuple[Part, ...]] = []
        self._nodes: list[Node] = []
        self._domain = domain
        tree = parse(text)
        if not isinstance(tree, Call):
            raise ProgramError("a program starts with an operation, as in Count(Find(k:Kind))")
        self._call(tree)
        if self._nodes[-1].yields == "set":
            raise ProgramError(f"{tree.op} yields objects, not an answer; put it inside Count, Exist or Describe")
        objects = [slot.step for slot in self.slots.values() if SLOT_TYPES[slot.type].one]
        self.plan = plan_for(tuple(self._nodes), tuple(sorted([*objects, *self.named.values()])))
        self.pattern = pattern_of(self._nodes)
        for step in sorted(self.plan.ones.difference(self.plan.mentioned)):
            if (op := self._nodes[step].op) == "Include":
                raise ProgramError("a group stands where one object is needed; use a Known slot")
            raise ProgramError(f"{op} must yield one object here; name it, as in y={op}(...), and mark [its phrase](y)")

    def _call(self, call: Call) -> int:
        if call.op not in PRIMITIVES:
            hint = "; use a slot such as x:Known" if call.op == "Include" else suggest(call.op, PRIMITIVES)
            if "choose from" in hint or not hint:
                hint += "; if it is your own primitive, import it first, or run `vdgen --primitives FILE.py ...`"
            raise ProgramError(f"unknown operation {call.op!r}{hint}")
        inputs: list[int] = []
        parts: list[Part] = []
        sorts: list[str] = []
        arg_slots = []
        for part in call.parts:
            found = self._resolve(part)
            if isinstance(found, int):
                inputs.append(found)
            elif isinstance(found, Slot):
                arg_slots.append(found)
                parts.append(found.position)
                sorts.append(SLOT_TYPES[found.type].sort)
            else:
                parts.append(found)
                sorts.append(self._sort(call.op, found, len(sorts)))
        if call.op in ("Find", "Filter"):
            inputs.sort(key=lambda given: self._nodes[given].yields != "set")
        if call.op in ("Choose", "Filter") and any(slot.type == "Kind" for slot in arg_slots):
            raise ProgramError(f"{call.op} takes single facts; use a Value slot instead of a Kind")
        yields = check_sorts(call.op, [self._nodes[given].yields for given in inputs], sorts)
        step = self._add(Node(call.op, tuple(inputs), yields), tuple(parts))
        for slot in arg_slots:
            slot.step = step if slot.step < 0 else slot.step
            earlier = [other for other in self.slots.values() if other.step >= 0 and other.position < slot.position]
            if slot.type == "Rival" and not any(other.type == "Value" for other in earlier):
                raise ProgramError("a Rival is an alternative to a Value; use the Value first")
        if call.name:
            if yields != "set":
                raise ProgramError(f"only a step that yields an object can be named, and {call.op} does not")
            self._reserve(call.name)
            self.named[call.name] = step
        return step

    def _sort(self, op: str, word: str, position: int) -> str:
        try:
            return sort_of(op, word, position, self._domain)
        except ProgramError:
            if len(word.rstrip("0123456789")) > 1:
                raise
            raise ProgramError(
                f"the slot {word!r} has no type; declare it where it first appears: {word}:Known"
            ) from None

    def _resolve(self, part: Expression) -> int | Slot | str:
        """A step, a slot that is an arg, or a constant."""
        if isinstance(part, Call):
            return self._call(part)
        if isinstance(part, Word):
            if part.text not in self.slots:
                return self.named.get(part.text, part.text)
            slot = self.slots[part.text]
        else:
            slot = self._declare(part)
        return slot.step if SLOT_TYPES[slot.type].op else slot

    def _declare(self, declared: Declaration) -> Slot:
        if declared.type not in SLOT_TYPES:
            raise ProgramError(f"unknown slot type {declared.type!r}{suggest(declared.type, SLOT_TYPES)}")
        self._reserve(declared.name)
        kind, domain = SLOT_TYPES[declared.type], self._domain
        vocabularies: dict[str, Collection[str]] = {
            "nouns": domain.attributes[domain.noun].values,
            "attributes": domain.attributes,
            "relations": domain.relations,
        }
        allowed = vocabularies.get(kind.restricts, ())
        for word in declared.among:
            if word not in allowed:
                raise ProgramError(f"{declared.type} cannot be restricted to {word!r}{suggest(word, allowed)}")
        slot = self.slots[declared.name] = Slot(declared.name, declared.type, declared.among, len(self.slots))
        if kind.op:
            slot.step = self._add(Node(kind.op, (), kind.yields), (slot.position,) if kind.op == "Find" else ())
        return slot

    def _reserve(self, name: str) -> None:
        if name in self.slots or name in self.named:
            raise ProgramError(f"{name!r} is declared twice; after the first time, write just {name}")
        if not (name.isascii() and name.isidentifier()) or name in (*FILLERS, "answer"):
            raise ProgramError(f"{name!r} cannot name a slot; use a short name such as x")

    def _add(self, node: Node, parts: tuple[Part, ...]) -> int:
        self._nodes.append(node)
        self.parts.append(parts)
        return len(self._nodes) - 1
