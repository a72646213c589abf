"""A dialog being built, and what its next question can refer to."""

from collections import Counter
from typing import Any

from vdgen.dialogs.stage import Stage
from vdgen.programs.primitives import Args
from vdgen.promises import clarity
from vdgen.promises.discourse import Discourse, Entity
from vdgen.promises.reading import Reading, Reference
from vdgen.records.dialog import Turn

# What a compound may require of the dialog or the scene.
KNOWN, TWO_KNOWN, NEW, GROUP, MENTIONED, VALUE, NUMBER, LINK, FACT, ASKABLE = (1 << bit for bit in range(10))

TOPIC_ROUNDS = 3
"""After this many rounds on one object, the dialog tends to move on."""


class Conversation:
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
        self.shared: Counter[int] = Counter()
        """How many turns it has in common with each earlier dialog on the scene."""
        self.previous = ""
        """The last question's compound, and below, what filled its slots: an ellipsis borrows from them."""
        self.previous_keys: dict[str, Any] = {}

        self.pronoun: Reference | None = None
        self.stay = 0.0
        """The chance of staying with the pronoun's object."""
        self.known: list[Reference] = []
        """Back-references, repeated by how much they would test the history."""
        self.described: dict[int, Reference] = {}
        self.groups: list[Reference] = []
        self.said: list[Reference] = []
        self.mentioned: Reference | None = None
        self.fresh = stage.members[stage.describable]
        self._topic, self._topic_rounds = 0, 0
        graph = stage.graph
        self._scene_offers = LINK * bool(stage.links) | FACT * bool(graph.scene.facts) | ASKABLE * bool(stage.askable)
        self.offers = self._scene_offers | NEW * bool(self.fresh)

        # The question being proposed. Attributes are bits: those that it asks about, and those in its words.
        self.asked = self.spoken = self.used = 0
        self.keys: list[Any] = []
        self.references: dict[int, Reference] = {}

    def advance(self, reading: Reading, agreeing: int, *, captured: bool = False) -> None:
        discourse, stage = self.discourse, self.stage
        self.alive &= agreeing
        self.readings.append(reading)
        discourse.advance(reading, captured=captured)

        self.pronoun = None
        for pronoun, entity in discourse.pronouns.items():
            self.pronoun = clarity.by_pronoun(discourse, pronoun)
            self._topic_rounds = self._topic_rounds + 1 if entity.value == self._topic else 1
            self._topic = entity.value
            self.stay = 0.75 if self._topic_rounds < TOPIC_ROUNDS else 0.3
        self.known, self.described = known, described = [], {}
        for value, entity in discourse.entities.items():
            if reference := self._describe(entity):
                described[value] = reference
                if reference.fits & stage.graph.objects & ~value:
                    known += [reference] * (10 if entity.ref[0] < discourse.round - 1 else 4)
                else:
                    known.append(reference)
        self.groups = self._groups(discourse.group) if discourse.group else []
        self.said = discourse.said_values()
        self.mentioned = discourse.mentioned()
        self.fresh = stage.members[stage.describable & ~discourse.singled]
        objects = len(described) + (self.pronoun is not None and self.pronoun.value not in described)
        self.offers = (
            self._scene_offers
            | (KNOWN | TWO_KNOWN if objects > 1 else KNOWN if objects else 0)
            | (NEW if self.fresh else 0)
            | (GROUP if self.groups else 0)
            | (MENTIONED if self.mentioned else 0)
            | (VALUE if self.said else 0)
            | (NUMBER if discourse.number else 0)
        )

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
        for words in self.stage.vocabulary.back_references[group.facts, group.noun][:1]:
            those = clarity.by_plural(discourse, words)
            if those and those.fits != group.value:
                found.append(those)
        return found
