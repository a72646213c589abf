"""Turns an accepted reading into the record that a dataset stores."""

from vdgen.language.wording import Span
from vdgen.programs.plan import spell
from vdgen.programs.world import Actual
from vdgen.promises.reading import Reading
from vdgen.records.dialog import Mention, Step


def steps_of(world: Actual, reading: Reading) -> list[Step]:
    names, references = world.names, reading.references
    steps = [
        Step(op, inputs, args, (), names[value], "")
        if yields == "set"
        else Step(op, inputs, args, (), (), spell(world, yields, value))
        for (op, inputs, yields), args, value in zip(reading.plan.nodes, reading.args, reading.values, strict=False)
    ]
    for step, reference in references.items():
        steps[step].refs = reference.refs
    return steps


def mentions_of(reading: Reading, steps: list[Step], spans: list[Span]) -> list[Mention]:
    references = reading.references
    return [
        Mention(start, end, step, references[step].form if step in references else "new", steps[step].objects)
        for start, end, step in spans
        if step in references or step in reading.plan.mentioned
    ]


def answer_type(reading: Reading) -> str:
    yields = reading.plan.final.yields
    if yields == "concept":
        attribute: str = reading.values[-1].fact.partition("=")[0]
        return attribute
    return "count" if yields == "number" else "bool"
