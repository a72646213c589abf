"""Trainers and models; the only package that imports torch."""

from importlib import import_module

from vdgen.errors import VdgenError


def require(extra: str, *modules: str) -> None:
    for module in modules:
        try:
            import_module(module)
        except ImportError:
            raise VdgenError(f"this needs {module}; install it with: pip install 'vdgen[{extra}]'") from None


require("train", "torch", "safetensors", "h5py", "tensorboard")
