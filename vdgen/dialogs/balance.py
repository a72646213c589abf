"""The read-only table that keeps answers even: how often to accept each answer to each shape of question."""

import msgspec
from msgspec import Struct

from vdgen.errors import VdgenError

Rates = dict[str, float]
"""By answer; one that is not listed is always accepted."""


class CompoundRates(Struct):
    program: str
    """What the rates were fitted for; they are refitted if it changes."""
    draw: float
    """Scales its weight: down if it seldom or never yields a question, up if it was added and would hardly be seen."""
    shapes: dict[str, Rates]
    """By the attributes in its slots and by hints from the history. The empty key is the fallback."""


class BalanceTable(Struct):
    domain: str = ""
    """The fingerprint of the domain and the trust setting."""
    profile: dict[str, float] = {}
    """The share of objects with each common fact, and of scenes of each size, where it was fitted."""
    usual: dict[str, dict[str, int]] = {}
    """Which values go with which nouns and relations, for choosing plausible wrong ones."""
    compounds: dict[str, CompoundRates] = {}
    words: dict[str, Rates] = {}
    """By the words asked about, where those alone give the answer away: grass is green."""

    def text(self) -> str:
        return msgspec.json.encode(self, order="sorted").decode() + "\n"


def read_table(text: str, name: str) -> BalanceTable:
    try:
        return msgspec.json.decode(text, type=BalanceTable)
    except msgspec.DecodeError as error:
        raise VdgenError(f"{name}: not a balance table: {error}") from None
