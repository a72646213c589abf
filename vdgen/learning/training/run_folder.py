"""A run's folder: what it holds, and whether a command may write there."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from filelock import FileLock, Timeout

from vdgen.errors import VdgenError
from vdgen.learning.checkpoint import HELD_OUT_FILE, MODEL_FILE, TRAINED_IMAGES_FILE
from vdgen.learning.training.result import Result
from vdgen.storage.output import output_file, remove_files

T = TypeVar("T")
_WORK = ".unfinished"
_PLAN, _RESULT, _LOGS = "run.json", "result.json", "logs"


class RunFolder:
    def __init__(self, path: Path, plan: dict[str, Any], overwrite: bool) -> None:
        """`plan` holds everything that decides the result; only an equal one resumes."""
        self.path, self._plan = path, msgspec.json.decode(msgspec.json.encode(plan))
        self.model, self.logs, self._work = path / MODEL_FILE, path / _LOGS, path / _WORK
        self.state, self.cache = self._work / "state.safetensors", self._work / "tokens"
        if path.exists() and not path.is_dir():
            raise VdgenError(f"{path}: is a file; name a folder")
        self.resumes = not overwrite and self._holds_this_run()

    def result(self) -> Result | None:
        return self._read(_RESULT, Result) if self.resumes and (self.path / _RESULT).is_file() else None

    @contextmanager
    def claimed(self) -> Iterator[None]:
        made = not self.path.exists()
        self._work.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self._work / "lock").acquire(timeout=0)
        except Timeout:
            raise VdgenError(f"{self.path}: another `vdgen train` is running there") from None
        try:
            with lock:
                yield
        finally:
            if (self.path / _RESULT).is_file() or not self.state.is_file():
                shutil.rmtree(self._work, ignore_errors=True)
            if made:
                with suppress(OSError):
                    self.path.rmdir()

    def start(self, trained_images: set[str], held_out: list[str]) -> None:
        """Clears what an earlier run wrote, unless this one resumes it."""
        stale = [*self.path.glob(f".{'?' * 12}.safetensors"), *self._work.glob(".*.safetensors")]  # left by a kill
        if not (self.resumes and self.state.is_file()):
            stale += [
                *(self.path / name for name in (_RESULT, MODEL_FILE, HELD_OUT_FILE)),
                *self.logs.glob("events.out.tfevents.*"),
            ]
            self.state.unlink(missing_ok=True)
        remove_files(self.path, [str(path.relative_to(self.path)) for path in stale])
        self._write(_PLAN, _as_json(self._plan))
        self._write(TRAINED_IMAGES_FILE, "".join(f"{image}\n" for image in sorted(trained_images)).encode())
        if held_out:
            self._write(HELD_OUT_FILE, "".join(f"{dialog}\n" for dialog in held_out).encode())

    def finish(self, result: Result) -> None:
        self._write(_RESULT, _as_json(result))

    def _holds_this_run(self) -> bool:
        advice = "choose another folder, or pass --overwrite"
        stored = self._read(_PLAN, dict[str, Any]) if (self.path / _PLAN).is_file() else {}
        if "architecture" not in stored:
            if self.path.is_dir() and any(path.name != _WORK for path in self.path.iterdir()):
                raise VdgenError(f"{self.path}: is not empty; {advice}")
            return False
        if not (self.model.is_file() or self.state.is_file()):
            return False
        for name, value in self._plan.items():
            if stored.get(name) != value:
                raise VdgenError(
                    f"{self.path}: holds a run whose {name} is {stored.get(name)!r}, not {value!r}; {advice}"
                )
        return True

    def _read(self, name: str, record: type[T]) -> T:
        try:
            return msgspec.json.decode((self.path / name).read_text(encoding="utf-8-sig"), type=record)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise VdgenError(f"{self.path / name}: damaged, or not from `vdgen train` ({error})") from None

    def _write(self, name: str, content: bytes) -> None:
        with output_file(self.path / name, overwrite=True, scratch=self._work) as temporary:
            temporary.write_bytes(content)


def _as_json(record: Any) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record)) + b"\n"
