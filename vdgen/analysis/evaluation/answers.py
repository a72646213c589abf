"""Reads a free-text reply as one canonical answer. It never sees the right answer."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from vdgen.language.lexicon import NUMBERS
from vdgen.memo import Memo
from vdgen.scenes.domain import Domain
from vdgen.scenes.scene import value_of

UNREADABLE, HEDGED = "<unreadable>", "<hedged>"
NOTHING = "none"
"""CLEVR-Dialog's answer, and answer type, where the object asked about does not exist."""

_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty")
_COUNTS = {word: str(number) for number, word in enumerate((*NUMBERS, *_TEENS))}
_COUNTS |= {"none": "0", "nothing": "0", "no": "0", "not any": "0", "a single": "1"}
_BOOLS = dict.fromkeys(["yes", "yeah", "yep", "yup"], "yes") | dict.fromkeys(["no", "nope", "none"], "no")
_BARE_BOOLS = {"true": "yes", "correct": "yes", "false": "no", "incorrect": "no"}

_TOKEN = re.compile(r"(?<![\w.])-\d+|\d+\.\d+|[^\W_]+|[.,;:!?\n/|+<>]|(?<=\d) ?[-\u2013] ?(?=\d)")
_CONTRACTIONS = (("can't", "can not"), ("cannot", "can not"), ("n't", " not"), ("'s", " is"), ("'re", " are"))
_FINAL = re.compile(r"\banswer\W{0,4}(?::|\bis\b)|<answer>|\\boxed")
_REFUSAL = re.compile(
    r"\b(not|unable to|impossible to|hard to|no way to) (be )?(sure|certain|know|tell|say|determined?|answer)\b"
    r"|\b(no (idea|clue|image|picture|photo)|unsure|unclear|unknown|uncertain|can not see the|not see the)\b"
)
_VAGUE_COUNT = re.compile(
    r"\b(at (least|most)|(more|fewer|less|greater) than|up to|over|under) #|# (or (more|fewer|less|so)|\+)|[<>] #"
)
_SHORT_ANSWER = re.compile(r"(there|it|they|he|she|i) (is|are|does|do|has|have|can)( not( any)?)?")
_NOT_THERE = re.compile(r"there (is|are) not (a|an|any)\b")
_ARTICLES = {"a", "an", "the"}
_DOUBTS = {"or", "maybe", "perhaps", "possibly", "might", "could", "either", "otherwise", "/", "|"}
_JOINERS = _ARTICLES | _DOUBTS | {"and", "to", "-", "\u2013", ",", ".", ";", "?", "\n"}
_BEFORE_NUMBER = _JOINERS - _ARTICLES | {"", ":", "is", "are", "be", "only", "just", "exactly", "see", "count", "has"}
_BEFORE_NUMBER |= {"than", "least", "most"}
_MAX_REMEMBERED = 200


class _Value(NamedTuple):
    answer: str
    start: int
    end: int


def _tokens(text: str) -> list[str]:
    text = text.casefold().replace("\u2019", "'")
    for short, long in _CONTRACTIONS:
        text = text.replace(short, long)
    return [token.strip(" ") for token in _TOKEN.findall(text)]


class _Vocabulary:
    def __init__(self, words: dict[str, str], numeric: bool = False) -> None:
        self._phrases = {tuple(_tokens(word)): answer for word, answer in words.items()}
        self._longest = max(map(len, self._phrases))
        self.exact = {} if numeric else words
        self.numeric = numeric

    def values(self, tokens: list[str]) -> Iterator[_Value]:
        """The longest phrase wins, so that "light blue" is not "blue"."""
        start = 0
        while start < len(tokens):
            for end in range(min(start + self._longest, len(tokens)), start, -1):
                if answer := self._phrases.get(tuple(tokens[start:end])) or self._number(tokens[start:end]):
                    yield _Value(answer, start, end)
                    break
            start = end

    def _number(self, tokens: list[str]) -> str:
        found = self.numeric and len(tokens) == 1 and re.fullmatch(r"([0-9]{1,9})(\.0+)?", tokens[0])
        return str(int(found[1])) if found else ""


class AnswerReader:
    def __init__(self, domain: Domain, allow_nothing: bool = False) -> None:
        self._domain = domain
        self._absent = dict.fromkeys(["none", "nothing", "no such"], NOTHING) if allow_nothing else {}
        self._vocabularies: Memo[str, _Vocabulary] = Memo(self._vocabulary)
        self._known: Memo[tuple[str, str], str] = Memo(lambda key: self._read(*key, ""))

    def read(self, reply: str, answer_type: str, question: str = "") -> str:
        """A canonical answer of that type, `HEDGED` or `UNREADABLE`. The question tells an echo from an answer."""
        if len(reply) > _MAX_REMEMBERED:
            return self._read(reply, answer_type, question)
        answer = self._known[reply, answer_type]
        return self._read(reply, answer_type, question) if answer is HEDGED else answer

    def _vocabulary(self, answer_type: str) -> _Vocabulary:
        if answer_type in ("bool", "count"):
            return _Vocabulary(_BOOLS) if answer_type == "bool" else _Vocabulary(_COUNTS, numeric=True)
        labels = self._domain.labels
        attributes = [labels[answer_type]] if answer_type in labels else labels.values()
        words = {word: value_of(fact) for words in attributes for word, (fact, _) in words.items()}
        return _Vocabulary(self._absent | words)

    def _read(self, reply: str, answer_type: str, question: str) -> str:
        vocabulary = self._vocabularies[answer_type]
        if reply in vocabulary.exact:  # a domain's own words may hold punctuation, or differ only in case
            return vocabulary.exact[reply]
        reply = reply.casefold().rpartition("</think>")[2]
        if "<think>" in reply:
            return UNREADABLE
        tokens = _tokens(_FINAL.split(reply)[-1].partition("</answer>")[0].strip())
        if _REFUSAL.search(" ".join(tokens)):
            return UNREADABLE
        values = [value for value in vocabulary.values(tokens) if _is_asserted(value, tokens, vocabulary.numeric)]
        if not values:
            return _implied_bool(tokens) if answer_type == "bool" else UNREADABLE
        if _hedges(values, tokens, vocabulary.numeric):
            return HEDGED
        if not _is_unanimous(values):
            values = self._narrowed(values, tokens, answer_type, question)
        return values[0].answer if _is_unanimous(values) else HEDGED

    def _narrowed(self, values: list[_Value], tokens: list[str], answer_type: str, question: str) -> list[_Value]:
        """Of several values in a sentence, the one that answers."""
        if values[0].start == 0 and not _word(tokens, values[0].end).isalnum():  # "Two. One is red..."
            return values[:1]
        values = self._informative(values, tokens, answer_type) or values
        echoed = {value.answer for value in self._vocabularies[answer_type].values(_tokens(question))}
        verbs = [at for at, token in enumerate(tokens) if token in ("is", "are")]
        predicated = [value for value in values if len(verbs) == 1 and value.start > verbs[0]]
        listed = any(first.end == second.start and first.answer != second.answer for first, second in pairwise(values))
        if listed or answer_type in ("bool", "count") or _is_unanimous(values):
            return values
        if _is_unanimous(predicated):
            return predicated
        return [value for value in values if value.answer not in echoed] or values

    def _informative(self, values: list[_Value], tokens: list[str], answer_type: str) -> list[_Value]:
        """Leaves out the "no" of "no cubes", the "dark" of "dark green", and "animal" beside "dog"."""
        domain = self._domain
        facts = [f"{answer_type}={value.answer}" for value in values]
        broader = {ancestor for fact in facts for ancestor in domain.entails.get(fact, ()) if ancestor != fact}
        return [
            value
            for value, fact in zip(values, facts, strict=True)
            if not (_is_determiner(value, tokens) or fact in broader or domain.has_flag(fact, "vague"))
            and tokens[value.start] not in domain.file.pictures
        ]


def _word(tokens: list[str], at: int) -> str:
    return tokens[at] if 0 <= at < len(tokens) else ""


def _is_unanimous(values: Iterable[_Value]) -> bool:
    return len({value.answer for value in values}) == 1


def _is_determiner(value: _Value, tokens: list[str]) -> bool:
    following = _word(tokens, value.end)
    return tokens[value.start] in ("no", "none") and following.isalnum() and following not in _JOINERS


def _is_asserted(value: _Value, tokens: list[str], numeric: bool) -> bool:
    """Not so "not red", or the "one" of "the red one"."""
    before = [word for word in tokens[max(0, value.start - 4) : value.start] if word not in ("made", "of", "be")]
    if numeric and tokens[value.start] == "one" and _word(tokens, value.start - 1) not in _BEFORE_NUMBER:
        return False
    if numeric and tokens[value.start] == "no" and not _is_determiner(value, tokens):
        return False
    return next((word for word in reversed(before) if word not in _ARTICLES), "") not in ("not", "neither", "nor")


def _hedges(values: list[_Value], tokens: list[str], numeric: bool) -> bool:
    if numeric:
        marked = list(tokens)
        for value in values:
            marked[value.start] = "#"
        if _VAGUE_COUNT.search(" ".join(marked)):
            return True
    for first, second in pairwise(values):
        between = set(tokens[first.end : second.start])
        if first.answer != second.answer and not _is_determiner(second, tokens):
            counts_something = numeric and between <= {".", "\n"} and _word(tokens, second.end).isalnum()
            if between & _DOUBTS or (between and between <= _JOINERS and not counts_something):
                return True
    # The alternative need not be a word of the domain: "red or orange".
    sides = ((tokens[max(0, v.start - 2) : v.start][::-1], tokens[v.end : v.end + 2]) for v in values)
    return any(map(_offers_alternative, chain.from_iterable(sides)))


def _offers_alternative(outwards: list[str]) -> bool:
    """Takes the two tokens on one side of a value, the nearer first."""
    return any(word in ("or", "/") and _JOINERS.issuperset(outwards[:at]) for at, word in enumerate(outwards))


def _implied_bool(tokens: list[str]) -> str:
    sentence = " ".join(filter(str.isalnum, tokens))
    if _NOT_THERE.match(sentence):
        return "no"
    if found := _SHORT_ANSWER.fullmatch(sentence):
        return "no" if found[3] else "yes"
    return _BARE_BOOLS.get(sentence, UNREADABLE)
