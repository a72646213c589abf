"""The types of slot that a compound can leave open."""

from dataclasses import dataclass
from typing import NamedTuple

from vdgen.programs.primitives import Type


class SlotType(NamedTuple):
    op: str
    """The step that the slot becomes; empty for a slot that is an arg."""
    yields: Type
    sort: str
    """For an arg, what it counts as."""
    restricts: str
    """What the words in its square brackets are: nouns, attributes or relations."""
    one: bool = False


SLOT_TYPES = {
    "Known": SlotType("Include", "set", "", "nouns", one=True),
    "Other": SlotType("Include", "set", "", "nouns", one=True),
    "New": SlotType("Find", "set", "", "nouns", one=True),
    "Group": SlotType("Include", "set", "", ""),
    "Mentioned": SlotType("Include", "set", "", ""),
    "SaidValue": SlotType("Include", "concept", "", "attributes"),
    "SaidNumber": SlotType("Include", "number", "", ""),
    "Kind": SlotType("", "set", "fact", "nouns"),
    "Category": SlotType("", "set", "fact", "nouns"),
    "Value": SlotType("", "set", "fact", "attributes"),
    "Rival": SlotType("", "set", "fact", ""),
    "Attribute": SlotType("", "set", "attribute", "attributes"),
    "Relation": SlotType("", "set", "relation", "relations"),
    "Link": SlotType("", "set", "relation", "relations"),
    "Direction": SlotType("", "set", "direction", "relations"),
    "Quantity": SlotType("", "set", "more", ""),
}


@dataclass
class Slot:
    name: str
    type: str
    among: tuple[str, ...]
    position: int
    step: int = -1
    """The step that it becomes, or the first that takes it as an arg."""

    @property
    def refers_back(self) -> bool:
        return SLOT_TYPES[self.type].op == "Include"
