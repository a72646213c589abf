"""Many variants of a scene in one integer, against one at a time."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.oracle.edits import edited
from tests.oracle.executor import Objects
from tests.oracle.picture import Picture
from tests.programs import stock
from tests.programs.stock import CLEVR, MESSY_GQA, Step
from vdgen.programs.edits import read_edit, write_edit
from vdgen.programs.graph import Graph
from vdgen.programs.lanes import indices, lanes_for
from vdgen.programs.primitives import PRIMITIVES
from vdgen.programs.world import Concept, World


def packed(lanes, numbers):
    return sum(number << at * lanes.width for at, number in enumerate(numbers))


def unpacked(lanes, pair):
    """The certain half's lanes, then the possible half's."""
    assert 0 <= pair < 1 << 2 * lanes.half
    return [pair >> shift & (1 << lanes.width) - 1 for shift in range(0, 2 * lanes.half, lanes.width)]


@st.composite
def operands(draw):
    bits, count = draw(st.sampled_from([1, 3, 4, 7, 8, 13, 31, 32, 64, 100])), draw(st.integers(1, 5))
    numbers = st.integers(0, 2**bits - 1) | st.sampled_from([0, 2**bits - 1])
    both_halves = st.lists(numbers, min_size=2 * count, max_size=2 * count)
    return lanes_for(bits, count), draw(both_halves), draw(both_halves)


@given(operands())
def test_lane_arithmetic_is_that_of_plain_integers(given_operands):
    lanes, firsts, seconds = given_operands
    first, second, count = packed(lanes, firsts), packed(lanes, seconds), len(firsts) // 2
    swapped = seconds[count:] + seconds[:count]
    assert unpacked(lanes, lanes.any(first)) == [x > 0 for x in firsts]
    assert unpacked(lanes, lanes.count(first)) == [bin(x).count("1") for x in firsts]
    assert unpacked(lanes, lanes.swap(second)) == swapped
    assert unpacked(lanes, lanes.minus(first, second)) == [x & ~y for x, y in zip(firsts, swapped, strict=True)]
    assert unpacked(lanes, lanes.greater(first, second)) == [x > y for x, y in zip(firsts, seconds, strict=True)]
    either = [x + y > 0 for x, y in zip(firsts[:count], firsts[count:], strict=True)]
    assert unpacked(lanes, lanes.either(first)) == either + [0] * count


@given(st.sets(st.integers(0, 200)))
def test_indices_are_the_set_bits_in_order(places):
    assert list(indices(sum(1 << place for place in places))) == sorted(places)


def random_witnesses(random, words, scene):
    names, spots = [each["id"] for each in scene["objects"]], list(stock.ontology(words.domain).file["spots"])
    facts = [fact for fact in words.facts if fact.split("=")[0] in words.labels]
    for _ in range(2):
        name, spot = random.choice(names), random.choice(spots)
        added = {fact.split("=")[0]: fact for fact in random.sample(facts, len(facts))}
        yield from (f"set {name} {random.choice(facts)}", f"remove {name}", f"move {name} to {spot}")
        yield f"add {', '.join(added.values())} at {spot}"
    if scene["relations"]:
        edge = random.choice(scene["relations"])
        yield f"link {edge['object']} on {edge['subject']}"
        yield "set scene location=indoors"
        if edge["relation"] in words.relations:
            yield "unlink {subject} {relation} {object}".format(**edge)


def random_program(random, words, picture):
    program = [Step("Find")]
    results = stock.run_naively(picture, program)
    for _ in range(16):
        longer = [*program, stock.random_step(random, words, results)]
        if (found := stock.run_naively(picture, longer))[-1] is not None:
            program, results = longer, found
    return program, results


def lane_results(world, program, kinds):
    """For each lane, each step's certain and possible object names, bounds of a number or truth, or fact."""
    values, lanes, count = [], world.lanes, len(world.edits)
    for step in program:
        values.append(PRIMITIVES[step.op].run(world, [values[each] for each in step.inputs], step.args))
    names = [*world.graph.ids, f"added{world.graph.size}", "unlabelled", "unlabelled"]

    def read(value, kind, lane):
        if isinstance(value, Concept):
            return {fact for fact, flags in value.flags.items() if flags >> lane * lanes.width & 1}
        halves = unpacked(lanes, value)[lane::count]
        return [{names[at] for at in indices(half)} for half in halves] if isinstance(kind, Objects) else halves

    return [[read(value, kind, lane) for value, kind in zip(values, kinds, strict=True)] for lane in range(count)]


def compared_lanes(scene, words, setting, random):
    """Yields a witness, a step, its kind of result, and what its lane and the edited scene alone give."""
    trust, ontology = stock.trust_of(words.domain, setting), stock.ontology(words.domain)
    graph = Graph(stock.typed(scene), trust)
    witnesses = list(random_witnesses(random, words, scene))
    edits = [read_edit(witness, graph) for witness in witnesses]
    assert [write_edit(edit, graph) for edit in edits] == witnesses
    program, kinds = random_program(random, words, Picture(scene, ontology, setting))
    for witness, together in zip(witnesses, lane_results(World(graph, edits), program, kinds), strict=True):
        world = World(Graph(stock.typed(edited(scene, [witness], ontology)), trust))
        (alone,) = lane_results(world, program, kinds)
        for step, kind, ours, theirs in zip(program, kinds, together, alone, strict=True):
            if step.op in ("Describe", "Choose") and step.inputs:
                certain, possible = alone[step.inputs[0]]
                if len(certain) != 1 or possible - certain - {"unlabelled"}:
                    break  # a presupposition fails, so the rest means nothing
            yield witness, step, kind, ours, theirs


@given(stock.scenes(CLEVR), st.randoms(use_true_random=True))
def test_each_clevr_lane_is_the_edited_scene(scene, random):
    for witness, step, _, ours, theirs in compared_lanes(scene, CLEVR, "photo", random):
        assert ours == theirs, (witness, step)


@pytest.mark.parametrize("setting", ["photo", "graph"])
@given(scene=stock.scenes(MESSY_GQA), random=st.randoms(use_true_random=True))
def test_a_gqa_lane_never_contradicts_the_edited_scene(setting, scene, random):
    for witness, step, kind, ours, theirs in compared_lanes(scene, MESSY_GQA, setting, random):
        if isinstance(kind, str):
            assert len(ours | theirs) <= 1, (witness, step)
        else:
            assert ours[0] <= theirs[1], (witness, step)
            assert theirs[0] <= ours[1], (witness, step)


@pytest.mark.parametrize(
    "text",
    ["", "keep", "set 9 color=red", "set 0 color=mauve", "remove", "move 0 to mars", "link 0 left 1", "add x at y"],
)
def test_what_is_no_edit_of_the_scene_is_not_read(text):
    scene = stock.plain_scene([(["shape=cube"], [], [])] * 2)
    assert read_edit(text, Graph(stock.typed(scene), stock.trust_of("clevr"))) is None
