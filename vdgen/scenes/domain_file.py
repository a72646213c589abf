"""The schema of a domain file: what scenes can hold, how to say it, and how far to trust it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Flag = Literal[
    "referable",  # may be singled out as "the X" in a photo
    "solitary",  # tends to occur alone, or is always labelled when prominent, so a modest box suffices
    "worn",  # singled out in a photo only if it has a wearer, and never by its noun alone
    "reliable",  # nearly always labelled when visible, so "no" is safe
    "conspicuous",  # seldom there without any label, so "no" is safe if nothing like it is labelled
    "countable",  # each one gets its own box, so counts are safe
    "plain",  # has one colour
    "mass",  # a mass noun: "the grass", never "a grass" or a count
    "paired",  # has no singular: "pants"
    "part",  # part of something else; never the subject of a question
    "backdrop",  # surrounds other things, so it has no side and is left or right of nothing
    "category",  # can be asked about as "What animal...?"
    "role",  # may be true of anything under its parents: a "skier" may be a "man"
    "vague",  # says too little to be said or to be an answer
]
Share = Annotated[float, Meta(ge=0, le=1)]


class Entry(Struct, forbid_unknown_fields=True, omit_defaults=True, frozen=True):
    pass


class ValueEntry(Entry, frozen=True):
    """One value of an attribute. Its key is its canonical word, which answers use."""

    synonyms: tuple[str, ...] = ()
    """Other words that questions use. A noun with an irregular plural is written `knife/knives`."""
    aliases: tuple[str, ...] = ()
    """Labels and answers that mean the same, which questions do not use."""
    plural: str = ""
    """For nouns; the default follows the regular rules."""
    article: Literal["", "a", "an"] = ""
    """Only where the first letter misleads: "a uniform"."""
    adjective: str = ""
    """The form before a noun, where it differs: "wooden"."""
    predicates: tuple[str, ...] = ()
    """What follows "is", where that is not the word itself: "made of metal"."""
    parents: tuple[str, ...] = ()
    """Values that this one is a kind of."""
    like: tuple[str, ...] = ()
    """Values that a labeller or a reader may confuse with it, in either direction."""
    pronoun: Literal["", "it", "he", "she", "none"] = ""
    """Inherited from the parents; "it" at the top."""
    flags: tuple[Flag, ...] = ()


class AttributeEntry(Entry, frozen=True):
    values: dict[str, ValueEntry | Literal[""]]
    word: str = ""
    """How questions name the attribute; the default is its key."""
    link: str = ""
    """What joins "is" to the attribute: "made of", as in "is made of the same material"."""
    of: Literal["object", "scene", "side", "level", "centering"] = "object"
    """The last three follow from the box, and have two values: left, right; top, bottom; central, off to one side."""
    general: bool = True
    """Whether it suits "What color is...?" and "the same color". Otherwise only compounds that name it use it."""
    descriptive: bool = True
    """Whether its values can stand before a noun. Adjectives come in the order of the attributes."""
    exclusive: bool = True
    """Whether having one value rules out the others."""
    applies_to: tuple[str, ...] = ()
    """The nouns that it is asked of; the default is all."""
    photo: Literal["always", "plain", "never"] = "always"
    """When its labels are true of a photo: always, only on nouns flagged `plain`, or never."""


DERIVED = ("side", "level", "centering")


class Axis(Entry, frozen=True):
    """One measure on which the subject must clearly exceed the anchor."""

    measure: Literal["x", "y", "z", "box_x", "box_y", "area"]
    """A position, a box centre as a share of the image, or the base-2 logarithm of the box's area."""
    sign: Literal[1, -1]
    margin: Annotated[float, Meta(ge=0)]
    extent: Share = 0
    """The share of each box's half-size that is added to the margin; at 1, boxes must not overlap."""


class RelationEntry(Entry, frozen=True):
    words: tuple[str, ...] = ()
    """Each fits "X is ... Y". A relation without words is never asked about."""
    possessive: tuple[str, ...] = ()
    """Forms for a pronoun anchor, with `*` for the possessive: "to * left"."""
    aliases: tuple[str, ...] = ()
    """Labels that mean the same."""
    inverse_aliases: tuple[str, ...] = ()
    """Labels that mean the same with subject and object exchanged: "worn on" for "wearing"."""
    opposite: str = ""
    """The relation that holds the other way round; itself if it is symmetric."""
    implies: tuple[str, ...] = ()
    like: tuple[str, ...] = ()
    """Relations that may hold too where this one is labelled, in either direction."""
    spatial: bool = False
    """Whether it suits any pair of things. Other relations fill only `Link` slots."""
    axes: tuple[Axis, ...] = ()
    """How to compute it from positions and boxes."""
    superlative: str = ""
    """Makes it a direction for Extreme: "leftmost"."""
    farthest: tuple[str, ...] = ()
    """The direction after a noun: "farthest to the left"."""
    subjects: tuple[str, ...] = ()
    """The nouns that can be its subject; the default is all."""
    objects: tuple[str, ...] = ()
    one_subject: bool = False
    """In a photo, a labelled subject is the only one: who wears Y."""
    one_object: bool = False
    """In a photo, a labelled object is the only one: what X rides."""
    photo: bool = True
    """Whether its labels are true of a photo."""


class Spot(Entry, frozen=True):
    """A place where a witness may put an object."""

    box: Annotated[tuple[float, ...], Meta(max_length=4)] = ()
    """Left, top, width and height as shares of the image."""
    position: Annotated[tuple[float, ...], Meta(max_length=3)] = ()


class PhotoLimits(Entry, frozen=True):
    """The least share of the image that a box must cover under `--trust photo`."""

    visible: Share = 0.005
    referable: Share = 0.02
    """Anything smaller does not compete for a description either, unless it has the same name."""
    distinctive: Share = 0.005
    """For singling out what someone holds, wears or rides, or a kind that is both solitary and seldom missed."""
    colored: Share = 0.04
    """For singling out a kind that is not `solitary` by its noun and a trusted label: "the red car"."""
    prominent: Share = 0.10
    """For singling out a kind that is not `solitary`."""
    unsupported: Share = 0.05
    """For singling out an object that has a name and nothing else, since those are the ones most often mislabelled."""
    countable: Share = 0.04
    max_count: int = 4


class DomainFile(Entry, frozen=True):
    name: Annotated[str, Meta(pattern=r"^[\w-]+$")]
    noun: str
    """The attribute whose values are nouns."""
    attributes: dict[str, AttributeEntry]
    relations: dict[str, RelationEntry] = {}
    packs: tuple[str, ...] = ("common",)
    """The built-in template packs that suit it."""
    partial: bool = False
    """Whether graphs leave things out, as GQA's do. Only then do `--trust` and the photo flags apply."""
    things: tuple[str, ...] = ("thing", "object")
    """Nouns for an object of any kind."""
    pictures: tuple[str, ...] = ("image", "picture", "scene")
    bare_adjectives: bool = True
    """Whether "the red thing" may be said, without a real noun."""
    side_margin: Share = 0.1
    """How far from the middle, as a share of the image, a box's centre must be to have a side or a level."""
    spots: dict[str, Spot] = {}
    photo: PhotoLimits = PhotoLimits()
    conventions: str = ""
    """What a reader must know to answer, for prompts and the dataset card."""
    credit: str = ""
    """Who made the scenes, for the dataset card."""
