"""Drafts a domain file from scenes. Grammar and trust for words that the GQA domain knows are borrowed from it."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from vdgen.authoring.infer_relations import relation_entries, spot_entries
from vdgen.authoring.survey import MAX_WORDS, Key, Survey
from vdgen.errors import VdgenError, suggest
from vdgen.generation.inputs import Scenes, open_input
from vdgen.records.settings import Settings
from vdgen.scenes.domain import RESERVED, Domain, load_domain
from vdgen.scenes.scene import UNTYPED, attribute_of, value_of
from vdgen.scenes.yaml_file import YamlFile

_NOUN_KEYS = ("name", "label", "category", "class", "class_name", "type", "kind", "object", "noun", "species", "shape")
_BOOKKEEPING = re.compile(r"(^|_)(id|uuid|index|file|filename|path|url|image|mask|split|date|time|info)s?$", re.I)
_OWN_FIELDS = ("objects", "relations", "relationships", "directions", "facts", "width", "height", "position", "number")
_VAGUE = ("thing", "object", "one", "item", "other", "unknown", "misc")
_SPELLINGS = {"colour": "color"}
Entries = dict[str, dict[str, Any]]


def infer_domain(scenes: Scenes, *, name: str = "", noun: str = "") -> str:
    """The text of a domain file that reads these scenes. `noun` is the key of their nouns, if the guess is wrong."""
    source, survey = open_input(scenes, Settings()), Survey()
    for raw in source.raw_scenes:
        survey.add(raw.draft())
    place = ", ".join(source.names) or "the input"
    keys = {key: found for key, found in survey.of_objects.items() if key == UNTYPED or not _unfit(key, found)}
    if noun and noun not in keys:
        cause = _unfit(noun, survey.of_objects[noun]) if noun in survey.of_objects else "no object has it"
        raise VdgenError(f"{place}: {noun!r} cannot be the noun: {cause}{suggest(noun, keys)}")
    if not (noun := noun or _noun(keys, survey.objects)):
        raise VdgenError(f'{place}: no key gives every object a noun; add one, as in "name": "chair"')
    name = re.sub(r"[^\w-]+", "-", name or (Path(source.paths[0].resolve().name).stem if source.paths else ""))
    text = "\n".join(_lines(survey, keys, name.strip("-") or "scenes", noun)) + "\n"
    Domain(YamlFile(f"the draft for {place}", text))
    return text


def _unfit(name: str, key: Key) -> str:
    """Why a key cannot be an attribute."""
    if not key.wordy or not key.words or not any(re.search(r"[^\W\d]", word) for word in key.words):
        return "its values are not words"
    if key.overflows or _BOOKKEEPING.search(name) or (len(key.words) > 50 and len(key.words) > 0.9 * key.holders):
        return f"it has over {MAX_WORDS:,} values" if key.overflows else "it looks like an id"
    if name in RESERVED or not name.isidentifier():
        return "an attribute's name is one word, other than " + ", ".join(RESERVED)
    return ""


def _noun(keys: dict[str, Key], objects: int) -> str:
    universal = [name for name, key in keys.items() if key.holders == objects and name != UNTYPED]
    likely = [
        name for word in _NOUN_KEYS for name, key in keys.items() if name.lower() == word and key.holders * 2 > objects
    ]
    known = load_domain("gqa").attributes
    ranked = sorted(universal, key=lambda name: (_SPELLINGS.get(name, name) in known, -len(keys[name].words)))
    return next(iter([*likely, *ranked]), "")


def _lines(survey: Survey, keys: dict[str, Key], name: str, noun: str) -> Iterator[str]:
    yield f"# Drafted from {survey.scenes:,} scenes. docs/domains.md explains each field."
    yield "# Check each word as it will be said: a value's key is its word, and `aliases` are labels for it."
    yield f"name: {_flow(name)}"
    yield f"noun: {noun}"
    if survey.photo:
        yield "# Photos hold more than their graphs say. Without --trust graph, only nouns with flags are asked about."
        yield "partial: true"
        yield "bare_adjectives: false"
    else:
        yield "# The graphs are taken as complete: an object or edge that a scene does not list is not there."
    yield "\n# Adjectives are said in this order.\nattributes:"
    attributes = _attributes(survey, keys, noun)
    for attribute, entry in attributes.items():
        yield f"  {attribute}:"
        yield from (f"    {field}: {_flow(value)}" for field, value in entry.items() if field != "values")
        yield "    values:"
        yield from _entries(entry["values"], "      ")
    for key, found in survey.of_objects.items():
        if key not in (*keys, *_OWN_FIELDS) and not re.search("coords|box", key):
            yield f"  # Left out: {_flow(key)}, since {_unfit(key, found)}."
    for section, entries in (("relations", relation_entries(survey)), ("spots", spot_entries(survey))):
        if entries:
            yield f"\n# {_COMMENTS[section]}\n{section}:"
            yield from _entries(entries, "  ")


_COMMENTS = {
    "relations": 'The words fit "X is ... Y". The built-in packs ask about `spatial` ones; others need a Link slot.',
    "spots": "Free places, where an edit of a scene may put an object to show that an answer needs the image.",
}


def _attributes(survey: Survey, keys: dict[str, Key], noun: str) -> Entries:
    known = load_domain("gqa")
    words = {name: set(key.words) for name, key in keys.items() if name != UNTYPED}
    mixed = {name for name, key in keys.items() if key.several}
    typed = set().union(*(found for name, found in words.items() if name != noun))
    for word in keys[UNTYPED].words.keys() - typed if UNTYPED in keys else ():
        kinds = [name for name in ("color", "material", "size") if word in known.labels[name] and name != noun]
        words.setdefault(kind := next(iter(kinds), "quality"), set()).add(word)
        mixed.update([kind] if keys[UNTYPED].several and not (survey.photo and kinds) else [])
    order = ["quality", "size", "", "color", "material"]
    rank = {name: order.index(like) if (like := _SPELLINGS.get(name, name)) in order else 2 for name in words}
    attributes: Entries = {}
    for name in sorted(words, key=lambda name: (name == noun, rank[name], name)):
        like = known.noun if name == noun else _SPELLINGS.get(name, name)
        entry: dict[str, Any] = {"values": _values(words[name], like, known, survey.photo)}
        attributes[name] = entry
        if name == noun and name.lower() in _NOUN_KEYS[:-2]:
            entry["word"] = "type"
        if name == "material":
            entry["link"] = "made of"
        if name != noun and (name in mixed or name == "quality"):
            entry |= {"exclusive": False, "general": False}
        if survey.photo and name != noun:
            entry["photo"] = known.attributes[like].photo if like in known.attributes else "never"
        elif survey.photo:
            entry["general"] = False
    _set_apart(attributes, noun)
    for name, key in survey.of_scenes.items():
        if name not in (*attributes, *_OWN_FIELDS) and not _unfit(name, key) and len(key.words) <= 50:
            values = _values(key.words, "", known, survey.photo)
            attributes[name] = {"of": "scene", "general": False, "descriptive": False, "values": values}
    return attributes


def _set_apart(attributes: Entries, noun: str) -> None:
    """Give one meaning to a word such as "light", which two attributes have, and none to a noun such as "object"."""
    values = [(name, word, entry) for name, owner in attributes.items() for word, entry in owner["values"].items()]
    uses = Counter(entry.get("adjective", word) for name, word, entry in values if name != noun)
    for name, word, entry in values:
        if name == noun and word in _VAGUE:
            entry["flags"] = ["vague"]
        elif name != noun and uses[entry.get("adjective", word)] > 1:
            entry |= {
                "adjective": f"{word}-{name.replace('_', '-')}",
                "predicates": [f"{word} in {name.replace('_', ' ')}"],
            }


def _values(labels: Iterable[str], like: str, known: Domain, photo: bool) -> Entries:
    """Each label as a word, with what the known domain's attribute `like` says of that word."""
    values: Entries = {}
    for label in sorted(labels):
        word = " ".join(re.sub("_", " ", "".join(filter(str.isprintable, label))).split()) or "blank"
        fact, plural = known.labels.get(like, {}).get(word, ("", False))
        if plural and known.nouns(fact)[0][1] == word:
            label = word = value_of(fact)
        entry = values.setdefault(word, {})
        if label != word:
            entry.setdefault("aliases", []).append(label)
    facts = {word: fact for word in values if (fact := f"{like}={word}") in known.values}
    for word, fact in facts.items():
        borrowed = known.values[fact]
        near = known.may_be[fact] - known.entails[fact] - known.kinds_of[fact] if photo else ()
        fields = {
            "plural": borrowed.plural,
            "article": borrowed.article,
            "adjective": borrowed.adjective * (borrowed.adjective not in values),
            "predicates": borrowed.predicates,
            "pronoun": known.pronoun(fact).replace("it", "") if attribute_of(fact) == known.noun else "",
            "parents": [other for other, above in facts.items() if above != fact and above in known.entails[fact]],
            "like": sorted(value_of(other) for other in near if value_of(other) in facts),
            "flags": [flag for flag in borrowed.flags if photo or flag in ("mass", "paired")],
        }
        values[word] |= {field: value for field, value in fields.items() if value}
    return values


def _entries(entries: Entries, indent: str) -> Iterator[str]:
    return (f"{indent}{_flow(key)}: {_flow(entry)}" for key, entry in entries.items())


def _flow(value: Any) -> str:
    """YAML on one line, quoted only where it must be."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, str) and re.fullmatch(r"\w([\w *'-]*\w)?", value):
        return value
    text = json.dumps(value, ensure_ascii=False)
    return "".join(character if character.isprintable() else f"\\U{ord(character):08x}" for character in text)
