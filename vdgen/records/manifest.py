"""`manifest.json`: what made a dataset and what it holds. It is written last."""

from collections.abc import Mapping

from msgspec import Struct

from vdgen.records.settings import Settings

FORMAT_VERSION = 1


class Tally(Struct, frozen=True):
    name: str
    count: int


def tallies(counts: Mapping[str, int]) -> list[Tally]:
    """Commonest first. A list, because no stored map has variable keys."""
    return [Tally(name, count) for name, count in sorted(counts.items(), key=lambda item: (-item[1], item[0]))]


class StoredFile(Struct, frozen=True):
    path: str
    """Relative to the dataset's folder, with forward slashes."""
    bytes: int
    sha256: str


class SplitCounts(Struct):
    name: str
    scenes: int
    """Scenes with at least one dialog, which are the ones stored."""
    dialogs: int
    turns: int


class Manifest(Struct):
    format_version: int
    vdgen_version: str
    domain: str
    settings: Settings
    inputs: list[str]
    """The names of the input files, without their folders."""
    input_fingerprint: str
    recipe_fingerprint: str
    input_scenes: int
    """Scenes offered to the sampler, whether or not they gave a dialog."""
    splits: list[SplitCounts]
    skips: list[Tally]
    """Scenes, dialogs, boxes and edges that were left out or cut short, by reason."""
    unknown_words: list[Tally]
    """The commonest labels that the domain lacks."""
    decoy_rejections: list[Tally]
    """Decoys that each sanity rule rejected."""
    derivation: str
    """How a subset was drawn from the generated dataset; empty for the dataset itself."""
    files: list[StoredFile]
    split_sources: list[Tally] = []
    """Where the scenes' splits came from."""
