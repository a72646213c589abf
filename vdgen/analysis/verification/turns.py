"""Checks one dialog, round by round, with the same rules that the sampler keeps."""

from collections.abc import Iterator, Sequence

from vdgen.analysis.verification.faults import BrokenError, Fault
from vdgen.analysis.verification.references import read_reference
from vdgen.analysis.verification.texts import Template, Texts
from vdgen.dialogs import recording
from vdgen.programs.executor import Round, link
from vdgen.programs.hold_out import HoldOut
from vdgen.programs.plan import plan_for
from vdgen.programs.typecheck import ProgramError
from vdgen.promises import clarity, context
from vdgen.promises.discourse import Discourse
from vdgen.promises.reading import Reading
from vdgen.promises.visual import Variants
from vdgen.records.dialog import Caption, Dialog, Turn


class DialogCheck:
    """`lanes` gives the flag of each witness's variant; a witness that cannot be read has none."""

    def __init__(self, variants: Variants, lanes: dict[str, int], texts: Texts, hold_outs: Sequence[HoldOut]) -> None:
        self._variants, self._lanes, self._texts, self._hold_outs = variants, lanes, texts, hold_outs
        self._world = variants.actual
        self._discourse = Discourse(self._world)
        self._history: list[Round] = []
        self._alive = variants.all
        self._previous: tuple[Template, Reading] | None = None

    def faults(self, dialog: Dialog) -> Iterator[Fault]:
        """Stops at a round that cannot be understood, since the later ones rest on it."""
        round_ = 0
        try:
            self._caption(dialog.caption)
            for round_, turn in enumerate(dialog.turns, 1):
                if turn.round != round_:
                    raise BrokenError("whole", f"it is numbered {turn.round}")
                for broken in self._turn(turn):
                    yield Fault(broken.promise, broken.cause, dialog.id, round_)
        except BrokenError as broken:
            yield Fault(broken.promise, broken.cause, dialog.id, round_)

    def _caption(self, caption: Caption) -> None:
        reading = self._understand(caption, caption.text)
        final = caption.program[-1].value
        if final == "no":
            raise BrokenError("right", "the caption is false")
        template = self._texts.template(caption.compound, caption.template, reading)
        self._texts.check(template, caption.text, reading, "" if final == "yes" else final)
        self._alive &= self._variants.test(reading, 0)[1]
        self._discourse.advance(reading)

    def _turn(self, turn: Turn) -> list[BrokenError]:
        reading = self._understand(turn, turn.question)
        if reading.answer != turn.answer:
            raise BrokenError("right", f"the program gives {reading.answer!r}, but the answer is {turn.answer!r}")
        if (answer_type := recording.answer_type(reading)) != turn.answer_type:
            raise BrokenError("right", f"the answer's type is {answer_type!r}, not {turn.answer_type!r}")
        witnesses, agreeing = self._variants.test(reading, self._discourse.singled)
        found, plural = [], True
        if fault := self._witness_fault(turn.witness, witnesses):
            found.append(BrokenError("visual", fault))
        try:
            template = self._texts.template(turn.compound, turn.template, reading)
            plural = template.plural
            self._texts.check(template, turn.question, reading)
            self._texts.check_decoy(turn.decoy, reading, self._world)
            self._check_dependencies(turn, reading, template)
            self._previous = template, reading
        except BrokenError as broken:
            found.append(broken)
        self._alive &= agreeing
        self._discourse.advance(reading, captured=turn.decoy.kind == "absent", plural=plural)
        return found

    def _understand(self, stored: Caption | Turn, text: str) -> Reading:
        world, program = self._world, stored.program
        try:
            nodes, values = link(program, self._history, world.graph.trust)
        except ProgramError as error:
            raise BrokenError("right", f"the program is malformed: {error}") from None
        if nodes[-1].yields == "set":
            raise BrokenError("right", "the program is malformed: it ends in objects, not an answer")
        references, mentioned = {}, set()
        for mention in stored.mentions:
            step = mention.step
            if not (0 <= step < len(nodes) and 0 <= mention.start < mention.end <= len(text)):
                raise BrokenError("clear", "a mention lies outside the text or the program")
            phrase = text[mention.start : mention.end]
            phrase = phrase[0].lower() + phrase[1:]
            if nodes[step].op == "Include":
                reference = read_reference(
                    self._discourse, self._texts.lexicon, phrase, nodes[step].yields, values[step]
                )
                references[step] = reference
                if reference.sort in ("object", "other"):
                    mentioned.add(step)
            elif nodes[step].yields == "set":
                if nodes[step].op == "Find" and not nodes[step].inputs:
                    self._texts.check_phrase(phrase, program[step].args)
                mentioned.add(step)
        plan, args = plan_for(nodes, tuple(sorted(mentioned))), [step.args for step in program]
        if len(references) < len(plan.includes):
            raise BrokenError("clear", "the program refers back, but no phrase does")
        if not plan.ones <= mentioned:
            raise BrokenError("clear", "the program needs one object where no phrase denotes one")
        if not plan.run(world, values, args):
            raise BrokenError("clear", "a description does not fit exactly one object of the scene")
        reading = Reading(plan, args, values, dict(sorted(references.items())), plan.answer(world, values))
        if not reading.answer:
            raise BrokenError("right", "the scene does not settle the answer")
        self._compare_record(stored, reading)
        if fault := plan.unmet(world, values) or clarity.question_fault(self._discourse, reading):
            raise BrokenError("clear", fault)
        for step, reference in references.items():
            if reference.sort == "group" and nodes[plan.consumer(step) or step].op == "Relate" and "any of" not in text:
                raise BrokenError("clear", "a relation has several anchors, but the words do not say 'any of'")
        for pattern in self._hold_outs:
            if pattern.occurs(nodes, args, reading.descriptions()):
                raise BrokenError("held out", f"it contains {pattern.text!r}")
        self._history.append((nodes, values))
        return reading

    def _compare_record(self, stored: Caption | Turn, reading: Reading) -> None:
        steps = recording.steps_of(self._world, reading)
        if steps != stored.program:
            for at, (found, claimed) in enumerate(zip(steps, stored.program, strict=True)):
                if found.refs != claimed.refs:
                    cause = f"step {at} should refer to {list(map(list, found.refs))}, the referent's latest mention"
                    raise BrokenError("honest", cause)
                if found != claimed:
                    gives, says = found.value or list(found.objects), claimed.value or list(claimed.objects)
                    raise BrokenError("right", f"step {at} gives {gives!r} on the scene, but {says!r} is stored")
        spans = [(mention.start, mention.end, mention.step) for mention in stored.mentions]
        if recording.mentions_of(reading, steps, spans) != stored.mentions:
            raise BrokenError("clear", "a mention's form or objects are not those of its phrase")

    def _check_dependencies(self, turn: Turn, reading: Reading, template: Template) -> None:
        needed = {step: context.is_needed(self._world, reading, step) for step in reading.references}
        expected = context.dependencies(reading, needed)
        if template.borrowing:
            self._check_ellipsis(template, reading)
            expected.append(template.borrowing.at(turn.round - 1))
        if expected == turn.depends_on:
            return
        for found, claimed in zip(expected, turn.depends_on, strict=False):
            if (found.round, found.kind, found.steps) == (
                claimed.round,
                claimed.kind,
                claimed.steps,
            ) and found != claimed:
                truth = "another referent would change" if found.needed else "no other referent changes"
                marked = "needed" if claimed.needed else "not needed"
                raise BrokenError("honest", f"round {found.round} is marked {marked}, but {truth} the answer")
        listed = ", ".join(f"round {found.round} ({found.kind})" for found in expected) or "nothing"
        raise BrokenError("honest", f"it depends on {listed}, which is not what is recorded")

    def _check_ellipsis(self, template: Template, reading: Reading) -> None:
        compound = template.compound
        if not self._previous or self._previous[0].compound.id not in (compound.id, *compound.follows):
            raise BrokenError("clear", "the ellipsis has no such question before it to borrow from")
        before, earlier = self._previous[0].compound.program.slots, self._previous[1]
        for name, step in template.borrowed:
            if name not in before or earlier.args[before[name].step] != reading.args[step]:
                raise BrokenError("clear", "the ellipsis borrows something that the previous question did not say")

    def _witness_fault(self, witness: list[str], witnesses: int) -> str:
        if len(witness) != 1:
            return "a witness is exactly one edit"
        if not (lane := self._lanes.get(witness[0])):
            return f"the witness {witness[0]!r} is not an edit of this scene"
        if not lane & self._alive:
            return f"the witness {witness[0]!r} contradicts an earlier round"
        if not lane & witnesses:
            return f"the witness {witness[0]!r} breaks a presupposition or leaves the answer as it is"
        return ""
