"""A dialog being built, and what its next question can refer to."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any, TypeVar

from vdgen.dialogs.demands import Demand
from vdgen.dialogs.findings import Finding
from vdgen.dialogs.stage import Stage
from vdgen.programs.primitives import Args
from vdgen.promises import clarity
from vdgen.promises.discourse import Discourse, Entity
from vdgen.promises.reading import Reading, Reference
from vdgen.records.dialog import Turn

# What the dialog and the scene offer, as bits. Compounds require the first row.
KNOWN, TWO_KNOWN, PRONOUN, NEW, GROUP, MENTIONED, VALUE, NUMBER, LINK, FACT = (1 << bit for bit in range(10))
STRONG = 1 << 10
"""Some object can be referred to in words that fit others in the scene too, so that only the history tells which."""
LASTING = 1 << 11
"""That is so of a description, which unlike "it" will still serve after a round about something else."""
ROOM = 1 << 12
"""The dialog could use another such object, and the scene has one."""
FAR, FAR_VALUE, FAR_NUMBER, FAR_GROUP, FAR_MENTIONED = (1 << bit for bit in range(13, 18))
"""Such an object, or a value, number or group, last came up before the previous round."""
ANY_FAR = FAR | FAR_VALUE | FAR_NUMBER | FAR_GROUP | FAR_MENTIONED

T = TypeVar("T")
STAY = 0.8
ROUNDS_A_SUMMARY = 7
"""Questions about all that has been mentioned are this far apart; more would be wooden."""
TOPIC_ROUNDS = 3
"""After this many rounds on one object, the dialog tends to move on."""


class Conversation:
    # Python reads attributes more slowly from an object with over 30 of them, unless they are slots.
    __slots__ = (
        "_scene_offers", "_settled", "_summed_up", "_taken", "_topic", "_topic_rounds", "alive", "asked", "breadth",
        "demand", "described", "discourse", "far", "fresh", "groups", "keys", "known", "luck", "mentioned", "offers",
        "openings", "patterns", "previous", "previous_keys", "previous_objects", "pronoun", "random", "readings",
        "references", "rivals", "said", "shared", "spent", "spoiled", "spoken", "stage", "stay", "strong", "style",
        "turns", "twinned", "used", "world",
    )  # fmt: skip

    def __init__(self, stage: Stage, style: int) -> None:
        self.stage = stage
        self.world = stage.world
        self.random = stage.random
        self.style = style
        self.discourse = Discourse(stage.world)
        self.alive = stage.variants.all
        """The variants that agree with everything said so far."""
        self.readings: list[Reading] = []
        self.turns: list[Turn] = []
        self.twinned = False
        self.demand = Demand.ANY
        self.luck: dict[Finding, float] = {}
        """One draw for each question against its balance rate, so that finding it again is no second chance."""
        self.patterns: set[str] = set()
        self.shared: Counter[int] = Counter()
        """How many turns it has in common with each earlier dialog on the scene."""
        self.previous = ""
        """The last question's compound if an ellipsis can follow it, and below, what filled its slots."""
        self.previous_keys: dict[str, Any] = {}
        self.previous_objects = 0

        self.pronoun: Reference | None = None
        self.spent = 0
        """The objects about which "it" had nothing more to ask."""
        self.stay = 0.0
        """The chance of staying with the pronoun's object."""
        self.known: list[Reference] = []
        self.strong: list[Reference] = []
        """Those whose words fit other objects too, and of these, the ones that reach past the previous round."""
        self.far: list[Reference] = []
        self.rivals = 0
        """The other objects that those words fit, or would but for the group just counted."""
        self.described: dict[int, Reference] = {}
        self.groups: list[Reference] = []
        self.said: list[Reference] = []
        self.mentioned: Reference | None = None
        self.fresh = stage.members[stage.describable & ~stage.graph.backdrop]
        self.openings = stage.openings
        self._taken = self._summed_up = 0
        self._settled: dict[int, int] = {}
        self._topic, self._topic_rounds = 0, 0
        graph = stage.graph
        self._scene_offers = LINK * bool(graph.edges) | FACT * bool(graph.scene.facts)
        self.offers = self._scene_offers | NEW * bool(self.fresh)

        # The question being proposed. Attributes are bits: those that it asks about, and those in its words.
        self.asked = self.spoken = 0
        self.used = self.spoiled = 0
        """The objects that it names, and those that it had better not."""
        self.breadth = 1
        """Roughly how many ways its choices so far could have gone."""
        self.keys: list[Any] = []
        self.references: dict[int, Reference] = {}

    def pick(self, options: Sequence[T]) -> T:
        self.breadth *= (count := len(options))
        return options[int(self.random() * count)]

    def advance(self, reading: Reading, agreeing: int, *, captured: bool = False, plural: bool = False) -> None:
        discourse, stage = self.discourse, self.stage
        self.alive &= agreeing
        self._settled = {}
        self.readings.append(reading)
        discourse.advance(reading, captured=captured, plural=plural)

        objects, last = stage.graph.objects, discourse.round - 1
        offers = self._scene_offers
        self.pronoun = None
        for pronoun, entity in discourse.pronouns.items():
            self.pronoun = focus = clarity.by_pronoun(discourse, pronoun)
            self._topic_rounds = self._topic_rounds + 1 if entity.value == self._topic else 1
            self._topic = entity.value
            self.stay = STAY if self._topic_rounds < TOPIC_ROUNDS else STAY / 3
            offers |= KNOWN | PRONOUN | (STRONG if focus and focus.fits & objects & ~entity.value else 0)
        self.known, self.strong, self.far, self.described = known, strong, far, described = [], [], [], {}
        self.rivals = 0
        for value, entity in discourse.entities.items():
            if entity.noun:
                self.rivals |= self.world.has[entity.noun] & objects & ~value
            if reference := self._describe(entity):
                described[value] = reference
                known.append(reference)
                if others := reference.fits & objects & ~value:
                    strong.append(reference)
                    self.rivals |= others
                    if entity.ref[0] < last:
                        far.append(reference)
        if described:
            two = len(described) > 1 or (self.pronoun and self._topic not in described)
            offers |= KNOWN | (TWO_KNOWN if two else 0) | (STRONG | LASTING if strong else 0) | (FAR if far else 0)
        self.groups = self._groups(discourse.group) if discourse.group else []
        if self.groups:
            offers |= GROUP | FAR_GROUP if self.groups[0].refs[0][0] < last else GROUP
        if discourse.number:
            offers |= NUMBER | FAR_NUMBER if discourse.number.refs[0][0] < last else NUMBER
        self.said = discourse.said_values()
        if self.said:
            earlier = [reference for reference in self.said if reference.refs[0][0] < last]
            offers |= VALUE | FAR_VALUE if earlier else VALUE
            self.said = earlier or self.said
        self._summed_up += any(reference.sort == "mentioned" for reference in reading.references.values())
        people = discourse.singled & objects & ~stage.graph.pronouns.get("it", 0)  # they are not "things"
        due = self._summed_up * ROUNDS_A_SUMMARY <= discourse.round
        self.mentioned = discourse.mentioned() if due and not people else None
        if self.mentioned:
            offers |= MENTIONED | FAR_MENTIONED if self.mentioned.refs[0][0] < last else MENTIONED
        fresh = stage.describable & ~discourse.singled
        self.fresh = stage.members[fresh & ~self.rivals or fresh]
        # Singling out the other cube would leave nothing for "that cube" to be told apart from.
        if (taken := discourse.singled | self.rivals << stage.graph.size) != self._taken:
            self._taken, singled = taken, discourse.singled
            self.openings = [way for way in self.openings if not (way[2] & singled or self.rivals >> way[0] & 1)]
        self.offers = offers | (NEW if fresh else 0) | (ROOM if self.openings and len(strong) < 3 else 0)

    def scopes(self) -> tuple[Hashable, Hashable, Hashable]:
        """For each `Scope`, a key that two moments share if about the same questions can be asked in them."""
        needed, focus, discourse = self.demand >= Demand.NEEDED, self.pronoun, self.discourse
        about = focus.value if focus and needed else 0
        # What can be asked of "it" alone does not depend on which other objects the dialog knows.
        others = 0 if focus and self.demand is Demand.STAYING and focus.key[0] == "it" else discourse.singled
        lent = (self.previous, self.previous_objects, *self.previous_keys.values()) if self.previous else ()
        said = [reference.value.fact for reference in self.said]
        sets = discourse.number and discourse.number.value, discourse.group and discourse.group.value
        return needed, (needed, about, others), (needed, about, discourse.singled, lent, sets, *said)

    def settled(self, index: int) -> int:
        """The attributes of an object that the dialog has stated or implied."""
        if (found := self._settled.get(index)) is None:
            alive = self.alive
            found = self._settled[index] = sum(
                [bit for bit, lanes in self.stage.setting.get(index, ()) if not alive & lanes]
            )
        return found

    def _describe(self, entity: Entity) -> Reference | None:
        """The shortest clear back-reference, preferring one that only the history can resolve."""
        discourse, matching = self.discourse, self.world.matching
        others = self.stage.graph.objects & ~entity.value
        best: Args = ()
        for words in self.stage.vocabulary.back_references[entity.facts, entity.noun]:
            if best and len(words) > len(best):
                break
            if not discourse.unclear(entity, words):
                if matching[words] & others:
                    return clarity.by_description(discourse, entity, words)
                best = best or words
        return clarity.by_description(discourse, entity, best, "the") if best else None

    def _groups(self, group: Entity) -> list[Reference]:
        discourse = self.discourse
        found = [them] * 3 if (them := clarity.by_pronoun(discourse, "they")) else []
        for words in self.stage.vocabulary.back_references[group.facts, group.noun][:1] or [()] * (not them):
            those = clarity.by_plural(discourse, words)
            if those and those.fits != group.value:
                found.append(those)
        return found
