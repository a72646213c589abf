"""Renders a wording with sample fillings, so that wordings are compared by what they say."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any

from vdgen.language.lexicon import STYLES
from vdgen.language.packs import Compound, Packs
from vdgen.language.phrases import PHRASES
from vdgen.language.slots import SLOT_TYPES, Slot
from vdgen.language.wording import Wording
from vdgen.scenes.scene import attribute_of, value_of

_OPTIONS = 4
"""Fillings tried for one slot, and below, for one wording."""
_FILLINGS = 64
_WITHOUT_HERE = 1
"""A style of the fillers in which `{{ here }}` is empty."""


class Readings:
    def __init__(self, packs: Packs) -> None:
        self._domain = domain = packs.domain
        self._general = [name for name, entry in domain.attributes.items() if entry.general and entry.of == "object"]
        adjectives = [name for name, entry in domain.attributes.items() if entry.descriptive and entry.of == "object"]
        self._words = [fact for name in (domain.noun, *adjectives) for fact in domain.facts[name][:_OPTIONS]]
        self._synonyms = dict.fromkeys(domain.file.pictures, "picture")
        for style, plural in product(range(STYLES), (False, True)):
            self._synonyms[packs.lexicon.noun_phrase((), style, plural=plural)] = "things" if plural else "thing"

    def of(self, compound: Compound, wording: Wording) -> Iterator[tuple[str, str, str]]:
        """For each filling: the text, the same without what makes no difference, and the program that it stands for."""
        slots = list(compound.program.slots.values())
        heard = list(dict.fromkeys([*wording.uses, *compound.program.slots]))
        lead = next((slot.name for slot in slots if slot.type == "Known"), "")
        for pronoun in filter(wording.suits, dict.fromkeys(["", lead])):
            options = []
            for slot in slots:
                alike = [other.name for other in slots if PHRASES[other.type] is PHRASES[slot.type]]
                nth = sorted(alike, key=heard.index).index(slot.name)
                found = [("it", ())] if slot.name == pronoun else self._options(slot, nth, wording)
                # What is not spoken comes from the question before, or from the answer that a caption states.
                options.append(found if slot.name in wording.spoken else found[:1])
            for keys in islice(filter(wording.fits, product(*options)), _FILLINGS):
                text, _ = wording.render([*keys, (self._answer(compound, keys),), _WITHOUT_HERE, 0])
                said = [key if slot.name in wording.spoken else ("...",) for slot, key in zip(slots, keys, strict=True)]
                yield re.sub("#.", "", text), self._essence(text), _meaning(compound, said)

    def _answer(self, compound: Compound, keys: Sequence[Any]) -> str:
        """One that a caption could state."""
        final, parts = compound.program.plan.final, compound.program.parts[-1]
        if final.op == "Describe":
            return self._domain.facts[keys[parts[0]][0] if isinstance(parts[0], int) else parts[0]][0]
        return "2" if final.yields == "number" else self._words[0]

    def _essence(self, text: str) -> str:
        words = " ".join(self._synonyms.get(word, word) for word in re.findall(r"[\w#]+", text.lower()))
        return re.sub(r" in th(e|is) picture$", "", words)

    def _options(self, slot: Slot, nth: int, wording: Wording) -> list[Any]:
        """Keys as the sampler makes them. The `nth` phrase of a sort gets the same words in every wording."""
        domain = self._domain
        asked = sorted(next((words for position, words in wording.when if position == slot.position), ()))
        match slot.type:
            case "Known" | "Group":
                return [(f"{'that' if slot.type == 'Known' else 'those'}#{nth}", ())]
            case "Other" | "Mentioned":
                return [(False,)]
            case "SaidNumber":
                return [("that",)]
            case "Quantity":
                return [("more",), ("fewer",)]
            case "New" | "Kind" | "Category":
                words = _facts_among(list(domain.values), asked) or [self._words[nth % len(self._words)]]
            case "Value" | "Rival":
                facts = [fact for name in slot.among or self._general for fact in domain.facts[name][nth : nth + 2]]
                words = _facts_among(list(domain.values), asked) or facts
            case "Attribute" | "SaidValue":
                words = [name for name in asked if name in domain.attributes] or list(slot.among) or self._general
            case _:
                words = [name for name in asked if name in domain.relations] or self._relations(slot)
        return [(word,) for word in words[:_OPTIONS]]

    def _relations(self, slot: Slot) -> list[str]:
        return [
            name
            for name, entry in self._domain.relations.items()
            if (entry.superlative if slot.type == "Direction" else entry.words)
            and (name in slot.among if slot.among else entry.spatial == (slot.type != "Link"))
        ]


def _facts_among(facts: list[str], words: list[str]) -> list[str]:
    return [fact for fact in facts if {fact, attribute_of(fact), value_of(fact)}.intersection(words)] if words else []


def _meaning(compound: Compound, keys: list[Any]) -> str:
    program = compound.program
    referring = {slot.step: slot for slot in program.slots.values() if SLOT_TYPES[slot.type].op == "Include"}
    written: list[str] = []
    for step, ((op, inputs, _), parts) in enumerate(zip(program.plan.nodes, program.parts, strict=True)):
        if slot := referring.get(step):
            written.append(f"{slot.type}{keys[slot.position][0]}")
        else:
            args = [arg for part in parts for arg in (keys[part] if isinstance(part, int) else [part])]
            written.append(f"{op}({', '.join([*(written[given] for given in inputs), *args])})")
    return written[-1]
