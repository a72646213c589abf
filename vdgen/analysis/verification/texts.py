"""Checks that a turn's text says what its program does, against the templates in the dataset's recipe."""

import re
from typing import NamedTuple

from vdgen.analysis.verification.faults import BrokenError
from vdgen.language.lexicon import NUMBERS
from vdgen.language.packs import Compound, Packs
from vdgen.language.phrases import GLUE
from vdgen.language.slots import SLOT_TYPES
from vdgen.language.wording import Wording
from vdgen.memo import Memo
from vdgen.programs.primitives import Args
from vdgen.programs.world import Actual
from vdgen.promises.context import Borrowing
from vdgen.promises.reading import Reading
from vdgen.records.dialog import NO_DECOY, Decoy

_words = re.compile(r"[^\W_]+").findall
_QUANTITIES = {"more": ("more", "greater"), "fewer": ("fewer", "smaller")}


class Template(NamedTuple):
    compound: Compound
    literal: frozenset[str]
    """Words that the text must have."""
    allowed: frozenset[str]
    """Words that it may have, whatever fills its slots."""
    spoken: tuple[tuple[int, frozenset[str]], ...]
    """Each step whose args it must say, with those that are constants and need not be."""
    borrowed: tuple[tuple[str, int], ...]
    borrowing: Borrowing | None
    plural: bool


class Texts:
    def __init__(self, packs: Packs) -> None:
        self.lexicon = packs.lexicon
        self.compounds = packs.compounds
        self._wordings = {
            wording.id: (compound, wording)
            for compound in packs.compounds.values()
            for wording in (*compound.wordings, *compound.ellipses)
        }
        domain = packs.domain.file
        links = [entry.link for entry in domain.attributes.values()]
        things = [self.lexicon.noun_phrase((), style, plural=many) for style in range(8) for many in (False, True)]
        self._glue = frozenset(_words(" ".join([*GLUE, *links, *things, *domain.pictures]).lower()))
        self._templates: Memo[str, Template] = Memo(lambda name: self._template(*self._wordings[name]))
        self._tokens: Memo[str, frozenset[str]] = Memo(lambda arg: frozenset(_words(" ".join(self._surface(arg)))))

    def template(self, compound: str, name: str, reading: Reading) -> Template:
        if name not in self._wordings or self._wordings[name][0].id != compound:
            raise BrokenError("whole", f"the recipe has no template {name!r} of the compound {compound!r}")
        template = self._templates[name]
        if template.compound.program.plan.nodes != reading.plan.nodes:
            raise BrokenError("right", f"its program is not that of the compound {compound!r}")
        if not set(template.compound.program.plan.mentioned) <= set(reading.plan.mentioned):
            raise BrokenError("clear", "a phrase that denotes one object is not among the mentions")
        return template

    def check(self, template: Template, text: str, reading: Reading, stated: str = "") -> None:
        """`stated` is a caption's fact or number."""
        text, tokens = text.lower(), self._tokens
        said = set(_words(text))
        if missing := template.literal - said:
            raise BrokenError("right", f"its text lacks {min(missing)!r}, which its template has")
        said -= template.allowed
        for step, constants in template.spoken:
            for arg in reading.args[step]:
                if arg not in constants and not any(form in text for form in self._surface(arg)):
                    raise BrokenError("right", f"its text does not say {arg!r}, which its program uses")
        for args in reading.args:
            for arg in args:
                said -= tokens[arg]
        for reference in reading.references.values():
            for arg in reference.key if reference.sort == "value" else reference.words:
                said -= tokens[arg]
        if stated:
            if not any(form in text for form in self._surface(stated)):
                raise BrokenError("right", f"its text does not say {stated!r}, which its program yields")
            said -= tokens[stated]
        if said:
            raise BrokenError("right", f"its text says {min(said)!r}, which its program does not")

    def check_phrase(self, phrase: str, facts: Args) -> None:
        """The span of a new description must be where its words are."""
        if not all(any(form in phrase.lower() for form in self._surface(fact)) for fact in facts):
            raise BrokenError("clear", f"the mention {phrase!r} does not describe its step's object")

    def check_decoy(self, decoy: Decoy, reading: Reading, world: Actual) -> None:
        if decoy == NO_DECOY:
            return
        said = [
            args for args in reading.args if args and set(args) == set(self.lexicon.meaning[decoy.replacement] or ())
        ]
        if not (
            decoy.kind
            and said
            and decoy.original not in ("", decoy.replacement)
            and (decoy.kind == "present") == bool(world.matching[said[0]])
        ):
            raise BrokenError("whole", "its decoy is not what the question names, or not of the stated kind")

    def _surface(self, arg: str) -> tuple[str, ...]:
        if arg.isdecimal():
            return arg, *NUMBERS[int(arg) : int(arg) + 1]
        return _QUANTITIES.get(arg) or self.lexicon.surface[arg]

    def _template(self, compound: Compound, wording: Wording) -> Template:
        program, text = compound.program, wording.text.lower()
        literal = frozenset(_words(re.sub(r"\S*\{\{.*?\}\}\S*|\]\(\w+\)", " ", text)))
        silent = [slot for name, slot in program.slots.items() if name not in wording.uses]
        # A slot that only chooses between the wording's own words is not said either.
        choosing = _words(" ".join(re.findall(r"\{\{[^}]*\bif\b[^}]*\}\}", wording.text)))
        unsaid = [*silent, *(slot for name, slot in program.slots.items() if name in choosing)]
        spoken = tuple(
            (step, frozenset(part for part in parts if isinstance(part, str)))
            for step, parts in enumerate(program.parts)
            if any(isinstance(part, int) for part in parts) and not any(slot.position in parts for slot in unsaid)
        )
        borrowed: list[tuple[str, int]] = []
        borrowing = None
        if wording in compound.ellipses:
            taken = [slot for slot in silent if slot.name not in wording.spoken and not SLOT_TYPES[slot.type].op]
            borrowed = [(slot.name, slot.step) for slot in taken]
            borrowing = Borrowing.of(program, [slot.name for slot in taken])
        return Template(
            compound, literal, self._glue.union(_words(text)), spoken, tuple(borrowed), borrowing, wording.plural
        )
