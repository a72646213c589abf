"""Promise 5, as far as patterns can tell, on generated dialogs."""

import re

import pytest

from tests.dialogs.samples import NAMES, sample
from tests.oracle.checker import read_lines

SLIPS = {
    "spacing or stray markup": r"  | [,.?]|^ | $|[{}\[\]_=*\x00-\x1f]",
    "a before a vowel": r"\ba (?!uni|ute|used|one\b)[aeiou]",
    "an before a consonant": r"\ban (?!hour|suv)[^aeiou]",
    "two determiners": r"\b(a|an|the|those|its|his) (a|an|the|those|its|his|that)\b",
    "a doubled word": r"\b(\w+) \1\b",
    "an object pronoun as subject": r"(^|, )(is|are|does|do) (him|them)\b|\b(him|say them|whether them) (is|are|has)\b",
    "a subject pronoun as object": r"\b(of|to|than|from|with|behind|as|see|about) (he|she|they)\b",
    "a plural verb with a singular": r"(^|, )(are|do) (it|he|she|there an?)\b(?! and)|\bone (things|objects)\b",
    "a singular verb with a plural": r"(^|, )(is|does) (they|those)\b|\bhow many (thing|object|cube|sphere)\b",
    "a singular determiner with a plural": r"\b(a|another) (things|objects|cubes|blocks|spheres|balls|people|men)\b",
}


def rounds_of(name):
    for dialog in read_lines(sample(name) / "dialogs"):
        yield dialog["caption"]["text"], dialog["caption"]["mentions"], "."
        yield from ((turn["question"], turn["mentions"], "?") for turn in dialog["turns"])


@pytest.mark.parametrize("name", NAMES)
def test_sentences_have_no_slips(name):
    found = []
    for text, _, ending in rounds_of(name):
        assert text[0].isupper(), text
        assert text.endswith(ending), text
        found += [(slip, text) for slip, pattern in SLIPS.items() if re.search(pattern, text.lower())]
    assert found == []


@pytest.mark.parametrize("name", NAMES)
def test_spans_are_whole_words_that_nest_or_lie_apart(name):
    for text, mentions, _ in rounds_of(name):
        words = list(re.finditer(r"\w+", text))
        for mention in mentions:
            assert mention["start"] in [word.start() for word in words], text
            assert mention["end"] in [word.end() for word in words], text
            assert not any(mention["start"] < other["start"] < mention["end"] < other["end"] for other in mentions), (
                text
            )


@pytest.mark.parametrize("name", NAMES)
def test_every_personal_pronoun_is_a_mention(name):
    for text, mentions, _ in rounds_of(name):
        for pronoun in re.finditer(r"\b(its|he|him|his|she|her|them)\b", text.lower()):
            assert any(each["start"] <= pronoun.start() < each["end"] for each in mentions), text
