"""One optimiser step. On a GPU, nothing in it waits for the device."""

from itertools import accumulate

import torch
from torch import Tensor

from vdgen.learning.data.batch import Batch
from vdgen.learning.devices import autocast
from vdgen.learning.model import Model
from vdgen.learning.recipes import Training
from vdgen.learning.training.processes import Processes
from vdgen.learning.training.replay import Replayer

_ALIGNMENT = 64
_WEIGHTS, _MOMENTS = "model.", "adam."


class Stepper:
    """Every gradient is a view of one tensor, so zeroing, clipping and summing across processes take one call each."""

    def __init__(self, model: Model, settings: Training, processes: Processes) -> None:
        self.model, self._settings, self._processes = model.to(processes.device), settings, processes
        weights = [weight for weight in model.parameters() if weight.requires_grad]
        starts = [0, *accumulate(-(-weight.numel() // _ALIGNMENT) * _ALIGNMENT for weight in weights)]
        self._gradients = torch.zeros(starts[-1], device=processes.device)
        for weight, start in zip(weights, starts, strict=False):
            weight.grad = self._gradients[start : start + weight.numel()].view_as(weight)
        groups = [
            {"params": [weight for weight in weights if weight.ndim > 1], "weight_decay": settings.weight_decay},
            {"params": [weight for weight in weights if weight.ndim <= 1], "weight_decay": 0},
        ]
        self._optimiser = torch.optim.AdamW(groups, fused=True)
        replays = processes.device.type == "cuda" and settings.cuda_graphs and model.static_shapes
        self.replayer = Replayer(self.differentiate, self._gradients) if replays else None

    def step(self, batch: Batch, learning_rate: float) -> dict[str, Tensor]:
        """The losses are valid until the next step."""
        losses = (self.replayer or self.differentiate)(batch)
        gradients, processes = self._gradients, self._processes
        if processes.count > 1:
            assert batch.labels is not None
            rounds = batch.labels.weights.sum()  # so that the mean is over rounds, as in one process
            torch.div(processes.sum(gradients.mul_(rounds)), processes.sum(rounds).clamp(min=1), out=gradients)
        if self._settings.clip_norm:
            gradients.mul_((self._settings.clip_norm / (gradients.norm() + 1e-6)).clamp(max=1))
        for group in self._optimiser.param_groups:
            group["lr"] = learning_rate
        self._optimiser.step()
        return losses

    def differentiate(self, batch: Batch) -> dict[str, Tensor]:
        self._gradients.zero_()
        with autocast(self._processes.device, self._settings.precision):
            losses = self.model.losses(batch, self.model(batch))
        torch.stack([loss.float() for loss in losses.values()]).sum().backward()  # type: ignore[no-untyped-call]
        return {name: loss.detach() for name, loss in losses.items()}

    def state(self) -> dict[str, Tensor]:
        state = {_WEIGHTS + name: tensor for name, tensor in self.model.state_dict().items()}
        for number, moments in self._optimiser.state_dict()["state"].items():
            state |= {f"{_MOMENTS}{number}.{name}": tensor for name, tensor in moments.items()}
        return state

    def restore(self, state: dict[str, Tensor]) -> None:
        weights = {}
        moments: dict[int, dict[str, Tensor]] = {}
        for name, tensor in state.items():
            if name.startswith(_WEIGHTS):
                weights[name.removeprefix(_WEIGHTS)] = tensor
            else:
                _, number, kind = name.split(".")
                moments.setdefault(int(number), {})[kind] = tensor.clone()
        self.model.load_state_dict(weights)
        self._optimiser.load_state_dict(self._optimiser.state_dict() | {"state": moments})
