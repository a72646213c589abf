"""Everything that decides what a run generates. Where and on how many cores it runs is not here."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

MAX_ROUNDS = 100
MAX_DIALOGS = 1000

Trust = Literal["photo", "graph"]
Rounds = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
Natural = Annotated[int, Meta(ge=0)]
SplitName = Annotated[str, Meta(pattern=r"^\w+\Z")]


class SplitSettings(Struct, forbid_unknown_fields=True, frozen=True):
    """What one split does differently. Zero or empty leaves the run's setting in force."""

    name: SplitName
    rounds: Annotated[int, Meta(ge=0, le=MAX_ROUNDS)] = 0
    min_rounds: Natural = 0
    only: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    hold_out: tuple[str, ...] = ()
    min_distance: Natural = 0
    """From this round on, every turn with a dependency reaches at least this many rounds back."""
    max_distance: Natural = 0


class Settings(Struct, forbid_unknown_fields=True, frozen=True):
    dialogs: Annotated[int, Meta(ge=1, le=MAX_DIALOGS)] = 5
    """The most dialogs for one scene."""
    rounds: Rounds = 10
    min_rounds: Rounds = 5
    """Shorter dialogs are dropped. It counts as `rounds` where that is smaller."""
    seed: int = 0
    limit: Natural = 0
    """Use only the first so many scenes; 0 for all."""
    turns: Natural = 0
    """Stop at this many turns; 0 for no budget."""
    synthetic: Natural = 0
    """Sample this many CLEVR-style scenes instead of reading any."""
    split: str = ""
    """A split for every scene, or shares such as `train=0.8,val=0.2`."""
    exclude_images: str = ""
    """A file that lists images to leave out."""
    skip_invalid: bool = False
    domain: str = ""
    """A domain file or a built-in domain; the default follows the scenes' format."""
    templates: tuple[str, ...] = ()
    """Folders of template packs."""
    builtin_templates: bool = True
    balance: str = ""
    """A balance table from a dataset's recipe, to repeat its run."""
    trust: Trust = "photo"
    decoys: Annotated[float, Meta(ge=0, le=1)] = 0.45
    """How often a proposed question has one of its objects replaced."""
    only: tuple[str, ...] = ()
    """Ask only these: compound ids, tags or template ids, with `*` as a wildcard."""
    without: tuple[str, ...] = ()
    weights: tuple[str, ...] = ()
    """Entries such as `compare=2`, which draw the compounds with that id or tag twice as often."""
    hold_out: tuple[str, ...] = ()
    """Patterns kept out of the split `train`."""
    splits: tuple[SplitSettings, ...] = ()

    def for_split(self, name: str) -> SplitSettings:
        """What is in force in one split."""
        own = next((split for split in self.splits if split.name == name), SplitSettings(name))
        rounds = own.rounds or self.rounds
        return replace(
            own,
            rounds=rounds,
            min_rounds=min(own.min_rounds or self.min_rounds, rounds),
            only=own.only or self.only,
            without=(*self.without, *own.without),
            hold_out=(*(self.hold_out if name == "train" else ()), *own.hold_out),
        )
