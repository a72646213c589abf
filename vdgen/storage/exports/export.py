"""Exports a dataset. docs/export.md describes each format."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from vdgen.errors import VdgenError, suggest
from vdgen.records.manifest import SplitCounts
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage import layout
from vdgen.storage.dataset import Dataset
from vdgen.storage.exports import visdial
from vdgen.storage.exports.chat import write_llava, write_messages
from vdgen.storage.exports.clevr_dialog import write_clevr_dialog
from vdgen.storage.exports.source import Source, Unit
from vdgen.storage.exports.target import Target
from vdgen.storage.image_folder import ImageFolder


def _write_parquet(source: Source, target: Target) -> None:
    if not find_spec("pyarrow"):
        raise VdgenError("--format parquet needs pyarrow; install vdgen's `parquet` extra")
    from vdgen.storage.exports.parquet import write_parquet

    write_parquet(source, target)


@dataclass(frozen=True)
class Format:
    write: Callable[[Source, Target], None]
    suffixes: tuple[str, ...]
    """Those of a single file that can hold it."""
    by_turn: bool = False
    prompted: bool = False


_JSON = (".json", ".jsonl")
FORMATS = {
    "visdial": Format(visdial.write_visdial, (".json",)),
    "clevr-dialog": Format(write_clevr_dialog, _JSON),
    "llava": Format(write_llava, _JSON, prompted=True),
    "messages": Format(write_messages, _JSON, by_turn=True, prompted=True),
    "parquet": Format(_write_parquet, (), by_turn=True),
}


@dataclass(frozen=True)
class Exported:
    files: list[Path]
    splits: list[SplitCounts]
    notes: list[str]

    def __str__(self) -> str:
        dialogs, turns = sum(split.dialogs for split in self.splits), sum(split.turns for split in self.splits)
        wrote = f"Wrote {dialogs:,} dialogs ({turns:,} turns) to:"
        return "\n".join([wrote, *(f"  {file}" for file in self.files), *self.notes])


def export(
    path: AnyPath,
    out: AnyPath,
    format: str,
    *,
    split: str | None = None,
    by: Unit = "dialog",
    rounds: int = 0,
    instruction: str = "",
    images: AnyPath | None = None,
    skip_missing_images: bool = False,
    embed_images: bool = True,
    overwrite: bool = False,
) -> Exported:
    """Write to the folder `out`, or one split to a file if the name ends in .json or .jsonl.

    `rounds` keeps that many rounds of the dialogs that have them. `embed_images` concerns only Parquet.
    """
    out, dataset = Path(out), Dataset(path)
    splits = list(dict.fromkeys(block.split for block in dataset.blocks(split)))
    folder = None if images is None else ImageFolder(images)
    ordered = [name for name in dataset.splits if name in splits]
    source = Source(dataset, ordered, folder, skip_missing_images, embed_images, rounds, by, instruction)
    single_file = out.suffix.lower() in _JSON
    _check_options(format, source)
    _check_target(format, source, out, single_file)
    with ExitStack() as stack:
        target = Target(stack, out, single_file, overwrite)
        FORMATS[format].write(source, target)
        notes = [f"Left out {count:,} dialogs {reason}." for reason, count in source.left_out.items() if count]
        if not source.lengths:
            raise VdgenError(f"{out}: not written, since no dialog is left. {' '.join(notes)}")
    if format == "visdial" and source.lengths != {visdial.ROUNDS}:
        notes.append("Not every dialog has ten rounds, which VisDial's starter code needs; --rounds 10 ensures it.")
    if dataset.manifest.settings.synthetic and not folder:
        notes.append("The scenes were sampled and never rendered, so the images that the rows name do not exist.")
    return Exported(target.written, source.totals.counts(), notes)


def _check_options(format: str, source: Source) -> None:
    if format not in FORMATS:
        raise VdgenError(f"--format {format!r} is not known{suggest(format, FORMATS)}")
    if source.by not in ("dialog", "turn"):
        raise VdgenError(f"--by {source.by!r} is not known; choose from dialog, turn")
    if source.by == "turn" and not FORMATS[format].by_turn:
        raise VdgenError(f"--by turn suits only {' and '.join(name for name in FORMATS if FORMATS[name].by_turn)}")
    if source.instruction and not FORMATS[format].prompted:
        raise VdgenError(f"--instruction suits only {' and '.join(name for name in FORMATS if FORMATS[name].prompted)}")
    if source.rounds < 0:
        raise VdgenError("--rounds cannot be negative")
    if source.skip_missing_images and not source.images:
        raise VdgenError("--skip-missing-images needs --images")


def _check_target(format: str, source: Source, out: Path, single_file: bool) -> None:
    if layout.holds_dataset(out):
        raise VdgenError(f"{out}: holds a dataset; choose another folder")
    if single_file and out.suffix.lower() not in FORMATS[format].suffixes:
        raise VdgenError(f"{out}: --format {format} cannot be a {out.suffix} file; name a folder")
    if single_file and len(source.splits) > 1:
        splits = ", ".join(source.splits)
        raise VdgenError(f"{out}: one file would mix the splits {splits}; name a folder, or choose one with --split")
