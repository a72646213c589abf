"""NDM as a whole, with NMN and CorefNMN."""

import json
from dataclasses import replace
from importlib.resources import files

import h5py
import msgspec
import numpy as np
import pytest
import torch

from vdgen.analysis.evaluation import evaluate
from vdgen.analysis.report.write import write_report
from vdgen.errors import VdgenError
from vdgen.learning.checkpoint import Checkpoint
from vdgen.learning.data.collate import collate
from vdgen.learning.data.sources import TaughtStep
from vdgen.learning.data.vocabulary import tokenise
from vdgen.learning.ndm.exactness import exact_programs
from vdgen.learning.ndm.forms import arrange
from vdgen.learning.ndm.spotting import Spotter, domain_phrases
from vdgen.learning.prediction import predict
from vdgen.learning.scoring import score
from vdgen.learning.training.processes import Processes
from vdgen.learning.training.run import train
from vdgen.learning.training.stepper import Stepper
from vdgen.programs.executor import link
from vdgen.programs.trust import Trust
from vdgen.records.dialog import Step
from vdgen.scenes.domain import load_domain
from vdgen.storage.dataset import Dataset

CPU = torch.device("cpu")
SMALL = {"width": 32, "word_size": 16, "validations": 1, "validation_dialogs": 2}
PACK = """
compounds:
  own-count-unlike:
    program: Count(Filter(Find(k:Kind), c:SaidValue))
    wordings: ["Tally the {{ k.plural }} which lack {{ c }}, will you?"]
  own-describe:
    program: Describe(x:Known, a:Attribute)
    wordings: ["Reveal the {{ a }} of {{ x.named }}, will you?"]
  own-beyond:
    program: Exist(Relate(x:Known, r:Relation))
    wordings: ["Peek {{ r.of(x) }}: anything?"]
"""


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture(scope="module")
def own_data(make_dataset, tmp_path_factory):
    """Dialogs of a user's three compounds."""
    (pack := tmp_path_factory.mktemp("pack") / "own.yaml").write_text(PACK)
    return make_dataset(synthetic=60, split="train=0.75,val=0.25", templates=(str(pack.parent),), only=("own-*",))


@pytest.fixture(scope="module")
def learnt(own_data, tmp_path_factory):
    run = tmp_path_factory.mktemp("ndm")
    train("ndm", own_data, run, size="tiny", settings=SMALL | {"max_steps": 130, "learning_rate": 0.015})
    predict(run, own_data, run / "val.jsonl", history="own", explain=True)
    return run


def test_it_learns_a_users_compounds_and_their_references(own_data, learnt):
    found = evaluate(own_data, learnt / "val.jsonl").models[0]
    assert found.accuracy > 0.9 and found.metrics["grounding"].value > 0.9
    assert found.breakdowns["dependency"]["concept"].value > 0.85
    assert exact_programs(own_data, learnt / "val.jsonl", "val") > 0.8


def test_the_report_draws_its_programs(own_data, learnt, tmp_path):
    write_report(own_data, tmp_path / "report.html", predictions=learnt / "val.jsonl", workers=1)
    assert "step_attention" in (tmp_path / "report.html").read_text()


def test_exactness_counts_a_wrong_arg_or_ref_and_refuses_other_files(own_data, learnt, tmp_path):
    def exactness(change):
        (tmp_path / "changed").write_text(
            "".join(json.dumps(line) + "\n" for line in change(lines(learnt / "val.jsonl")))
        )
        return exact_programs(own_data, tmp_path / "changed", "val")

    def every_step(**fields):
        return lambda found: [line | {"program": [step | fields for step in line["program"]]} for line in found]

    assert exactness(every_step(args=["left"])) == 0
    assert exactness(every_step(refs=[])) == 0  # each of these compounds refers back
    with pytest.raises(VdgenError, match="does not follow the split"):
        exactness(lambda found: found[1:])


def test_programs_are_needed_to_train_and_not_to_predict(learnt, dataset, edited, tmp_path):
    def without_programs(dialog):
        for part in (dialog["caption"], *dialog["turns"]):
            part.update(program=[], mentions=[], depends_on=[])
        return dialog

    bare = edited(without_programs)
    for name, data in (("whole", dataset), ("bare", bare)):
        predict(learnt, data, tmp_path / name, explain=True)
    whole, stripped = ([line | {"dataset": ""} for line in lines(tmp_path / name)] for name in ("whole", "bare"))
    assert whole == stripped
    with pytest.raises(VdgenError, match="has no programs to learn from"):
        train("ndm", bare, tmp_path / "run", size="tiny")


@pytest.mark.parametrize("domain", ["clevr", "gqa"])
def test_whatever_its_weights_it_writes_well_typed_programs(domain, untrained, dataset, make_dataset):
    if domain == "gqa":
        dataset = make_dataset([str(files("vdgen.scene_graphs") / "examples/gqa.json")], trust="graph", split="train")
    model, source = untrained("ndm", dataset, small=False, **SMALL)
    source.training = False
    dialogs = [source[index] for index in range(min(len(source), 8))]
    trust, ops = Trust(load_domain(domain), "graph"), set()
    for seed in range(3):
        torch.manual_seed(seed)
        for weight in model.parser.parameters():
            weight.data.normal_()
        batch = collate(dialogs, source, model.prepare(dialogs))
        script = batch.extra["script"]
        captions = model.eval().parse(script, model.reader(script, model.grammar)).steps.forms[:, 0].tolist()
        histories = [[([model.grammar.survey.forms[form] for form in forms if form], [0] * 99)] for forms in captions]
        for row in score(model, dialogs, source, CPU, explain=True):
            program = [msgspec.convert(step | {"objects": []}, Step) for step in row.explanation["program"]]
            nodes, _ = link(program, histories[row.dialog], trust)  # raises on any fault of type
            assert nodes[-1].yields != "set"
            histories[row.dialog].append((nodes, [0] * len(nodes)))
            ops.update(step.op for step in program)
    assert len(ops) >= 6


def test_the_grammar_allows_every_training_program_even_the_longest(untrained, dataset):
    model, source = untrained("ndm", dataset, small=False, **SMALL)
    grammar, forms = model.grammar, model.prepare([source[at] for at in range(len(source))])["lesson"].steps.forms
    forms, plenty = forms.flatten(0, 1), torch.full((forms.shape[:2].numel(), 5), 2)
    assert forms[:, -1].any()
    for step, form in enumerate(forms.T):
        allowed = grammar.allowed(forms[:, :step], plenty, plenty > 0) & ~grammar.loose_ends(forms[:, :step])
        assert allowed[torch.arange(len(form)), form][form > 0].all()


def test_only_ndm_carries_a_said_value_and_only_nmn_ignores_the_dialog(own_data, learnt, untrained):
    """With NDM's weights in all three, an earlier answer reaches a later one through the memory of concepts alone."""
    weights = Checkpoint.read(learnt).weights
    moved = {}
    for name in ("ndm", "corefnmn", "nmn"):
        model, source = untrained(name, own_data, small=False, **SMALL)
        own = model.state_dict()
        model.load_state_dict({key: weights[key] if weights[key].shape == own[key].shape else own[key] for key in own})
        source.training = False
        dialogs = [source[index] for index in range(40)]
        swap = {
            model.setup.answers.index(a): model.setup.answers.index(b)
            for a, b in [("small", "large"), ("large", "small"), ("metal", "rubber"), ("rubber", "metal")]
        }
        lies = [
            replace(d, rounds=[source.answered(r, swap.get(r.answer_id, r.answer_id)) for r in d.rounds])
            for d in dialogs
        ]
        captions = [replace(d, caption=other.caption) for d, other in zip(dialogs, dialogs[::-1], strict=True)]
        true, *changed = (
            [row.choice for row in score(model.eval(), some, source, CPU)] for some in (dialogs, lies, captions)
        )
        moved[name] = [int(np.not_equal(true, other).sum()) > 1 for other in changed]
    assert moved == {"ndm": [True, True], "corefnmn": [False, True], "nmn": [False, False]}


def test_it_learns_to_see_from_detected_regions(own_data, untrained, tmp_path):
    """Features that encode the labels, in GQA's layout, with the regions reversed and one that shows no object."""
    scenes, facts = list(Dataset(own_data).scenes()), list(load_domain("clevr").values)
    features, boxes = np.zeros((len(scenes), 11, len(facts)), "f4"), np.zeros((len(scenes), 11, 4), "f4")
    index = {}
    for row, scene in enumerate(scenes):
        for region, thing in enumerate(scene.objects[::-1]):
            features[row, region] = [fact in thing.attributes for fact in facts]
            boxes[row, region] = [*thing.box[:2], *np.add(thing.box[:2], thing.box[2:])]
        index[scene.id] = {
            "width": scene.width,
            "height": scene.height,
            "objectsNum": len(scene.objects) + 1,
            "idx": row,
        }
    (tmp_path / "gqa_objects_info.json").write_text(json.dumps(index))
    with h5py.File(tmp_path / "gqa_objects.h5", "w") as file:
        file["features"], file["bboxes"] = features, boxes
    model, source = untrained("ndm", own_data, features=[tmp_path], small=False, **SMALL)
    dialogs = [source[index] for index in range(8)]
    batch, stepper = collate(dialogs, source, model.prepare(dialogs)), Stepper(model, source.settings, Processes("cpu"))
    for _ in range(70):
        stepper.step(batch, 0.015)
    found = score(model.eval(), [replace(dialog, programs=None) for dialog in dialogs], source, CPU, explain=True)
    assert np.mean([row.choice == row.round.target for row in found]) > 0.85
    stored = {dialog.id: dialog for dialog in Dataset(own_data).dialogs("train")}
    agree = []
    for row in found:
        program = stored[dialogs[row.dialog].id].turns[row.turn].program
        if program[-1].op == "Describe":
            agree.append(str(np.argmax(row.explanation["step_attention"][0])) in program[0].objects)
    assert np.mean(agree) > 0.85  # in the scene's order, and not the regions'


def test_it_fine_tunes_on_visdial_answers_alone(learnt, visdial, tmp_path):
    with pytest.raises(VdgenError, match="fine-tune that run with --init"):
        train("ndm", visdial, tmp_path / "new", size="tiny", features=[visdial])
    settings = {"max_steps": 40, "learning_rate": 0.02, "batch_size": 16, "validation_dialogs": 0}
    result = train("ndm", visdial, tmp_path / "run", init=learnt, features=[visdial], settings=settings)
    assert result.supervision == "answers" and result.best.metrics["MRR"] > 0.6  # chance is 0.41
    predict(tmp_path / "run", visdial, tmp_path / "ranks.json", split="val")
    assert evaluate(visdial / "val2018.json", tmp_path / "ranks.json").models[0].metrics["mrr"].value > 0.6


def test_the_order_of_an_authors_steps_does_not_matter():
    def arranged(*steps):
        program = [TaughtStep(op, inputs, args, (), (), value, phrase) for op, inputs, args, value, phrase in steps]
        order, forms = arrange(program)
        return [program[at].args for at in order], forms

    said, cubes = ("Include", (), (), "color=red", (5, 7)), ("Find", (), ("shape=cube",), "", None)
    count = ("Count", (2,), (), "1", None)
    assert arranged(said, cubes, ("Find", (1, 0), (), "", None), count) == arranged(
        cubes, said, ("Find", (0, 1), (), "", None), count
    )
    counts = [cubes, ("Count", (0,), (), "1", None), ("Include", (), (), "2", (1, 2))]
    more, less = (arranged(*counts, ("Compare", inputs, ("more",), "no", None)) for inputs in [(1, 2), (2, 1)])
    assert more != less


def test_spotting_finds_synonyms_and_marks_nested_names():
    domain, text = load_domain("gqa"), tokenise("Is the guy to the left of a fire hydrant?")
    words = sorted({*text, *(word for _, phrase in domain_phrases(domain) for word in phrase)})
    spots = {spot.arg: spot[1:] for spot in Spotter(domain, words)([words.index(word) for word in text])}
    assert spots["fact", "name=man"] == (2, 3, False)
    assert spots["relation", "left"] == (3, 7, False)
    assert spots["fact", "side=left"] == (5, 6, True)
