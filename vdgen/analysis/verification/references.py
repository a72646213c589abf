"""Reads a stored back-reference from its words, as a listener would, and checks that it is clear."""

from typing import Any

from vdgen.analysis.verification.faults import BrokenError
from vdgen.language.lexicon import Lexicon
from vdgen.language.phrases import MENTIONED, PRONOUNS
from vdgen.programs.primitives import Type
from vdgen.promises import clarity
from vdgen.promises.discourse import Discourse
from vdgen.promises.reading import Reference

_PRONOUN = {form: pronoun for pronoun, forms in PRONOUNS.items() for form in forms}


def read_reference(discourse: Discourse, lexicon: Lexicon, phrase: str, yields: Type, value: Any) -> Reference:
    """What the phrase means here. It must be what the program's Include yields."""
    found = _meaning(discourse, lexicon, phrase, yields, value)
    if found is None:
        raise BrokenError("clear", f"nothing in the dialog so far is clearly meant by {phrase!r}")
    if found.value.fact != value.fact if yields == "concept" else found.value != value:
        raise BrokenError("clear", f"{phrase!r} means something other than what the program refers to")
    return found


def _meaning(discourse: Discourse, lexicon: Lexicon, phrase: str, yields: Type, value: Any) -> Reference | None:
    if yields == "concept":
        said = discourse.said_values()
        return next((found for found in said if phrase.endswith(f" {lexicon.attribute(found.key[0])}")), None)
    if yields == "number":
        number = discourse.number
        return number if number and (phrase != "that" or number.key == ("that",)) else None
    if yields != "set":
        return None
    if phrase in _PRONOUN:
        return clarity.by_pronoun(discourse, _PRONOUN[phrase])
    if phrase in MENTIONED[0] or phrase in MENTIONED[1]:
        mentioned = discourse.mentioned()
        return mentioned if mentioned and (phrase in MENTIONED[1] or not mentioned.key[0]) else None
    entity = discourse.entities.get(value)
    if phrase in ("other", "another"):
        return clarity.left_out(discourse, entity) if entity else None
    determiner, _, rest = phrase.partition(" ")
    if determiner not in ("the", "that", "those") or (words := lexicon.meaning[rest]) is None:
        return None
    if determiner == "those":
        return clarity.by_plural(discourse, words)
    if entity and (fault := clarity.description_fault(discourse, entity, words)):
        raise BrokenError("clear", f"{phrase!r} is unclear: {fault}")
    return clarity.by_description(discourse, entity, words, determiner) if entity else None
