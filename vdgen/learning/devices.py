"""Where a model runs, and in what precision."""

import os
import re

import torch

from vdgen.errors import VdgenError


def choose_device(name: str) -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    if not re.fullmatch(r"cpu|cuda(:\d)?", name):
        raise VdgenError(f"--device {name!r}: choose from auto, cpu, cuda and cuda:N")
    device = torch.device(name)
    if device.type == "cuda":
        index = int(os.environ.get("LOCAL_RANK", "0")) if device.index is None else device.index
        if index >= (count := torch.cuda.device_count()):
            raise VdgenError(f"--device {name}: torch {torch.__version__} finds {count} GPUs")
        device = torch.device("cuda", index)
        torch.cuda.set_device(device)
    return device


def device_name(device: torch.device) -> str:
    return torch.cuda.get_device_name(device) if device.type == "cuda" else "CPU"


def autocast(device: torch.device, precision: str = "auto") -> torch.autocast:
    """`auto` is bf16 on GPUs that have it in hardware."""
    native = device.type == "cuda" and torch.cuda.get_device_capability(device)[0] >= 8
    enabled = precision == "bf16" or (precision == "auto" and native)
    # A CUDA graph must record each cast of a weight, so none is cached.
    return torch.autocast(device.type, torch.bfloat16 if enabled else None, enabled, cache_enabled=False)
