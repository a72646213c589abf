"""What a run will make. Runs may share a folder, as shards or to resume, only if their plans are the same."""

import hashlib
from dataclasses import dataclass

import msgspec
from msgspec import Struct

from vdgen.errors import VdgenError
from vdgen.generation.settings import without_paths
from vdgen.records.manifest import Manifest, StoredFile
from vdgen.records.settings import Settings
from vdgen.storage import layout

RESUME_ADVICE = "finished blocks are kept, so repeat the command to resume"


class ResumableError(VdgenError):
    """The run stopped for a reason other than bad input, so its folder is left as it is."""


class Plan(Struct):
    vdgen_version: str
    settings: Settings
    inputs: list[str]
    input_fingerprint: str
    recipe_files: list[StoredFile]

    @classmethod
    def of(cls, manifest: Manifest) -> "Plan":
        recipe_files = [file for file in manifest.files if file.path.startswith(layout.RECIPE)]
        return cls(manifest.vdgen_version, manifest.settings, manifest.inputs, manifest.input_fingerprint, recipe_files)

    @property
    def making_digest(self) -> str:
        """Of all that turns a block's scenes into its files."""
        settings = msgspec.structs.replace(without_paths(self.settings), skip_invalid=False)
        return hashlib.sha256(msgspec.json.encode([self.vdgen_version, settings, self.recipe_files])).hexdigest()

    def differences(self, earlier: "Plan") -> list[str]:
        now, before = (msgspec.structs.asdict(without_paths(plan.settings)) for plan in (self, earlier))
        now["vdgen's version"], before["vdgen's version"] = self.vdgen_version, earlier.vdgen_version
        now["the input"], before["the input"] = self.inputs, earlier.inputs
        found = [
            f"{name} was {_show(before[name])}, now {_show(now[name])}" for name in now if now[name] != before[name]
        ]
        if self.inputs == earlier.inputs != [] and self.input_fingerprint != earlier.input_fingerprint:
            change = "has changed" if self.input_fingerprint else "may have changed"
            found.append(f"the content of the input {_show(self.inputs)} {change}")
        changed = sorted({file.path for file in set(self.recipe_files) ^ set(earlier.recipe_files)})
        if found or len(changed) > 1:  # the balance table follows from the rest
            changed = [path for path in changed if path != layout.BALANCE]
        if changed:
            found.append(f"the recipe differs in {_show([path.partition('/')[2] for path in changed])}")
        return found


def _show(value: object) -> str:
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= 120 else f"{text[:120]}..."


@dataclass(frozen=True)
class Shard:
    """Takes every block whose number leaves `index` when divided by `count`."""

    index: int = 0
    count: int = 1

    def __post_init__(self) -> None:
        if not 0 <= self.index < self.count:
            raise VdgenError(f"--shard {self}: shards count from 0, so I/N needs 0 <= I < N")

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"

    @classmethod
    def parse(cls, text: str) -> "Shard":
        index, _, count = text.partition("/")
        if not (index.isdecimal() and count.isdecimal()):
            raise VdgenError(f"--shard {text!r}: expected I/N, such as 0/4")
        return cls(int(index), int(count))

    def owns(self, block: int) -> bool:
        return block % self.count == self.index
