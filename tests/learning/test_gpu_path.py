"""The code that only a GPU runs, with stand-ins for the CUDA calls themselves."""

from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.utils._python_dispatch import TorchDispatchMode

from vdgen.learning.blocks import attention, kernels
from vdgen.learning.blocks.packing import Layout
from vdgen.learning.data.batch import Spans, map_leaves
from vdgen.learning.data.collate import collate
from vdgen.learning.training.processes import Processes
from vdgen.learning.training.replay import Replayer, StaticBatch
from vdgen.learning.training.stepper import Stepper

VARIANTS = ["mca-i", "mca-h", "mca-i-hconcq", "mca-i-hguidedq", "mca-i-vgh", "mca-i-h"]


def plain_attention(query, key, value, query_offsets, key_offsets):
    """The textbook formula, a sequence at a time."""
    rows = []
    for (a, b), (c, d) in zip(pairwise(query_offsets.tolist()), pairwise(key_offsets.tolist()), strict=True):
        weights = torch.einsum("qhd,khd->hqk", query[a:b], key[c:d]) / query.shape[-1] ** 0.5
        rows.append(torch.einsum("hqk,khd->qhd", weights.softmax(-1), value[c:d]))
    return torch.cat(rows)


@pytest.fixture(scope="module")
def flash_on_cpu():
    """CPU kernels under torch's own `varlen_attn`. They make the real ones' checks, and leave slack as NaN."""

    def with_slack(rows, like, used):
        result = torch.full_like(like, torch.nan)
        result[:used] = rows[:used]
        return result

    def forward(query, key, value, query_offsets, key_offsets, longest_query, longest_key, *_, **__):
        assert query.dtype == key.dtype == value.dtype
        assert query.stride(-1) == key.stride(-1) == value.stride(-1) == 1
        assert len(query_offsets) == len(key_offsets)
        for offsets, longest, rows in ((query_offsets, longest_query, query), (key_offsets, longest_key, key)):
            assert offsets.dtype == torch.int32 and offsets.is_contiguous()
            assert offsets.diff().max() <= longest and offsets[-1] <= len(rows)
        result = plain_attention(query.float(), key.float(), value.float(), query_offsets, key_offsets)
        return with_slack(result, query, len(result)), *(torch.empty(0) for _ in range(4))

    def backward(pull, query, key, value, _out, _sums, query_offsets, key_offsets, *_, **__):
        gradients = [torch.full_like(tensor, torch.nan) for tensor in (query, key, value)]
        scale = query.shape[-1] ** -0.5
        for (a, b), (c, d) in zip(pairwise(query_offsets.tolist()), pairwise(key_offsets.tolist()), strict=True):
            q, k, v, g = (part.float().transpose(0, 1) for part in (query[a:b], key[c:d], value[c:d], pull[a:b]))
            weights = (q @ k.mT * scale).softmax(-1)
            inner = g @ v.mT
            inner = weights * (inner - (inner * weights).sum(-1, keepdim=True)) * scale
            gradients[0][a:b] = (inner @ k).transpose(0, 1)
            gradients[1][c:d] = (inner.mT @ q).transpose(0, 1)
            gradients[2][c:d] = (weights.mT @ g).transpose(0, 1)
        return tuple(gradients)

    library = torch.library.Library("aten", "IMPL")
    library.impl("_flash_attention_forward", forward, "CPU")
    library.impl("_flash_attention_backward", backward, "CPU")
    yield
    library._destroy()


@pytest.mark.parametrize("kernel", [kernels.flash_attention, kernels.padded_attention])
@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.integers(1, 9), st.integers(1, 9)), min_size=1, max_size=25),
    st.integers(0, 12),
    st.integers(0, 5),
)
def test_both_attention_paths_equal_a_plain_one(flash_on_cpu, kernel, lengths, empty, slack):
    torch.manual_seed(0)
    asking, asked = (
        Layout(Spans(0 * side, side, int(side.sum()) + slack, int(side.max()) + slack))
        for side in torch.tensor(lengths + [(0, 0)] * empty).T
    )
    inputs = [torch.randn(layout.total, 2, 8, requires_grad=True) for layout in (asking, asked, asked)]
    expected = plain_attention(*inputs, asking.offsets, asked.offsets)
    found, pull = kernel(*inputs, asking, asked), torch.randn_like(expected)
    assert found.isfinite().all()
    torch.testing.assert_close(found[: len(expected)], expected)
    gradients = (torch.autograd.grad(result, inputs, pull) for result in (found[: len(expected)], expected))
    torch.testing.assert_close(*gradients)


def test_flash_attention_is_used_only_where_it_proves_right(flash_on_cpu, monkeypatch):
    works, cpu = kernels.flash_works.__wrapped__, torch.device("cpu")
    with torch.no_grad():
        assert works(cpu, 16)
    monkeypatch.setattr(kernels, "flash_attention", lambda query, *rest: 2 * kernels.padded_attention(query, *rest))
    with pytest.warns(UserWarning, match="other results"):
        assert not works(cpu, 16)


@pytest.fixture
def batches(untrained, dataset, visdial):
    """A stepper, and three batches of different shapes."""

    def make(name, options=False, **changes):
        model, source = (
            untrained(name, visdial, features=[visdial], **changes) if options else untrained(name, dataset, **changes)
        )
        found = [collate([source[index] for index in some], source, {}) for some in ([0, 1, 2], [4, 6, 8], [3, 9, 11])]
        cut = [replace(source[index], rounds=source[index].rounds[:2]) for index in (0, 1, 2)]
        found[0] = collate(cut, source, {})
        return Stepper(model, source.settings, Processes("cpu")), found

    return make


def gradients_of(stepper, compute, batch):
    loss = compute(batch)["answer"].clone()
    return loss, torch.cat([weight.grad.flatten() for weight in stepper.model.parameters()])


@pytest.mark.parametrize("name, options", [*((name, False) for name in VARIANTS), ("mca-i-vgh", True)])
def test_static_shapes_and_flash_attention_change_no_gradient(name, options, batches, flash_on_cpu, monkeypatch):
    stepper, found = batches(name, options)
    short = found[0]
    expected = gradients_of(stepper, stepper.differentiate, short)
    static = StaticBatch(short)
    assert any([static.load(batch) for batch in found[1:]])  # noqa: C419
    assert not static.load(short)
    torch.testing.assert_close(
        gradients_of(stepper, stepper.differentiate, static.batch), expected, atol=1e-5, rtol=1e-4
    )
    monkeypatch.setattr(attention, "attend", kernels.flash_attention)
    torch.testing.assert_close(
        gradients_of(stepper, stepper.differentiate, static.batch), expected, atol=1e-5, rtol=1e-4
    )


class Trace(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.calls = []

    def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
        self.calls.append(operation)
        return operation(*args, **(kwargs or {}))


@pytest.mark.parametrize("name, options", [("mca-i-h", True), ("mca-i-vgh", False), ("mca-i-hconcq", False)])
def test_a_step_reads_no_value_on_the_host(name, options, batches, monkeypatch):
    """Meta tensors have no values, so a step that runs on them is the same for every batch of its shapes."""
    stepper, (batch, *_) = batches(name, options)
    model = stepper.model.to("meta")
    batch = map_leaves(lambda leaf: leaf.to("meta") if isinstance(leaf, torch.Tensor) else leaf, batch)
    # Meta's LSTM is a slow Python loop, where a GPU's is one cuDNN call.
    monkeypatch.setattr(
        torch.nn.LSTM, "forward", lambda lstm, given: (given @ lstm.weight_ih_l0[: lstm.hidden_size].T, None)
    )
    monkeypatch.setattr(attention, "attend", kernels.flash_attention)
    with Trace() as trace:
        model.losses(batch, model(batch))["answer"].backward()
    assert torch.ops.torch_attn._varlen_attn_backward.default in trace.calls


def test_bf16_gives_nearly_the_same_gradients(batches, flash_on_cpu, monkeypatch):
    stepper, (batch, *_) = batches("mca-i-h")
    _, expected = gradients_of(stepper, stepper.differentiate, batch)
    monkeypatch.setattr(attention, "attend", kernels.flash_attention)
    stepper, _ = batches("mca-i-h", precision="bf16")
    _, found = gradients_of(stepper, stepper.differentiate, batch)
    assert 0 < torch.dist(found, expected) < 0.15 * expected.norm()


@pytest.fixture
def pretend_cuda(monkeypatch):
    """A graph that, like a real one, runs on the tensors that it was recorded with and overwrites its outputs."""
    state = SimpleNamespace(recording=None, broken=False)

    class Graph:
        def replay(self):
            if not state.broken:
                self.outputs["answer"].copy_(self.run()["answer"])

    @contextmanager
    def record(graph, **_):
        state.recording = graph
        yield
        state.recording = None

    def watched(compute):
        def run(batch):
            outputs = compute(batch)
            if state.recording:
                state.recording.run, state.recording.outputs = lambda: compute(batch), outputs
            return outputs

        return run

    stand_ins = {"CUDAGraph": Graph, "graph": record, "stream": nullcontext}
    stand_ins |= {"get_rng_state": torch.get_rng_state, "set_rng_state": torch.set_rng_state}
    stand_ins |= dict.fromkeys(("Stream", "synchronize", "empty_cache", "set_sync_debug_mode"), lambda *_: None)
    for name, stand_in in stand_ins.items():
        monkeypatch.setattr(torch.cuda, name, stand_in)
    state.replayer = lambda stepper: Replayer(watched(stepper.differentiate), stepper._gradients)
    return state


def test_replays_follow_each_batch_and_record_again_only_to_grow(batches, pretend_cuda):
    stepper, found = batches("mca-i-h")
    replayer = pretend_cuda.replayer(stepper)
    for batch in found * 2:
        expected = gradients_of(stepper, stepper.differentiate, batch)
        torch.testing.assert_close(gradients_of(stepper, replayer, batch), expected, atol=1e-5, rtol=1e-4)
    assert not replayer.failed and 2 <= replayer.recordings <= 3


def test_a_faulty_recording_is_dropped(batches, pretend_cuda):
    stepper, (batch, *_) = batches("mca-i")
    pretend_cuda.broken = True
    with pytest.warns(UserWarning, match="without CUDA graphs"):
        found = gradients_of(stepper, pretend_cuda.replayer(stepper), batch)
    torch.testing.assert_close(found, gradients_of(stepper, stepper.differentiate, batch))
