"""Stores finished blocks with their receipts, and tells which blocks are done."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import msgspec

from vdgen.generation.blocks import MadeBlock, Receipt
from vdgen.storage import layout
from vdgen.storage.dataset import file_fault
from vdgen.storage.writer import write_files


@dataclass(frozen=True)
class BlockStore:
    folder: Path

    @property
    def scratch(self) -> Path:
        """Files are written here and then moved, so a killed run leaves no half-written file in the dataset."""
        return self.folder / layout.UNFINISHED / "scratch"

    def clear_scratch(self) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.scratch.mkdir()

    def put(self, made: MadeBlock) -> tuple[int, int]:
        """The numbers of scenes and turns."""
        receipt = {_receipt_path(made.receipt.number): msgspec.json.encode(made.receipt)}
        write_files(self.folder, {**made.contents, **receipt}, self.scratch)
        return len(made.receipt.outcomes), made.receipt.turns

    def receipt(self, number: int, making_digest: str, checksum: bool = False) -> Receipt | None:
        """Only if the block was made in this way and its files are still whole."""
        try:
            receipt = msgspec.json.decode((self.folder / _receipt_path(number)).read_bytes(), type=Receipt)
        except (FileNotFoundError, msgspec.DecodeError):
            return None
        if receipt.making_digest != making_digest:
            return None
        return None if any(file_fault(self.folder, file, checksum) for file in receipt.files) else receipt


def _receipt_path(number: int) -> str:
    return f"{layout.UNFINISHED}/receipts/{number}.json"
