"""Promise 1: the program gives the answer, and no other answer is as true."""

from tests.oracle.executor import Number, Objects, answer_of
from tests.oracle.ontology import attribute_of


def faults(transcript, number):
    record, results = transcript.rounds[number], transcript.results[number]
    last = results[-1]
    if number and answer_of(last) != record["answer"]:
        yield "answer", f"the program gives {answer_of(last)}"
        return
    if not number and last in (False, None):
        yield "answer", "the caption is not certainly true"
        return
    answer_type = attribute_of(last) if isinstance(last, str) else "count" if isinstance(last, Number) else "bool"
    if number and answer_type != record["answer_type"]:
        yield "answer-type", answer_type
    for index, (step, result) in enumerate(zip(record["program"], results, strict=True)):
        if isinstance(result, Objects):
            in_order = [name for name in transcript.picture.objects if name in result.certain]
            careful = transcript.ontology.partial and set(step["objects"]) <= result.certain
            if step["objects"] != in_order and not careful:
                yield "step-objects", f"step {index} yields {in_order}"
        elif step["value"] != (result if isinstance(result, str) else answer_of(result)):
            yield "step-value", f"step {index} yields {result}"
    if isinstance(last, str) and attribute_of(last) == transcript.ontology.noun:
        step = record["program"][-1]
        if step["op"] == "Describe" and last in transcript.described_as(number, step["inputs"][0]):
            yield "name-is-the-category", last
