"""What can be wrong with a wording that loads."""

import re
from collections.abc import Iterator

from vdgen.errors import suggest
from vdgen.language.lexicon import Lexicon
from vdgen.language.packs import Compound
from vdgen.language.slots import SLOT_TYPES
from vdgen.language.wording import Wording
from vdgen.scenes.scene import attribute_of, value_of

_COMPARISONS = {
    "same": "same shar match equal identical alike common also too exactly like both as",
    "different": "differ unlike unequal distinct not n't other",
    "more": "more greater larger bigger higher above over exceed outnumber most majority",
    "fewer": "fewer less smaller lower below under outnumbered minority",
}
_NEGATIONS = "not n't no non other else besides apart except ignor leav exclud without differ unlike away but aside"
_GRAMMAR = frozenset(("a", "an", "the", "to", "of", "its", "his", "her", "than", "made", "on", "in", "at"))
_ARTICLE = re.compile(r"\b(an?|the|that|this) \{\{ *(\w+) *\}\}", re.IGNORECASE)
_SUFFIX = re.compile(r"\{\{ *(\w+) *\}\}('?s)\b")


def wording_errors(compound: Compound, wording: Wording, lexicon: Lexicon) -> Iterator[str]:
    slots = compound.program.slots
    lead = next((name for name, slot in slots.items() if slot.type == "Known"), "")
    if not wording.suits("") and not wording.suits(lead):
        yield (
            "no question can use this wording: only the first Known slot can be said twice or as `.its`, "
            "and then before any other object and never as `.named`"
        )
    yield from _condition_errors(compound, wording, lexicon)
    yield from _grammar_errors(compound, wording)
    yield from _omissions(compound, wording, lexicon, plain=True)


def wording_doubts(compound: Compound, wording: Wording, lexicon: Lexicon) -> Iterator[str]:
    """What is probably wrong, though English has ways of saying it that this does not know."""
    domain, literal, constants = lexicon.domain, _literal(wording), _constants(compound)
    if wording in compound.ellipses:
        return
    yield from _omissions(compound, wording, lexicon, plain=False)
    negates = any(node.op in ("Filter", "Exclude") for node in compound.program.plan.nodes)
    if negates and not _says(literal, _NEGATIONS.split()):
        types = {slot.type for slot in compound.program.slots.values()}
        if "Other" not in types:
            yield "the program leaves something out, but this wording does not seem to; say 'not' or 'other'"
    implied = {*constants, *(word for _, words in wording.when for word in words)}
    for name in domain.attributes if not domain.file.partial else ():
        for fact in domain.facts[name] if implied.isdisjoint((name, *domain.facts[name])) else ():
            word = value_of(fact)
            if word not in implied and re.search(rf"\b{re.escape(word)}s?\b", literal):
                yield f"it says {word!r}, which its program does not test; add {fact} to a Find"


def _omissions(compound: Compound, wording: Wording, lexicon: Lexicon, *, plain: bool) -> Iterator[str]:
    """Of the constants that have hardly any paraphrase, such as `left` and `color=red`, or else of the others."""
    domain = lexicon.domain
    for constant in _constants(compound) if wording not in compound.ellipses else ():
        if constant in domain.attributes:
            if constant == domain.noun or compound.caption:
                continue
            values = [cue for fact in domain.facts[constant] for cue in _cues(fact, lexicon)]
            is_plain, cues = False, [lexicon.attribute(constant), domain.attributes[constant].link, *values]
        elif constant in domain.values:
            is_plain, cues = domain.attributes[attribute_of(constant)].descriptive, _cues(constant, lexicon)
        else:
            is_plain, cues = constant in _COMPARISONS or domain.relations[constant].spatial, _cues(constant, lexicon)
        if is_plain == plain and not _says(_literal(wording), cues):
            verb = "leaves" if plain else "seems to leave"
            yield f"the answer depends on {constant!r}, which this wording {verb} out; say {cues[0]!r}"


def _condition_errors(compound: Compound, wording: Wording, lexicon: Lexicon) -> Iterator[str]:
    domain, slots = lexicon.domain, list(compound.program.slots.values())
    for position, words in wording.when:
        slot = slots[position]
        known = {
            "fact": {part for fact in domain.values for part in (fact, attribute_of(fact), value_of(fact))},
            "attribute": set(slot.among or domain.attributes),
            "more": {"more", "fewer"},
        }.get(SLOT_TYPES[slot.type].sort, set(slot.among or domain.relations))
        for word in sorted(words - known):
            yield f"`when` waits for {word!r}, which never fills the slot {slot.name!r}{suggest(word, known)}"


def _grammar_errors(compound: Compound, wording: Wording) -> Iterator[str]:
    types = {name: slot.type for name, slot in compound.program.slots.items()}
    for article, name in _ARTICLE.findall(wording.text):
        written, kind, indefinite = f"{article} {{{{ {name} }}}}", types.get(name, ""), article.lower() in ("a", "an")
        if indefinite and kind in ("Kind", "Category", "New"):
            yield f"'{written}' can give the wrong article; write {{{{ {name}.a }}}}"
        elif indefinite and name == "thing":
            yield f"'{written}' can give the wrong article; write 'anything', or 'any {{{{ things }}}}'"
        elif article.lower() != "that" and kind in ("Known", "New", "Group", "Mentioned", "SaidValue"):
            yield f"'{written}' gives two articles, since the slot brings its own; remove {article!r}"
    for name, suffix in _SUFFIX.findall(wording.text):
        if suffix == "s" and (name == "thing" or types.get(name) in ("Kind", "Category")):
            plural = "things" if name == "thing" else f"{name}.plural"
            yield f"'{{{{ {name} }}}}s' can give the wrong plural; write {{{{ {plural} }}}}"
        elif suffix == "'s" and types.get(name) == "Known":
            yield f'"{{{{ {name} }}}}\'s" can give "it\'s"; write {{{{ {name}.its }}}} or {{{{ {name}.named }}}}\'s'


def _constants(compound: Compound) -> list[str]:
    """`inverse` shows only in the order of the words."""
    parts = (part for parts in compound.program.parts for part in parts)
    return [part for part in dict.fromkeys(parts) if isinstance(part, str) and part != "inverse"]


def _literal(wording: Wording) -> str:
    """Its own words, with the names of the forms that it uses: `a.same` says "same"."""
    return re.sub(r"\]\(\w+\)", "", wording.text.lower())


def _cues(constant: str, lexicon: Lexicon) -> list[str]:
    """Words of which one is enough to say a constant, the likeliest first."""
    domain = lexicon.domain
    if constant in _COMPARISONS:
        return _COMPARISONS[constant].split()
    entry = domain.values.get(constant) or domain.relations[constant]
    phrases = [*lexicon.surface[constant], *entry.aliases, value_of(constant) or constant]
    words = [word for phrase in phrases for word in phrase.lower().split() if word not in _GRAMMAR]
    people = ["who", "someone", "anyone", "somebody", "anybody"] * (domain.pronoun(constant) != "it")
    return [*phrases, *(word for word in words if constant in domain.values or word in constant), *people]


def _says(text: str, cues: list[str]) -> bool:
    """A cue may be the start of a word, unless it is too short to tell."""
    patterns = [r"\b" * (cue != "n't") + re.escape(cue) for cue in filter(None, cues)]
    return any(re.search(pattern + (r"\b" if len(pattern) < 6 else ""), text) for pattern in patterns)
