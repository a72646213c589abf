"""The error that users see as one line, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class VdgenError(Exception):
    """Bad input, bad settings or a damaged file. The message names the place and the cause."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """A likely fix for a misspelt word, as the tail of an error message."""
    known = sorted(choices)
    if close := get_close_matches(word, known, n=1):
        return f"; did you mean {close[0]!r}?"
    return f"; choose from {', '.join(known)}" if 0 < len(known) <= 20 else ""
