"""Promise 2: a reader can tell what each phrase refers to, and what the question presupposes is true."""

import re

from tests.oracle.executor import Objects
from tests.oracle.ontology import attribute_of
from tests.oracle.transcript import kind_of


def faults(transcript, number):
    results = transcript.results[number]
    for rule in transcript.broken_presuppositions(number, transcript.picture, results):
        yield rule, "a presupposition fails"
    for mention in transcript.mentions(number):
        found, words = results[mention["step"]], transcript.words(number, mention)
        if found is None:
            continue
        if set(mention["objects"]) != (found.certain if isinstance(found, Objects) else set()):
            rules = ["mention-objects"]
        elif mention["form"] == "position":
            rules = []
        elif not isinstance(found, Objects):
            rules = _concept(transcript, number, mention, found)
        elif mention["form"] == "new":
            rules = _new(transcript, number, mention, words)
        elif len(mention["objects"]) > 1:
            rules = _group(transcript, number, mention, words)
        elif mention["form"] == "pronoun":
            rules = _pronoun(transcript, number, mention["objects"][0], words)
        elif words in ("other", "another"):
            rules = _left_out(transcript, number, mention)
        else:
            rules = _back_reference(transcript, number, mention["objects"][0], words)
        for rule in rules:
            yield rule, repr(words)
    mentioned = {mention["step"] for mention in transcript.mentions(number)}
    for index, step in enumerate(transcript.program(number)):
        borrowed = any(index in each["steps"] for each in _ellipses(transcript, number))
        if step["refs"] and index not in mentioned and not borrowed:
            yield "reference-without-words", f"step {index}"
    if not _ellipses(transcript, number):
        yield from _unsaid(transcript, number)


def _ellipses(transcript, number):
    return [each for each in transcript.rounds[number].get("depends_on", []) if each["kind"] == "ellipsis"]


def _unsaid(transcript, number):
    """Facts that the program tests and the text never says."""
    text, ontology = transcript.text(number).lower(), transcript.ontology
    for step in transcript.program(number):
        for fact in step["args"] if step["op"] in ("Find", "Filter", "Choose") else []:
            if ontology.source(attribute_of(fact)) != "object":
                continue  # a place in the image has many paraphrases
            words = ontology.singulars(fact) | ontology.plurals(fact)
            implied = {"who", "anyone", "someone", "anybody"} if fact == "name=person" else set()
            if not any(re.search(rf"\b{re.escape(word)}\b", text) for word in words | implied):
                yield "fact-not-in-the-words", fact


def _new(transcript, number, mention, words):
    step = transcript.program(number)[mention["step"]]
    if step["op"] == "Find" and not step["inputs"]:
        picture = transcript.picture
        fitting = [name for name in picture.objects if transcript.fits(picture, name, words)]
        if fitting != mention["objects"] and not transcript.ontology.partial:
            yield "new-description"


def _pronoun(transcript, number, name, words):
    candidates = transcript.singled_out(number - 1)
    if not words.startswith("it"):
        candidates = {other for other in candidates if transcript.fits(transcript.picture, other, words)}
    if candidates != {name}:
        yield "it"


def _left_out(transcript, number, mention):
    step = next(step for step in transcript.program(number) if mention["step"] in step["inputs"])
    among = transcript.results[number][step["inputs"][0]].certain
    if among & transcript.singled_out(*range(number)) != set(mention["objects"]):
        yield "other-than-which"


def _back_reference(transcript, number, name, words):
    picture, ontology = transcript.picture, transcript.ontology
    earlier = transcript.singled_out(*range(number))
    if name not in earlier:
        yield "never-singled-out"
    stated, said = transcript.stated(name, number), ontology.read(words)
    if any(not meanings & stated for meanings in said):
        yield "unstated-fact"
    nouns = {fact for fact in stated if attribute_of(fact) == ontology.noun}
    if nouns and not any(meanings & nouns for meanings in said):
        yield "known-noun-left-out"
    if any(transcript.fits(picture, other, words) is not False for other in earlier - {name}):
        yield "fits-another-singled-out"
    for index in transcript.sets_asked_about(number - 1, ["Count"]):
        counted = transcript.results[number - 1][index].certain
        if counted - {name} and all(transcript.fits(picture, other, words) for other in counted):
            yield "fits-the-group-counted"


def _group(transcript, number, mention, words):
    members, refs = set(mention["objects"]), transcript.program(number)[mention["step"]]["refs"]
    if not transcript.results[number][mention["step"]].exact:
        yield "group-with-unclear-members"
    if re.search("mentioned|discussed|talked|picked|so far|named|come up", words):
        if members != transcript.singled_out(*range(number)):
            yield "not-all-that-were-mentioned"
        return
    if len(refs) > 1:
        if mention["form"] == "pronoun" and members != transcript.singled_out(number - 1):
            yield "them"
        return
    said = transcript.ontology.read(words)
    if any(not meanings & transcript.described_as(*refs[0]) for meanings in said):
        yield "unstated-fact"
    if said:
        return
    # Without words of its own, it can only be the last group that came up.
    for earlier in range(number - 1, -1, -1):
        named = [set(each["objects"]) for each in transcript.mentions(earlier) if len(each["objects"]) > 1]
        # "Is one of them red?" is about them, and brings up no group of its own.
        asked = transcript.sets_asked_about(earlier, ["Count"] if named else ["Count", "Exist"])
        counted = [transcript.results[earlier][index].certain for index in asked]
        groups = [group for group in counted if len(group) > 1] + named
        if groups and all(group == members for group in groups):
            return
        if mention["form"] == "pronoun" or groups or transcript.sets_asked_about(earlier, ["Count"]):
            break
    yield "them" if mention["form"] == "pronoun" else "those-things"


def _concept(transcript, number, mention, concept):
    said = [
        (earlier, each, transcript.program(earlier)[index]["op"] != "Include")
        for earlier in range(number)
        for index, each in transcript.concepts_said(earlier).items()
        if kind_of(each) == kind_of(concept)
    ]
    if not said or said[-1][1] != concept:
        yield "not-the-last-value-said"
    elif number - said[-1][0] > 3:
        yield "value-from-long-ago"
    elif number - max(earlier for earlier, _, aloud in said if aloud) > 3:
        yield "value-said-aloud-long-ago"
    if said and kind_of(concept) != "number":
        for earlier in range(said[-1][0] + 1, number):
            words = set().union(*transcript.ontology.read(transcript.text(earlier)))
            if any(kind_of(fact) == kind_of(concept) and fact != concept for fact in words):
                yield "another-value-said-since"
                break
