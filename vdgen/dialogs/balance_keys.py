"""Where a question stands in the balance table. Keys use only what a reader without the image would know."""

from vdgen.dialogs.balance import BalanceTable, Rates
from vdgen.dialogs.blueprint import Blueprint
from vdgen.dialogs.conversation import Conversation
from vdgen.promises.reading import Reading

_NO_RATES: Rates = {}


class Balancer:
    """One blueprint's view of the table."""

    def __init__(self, blueprint: Blueprint, table: BalanceTable) -> None:
        slots, final = blueprint.slots, blueprint.plan.final
        self._id = blueprint.id
        self._describes = final.yields == "concept"
        # One relation alone is as likely either way; two can be at odds.
        directed = [slot.position for slot in slots if slot.type in ("Relation", "Direction")]
        typed = [
            slot.position for slot in slots if slot.type in ("Kind", "Value", "Attribute", "SaidValue", "Quantity")
        ]
        self._shaped = [] if self._describes else typed + (directed if len(directed) > 1 else [])
        self._hinted = [slot.step for slot in slots if slot.type in ("Group", "Mentioned", "SaidNumber")]
        self._worded = [slot.position for slot in slots if slot.type in ("Kind", "Value", "Category", "Link")][-1:]
        entry = table.compounds.get(blueprint.id)
        self.draw = entry.draw if entry else 1.0
        self._shapes = entry.shapes if entry else {}
        self._fallback = self._shapes.get("", _NO_RATES)
        self._words = table.words

    def shape(self, talk: Conversation, reading: Reading) -> str:
        shapes, keys, key = talk.stage.vocabulary.shape, talk.keys, ""
        for position in self._shaped:
            key += shapes[keys[position]] + " "
        for step in self._hinted:
            reference, low = reading.references[step], talk.world.lanes.low
            size = reference.value & low if reference.sort == "number" else (reference.value & low).bit_count()
            key += str(min(size, 6))
        return key

    def words(self, talk: Conversation, reading: Reading) -> str:
        final, subject = reading.plan.final, reading.plan.subject
        about = reading.stated(subject) if subject is not None else ()
        noun = talk.world.domain.noun + "="
        said = [fact for fact in about if fact.startswith(noun)][-1:]
        if self._describes:
            attribute = reading.values[-1].fact.partition("=")[0]
            if final.op == "Choose" and len(talk.world.domain.facts[attribute]) > 2:
                return ""  # its wrong option is as usual as the right one
            return f"{attribute}? {' '.join(said or [talk.keys[at][0] for at in self._worded if final.op != 'Choose'])}"
        said += [fact for position in self._worded for fact in talk.keys[position]]
        return f"{final.op}? {' '.join(said)}" if said else ""

    def rate(self, talk: Conversation, reading: Reading) -> float:
        rate = 1.0
        if self._shapes:
            rate = self._shapes.get(self.shape(talk, reading), self._fallback).get(reading.answer, 1.0)
        if self._words and rate:
            rate *= self._words.get(self.words(talk, reading), _NO_RATES).get(reading.answer, 1.0)
        return rate
