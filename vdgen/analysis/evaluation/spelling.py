"""The control: a question with its references spelled out, in its own wording where English allows."""

import re

from vdgen.analysis.evaluation.phrasing import Context, Phrasing, Unsayable, number_words
from vdgen.analysis.evaluation.predictions import Control
from vdgen.records.dialog import Mention, Turn

_POSSESSIVES = ("its", "his", "their")


def spell_out(turn: Turn, context: Context) -> tuple[str, Control]:
    """The question to ask, and whether it could be spelled out."""
    if not turn.depends_on:
        return turn.question, "no reference"
    phrasing = Phrasing(context, turn.program, turn.mentions)
    try:
        return _substituted(turn, phrasing, context) or phrasing.question(), "spelled out"
    except Unsayable:
        return turn.question, "not possible"


def _substituted(turn: Turn, phrasing: Phrasing, context: Context) -> str:
    """Empty where a phrase cannot simply be replaced: an ellipsis, "another", "of that color"."""
    references = [mention for mention in turn.mentions if mention.form != "new"]
    referring = {at for at, step in enumerate(turn.program) if step.refs}
    if any(dependency.kind == "ellipsis" for dependency in turn.depends_on):
        return ""
    if referring != {mention.step for mention in references}:
        return ""
    text = turn.question
    for mention in sorted(references, key=lambda mention: -mention.start):
        step, said = turn.program[mention.step], text[mention.start : mention.end].lower()
        if step.op != "Include" or said in ("other", "another"):
            return ""
        if step.value and (not step.value.isdigit() or (step.value == "1" and said.endswith("many"))):
            return ""
        words = number_words(step.value) if step.value else phrasing.referent(mention.step)
        if mention.form == "pronoun" and (owned := _possession(text, mention, words, context)):
            text = owned
        elif said in _POSSESSIVES or (said == "her" and _precedes_noun(text[mention.end :], context)):
            return ""
        else:
            text = text[: mention.start] + words + text[mention.end :]
    return text[0].upper() + text[1:]


def _precedes_noun(after: str, context: Context) -> bool:
    words = re.split(r"[,?]", after)[0].split()
    return any(context.lexicon.meaning[" ".join(words[:length])] for length in (1, 2, 3))


def _possession(text: str, mention: Mention, owner: str, context: Context) -> str:
    """The text with "to its left" or "its color" turned round; empty if the pronoun owns neither."""
    domain, before, after = context.lexicon.domain, text[: mention.start], text[mention.end :]
    if text[mention.start : mention.end].lower() not in (*_POSSESSIVES, "her"):
        return ""
    forms = [(form, entry.words[0]) for entry in domain.relations.values() if entry.words for form in entry.possessive]
    forms += [(f"* {word}", f"the {word} of") for word in map(context.lexicon.attribute, domain.attributes)]
    for form, replacement in forms:
        head, _, tail = form.partition("*")
        if before.lower().endswith(head) and re.match(rf"{re.escape(tail)}\b", after):
            return f"{before[: len(before) - len(head)]}{replacement} {owner}{after[len(tail) :]}"
    return ""
