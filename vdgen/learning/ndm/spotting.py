"""Finds the domain's words in a text, so that the parser can point at an arg that it has never been taught."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vdgen.language.lexicon import Lexicon
from vdgen.learning.data.vocabulary import numbered, tokenise
from vdgen.learning.ndm.forms import Arg
from vdgen.scenes.domain import Domain
from vdgen.scenes.scene import value_of


class Spot(NamedTuple):
    arg: Arg
    start: int
    end: int
    nested: bool
    """Whether it lies within a longer spot, as "tennis" does in "tennis racket"."""


def domain_phrases(domain: Domain) -> Iterator[tuple[Arg, list[str]]]:
    """Each arg, with the tokens of each way to say it."""
    surface = Lexicon(domain).surface
    for sort, names in (("fact", domain.values), ("attribute", domain.attributes), ("relation", domain.relations)):
        for name in names:
            if sort != "relation" or surface[name]:
                for phrase in dict.fromkeys([*surface[name], value_of(name) or name]):
                    yield (sort, name), tokenise(phrase)


class Spotter:
    def __init__(self, domain: Domain, words: Sequence[str]) -> None:
        numbers = numbered(words)
        self._phrases: dict[int, list[tuple[list[int], Arg]]] = defaultdict(list)
        for arg, tokens in domain_phrases(domain):
            phrase = [numbers.get(token, -1) for token in tokens]
            self._phrases[phrase[0]].append((phrase, arg))

    def __call__(self, tokens: list[int]) -> list[Spot]:
        found = [
            (arg, start, start + len(phrase))
            for start, token in enumerate(tokens)
            if token in self._phrases
            for phrase, arg in self._phrases[token]
            if tokens[start : start + len(phrase)] == phrase
        ]
        long = [spot for spot in found if spot[2] - spot[1] > 1]
        spots = []
        for arg, start, end in found:
            around = [
                other for other, left, right in long if left <= start and end <= right and right - left > end - start
            ]
            if arg not in around:
                spots.append(Spot(arg, start, end, bool(around)))
        return spots
