"""The bitset executor against the naive one, and against CLEVR's own answers."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.dialogs.samples import sample
from tests.oracle.executor import Number, Objects, answer_of
from tests.oracle.picture import Picture
from tests.programs import stock
from tests.programs.stock import CLEVR, MESSY_GQA, TIDY_GQA, Step
from vdgen.errors import VdgenError
from vdgen.programs.executor import Executor
from vdgen.scenes.domain import Domain, load_domain
from vdgen.scenes.read import read_scenes
from vdgen.scenes.yaml_file import YamlFile
from vdgen.storage.dataset import Dataset

RANDOMS = st.randoms(use_true_random=True)


def executor_for(scene, domain, setting="photo"):
    trust = stock.trust_of(domain, setting)
    return Executor(stock.typed(scene), trust.domain, trust)


def compared_steps(scene, words, setting, random):
    """Grows three rounds of random programs. Yields each step with its outcome, None if refused, and naive results."""
    picture, executor = (
        Picture(scene, stock.ontology(words.domain), setting),
        executor_for(scene, words.domain, setting),
    )
    history = []
    for _ in range(3):
        program = [Step("Find")]
        results = stock.run_naively(picture, program)
        for _ in range(14):
            step = stock.random_step(random, words, results, history)
            expected = stock.run_naively(picture, [*program, step], history)
            try:
                outcome = executor.run([*program, step], remember=False)[-1]
            except VdgenError:
                outcome = None
            yield step, outcome, expected
            if outcome and (outcome.value or isinstance(expected[-1], Objects | Number)) and expected[-1] is not None:
                program, results = [*program, step], expected
        executor.run(program)
        history.append(results)


def stored_value(result):
    return result if isinstance(result, str) else answer_of(result) or ""


def assert_same(step, outcome, results):
    expected = results[-1]
    if isinstance(expected, Objects):
        assert (set(outcome.objects), set(outcome.possible)) == expected, step
    elif step.op == "Extreme" or (
        step.op in ("Describe", "Choose") and step.inputs and not results[step.inputs[0]].only
    ):
        assert outcome is None, step
    elif step.op == "Compare" and not all(answer_of(results[each]) for each in step.inputs):
        assert outcome.value in ("", stored_value(expected)), step  # bounds alone may settle it
    else:
        assert outcome.value == stored_value(expected), step


@settings(max_examples=30)
@given(stock.scenes(CLEVR), RANDOMS)
def test_clevr_results_are_the_naive_ones(scene, random):
    for compared in compared_steps(scene, CLEVR, "photo", random):
        assert_same(*compared)


@settings(max_examples=30)
@given(stock.scenes(TIDY_GQA), RANDOMS)
def test_a_tidy_graph_taken_as_complete_gives_the_naive_results(scene, random):
    for compared in compared_steps(scene, TIDY_GQA, "graph", random):
        assert_same(*compared)


@pytest.mark.parametrize("setting", ["photo", "graph"])
@settings(max_examples=30)
@given(scene=stock.scenes(MESSY_GQA), random=RANDOMS)
def test_a_messy_graph_proves_no_more_than_it_does_naively(setting, scene, random):
    picture = Picture(scene, stock.ontology("gqa"), setting)
    background = {name for name in picture.objects if setting == "photo" and picture.area(name) < 0.02}
    for step, outcome, (*_, expected) in compared_steps(scene, MESSY_GQA, setting, random):
        if outcome and isinstance(expected, Objects):
            assert set(outcome.objects) <= expected.certain, step
            assert set(outcome.possible) >= expected.possible - background, step
        elif outcome and step.op == "Extreme":
            pytest.fail(f"{step} has no clear winner")
        elif outcome:
            assert outcome.value in ("", stored_value(expected)), step


def cubes(*places, edges=()):
    """Each place is a box's left edge, and a position's x."""
    objects = [(["shape=cube", "size=small"], [left, 9, 20, 20], [x, 0, 0]) for left, x in places]
    objects[0][0][0] = "shape=sphere"
    return executor_for(stock.plain_scene(objects, edges), "clevr")


LEFT_OF_SPHERE = [Step("Find", (), ("shape=sphere",)), Step("Relate", (0,), ("left",)), Step("Count", (1,))]


def test_a_relation_is_certain_only_past_the_margin_on_the_ground_and_in_the_pixels():
    executor = cubes((200, 0), (100, -1), (100, -0.05), (199, -1), (300, -1), (300, 1))
    _, related, count = executor.run(LEFT_OF_SPHERE)
    assert (related.objects, related.possible, count.value) == (("1",), ("1", "2", "3", "4"), "")


def test_a_labelled_edge_that_contradicts_the_positions_is_uncertain():
    _, related, _ = cubes((200, 0), (100, -1), edges=[(0, "left", 1)]).run(LEFT_OF_SPHERE)
    assert (related.objects, related.possible) == ((), ("1",))


@pytest.mark.parametrize(
    "program",
    [
        [],
        [Step("Fnd")],
        [Step("Count", (0,))],
        [Step("Find"), Step("Count", (-1,))],
        [Step("Find", (), ("color=mauve",))],
        [Step("Find"), Step("Relate", (0,), ("under",))],
        [Step("Find"), Step("Count", (0,)), Step("Count", (1,))],
        [Step("Find"), Step("And", (0,))],
        [Step("Find"), Step("Compare", (0, 0), ("same",))],
        [Step("Extreme", (), ("left",)), Step("Describe", (0,), ("size",)), Step("Compare", (1, 1), ("more",))],
        [Step("Include")],
        [Step("Include", refs=((1, 0),))],
        [Step("Include", refs=((0, -1),))],
        [Step("Include", refs=((0, 0), (0, 2)))],
        [Step("Find"), Step("Exclude", (0,), (), ((0, 2),))],
    ],
)
def test_a_malformed_program_is_refused(program):
    executor = cubes((200, 0), (100, -1))
    executor.run(LEFT_OF_SPHERE)
    with pytest.raises(VdgenError):
        executor.run(program)


@pytest.mark.parametrize("name", ["synthetic", "example graphs", "example photos"])
def test_stored_programs_give_their_stored_results(name):
    dataset = Dataset(sample(name))
    trust = stock.trust_of(dataset.manifest.domain, dataset.manifest.settings.trust)
    for scene, dialogs in dataset.scene_dialogs():
        for dialog in dialogs:
            executor = Executor(scene, trust.domain, trust)
            for round_ in (dialog.caption, *dialog.turns):
                singular = [mention.step for mention in round_.mentions if len(mention.objects) == 1]
                outcomes = [(each.objects, each.value) for each in executor.run(round_.program, singular)]
                assert outcomes == [(step.objects, step.value) for step in round_.program], dialog.id


def translated(functions):
    """One of CLEVR's functional programs, in vdgen's primitives."""
    program, places = [], []

    def add(op, inputs=(), *args):
        program.append(Step(op, tuple(inputs), args))
        return len(program) - 1

    plain = {"scene": "Find", "count": "Count", "exist": "Exist", "union": "Or", "intersect": "And"}
    comparisons = {"equal": "same", "less": "fewer", "greater": "more"}
    for function in functions:
        name, _, attribute = (function.get("type") or function["function"]).partition("_")
        inputs, values = [places[each] for each in function["inputs"]], function["value_inputs"]
        if name in plain:
            place = add(plain[name], inputs)
        elif name in comparisons:
            place = add("Compare", inputs, comparisons[name])
        elif name == "filter":
            place = add("Find", inputs, f"{attribute}={values[0]}")
        elif name == "relate":
            place = add("Relate", inputs, *values)
        elif name == "query":
            place = add("Describe", inputs, attribute)
        elif name == "same":
            place = add("Exclude", [add("Find", [add("Describe", inputs, attribute)]), *inputs])
        else:
            assert name == "unique"
            place = inputs[0]
        places.append(place)
    return program


def test_the_answers_of_clevrs_own_engine_are_reproduced(real_data):
    text = load_domain("clevr").source.text
    domain = Domain(YamlFile("no margins", "\n".join(line for line in text.splitlines() if "axes:" not in line)))
    folder, checked = real_data / "clevr", 0
    for scenes_name, questions_name in [
        ("CLEVR_train_scenes.json", "oracle/official_scenes_questions.json"),
        ("oracle/rendered_scenes.json", "oracle/rendered_questions.json"),
    ]:
        scenes = {scene.image: scene for scene in read_scenes([folder / scenes_name], domain)}
        for question in json.loads((folder / questions_name).read_bytes())["questions"]:
            outcomes = Executor(scenes[question["image_filename"]], domain).run(translated(question["program"]))
            expected = question["answer"]
            expected = ("yes" if expected else "no") if isinstance(expected, bool) else str(expected)
            assert outcomes[-1].value.rpartition("=")[2] == expected, question["question"]
            checked += 1
    assert checked == 1465
