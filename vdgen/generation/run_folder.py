"""The output folder while a run is under way: who may write to it, and what becomes of it if the run fails."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from math import gcd
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from vdgen.errors import VdgenError
from vdgen.generation.plan import Plan, Shard
from vdgen.generation.receipts import BlockStore
from vdgen.records.manifest import Manifest
from vdgen.storage import layout
from vdgen.storage.dataset import Dataset
from vdgen.storage.output import move_files, remove_files
from vdgen.storage.writer import refuse_foreign_files, write_files

_PLAN, _LOCK, _FAILED, _RUNS, _REPLACED = "plan.json", "lock", "failed", "runs", "replaced"
_START_AGAIN = "choose another folder, or pass --overwrite"
_SECONDS_TO_DIE = 1.0
"""How long the workers of a killed run may still hold its lock."""


class RunFolder:
    """Each live run holds a lock named after its shard. The system frees it when the run dies, however it dies."""

    def __init__(self, path: Path, shard: Shard, overwrite: bool) -> None:
        self.path = path
        self.blocks = BlockStore(path)
        self.may_replace_blocks = overwrite
        self._work = path / layout.UNFINISHED
        self._shard = shard
        self._overwrite = overwrite
        self._existed = path.exists()
        self._alive = FileLock(self._work / _RUNS / f"{shard.index}-of-{shard.count}")

    def refuse_other_files(self) -> None:
        """A quick check before any work, and before anything is created."""
        if self.path.exists() and not self.path.is_dir():
            raise VdgenError(f"{self.path}: is a file; name a folder")
        names = [child.name for child in self.path.iterdir()] if self.path.exists() else []
        if names and layout.UNFINISHED not in names and not layout.holds_dataset(self.path):
            refuse_foreign_files(self.path)
            if not self._overwrite:
                raise VdgenError(f"{self.path}: holds other files; {_START_AGAIN} to write beside them")

    def join(self, plan: Plan, recipe: Mapping[str, bytes]) -> Manifest | None:
        """Start or resume the plan. If the folder already holds its finished dataset, return that instead."""
        with self.locked():
            if (self.path / layout.MANIFEST).exists():
                self.clear_work()  # a run may have died just after it finished
            earlier = self._earlier_plan()
            if earlier:
                self._require_same_or_abandoned(plan, earlier)
            elif any(layout.own_files(self.path)):
                if finished := self._same_dataset(plan):
                    return finished
                # Set aside until the new dataset is whole, so that bad input cannot cost the old one.
                move_files(self.path, self._work / _REPLACED, list(layout.own_files(self.path)))
            others = self._live_shards()
            for other in others:
                if (other.index - self._shard.index) % gcd(other.count, self._shard.count) == 0:
                    raise VdgenError(f"{self.path}: another run (shard {other}) is writing the same blocks right now")
            self._alive.acquire()
            if not others:
                self.blocks.clear_scratch()
                self.may_replace_blocks |= (self._work / _FAILED).exists()
                write_files(self._work, {_PLAN: msgspec.json.encode(plan)}, self.blocks.scratch)
                write_files(self.path, recipe, self.blocks.scratch)
                (self._work / _FAILED).unlink(missing_ok=True)
        return None

    def leave(self) -> bool:
        """Call it while locked. Whether this run was the last one here."""
        self.release()
        return not self._live_shards()

    def release(self) -> None:
        self._alive.release(force=True)

    def give_up(self, bad_input: bool) -> None:
        """Finished blocks stay. After bad input, the next command may differ in any way, and an old dataset returns."""
        if not self._alive.is_locked:
            return
        with self.locked():
            if bad_input:
                (self._work / _FAILED).touch()
            has_blocks = any(self.path.glob(f"{layout.DIALOGS}/*.jsonl"))
            if self.leave() and (not has_blocks or (bad_input and (self._work / _REPLACED).exists())):
                self.undo()

    def undo(self) -> None:
        """Call it while locked and alone. The folder becomes what it was before the run."""
        remove_files(self.path, list(layout.own_files(self.path)))
        replaced = self._work / _REPLACED
        move_files(replaced, self.path, reversed(list(layout.own_files(replaced))))
        self.clear_work()

    def clear_work(self) -> None:
        for child in sorted(self._work.glob("*"), key=lambda child: child.name != _REPLACED):
            if child.name != _LOCK:
                shutil.rmtree(child, ignore_errors=True) if child.is_dir() else child.unlink()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Only one run at a time joins, leaves or finishes."""
        self._work.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self._work / _LOCK):
                yield
        finally:
            with suppress(OSError):
                if {child.name for child in self._work.iterdir()} <= {_LOCK}:
                    (self._work / _LOCK).unlink(missing_ok=True)
                    self._work.rmdir()
                    if not self._existed:
                        self.path.rmdir()

    def _earlier_plan(self) -> Plan | None:
        try:
            return msgspec.json.decode((self._work / _PLAN).read_bytes(), type=Plan)
        except (FileNotFoundError, msgspec.DecodeError):
            return None

    def _require_same_or_abandoned(self, plan: Plan, earlier: Plan) -> None:
        differences = "; ".join(plan.differences(earlier))
        if differences and self._live_shards():
            raise VdgenError(f"{self.path}: a different run is writing here right now: {differences}")
        if differences and not (self._overwrite or (self._work / _FAILED).exists()):
            advice = f"To resume it, repeat its command; to start again, {_START_AGAIN}"
            raise VdgenError(f"{self.path}: holds a different unfinished run: {differences}. {advice}")

    def _same_dataset(self, plan: Plan) -> Manifest | None:
        """None if the dataset here is to be replaced. A late shard must not replace what its own array finished."""
        if self._overwrite and self._shard.count == 1:
            return None
        try:
            dataset = Dataset(self.path, checked=False)
            differences = plan.differences(Plan.of(dataset.manifest)) or dataset.faults()[:1]
            differences += ["it is a subset"] if dataset.manifest.derivation else []
        except VdgenError:
            differences = ["it is damaged or has another format"]
        if not differences:
            return dataset.manifest
        if self._overwrite:
            return None
        raise VdgenError(f"{self.path}: already holds a dataset ({'; '.join(differences)}); {_START_AGAIN}")

    def _live_shards(self) -> list[Shard]:
        live = []
        for path in (self._work / _RUNS).glob("*-of-*"):
            shard = Shard.parse(path.name.replace("-of-", "/"))
            try:
                with FileLock(path, timeout=_SECONDS_TO_DIE if shard == self._shard else 0):
                    pass
                path.unlink(missing_ok=True)
            except Timeout:
                live.append(shard)
        return live
