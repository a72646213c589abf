"""Finds what is wrong with template packs: by reading them, and then by trying them on scenes."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from vdgen.authoring.readings import Readings
from vdgen.authoring.trial import Trial
from vdgen.authoring.wording_checks import wording_doubts, wording_errors
from vdgen.authoring.workbench import NO_SCENES, Workbench
from vdgen.errors import VdgenError
from vdgen.generation.inputs import Scenes
from vdgen.language.packs import Compound, Origin
from vdgen.language.program import Program
from vdgen.language.slots import SLOT_TYPES
from vdgen.language.wording import Wording
from vdgen.records.settings import Settings

Level = Literal["error", "warning", "note"]
_VISITS = 120
_NAMED = 5


class Finding(Struct, frozen=True):
    level: Level
    message: str
    """It starts with the file and the line, where it has them."""

    def __str__(self) -> str:
        return f"{self.level}: {self.message}"


class Checked(Struct):
    compounds: int
    wordings: int
    scenes: int
    """How many the compounds were tried on."""
    findings: list[Finding]

    @property
    def passed(self) -> bool:
        return all(finding.level != "error" for finding in self.findings)


def check_templates(scenes: Scenes = None, settings: Settings | None = None) -> Checked:
    """Check the packs in `settings.templates`, against each other and the built-in ones; without any, check those."""
    faults: list[VdgenError] = []
    bench = Workbench(scenes, settings, faults)
    checker = _Checker(bench)
    findings = [Finding("error", str(fault)) for fault in faults]
    findings += [*checker.wordings(), *checker.clashes(), *checker.programs(), *checker.firing()]
    return Checked(
        len(checker.compounds), len(checker.own), len(bench.scenes), sorted(dict.fromkeys(findings), key=_place)
    )


class _Checker:
    def __init__(self, bench: Workbench) -> None:
        self._bench, self._packs = bench, bench.packs
        self._origins = origins = bench.packs.origins
        self.own = {wording for wording, origin in origins.items() if not bench.own_files or self._is_own(origin)}
        self.compounds = [compound for compound in bench.packs.compounds.values() if self._own_wordings(compound)]
        self._broken: set[str] = set()
        """Compounds that there is no point in trying on scenes."""

    def _is_own(self, origin: Origin) -> bool:
        return origin[0] in self._bench.own_files

    def _own_wordings(self, compound: Compound) -> list[Wording]:
        return [wording for wording in (*compound.wordings, *compound.ellipses) if wording in self.own]

    def wordings(self) -> Iterator[Finding]:
        lexicon = self._packs.lexicon
        for compound in self.compounds:
            for wording in self._own_wordings(compound):
                origin = self._origins[wording]
                yield from (_at(origin, "error", cause) for cause in wording_errors(compound, wording, lexicon))
                if self._is_own(origin):
                    yield from (_at(origin, "warning", cause) for cause in wording_doubts(compound, wording, lexicon))

    def clashes(self) -> Iterator[Finding]:
        """Wordings that give the same text. An ellipsis clashes only with one that can follow the same question."""
        readings = Readings(self._packs)
        first: dict[tuple[str, str], tuple[Wording, str]] = {}
        listed = [
            (one, wording) for one in self._packs.compounds.values() for wording in (*one.wordings, *one.ellipses)
        ]
        for compound, wording in sorted(listed, key=lambda pair: pair[1] in self.own):
            after = [compound.id, *compound.follows] if wording in compound.ellipses else [""]
            clash = ""
            try:
                for text, essence, meaning in readings.of(compound, wording):
                    for previous in after:
                        other, meant = first.setdefault((essence, previous), (wording, meaning))
                        if (other, meant) != (wording, meaning):
                            clash = clash or self._clash(text, wording, other, same=meant == meaning)
            except VdgenError as error:
                clash = str(error)
                self._broken.add(compound.id)
            if clash and wording in self.own:
                yield _at(self._origins[wording], "error", clash)

    def _clash(self, text: str, wording: Wording, other: Wording, *, same: bool) -> str:
        if other is wording:
            return f"{text!r} leaves out something that the answer depends on; say each slot, or narrow `when`"
        source, place = self._origins[other]
        rival = f"{other.id} ({source.where(place)})"
        if same:
            return f"{text!r} is a duplicate, since {rival} says the same; remove or reword one"
        return f"{text!r} has two meanings, since {rival} says it with another program; reword one"

    def programs(self) -> Iterator[Finding]:
        for compound in self.compounds:
            for cause in _idle_steps(compound.program, compound.caption):
                self._broken.add(compound.id)
                yield _at(_program(compound), "error", cause)

    def firing(self) -> Iterator[Finding]:
        bench = self._bench
        if not bench.scenes:
            yield Finding("note", f"the compounds were not tried, since {NO_SCENES.format(bench.domain.name)}")
            return
        for name in self._broken:
            self._packs.compounds[name].weight = 0
        tried = [compound for compound in self.compounds if compound.weight]
        trial = Trial(self._packs, bench.settings.trust, tried)
        for _ in bench.sample(trial.undecided, _VISITS + len(tried), trial):
            pass
        silent, photo = [], bench.domain.file.partial and bench.settings.trust == "photo"
        for compound in tried:
            own, asked = self._is_own(compound.origin), trial.asked[compound.id]
            if not asked and own:
                yield _at(compound.origin, "error", f"{compound.id} never fired: {trial.obstacle(compound)}")
            elif not asked:
                silent.append(compound.id)
            # In a photo, a step may matter only by ruling out a "no" that cannot be asked.
            only_yes = photo and compound.program.plan.final.op == "Exist"
            for step in trial.idle_steps(compound)[-1:] if (own or not bench.own_files) and not only_yes else ():
                cause = f"the outermost step of {_written(compound.program, step)} changed none of {asked:,} answers"
                yield _at(_program(compound), "error" if own else "warning", f"{cause}; remove it")
        if silent:
            names = ", ".join(silent[:_NAMED]) + ", ..." * (len(silent) > _NAMED)
            cause = f"built-in compounds that did not fire on these scenes: {len(silent)} ({names})"
            yield Finding("note", f"{cause}; `vdgen templates preview ID` tries harder, and says why")


def _idle_steps(program: Program, caption: bool) -> Iterator[str]:
    """Those that no scene could make matter."""
    nodes = program.plan.nodes
    for step, (op, inputs, _) in enumerate(nodes):
        bare = len(inputs) == 1 and nodes[inputs[0]].yields == "set" and not program.parts[step]
        if len({_written(program, given) for given in inputs}) < len(inputs):
            cause = "has the same input twice"
        elif bare and op in ("Find", "Filter", "Exclude"):
            cause = "has nothing but its set"
        elif op in ("Count", "Extreme", "Exist") and program.plan.ones.intersection(inputs) and not caption:
            cause = "takes what is always one object"
        else:
            continue
        yield f"{_written(program, step)} {cause}, so it cannot change the answer"


def _written(program: Program, step: int) -> str:
    """A step in the notation, without its slots' types."""
    slots, (op, inputs, _) = list(program.slots.values()), program.plan.nodes[step]
    if own := [slot.name for slot in slots if slot.step == step and SLOT_TYPES[slot.type].op]:
        return own[0]
    args = [slots[part].name if isinstance(part, int) else part for part in program.parts[step]]
    return f"{op}({', '.join([*(_written(program, given) for given in inputs), *args])})"


def _place(finding: Finding) -> tuple[bool, str, int]:
    found = re.match(r"(.*?):(\d+): ", finding.message)
    return (False, found[1], int(found[2])) if found else (finding.level == "note", "", 0)


def _program(compound: Compound) -> Origin:
    source, place = compound.origin
    return source, (*place, "program")


def _at(origin: Origin, level: Level, cause: str) -> Finding:
    return Finding(level, str(origin[0].error(origin[1], cause)))
