"""Words a program as plain English that needs no history."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from vdgen.analysis.evaluation.descriptions import Describer, Hidden
from vdgen.analysis.evaluation.programs import at_stake, singular_steps
from vdgen.language.lexicon import NUMBERS, Lexicon
from vdgen.records.dialog import Caption, Mention, Step, Turn
from vdgen.scenes.scene import attribute_of

_LONGEST_LIST = 3
"""A larger group is easier to follow by the words that made it than by its members."""


class Unsayable(Exception):
    pass


@dataclass(frozen=True)
class Context:
    lexicon: Lexicon
    describer: Describer
    rounds: Sequence[Caption | Turn]


@dataclass
class _Traits:
    """What is true of everything in a set."""

    facts: list[str] = field(default_factory=list)
    predicates: list[str] = field(default_factory=list)
    """Each follows "is" or "are"."""
    clauses: list[str] = field(default_factory=list)
    """Each follows the noun: "other than the cube"."""


def number_words(number: int | str) -> str:
    return NUMBERS[int(number)] if int(number) < len(NUMBERS) else str(number)


def listed(phrases: Sequence[str], word: str = "and") -> str:
    return f" {word} ".join(filter(None, [", ".join(phrases[:-1]), phrases[-1]]))


class Phrasing:
    """Any method may raise `Unsayable`."""

    def __init__(
        self, context: Context, program: list[Step], mentions: Iterable[Mention], hidden: Hidden = frozenset()
    ) -> None:
        self._context, self._program, self._hidden = context, program, hidden
        self._lexicon, self._domain = context.lexicon, context.lexicon.domain
        self.singular = singular_steps(mentions)
        """The steps that a phrase for one object denotes."""
        if program[-1].op in ("Exist", "Count"):  # "Is there a dog?" may single one out, but does not presuppose it
            self.singular -= {*program[-1].inputs}
        for at, step in enumerate(program):
            if step.op == "Extreme" or (step.op == "Include" and len(step.objects) == 1):
                self.singular.add(at)
            elif step.op in ("Describe", "Choose"):
                self.singular.update(step.inputs)

    def question(self) -> str:
        last = self._program[-1]
        match last.op, last.inputs:
            case "Count", (counted,):
                traits = self._traits(counted, plural=True)
                return f"How many {self._head(traits, True)} are {_joined(traits.predicates) or 'there'}?"
            case "Exist", (tested,):
                return self._whether(tested)
            case "Choose", (subject,):
                return self._choice(subject, last.args)
            case "Describe", (subject,):
                return self._attribute_question(subject, last.args[0])
            case "Describe", ():
                return f"What is the {self._lexicon.attribute(last.args[0])} in the {self._domain.file.pictures[0]}?"
            case "Compare", (first, second):
                relation = {"same": "the same as", "different": "different from", "more": "greater than"}
                return f"Is {self._value(first)} {relation.get(last.args[0], 'less than')} {self._value(second)}?"
        raise Unsayable

    def referent(self, at: int) -> str:
        """A definite phrase for a step's objects."""
        step = self._program[at]
        if step.op == "Include":
            return self._recalled(step, self._hidden | at_stake(self._program, at, self._domain))
        if step.op == "Or" and self.singular.issuperset(step.inputs):
            return listed([self.referent(given) for given in step.inputs])
        if step.op != "Extreme":
            return f"the {self.things(at, at not in self.singular, whole=True)}"
        superlative = self._domain.relations[step.args[0]].superlative
        if step.inputs and self._program[step.inputs[0]].op == "Include":
            return f"the {superlative} of {self.referent(step.inputs[0])}"
        among = self.things(step.inputs[0], False) if step.inputs else self._lexicon.noun_phrase((), 0)
        return f"the {superlative} {among}"

    def things(self, at: int, plural: bool, whole: bool = False, indefinite: bool = False) -> str:
        """A set's noun with all that restricts it. With `whole`, even if the step has a phrase of its own."""
        traits = self._parts(at, plural) if whole else self._traits(at, plural)
        relative = f" that {'are' if plural else 'is'} {_joined(traits.predicates)}" if traits.predicates else ""
        return self._head(traits, plural, indefinite) + relative

    def subject_of(self, at: int) -> int | None:
        """The one object that a step tests, if it tests one."""
        step = self._program[at]
        if step.op not in ("Find", "Filter", "And") or at in self.singular:
            return None
        return next((given for given in step.inputs if given in self.singular), None)

    def _whether(self, at: int) -> str:
        if (subject := self.subject_of(at)) is None:
            if any(self._domain.has_flag(fact, "paired") for fact in self._traits(at, True).facts):
                return f"Are there any {self.things(at, True)}?"
            return f"Is there {self.things(at, False, indefinite=True)}?"
        said = _joined(self._predicates(self._parts(at, False, without=subject), False))
        if said.startswith("not "):
            return f"Is it true that {self.referent(subject)} is {said}?"
        return f"Is {self.referent(subject)} {said}?"

    def _choice(self, subject: int, facts: Sequence[str]) -> str:
        return f"Is {self.referent(subject)} {listed([self._lexicon.predicate(fact, 0) for fact in facts], 'or')}?"

    def _attribute_question(self, subject: int, attribute: str) -> str:
        facts, entry = self._domain.facts[attribute], self._domain.attributes[attribute]
        if not entry.general and len(facts) == 2:
            return self._choice(subject, facts)
        if attribute == self._domain.noun and not self._domain.file.bare_adjectives:
            return f"What would you call {self.referent(subject)}?"
        return f"What is the {self._lexicon.attribute(attribute)} of {self.referent(subject)}?"

    def _value(self, at: int) -> str:
        step = self._program[at]
        if step.op == "Count":
            return f"the number of {self.things(step.inputs[0], True)}"
        if step.op == "Describe" and step.inputs:
            return f"the {self._lexicon.attribute(step.args[0])} of {self.referent(step.inputs[0])}"
        if step.op == "Include" and step.value.isdigit():
            return number_words(step.value)
        if step.op == "Include" and step.value in self._domain.values:
            return self._lexicon.adjective(step.value, 0)
        raise Unsayable

    def _recalled(self, step: Step, hidden: Hidden) -> str:
        members = [self._context.describer.describe[name, hidden] for name in step.objects]
        listable = bool(members) and all(members)
        if listable and len(members) <= _LONGEST_LIST:
            return listed(members)
        try:
            if len(members) < 2 or len(step.refs) != 1:
                raise Unsayable
            round_, at = step.refs[0]
            earlier = self._context.rounds[round_]
            return Phrasing(self._context, earlier.program[: at + 1], earlier.mentions, hidden).referent(at)
        except Unsayable:
            if listable:
                return listed(members)
            raise

    def _traits(self, at: int, plural: bool) -> _Traits:
        step = self._program[at]
        if at in self.singular:
            raise Unsayable
        if step.op == "Include" or (step.op == "Or" and self.singular.issuperset(step.inputs)):
            return _Traits(predicates=[f"among {self.referent(at)}"])
        return self._parts(at, plural)

    def _parts(self, at: int, plural: bool, without: int | None = None) -> _Traits:
        step, traits = self._program[at], _Traits()
        inputs = [given for given in step.inputs if given != without]
        concepts = [self._program[given] for given in inputs if self._program[given].value]
        sets = [given for given in inputs if not self._program[given].value]
        if step.op in ("Find", "Filter", "And", "Exclude"):
            for given in sets[:1] if step.op == "Exclude" else sets:
                part = self._traits(given, plural)
                traits = _Traits(
                    traits.facts + part.facts, traits.predicates + part.predicates, traits.clauses + part.clauses
                )
        facts = [*step.args, *(concept.value for concept in concepts if concept.op == "Include")]
        likenesses = [self._likeness(concept) for concept in concepts if concept.op != "Include"]
        if step.op == "Find":
            traits.facts += facts
            traits.predicates += likenesses
        elif step.op == "Filter":
            said = [self._lexicon.predicate(fact, 0, plural=plural) for fact in facts]
            traits.predicates += [f"not {predicate}" for predicate in said + likenesses]
        elif step.op == "Exclude":
            self._leave_out(step, traits, plural)
        elif step.op == "Relate":
            self._relate(step, traits)
        elif step.op == "Or":
            options = [self._predicates(self._traits(given, plural), plural) for given in sets]
            if any(len(option) != 1 for option in options):
                raise Unsayable
            traits.predicates.append(_joined([option[0] for option in options], "or"))
        elif step.op != "And":
            raise Unsayable
        return traits

    def _likeness(self, concept: Step) -> str:
        if concept.op != "Describe" or not concept.inputs:
            raise Unsayable
        link, word = self._domain.attributes[concept.args[0]].link, self._lexicon.attribute(concept.args[0])
        return f"{link} the same {word} as {self.referent(concept.inputs[0])}".lstrip()

    def _leave_out(self, step: Step, traits: _Traits, plural: bool) -> None:
        others = []
        for removed in step.inputs[1:]:
            if removed in self.singular or self._program[removed].op == "Include":
                others.append(self.referent(removed))
            elif len(said := self._predicates(self._traits(removed, plural), plural)) == 1:
                traits.predicates.append(f"not {said[0]}")
            else:
                raise Unsayable
        for round_, at in step.refs:
            named = Step("Include", (), (), ((round_, at),), self._context.rounds[round_].program[at].objects, "")
            others.append(self._recalled(named, self._hidden))
        if others:
            traits.clauses.append(f"(other than {listed(others)})")

    def _relate(self, step: Step, traits: _Traits) -> None:
        words, anchor = self._domain.relations[step.args[0]].words, self.referent(step.inputs[0])
        if not words:
            raise Unsayable
        anchor = anchor if step.inputs[0] in self.singular else f"any of {anchor}"
        if "inverse" in step.args[1:]:
            traits.clauses.append(f"that {anchor} is {words[0]}")
        else:
            traits.predicates.append(f"{words[0]} {anchor}")

    def _head(self, traits: _Traits, plural: bool, indefinite: bool = False) -> str:
        facts = list(dict.fromkeys(traits.facts))
        if len({attribute_of(fact) for fact in facts}) < len(facts):
            raise Unsayable
        lexicon = self._lexicon
        noun = lexicon.indefinite(facts, 0) if indefinite else lexicon.noun_phrase(facts, 0, plural=plural)
        return " ".join([noun, *traits.clauses])

    def _predicates(self, traits: _Traits, plural: bool) -> list[str]:
        if traits.clauses:
            raise Unsayable
        if len(traits.facts) > 1:
            return [self._head(traits, plural, indefinite=not plural), *traits.predicates]
        return [*(self._lexicon.predicate(fact, 0, plural=plural) for fact in traits.facts), *traits.predicates]


def _joined(predicates: Sequence[str], word: str = "and") -> str:
    """What follows a nested clause, a choice or a list would be heard as part of it, so that one goes last."""
    open_ended = [text for text in predicates if any(mark in text for mark in (" that ", " or ", " and "))]
    if len(open_ended) > 1:
        raise Unsayable
    ordered = sorted(predicates, key=lambda text: (text in open_ended, text.startswith("not ")))
    return f" {word} ".join(ordered)
