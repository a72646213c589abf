"""What every model in models/ must keep to, and what is particular to MCA."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from vdgen.learning.data.collate import collate
from vdgen.learning.data.vocabulary import RESERVED
from vdgen.learning.recipes import load_recipe, model_names
from vdgen.learning.scoring import score
from vdgen.learning.setup import Setup, Visual
from vdgen.learning.training.processes import Processes
from vdgen.learning.training.stepper import Stepper

CPU = torch.device("cpu")
VARIANTS = ["mca-i", "mca-h", "mca-i-hconcq", "mca-i-hguidedq", "mca-i-vgh", "mca-i-h"]


def scores(model, dialogs, source):
    dialogs = [replace(dialog, programs=None) for dialog in dialogs]
    return {(dialogs[row.dialog].id, row.turn): row.scores for row in score(model.eval(), dialogs, source, CPU)}


@pytest.fixture(params=model_names())
def any_model(request, untrained, dataset):
    model, source = untrained(request.param, dataset, small=False)
    source.training = False
    return model, source, [source[index] for index in range(8)]


def test_no_round_depends_on_a_later_one_or_on_its_own_answer(any_model):
    model, source, dialogs = any_model
    before = scores(model, dialogs, source)
    for turn in (0, 1):
        changed = []
        for dialog, other in zip(dialogs, dialogs[::-1], strict=True):
            own = dialog.rounds[turn]
            wrong = replace(source.answered(own, own.answer_id - 1), target=0)
            changed.append(replace(dialog, rounds=[*dialog.rounds[:turn], wrong, *other.rounds]))
        after = scores(model, changed, source)
        for key in [key for key in before if key[1] <= turn]:
            np.testing.assert_allclose(after[key], before[key], atol=1e-4)


def test_padding_and_batch_order_change_nothing(any_model):
    model, source, dialogs = any_model
    dialogs[2] = replace(dialogs[2], rounds=dialogs[2].rounds[:1])
    together, backwards = scores(model, dialogs, source), scores(model, dialogs[::-1], source)
    for dialog in dialogs[:3]:
        for key, alone in scores(model, [dialog], source).items():
            np.testing.assert_allclose(together[key], alone, atol=1e-4)
            np.testing.assert_allclose(backwards[key], alone, atol=1e-4)


def test_a_round_scores_the_same_when_it_alone_is_asked(any_model):
    model, source, dialogs = any_model
    every = scores(model, dialogs, source)
    last = [replace(d, rounds=[replace(r, asked=r is d.rounds[-1]) for r in d.rounds]) for d in dialogs]
    alone = scores(model, last, source)
    assert len(alone) == len(dialogs)
    for key, found in alone.items():
        np.testing.assert_allclose(found, every[key], atol=1e-4)


@pytest.mark.parametrize("name", VARIANTS)
def test_every_variant_overfits_a_small_set(name, untrained, dataset):
    model, source = untrained(name, dataset)
    dialogs = [source[0], source[2], source[4]]
    batch, stepper = collate(dialogs, source, {}), Stepper(model, source.settings, Processes("cpu"))
    for _ in range(150):
        if stepper.step(batch, 0.005)["answer"] < 0.1:
            break
    found = score(model.eval(), dialogs, source, CPU)
    assert len({row.round.target for row in found}) > 2
    assert [row.choice for row in found] == [row.round.target for row in found]


@pytest.mark.parametrize("name", VARIANTS)
def test_each_variant_reads_the_inputs_that_its_name_says(name, untrained, dataset):
    model, source = untrained(name, dataset)
    dialog, other = source[0], source[5]

    def matters(**changes):
        first, second = (scores(model, [one], source)[dialog.id, 1] for one in (dialog, replace(dialog, **changes)))
        return not np.allclose(first, second, atol=1e-6)

    assert matters(regions=other.regions) == (name != "mca-h")
    assert matters(caption=other.caption) == (name != "mca-i")
    earlier = source.answered(dialog.rounds[0], dialog.rounds[0].answer_id - 1)
    assert matters(rounds=[earlier, *dialog.rounds[1:]]) == (name != "mca-i")


def test_the_paper_size_has_the_published_number_of_parameters():
    recipe = load_recipe("mca-i-h", "paper")
    setup = Setup(Visual("VisDial HDF5", 2048), [*RESERVED, *map(str, range(11_319))], [], [""], [""])
    with torch.device("meta"):
        model = recipe.model_class(recipe.model_options, setup)
    assert sum(weight.numel() for weight in model.parameters()) == pytest.approx(102e6, rel=0.03)
