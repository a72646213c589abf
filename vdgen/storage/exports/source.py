"""The dialogs that an export takes, with their images' paths resolved."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from vdgen.errors import VdgenError
from vdgen.records.dialog import Dialog
from vdgen.scenes.scene import Scene
from vdgen.storage.dataset import Dataset
from vdgen.storage.image_folder import ImageFolder
from vdgen.storage.writer import SplitTotals, drop_lone_twins

Unit = Literal["dialog", "turn"]


@dataclass
class Source:
    dataset: Dataset
    splits: list[str]
    images: ImageFolder | None
    skip_missing_images: bool
    embed_images: bool
    rounds: int
    by: Unit
    instruction: str
    totals: SplitTotals = field(default_factory=SplitTotals)
    left_out: Counter[str] = field(default_factory=Counter)
    lengths: set[int] = field(default_factory=set)

    def scene_dialogs(self, split: str) -> Iterator[tuple[Scene, list[Dialog]]]:
        """It counts what it yields, so each split is read once."""
        for scene, dialogs in self.dataset.scene_dialogs(split):
            if self.rounds:
                dialogs = self._of_equal_length(dialogs)
            if self.images and dialogs:
                dialogs = self._with_images(self.images, scene, dialogs)
            if dialogs:
                lengths = [len(dialog.turns) for dialog in dialogs]
                self.totals.add_scene(split, lengths)
                self.lengths.update(lengths)
                yield scene, dialogs

    def dialogs(self, split: str) -> Iterator[Dialog]:
        return (dialog for _, dialogs in self.scene_dialogs(split) for dialog in dialogs)

    def _of_equal_length(self, dialogs: list[Dialog]) -> list[Dialog]:
        kept = [dialog for dialog in dialogs if len(dialog.turns) >= self.rounds]
        self.left_out[f"with fewer than {self.rounds} rounds"] += len(dialogs) - len(kept)
        for dialog in kept:
            del dialog.turns[self.rounds :]
        return drop_lone_twins(kept)

    def _with_images(self, images: ImageFolder, scene: Scene, dialogs: list[Dialog]) -> list[Dialog]:
        if found := images.find(scene.image, scene.id):
            for dialog in dialogs:
                dialog.image = str(found.absolute())
            return dialogs
        if not self.skip_missing_images:
            advice = "pass --skip-missing-images to leave such dialogs out"
            raise VdgenError(f"{images.path}: has no image for the scene {scene.id!r}; {advice}")
        self.left_out["without an image"] += len(dialogs)
        return []
