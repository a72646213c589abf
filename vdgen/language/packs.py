"""Loads template packs into compounds."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from vdgen.errors import VdgenError, suggest
from vdgen.language.expressions import Realiser, WordingError
from vdgen.language.lexicon import Lexicon
from vdgen.language.pack_file import CompoundEntry, ConditionalWording, PackFile
from vdgen.language.program import Program
from vdgen.language.slots import SLOT_TYPES
from vdgen.language.wording import Wording
from vdgen.programs.custom import load_primitives
from vdgen.scenes.domain import Domain
from vdgen.scenes.yaml_file import Place, YamlFile

Origin = tuple[YamlFile, Place]
BUILT_IN_PACKS = ("common", "clevr", "gqa")


@dataclass
class Compound:
    id: str
    program: Program
    caption: bool
    origin: Origin
    weight: float = 1.0
    tags: list[str] = field(default_factory=list)
    wordings: list[Wording] = field(default_factory=list)
    ellipses: list[Wording] = field(default_factory=list)
    follows: list[str] = field(default_factory=list)

    def answers_to(self, selectors: Iterable[str]) -> bool:
        """Whether an id or a tag matches; selectors may hold `*`."""
        return any(fnmatchcase(name, selector) for selector in selectors for name in (self.id, *self.tags))


def pack_files(domain: Domain, folders: Sequence[str | Path] = (), *, builtin: bool = True) -> list[YamlFile]:
    """The files in the order in which they apply: built-in packs first, each folder's by name."""
    for pack in domain.file.packs:
        if pack not in BUILT_IN_PACKS:
            raise domain.source.error(("packs",), f"there is no built-in pack {pack!r}{suggest(pack, BUILT_IN_PACKS)}")
    shipped = [str(files("vdgen.templates") / pack) for pack in domain.file.packs] if builtin else []
    found: list[YamlFile] = []
    for folder in map(Path, [*shipped, *folders]):
        if not folder.exists():
            raise VdgenError(f"{folder}: no such folder of templates")
        paths = [folder] if folder.is_file() else sorted(folder.rglob("*"))
        paths = [path for path in paths if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")]
        if not paths:
            raise VdgenError(f"{folder}: holds no .yaml files")
        found += map(YamlFile.read, paths)
    return found


def _raise(error: VdgenError) -> None:
    raise error


class Packs:
    """`fault` receives each error; by default the first one is raised."""

    def __init__(self, sources: Sequence[YamlFile], domain: Domain, fault: Callable[[VdgenError], None] = _raise):
        load_primitives()  # a worker process that started afresh has not run them yet
        self.domain = domain
        self.lexicon = Lexicon(domain)
        self.compounds: dict[str, Compound] = {}
        self.origins: dict[Wording, Origin] = {}
        self._realiser = Realiser(self.lexicon)
        self._fault = fault
        entries: list[tuple[str, CompoundEntry, Origin]] = []
        for source in sources:
            try:
                pack = source.parse(PackFile)
            except VdgenError as error:
                fault(error)
                continue
            for section, defined in (("compounds", pack.compounds), ("captions", pack.captions)):
                entries += [(name, entry, (source, (section, name))) for name, entry in defined.items()]
        # Definitions come first, so that an addition applies whatever its file is called.
        latest = {name: origin for name, entry, origin in entries if entry.program}
        for name, entry, origin in entries:
            if latest.get(name) is origin:
                self._define(name, entry, origin)
        for name, entry, origin in entries:
            if not entry.program and name not in latest:
                self._report(origin, f"{name!r} has no program, and no compound to add to{suggest(name, latest)}")
            elif not entry.program and name in self.compounds and self._applies(origin, latest[name], sources):
                self._extend(self.compounds[name], entry, origin)
        for compound in self.compounds.values():
            self._check_follows(compound)

    def _applies(self, addition: Origin, definition: Origin, sources: Sequence[YamlFile]) -> bool:
        """An addition made to a compound that a later file replaces goes with it."""
        section, name = definition[1]
        earlier = sources[: sources.index(addition[0]) + 1]
        if definition[0] in earlier:
            return True
        return not any(
            getattr(source.parse(PackFile), str(section)).get(name, CompoundEntry()).program for source in earlier
        )

    def _define(self, name: str, entry: CompoundEntry, origin: Origin) -> None:
        source, place = origin
        try:
            program = Program(entry.program, self.domain)
        except VdgenError as error:
            return self._report((source, (*place, "program")), str(error))
        compound = Compound(name, program, place[0] == "captions", origin)
        if compound.caption and program.plan.includes:
            return self._report(origin, "a caption has no history to refer to; use New instead of Known")
        if not entry.wordings and not entry.ellipses:
            return self._report(origin, f"{name!r} has no wordings")
        self.compounds[name] = compound
        self._extend(compound, entry, origin)

    def _extend(self, compound: Compound, entry: CompoundEntry, origin: Origin) -> None:
        source, place = origin
        compound.weight = compound.weight if entry.weight is None else entry.weight
        compound.tags += entry.tags
        compound.follows += entry.follows
        for section, written, into in (
            ("wordings", entry.wordings, compound.wordings),
            ("ellipses", entry.ellipses, compound.ellipses),
        ):
            for position, item in enumerate(written):
                at = source, (*place, section, position)
                try:
                    wording = self._wording(compound, item, ellipsis=section == "ellipses")
                except WordingError as error:
                    self._report(at, str(error))
                    continue
                into.append(wording)
                self.origins[wording] = at

    def _wording(self, compound: Compound, item: str | ConditionalWording, *, ellipsis: bool) -> Wording:
        program = compound.program
        text, when = (item, {}) if isinstance(item, str) else (item.text, item.when)
        conditions = {name: [words] if isinstance(words, str) else words for name, words in when.items()}
        wording = Wording(compound.id, text, conditions, program, self._realiser)
        states_answer = compound.caption and program.plan.final.yields != "bool"
        if ("answer" in wording.spoken) != states_answer:
            raise WordingError(f"{{{{ answer }}}} {'is missing' if states_answer else 'has no place here'}")
        for name in program.named:
            if name not in wording.spoken:
                raise WordingError(f"the phrase for the step {name!r} is not marked; write [the ...]({name})")
        # "The cube is red" says which attribute it is about.
        implied = program.parts[-1] if states_answer and program.plan.final.op == "Describe" else ()
        for name, slot in program.slots.items():
            if (
                name not in wording.spoken
                and slot.position not in implied
                and (not ellipsis or SLOT_TYPES[slot.type].op)
            ):
                raise WordingError(
                    f"the answer depends on the slot {name!r}, which this wording leaves out; add {{{{ {name} }}}}"
                )
        groups = {slot.step: name for name, slot in program.slots.items() if slot.refers_back}
        for anchor in {node.inputs[0] for node in program.plan.nodes if node.op == "Relate"} - program.plan.ones:
            if not re.search(rf"\bany of\b|\.of\( *{groups[anchor]} *\)" if anchor in groups else r"\bany\b", text):
                raise WordingError("a relation here can have several anchors; say 'any of' before them")
        if any(other.id == wording.id for other in (*compound.wordings, *compound.ellipses)):
            raise WordingError(f"{compound.id} already has this wording; remove one")
        return wording

    def _check_follows(self, compound: Compound) -> None:
        for name in list(compound.follows):
            if name not in self.compounds:
                cause = f"it follows {name!r}, which does not exist{suggest(name, self.compounds)}"
            elif self.compounds[name].program.plan.final.op != compound.program.plan.final.op:
                cause = f"its ellipses cannot follow {name!r}, which ends in another operation"
            else:
                continue
            compound.follows.remove(name)
            self._report(compound.origin, cause)

    def _report(self, origin: Origin, cause: str) -> None:
        self._fault(origin[0].error(origin[1], cause))


@lru_cache(maxsize=4)
def load_packs(sources: tuple[YamlFile, ...], domain: Domain) -> Packs:
    return Packs(sources, domain)
