"""The comparison models, and the GPU path that they share with NDM."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from vdgen.learning.data.batch import map_leaves
from vdgen.learning.data.collate import collate
from vdgen.learning.ndm import sparing
from vdgen.learning.scoring import score
from vdgen.learning.training.processes import Processes
from vdgen.learning.training.replay import StaticBatch
from vdgen.learning.training.stepper import Stepper

CPU = torch.device("cpu")
SMALL = {"small": False, "width": 32, "word_size": 16}
READS = {
    "answer-prior": "",
    "question-only": "question",
    "butd": "question image",
    "hre-qih": "question image caption answers",
    "mn-qih": "question image caption answers",
    "rva": "question image caption answers",
}


@pytest.mark.parametrize("name", READS)
def test_each_reads_what_it_should_and_learns_what_that_allows(name, untrained, dataset):
    model, source = untrained(name, dataset, **SMALL)
    dialog, other = source[0], source[5]
    first, second, *_ = dialog.rounds
    changes = {
        "question": {"rounds": [first, replace(second, question=other.rounds[0].question)]},
        "image": {"regions": other.regions},
        "caption": {"caption": other.caption},
        "answers": {"rounds": [source.answered(first, first.answer_id - 1), second]},
    }
    usual, *changed = (
        score(model.eval(), [replace(dialog, **change)], source, CPU)[1].scores for change in ({}, *changes.values())
    )
    read = [what for what, scores in zip(changes, changed, strict=True) if not np.allclose(scores, usual, 0, 1e-6)]
    assert read == READS[name].split()

    dialogs = [dialog, source[2], source[4]]
    batch, stepper = collate(dialogs, source, {}), Stepper(model.train(), source.settings, Processes("cpu"))
    for _ in range(120 if read else 25):
        if stepper.step(batch, 0.01)["answer"] < 0.05:
            break
    found = score(model.eval(), dialogs, source, CPU)
    targets = [row.round.target for row in found]
    if read:
        assert [row.choice for row in found] == targets
    else:
        assert {targets.count(row.choice) for row in found} == {np.bincount(targets).max()}


@pytest.mark.parametrize("name", READS)
def test_each_ranks_visdial_options(name, untrained, visdial):
    model, source = untrained(name, visdial, features=[visdial], **SMALL)
    found = score(model.eval(), [source[0], source[1]], source, CPU)
    assert all(len(set(row.scores)) == len(row.round.options) == 6 for row in found)


@pytest.mark.parametrize("name", [*READS, "nmn", "ndm"])
def test_a_gpu_step_ignores_padding_and_reads_no_value_on_the_host(name, untrained, dataset, monkeypatch):
    model, source = untrained(name, dataset, **SMALL | ({} if name in READS else {"word_dropout": 0}))
    monkeypatch.setattr(torch.nn.functional, "gumbel_softmax", lambda logits, hard: logits.softmax(-1))
    stepper = Stepper(model, source.settings, Processes("cpu"))
    cut = [replace(d, rounds=d.rounds[:2], programs=d.programs and d.programs[:3]) for d in (source[0], source[1])]
    short, long = (collate(some, source, model.prepare(some)) for some in (cut, [source[at] for at in range(3, 9)]))

    def gradients(batch):
        losses = stepper.differentiate(batch)
        return losses, torch.cat([weight.grad.flatten() for weight in model.parameters()])

    expected, static = gradients(short), StaticBatch(short)
    assert static.load(long) and not static.load(short)
    monkeypatch.setattr(sparing, "spares", lambda tensor: False)
    torch.testing.assert_close(gradients(static.batch), expected, atol=1e-4, rtol=1e-3)

    # Meta tensors have no values. Their LSTM is a slow Python loop, where a GPU's is one cuDNN call.
    monkeypatch.setattr(
        torch.nn.LSTM,
        "forward",
        lambda lstm, given, state=None: (given @ lstm.weight_ih_l0[: lstm.hidden_size].T, None),
    )
    batch = map_leaves(lambda leaf: leaf.to("meta") if isinstance(leaf, torch.Tensor) else leaf, short)
    sum(model.to("meta").losses(batch, model(batch)).values()).backward()
