"""The unit of work: a fixed stretch of the input, made into dialog files and a receipt."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice

import msgspec
from msgspec import Struct

from vdgen.dialogs.recipe import Recipe
from vdgen.dialogs.sampler import Sampler
from vdgen.generation.intake import Offer
from vdgen.records.manifest import StoredFile
from vdgen.records.settings import Settings
from vdgen.storage.writer import BlockFiles, describe_files

EMPTY_SCENE = "scenes with no objects"
_SMALLEST, _LARGEST, _BLOCKS_A_STEP = 25, 200, 40
_USUAL_TURNS = 50
_OFFERS = msgspec.json.Decoder(Offer)


class InputBlock(Struct):
    number: int
    scenes: int
    offers: bytes
    """As JSON Lines, which cross processes faster than objects."""
    digest: str


class Outcome(Struct, gc=False, array_like=True):
    """What became of one scene."""

    split: str
    split_source: str
    dialog_lengths: list[int]
    skips: dict[str, int]
    unknown_words: list[str]
    decoy_rejections: dict[str, int]


class Receipt(Struct):
    """Written after a block's files. It holds only while the input and the way of making it stay the same."""

    number: int
    input_digest: str
    making_digest: str
    files: list[StoredFile]
    outcomes: list[Outcome]

    @property
    def turns(self) -> int:
        return sum(sum(outcome.dialog_lengths) for outcome in self.outcomes)


class MadeBlock(Struct):
    receipt: Receipt
    contents: dict[str, bytearray]


def block_size(number: int, settings: Settings) -> int:
    """Blocks start small, so short runs use every core, and grow, so long runs have few files."""
    most_turns = settings.dialogs * max([settings.rounds, *(split.rounds for split in settings.splits)])
    scenes = min(_SMALLEST * (1 + number // _BLOCKS_A_STEP), _LARGEST)
    return max(1, scenes * _USUAL_TURNS // max(most_turns, _USUAL_TURNS))


def input_blocks(offers: Iterable[Offer], settings: Settings) -> Iterator[InputBlock]:
    lines = map(msgspec.json.encode, offers)
    for number in count():
        taken = list(islice(lines, block_size(number, settings)))
        if not taken:
            return
        text = b"\n".join(taken)
        yield InputBlock(number, len(taken), text, hashlib.sha256(text).hexdigest())


@dataclass
class BlockMaker:
    recipe: Recipe
    digest: str

    def __reduce__(self) -> tuple[object, ...]:
        return BlockMaker, (self.recipe, self.digest)  # each process builds its own sampler

    @cached_property
    def sampler(self) -> Sampler:
        return Sampler(self.recipe)

    def make(self, block: InputBlock) -> MadeBlock:
        sampler, files = self.sampler, BlockFiles(block.number)
        turns_left = self.recipe.settings.turns or float("inf")
        outcomes = []
        for offer in _OFFERS.decode_lines(block.offers):
            sampler.skips.clear()
            sampler.decoy_rejections.clear()
            dialogs = sampler.dialogs(offer.scene) if offer.scene.objects else []
            if dialogs:
                files.add(offer.scene, dialogs)
            sampler.skips.update(offer.skips if offer.scene.objects else offer.skips | {EMPTY_SCENE: 1})
            lengths = [len(dialog.turns) for dialog in dialogs]
            skips, rejections = dict(sampler.skips), dict(sampler.decoy_rejections)
            outcomes.append(
                Outcome(offer.scene.split, offer.split_source, lengths, skips, offer.unknown_words, rejections)
            )
            turns_left -= sum(lengths)
            if turns_left <= 0:
                break
        receipt = Receipt(block.number, block.digest, self.digest, describe_files(files.contents), outcomes)
        return MadeBlock(receipt, dict(files.contents))
