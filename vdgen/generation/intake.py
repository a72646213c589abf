"""From raw input to the scenes offered to the sampler, each with its final id and split."""

import sqlite3
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count
from pathlib import Path

from msgspec import Struct

from vdgen.dialogs.recipe import Recipe, prepare_recipe
from vdgen.errors import VdgenError
from vdgen.generation.exclusions import image_key, read_exclusions
from vdgen.generation.inputs import Input
from vdgen.generation.repeats import Seen
from vdgen.generation.splits import NAME_RULE, SplitRule, is_split_name
from vdgen.records.settings import Settings
from vdgen.scenes.read import SceneReader
from vdgen.scenes.readers.raw import RawScene
from vdgen.scenes.scene import Scene

MALFORMED = "malformed scenes skipped"
EXCLUDED = "scenes left out by --exclude-images"
REPEATED = "identical repeats of a scene skipped"
RENAMED = "scenes that share an id with a different one, given a suffix"
MOVED = "scenes moved to the split that their image is already in"
_MALFORMED_NAMED = 10


class Offer(Struct, gc=False, array_like=True):
    scene: Scene
    split_source: str
    skips: dict[str, int]
    """Its own, and those of the scenes passed over just before it, so that any stretch of offers adds up."""
    unknown_words: list[str]


class Intake:
    def __init__(self, source: Input, settings: Settings) -> None:
        self.settings = settings
        self.excluded = read_exclusions(Path(settings.exclude_images)) if settings.exclude_images else frozenset()
        self.malformed: list[str] = []
        """The errors of the first few scenes that were skipped."""
        self.trailing_skips: Counter[str] = Counter()
        """Those after the last offer, once the offers have run out."""
        self._source = source
        self._reader = SceneReader(settings.domain)
        self._splits = SplitRule(settings.split)
        self._skips: Counter[str] = Counter()
        self._admitted = self._bytes_read = 0
        self._stream = self._admit_all()
        self._read_ahead: deque[Offer] = deque()

    def prepare_recipe(self, report: Callable[[str], None]) -> Recipe:
        """The first scene settles the domain, and the balance table may be fitted on the first few."""
        if not any(scene.objects for scene in self._peek()) or self._reader.domain is None:
            reasons = [f"{name}: {number:,}" for name, number in self._skips.items()] + self.malformed[:1]
            names = ", ".join(self._source.names) or "the input"
            raise VdgenError("; ".join([f"{names}: no scene with objects is left to ask about", *reasons]))
        return prepare_recipe(self.settings, self._reader.domain, self._peek(), report)

    def offers(self) -> Iterator[Offer]:
        for _ in range(self.settings.limit) if self.settings.limit else count():
            offer = self._read_ahead.popleft() if self._read_ahead else next(self._stream, None)
            if offer is None:
                self.trailing_skips = self._skips
                return
            yield offer

    def expected_scenes(self) -> int | None:
        """An estimate that improves as the files are read."""
        total = self._source.synthetic or self._admitted * self._source.total_bytes // max(self._bytes_read, 1)
        return min(filter(None, [total, self.settings.limit]), default=None)

    def _peek(self) -> Iterator[Scene]:
        yield from [offer.scene for offer in self._read_ahead]
        for offer in self._stream:
            self._read_ahead.append(offer)
            yield offer.scene

    def _admit_all(self) -> Iterator[Offer]:
        try:
            with closing(Seen()) as seen:
                for raw in self._source.raw_scenes:
                    self._bytes_read = raw.bytes_read
                    if offer := self._admit(raw, seen):
                        self._admitted += 1
                        yield offer
        except sqlite3.OperationalError as error:
            raise OSError(f"the temporary file that lists the scenes' ids: {error}") from None

    def _admit(self, raw: RawScene, seen: Seen) -> Offer | None:
        try:
            scene, notes = self._reader.read(raw)
            wanted, split_source = self._splits.choose(scene.id, scene.split, raw.file_name)
            if not is_split_name(wanted):
                raise raw.error(f"its split is {wanted[:60]!r}, but {NAME_RULE}; --split sets another")
        except VdgenError as error:
            if not self.settings.skip_invalid:
                raise
            self.malformed += [str(error)][: _MALFORMED_NAMED - len(self.malformed)]
            self._skips[MALFORMED] += 1
            return None
        image = image_key(scene.image or scene.id)
        is_excluded = image in self.excluded or image_key(scene.id) in self.excluded
        if is_excluded or seen.is_repeat(scene):
            self._skips[EXCLUDED if is_excluded else REPEATED] += 1
            return None
        scene.split = seen.split_of(image, wanted)
        if scene.split != wanted:
            notes.skips.append(MOVED)
        if (free_id := seen.free_id(scene.id)) != scene.id:
            scene.id = free_id
            notes.skips.append(RENAMED)
        skips, self._skips = self._skips, Counter()
        skips.update(notes.skips)
        return Offer(scene, split_source, dict(skips), notes.unknown_words)
