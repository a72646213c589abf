"""Writes the parts of a dataset: blocks, the recipe, and last the card and the manifest."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import msgspec

from vdgen.errors import VdgenError
from vdgen.records.dialog import Dialog
from vdgen.records.manifest import Manifest, SplitCounts, StoredFile
from vdgen.scenes.domain import Domain
from vdgen.scenes.readers.raw import AnyPath
from vdgen.scenes.scene import Scene
from vdgen.storage import layout
from vdgen.storage.card import dataset_card
from vdgen.storage.dataset import Dataset
from vdgen.storage.output import output_file, output_folder

_DERIVED_BLOCK_TURNS = 10_000
_ENCODER = msgspec.json.Encoder()


class BlockFiles:
    """The lines of one block, gathered in memory by split."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.contents: defaultdict[str, bytearray] = defaultdict(bytearray)

    def add(self, scene: Scene, dialogs: Sequence[Dialog]) -> None:
        name = layout.block_name(scene.split, self.number)
        self.contents[layout.block_path(layout.DIALOGS, name)] += _ENCODER.encode_lines(dialogs)
        self.contents[layout.block_path(layout.SCENES, name)] += _ENCODER.encode_lines([scene])


class SplitTotals:
    def __init__(self) -> None:
        self._counts: dict[str, SplitCounts] = {}

    def add_scene(self, split: str, dialog_lengths: Sequence[int]) -> None:
        counts = self._counts.setdefault(split, SplitCounts(split, 0, 0, 0))
        counts.scenes += 1
        counts.dialogs += len(dialog_lengths)
        counts.turns += sum(dialog_lengths)

    def counts(self) -> list[SplitCounts]:
        usual = {"train": 0, "val": 1, "test": 2}
        return sorted(self._counts.values(), key=lambda counts: (usual.get(counts.name, len(usual)), counts.name))


def describe_files(contents: Mapping[str, bytes | bytearray]) -> list[StoredFile]:
    return [StoredFile(path, len(data), hashlib.sha256(data).hexdigest()) for path, data in sorted(contents.items())]


def write_files(folder: Path, contents: Mapping[str, bytes | bytearray], scratch: Path | None = None) -> None:
    """In order, each whole or not at all."""
    for path, data in contents.items():
        with output_file(folder / path, overwrite=True, scratch=scratch) as temporary:
            temporary.write_bytes(data)


def write_manifest(folder: Path, manifest: Manifest, domain: Domain, scratch: Path | None = None) -> None:
    """This declares the dataset whole, so every other file must be in place."""
    text = msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n"
    write_files(folder, {layout.CARD: dataset_card(manifest, domain).encode(), layout.MANIFEST: text}, scratch)


def drop_lone_twins(dialogs: Sequence[Dialog]) -> list[Dialog]:
    """Some of one scene's dialogs, with `twin` cleared wherever the partner is not among them."""
    present = {(dialog.id, turn.round) for dialog in dialogs for turn in dialog.turns}
    replace = msgspec.structs.replace
    return [
        replace(d, turns=[turn if (turn.twin, turn.round) in present else replace(turn, twin="") for turn in d.turns])
        for d in dialogs
    ]


def refuse_foreign_files(folder: Path) -> None:
    """Even --overwrite replaces only a dataset: a README or a manifest elsewhere is somebody's own."""
    if not layout.holds_dataset(folder) and (name := next(layout.own_files(folder), None)):
        raise VdgenError(f"{folder}: is not a vdgen dataset, and its {name} would be lost; choose another folder")


def write_derived(
    source: Dataset,
    scene_dialogs: Iterable[tuple[Scene, Sequence[Dialog]]],
    out: AnyPath,
    derivation: str,
    overwrite: bool = False,
) -> Dataset:
    """Store some of a dataset's dialogs as a dataset with the same recipe. Each scene may come once."""
    out = Path(out)
    if out.resolve() == source.path.resolve():
        raise VdgenError(f"{out}: is the source dataset; choose another folder")
    if (out / layout.UNFINISHED).exists():
        raise VdgenError(f"{out}: holds an unfinished run; choose another folder")
    if overwrite:
        refuse_foreign_files(out)
    with output_folder(out, overwrite, stale=layout.own_files) as folder:
        recipe = {file.path: (source.path / file.path).read_bytes() for file in source.recipe_files}
        write_files(folder, recipe)
        files, splits = _write_blocks(folder, scene_dialogs)
        if not splits:
            raise VdgenError(f"{out}: not written, since no dialog was selected")
        manifest = msgspec.structs.replace(
            source.manifest,
            splits=splits,
            derivation="; then ".join(filter(None, [source.manifest.derivation, derivation])),
            files=source.recipe_files + files,
        )
        write_manifest(folder, manifest, source.domain)
    return Dataset(out)


def _write_blocks(
    folder: Path, scene_dialogs: Iterable[tuple[Scene, Sequence[Dialog]]]
) -> tuple[list[StoredFile], list[SplitCounts]]:
    files: list[StoredFile] = []
    totals, block, turns = SplitTotals(), BlockFiles(0), 0
    for scene, dialogs in scene_dialogs:
        if not dialogs:
            continue
        if turns >= _DERIVED_BLOCK_TURNS:
            write_files(folder, block.contents)
            files += describe_files(block.contents)
            block, turns = BlockFiles(block.number + 1), 0
        lengths = [len(dialog.turns) for dialog in dialogs]
        block.add(scene, drop_lone_twins(dialogs))
        totals.add_scene(scene.split, lengths)
        turns += sum(lengths)
    write_files(folder, block.contents)
    return files + describe_files(block.contents), totals.counts()
