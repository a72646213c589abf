"""Promise 3: dependencies are complete, point at the latest mention, and are `needed` when a substitute matters."""

from itertools import combinations, islice

from tests.oracle.executor import Number, Objects, answer_of, exactly, run
from tests.oracle.ontology import attribute_of

MOST_GROUPS = 1100  # every group of a ten-object scene


def faults(transcript, number):
    if not number:
        return
    program, dependencies = transcript.program(number), transcript.rounds[number]["depends_on"]
    expected = set()
    for index, step in enumerate(program):
        for earlier, target in step["refs"]:
            referent = transcript.results[earlier][target]
            expected.add((earlier, "entity" if isinstance(referent, Objects) else "concept", index))
            if any(_mentions(transcript, later, referent) for later in range(earlier + 1, number)):
                yield "ref-is-not-the-latest", f"step {index}"
    listed = {(each["round"], each["kind"], index) for each in dependencies for index in each["steps"]}
    if {each for each in listed if each[1] != "ellipsis"} != expected:
        yield "dependencies", f"expected {sorted(expected)}"
    for dependency in dependencies:
        if dependency["kind"] == "ellipsis":
            rival = _rival_operation(transcript, number, dependency["steps"])
        else:
            rival = next(filter(None, (_rival(transcript, number, index) for index in dependency["steps"])), None)
        # vdgen doubts more of a partial graph than this checker does, and so may find fewer rivals.
        if dependency["needed"] != bool(rival) and not (rival and transcript.ontology.partial):
            yield "not-needed" if dependency["needed"] else "needed", f"{dependency}: {rival or 'no rival'}"


def _mentions(transcript, number, referent):
    if isinstance(referent, Objects):
        return any(set(each["objects"]) == referent.certain for each in transcript.mentions(number))
    return referent in transcript.concepts_said(number).values()


def _changes_answer(transcript, number, program, replaced):
    results = run(transcript.picture, program, transcript.results, replaced)
    if answer_of(results[-1]) in (None, transcript.rounds[number]["answer"]):
        return False
    broken = set(transcript.broken_presuppositions(number, transcript.picture, results))
    return broken <= set(transcript.broken_presuppositions(number, transcript.picture, transcript.results[number]))


def _rival(transcript, number, index):
    """Another referent that fits the step's words, keeps the presuppositions and changes the answer."""
    for other in _referents(transcript, number, index):
        if _changes_answer(transcript, number, transcript.program(number), {index: other}):
            return other
    return None


def _referents(transcript, number, index):
    picture, actual = transcript.picture, transcript.results[number][index]
    if isinstance(actual, Number):
        return [Number(count, count) for count in range(len(picture.objects) + 1)]
    if isinstance(actual, str):
        return transcript.ontology.values(attribute_of(actual))
    phrases = [transcript.words(number, each) for each in transcript.mentions(number) if each["step"] == index]
    fitting = [name for name in picture.objects if all(transcript.fits(picture, name, words) for words in phrases)]
    if actual.only:
        return [exactly(name) for name in fitting if not picture.is_several(name)]
    groups = (group for size in range(2, len(fitting) + 1) for group in combinations(fitting, size))
    return (exactly(*group) for group in (fitting, *islice(groups, MOST_GROUPS)) if len(group) > 1)


def _rival_operation(transcript, number, borrowed):
    """Another operation or attribute for the ellipsis to borrow, which changes the answer."""
    program = transcript.program(number)
    for index in borrowed:
        for other in _operations(transcript.picture, program[index], transcript.text(number)):
            if _changes_answer(transcript, number, [*program[:index], other, *program[index + 1 :]], {}):
                return other
    if program[-1]["op"] == "Exist":
        # "Any trees?" may also borrow a restriction, as it does after "Are there any red cars?".
        for fact in transcript.ontology.entries:
            narrowed = program[-1] | {"op": "Find", "args": [fact]}
            longer = [*program[:-1], narrowed, program[-1] | {"inputs": [len(program) - 1]}]
            if _changes_answer(transcript, number, longer, {}):
                return narrowed
    return None


def _operations(picture, step, text):
    if step["op"] == "Find":
        return [
            step | {"args": [fact]}
            for each in picture.objects.values()
            for fact in each["attributes"]
            if fact in picture.ontology.entries
        ]
    if step["op"] == "Describe" and step["args"][0] in text:
        return []
    if step["op"] in ("Count", "Exist"):
        return [step | {"op": op} for op in ("Count", "Exist")]
    if step["op"] in ("Describe", "Choose"):
        return [step | {"op": "Describe", "args": [each]} for each in picture.ontology.attributes]
    if step["op"] == "Compare":
        return [step | {"args": [each]} for each in ("same", "different")]
    return []
