"""Whether a step's inputs and args suit its primitive."""

from collections.abc import Sequence
from functools import lru_cache

from vdgen.errors import VdgenError, suggest
from vdgen.programs.primitives import PRIMITIVES, Args, Type
from vdgen.scenes.domain import Domain

KEYWORDS = ("inverse", "same", "different", "more", "fewer")


class ProgramError(VdgenError):
    pass


def sort_of(op: str, word: str, position: int, domain: Domain) -> str:
    """What a constant arg is, as `Primitive.args` names it."""
    if word in KEYWORDS and (op == "Compare" or position > 0):
        return word
    if "=" in word and word in domain.values:
        return "fact"
    if op == "Describe" and word in domain.attributes:
        return "attribute"
    if word in domain.relations:
        return "direction" if op == "Extreme" and domain.relations[word].superlative else "relation"
    known = domain.values if "=" in word else [*domain.attributes, *domain.relations, *KEYWORDS]
    raise ProgramError(f"{op} cannot take {word!r} in the domain {domain.name}{suggest(word, known)}")


def check_sorts(op: str, inputs: Sequence[Type], sorts: Sequence[str]) -> Type:
    primitive = PRIMITIVES[op]
    given, said = "".join(f"{name} " for name in inputs), "".join(f"{sort} " for sort in sorts)
    if not (primitive.inputs.fullmatch(given) and primitive.args.fullmatch(said)):
        raise ProgramError(f"{op} takes {primitive.usage}, but got ({', '.join([*inputs, *sorts])})")
    if op == "Compare" and inputs[0] == "concept" and sorts[0] in ("more", "fewer"):
        raise ProgramError("Compare can find concepts the same or different, but not more or fewer")
    return primitive.yields


@lru_cache(maxsize=20_000)
def check_step(op: str, inputs: tuple[Type, ...], args: Args, domain: Domain) -> Type:
    return check_sorts(op, inputs, [sort_of(op, word, position, domain) for position, word in enumerate(args)])
