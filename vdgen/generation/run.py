"""Whole runs: from scenes to a dataset on disk, or to a lazy stream of dialogs."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

from vdgen.dialogs.sampler import Sampler
from vdgen.errors import VdgenError
from vdgen.generation.executors import rare_collections
from vdgen.generation.inputs import Scenes, open_input
from vdgen.generation.intake import Intake
from vdgen.generation.job import Job
from vdgen.generation.plan import Shard
from vdgen.generation.run_folder import RunFolder
from vdgen.generation.settings import checked, named_paths
from vdgen.generation.summary import Summary
from vdgen.generation.totals import dialogs_within
from vdgen.records.dialog import Dialog
from vdgen.records.settings import Settings
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage import layout
from vdgen.storage.writer import drop_lone_twins


def generate(
    scenes: Scenes,
    out: AnyPath,
    settings: Settings | None = None,
    *,
    workers: int = 0,
    shard: str = "",
    scheduler: str = "",
    overwrite: bool = False,
    progress: bool = False,
) -> Summary:
    """Write a dataset to `out`, or resume the same run there.

    `scenes` are files and folders, or `Scene`s, or None to sample CLEVR-style ones. `workers` defaults to every core,
    `shard` is "I/N" from 0, and `scheduler` is a Dask address. None of those three changes the result.
    """
    started = time.perf_counter()
    out, settings = Path(out), checked(settings or Settings())
    if workers < 0:
        raise VdgenError("--workers cannot be negative")
    part = Shard.parse(shard) if shard else Shard()
    folder = RunFolder(out, part, overwrite)
    folder.refuse_other_files()
    source = open_input(scenes, settings, ignore=out)
    settings = checked(settings, synthetic=source.synthetic)
    _refuse_input_inside(out, [*source.paths, *named_paths(settings)])
    with rare_collections():
        job = Job(source, settings, folder, part, _say if progress else _ignore)
        summary = job.run(workers, scheduler, progress)
    summary.seconds = time.perf_counter() - started
    return summary


def iter_dialogs(scenes: Scenes = None, settings: Settings | None = None) -> Iterator[Dialog]:
    """The dialogs that `generate` would write, made one scene at a time as they are asked for."""
    settings = checked(settings or Settings())
    intake = Intake(open_input(scenes, settings), settings)
    sampler = Sampler(intake.prepare_recipe(_ignore))
    turns = 0
    for offer in intake.offers():
        dialogs = sampler.dialogs(offer.scene) if offer.scene.objects else []
        lengths = [len(dialog.turns) for dialog in dialogs]
        if settings.turns and turns + sum(lengths) >= settings.turns:
            yield from drop_lone_twins(dialogs[: dialogs_within(settings.turns - turns, lengths)])
            return
        turns += sum(lengths)
        yield from dialogs


def _refuse_input_inside(out: Path, inputs: list[Path]) -> None:
    folder = out.resolve()
    for path in inputs:
        if path.resolve() == folder or any(path.resolve().is_relative_to(folder / name) for name in layout.FOLDERS):
            raise VdgenError(f"{path}: is an input, so the dataset cannot be written to {out}; choose another folder")


def _say(message: str) -> None:
    print(message, file=sys.stderr)


def _ignore(message: str) -> None:
    pass
