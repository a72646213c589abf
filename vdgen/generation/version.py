"""The installed release, which manifests record and resumed runs must match."""

from functools import cache
from importlib.metadata import version


@cache
def vdgen_version() -> str:
    return version("vdgen")
