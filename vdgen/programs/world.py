"""A scene and its edited variants, one to a lane, as the tables that the primitives read."""

from collections.abc import Sequence
from functools import lru_cache

from vdgen.memo import Memo
from vdgen.programs.edits import KEEP, Edit
from vdgen.programs.graph import Graph
from vdgen.programs.lanes import indices, lanes_for

SELDOM_MISSED = frozenset(("referable", "reliable", "conspicuous"))
"""Flags of the kinds whose prominent instances are labelled."""
DOMINANT = 4
"""A man this many times the size of a "person" is still "the man"."""


class Concept:
    """An attribute's value in each lane. A lane where it is unknown has no flag."""

    __slots__ = ("fact", "flags", "holders")

    def __init__(self, flags: dict[str, int]) -> None:
        self.flags = flags
        self.fact = next(iter(flags), "")
        """The value, in a world of one lane."""
        self.holders: int | None = None


class World:
    """Tables are filled on first use. Sets are pairs, as `lanes` describes."""

    __slots__ = (
        "__weakref__", "_ahead", "_clear", "_displaced", "_given", "_only", "_placed", "_present", "_replaced",
        "_restated", "_rewired", "_rival", "_rows", "_unseen", "concept", "described", "domain", "edits", "everything",
        "faint", "graph", "has", "labels", "lacking", "lanes", "matching", "related", "seen", "uncountable", "valued",
    )  # fmt: skip

    def __init__(self, graph: Graph, edits: Sequence[Edit] = (KEEP,)) -> None:
        self.graph = graph
        self.domain = graph.domain
        self.edits = edits
        self.lanes = lanes = lanes_for(graph.size + 3, len(edits))
        self._apply(edits)
        ones, half = lanes.ones, lanes.half
        self.faint = graph.faint * ones
        self._clear = self._present & ~self.faint
        self._rival, self._unseen = (graph.rival * ones, graph.unseen * ones) if graph.trust.photo else (0, 0)
        self.everything = self._clear | (self._present | self._rival | self._unseen) << half
        self.seen = lanes.fill ^ graph.unseen * lanes.both
        """Masks out the unseen object, which never competes for a description."""
        self.uncountable = graph.uncountable * ones << half

        self.labels: Memo[str, dict[str, int]] = Memo(self._labels)
        self.has: Memo[str, int] = Memo(self._has)
        self.matching: Memo[tuple[str, ...], int] = Memo(self._matching)
        self.valued: Memo[str, int] = Memo(self._valued)
        self.lacking: Memo[str, int] = Memo(self._lacking)
        self.related: Memo[tuple[int, tuple[str, ...]], int] = Memo(self._related)
        self.described: Memo[tuple[int, str], Concept] = Memo(self._described)
        self.concept: Memo[str, Concept] = Memo(lambda fact: Concept({fact: ones}))
        self._only = {lanes.both << at: at for at in indices(graph.referable)}
        self._rows: dict[tuple[str, bool, int], int] = {}
        self._ahead: dict[tuple[str, bool, int], int] = {}

    def _apply(self, edits: Sequence[Edit]) -> None:
        graph, width = self.graph, self.lanes.width
        attribute = graph.trust.attribute
        given: dict[str, int] = {}
        placed: dict[str, int] = {}
        self._rewired: list[tuple[int, Edit]] = []
        self._restated: list[tuple[int, str]] = []
        toggled = offset = 0
        for edit in edits:
            action, target, facts, word, _ = edit
            if action == "set":
                fact = facts[0]
                given[fact] = given.get(fact, 0) | 1 << offset + target
            elif action == "move" or action == "add":
                bit = 1 << offset + target
                placed[word] = placed.get(word, 0) | bit
                if facts:
                    toggled |= bit
                    for fact in facts:
                        given[fact] = given.get(fact, 0) | bit
            elif action == "remove":
                toggled |= 1 << offset + target
            elif action == "scene":
                self._restated.append((offset, facts[0]))
            elif action != "keep":
                self._rewired.append((offset, edit))
            offset += width
        self._present = graph.objects * self.lanes.ones ^ toggled
        spots = self.domain.file.spots
        self._placed = [(graph.size + at, placed[name]) for at, name in enumerate(spots) if name in placed]
        self._displaced = sum(placed.values())
        self._given: dict[str, dict[str, int]] = {}
        for fact, bits in given.items():
            self._given.setdefault(attribute[fact], {})[fact] = bits
        self._replaced = {name: sum(holders.values()) for name, holders in self._given.items()}
        self._replaced |= dict.fromkeys(graph.trust.derived, self._displaced)
        for name, bits in placed.items() if graph.trust.derived else ():
            for derived, fact in graph.trust.placement(spots[name].box if name else ()).items():
                holders = self._given.setdefault(derived, {})
                holders[fact] = holders.get(fact, 0) | bits

    def _labels(self, attribute: str) -> dict[str, int]:
        ones, kept = self.lanes.ones, self._present & ~self._replaced.get(attribute, 0)
        labels = {fact: bits * ones & kept for fact, bits in self.graph.holders(attribute).items()}
        for fact, bits in self._given.get(attribute, {}).items():
            labels[fact] = labels.get(fact, 0) | bits
        return labels

    def _has(self, fact: str) -> int:
        graph, domain = self.graph, self.domain
        trust = graph.trust
        attribute = trust.attribute[fact]
        kinds, alike = domain.kinds_of[fact], domain.may_be[fact]
        certain = possible = labelled = 0
        for label, bits in self.labels[attribute].items():
            labelled |= bits
            if label in alike:
                possible |= bits
                if label in kinds:
                    certain |= bits
        if not trust.closed or attribute in trust.derived:
            exclusive = domain.attributes[attribute].exclusive or not trust.photo
            possible |= self._present ^ labelled if exclusive else self._present
        if attribute in graph.doubtful:
            possible |= graph.doubtful[attribute] * self.lanes.ones & self._present & ~self._replaced.get(attribute, 0)
        if trust.photo:
            flags = domain.values[fact].flags if attribute == domain.noun else ()
            if flags and possible != certain and (minor := possible & ~certain & self._minor(certain)):
                # A small "person" in the background spoils a count of men, but not "the man".
                possible ^= minor
                possible |= self.lanes.any(minor) * graph.unseen
            if "conspicuous" in flags and "reliable" not in flags:
                # Where there is one, there may be more that nobody labelled.
                possible |= 0 if "solitary" in flags else self.lanes.any(possible) * graph.unseen
            elif "reliable" not in flags:
                possible |= self._unseen
            possible |= self._rival if SELDOM_MISSED.isdisjoint(flags) else 0
        return certain & self._clear | possible << self.lanes.half

    def _minor(self, holders: int) -> int:
        """The objects too small to compete for the holders' noun: in themselves, or beside one that stays in place."""
        graph, lanes = self.graph, self.lanes
        found = graph.smaller_than(self.domain.file.photo.referable) * lanes.ones
        for index in range(graph.size):
            if flags := (holders & ~self._displaced) >> index & lanes.ones:
                found |= graph.smaller_than(graph.area(index) / DOMINANT) * flags
        return found

    def _matching(self, facts: tuple[str, ...]) -> int:
        found = self.everything
        for fact in facts:
            found &= self.has[fact]
        return found

    def _valued(self, attribute: str) -> int:
        # Even in a graph taken as complete, an object with no colour is not known to be "not red".
        valued = self.lanes.low << self.lanes.half
        for bits in self.labels[attribute].values():
            valued |= bits
        return valued

    def _lacking(self, fact: str) -> int:
        return self.lanes.minus(self.everything, self.has[fact]) & self.valued[self.graph.trust.attribute[fact]]

    def holders(self, concept: Concept) -> int:
        """The objects that have the concept's value; where that is unknown, possibly all."""
        if concept.holders is None:
            lanes = self.lanes
            found, unknown = 0, lanes.ones
            for fact, flags in concept.flags.items():
                found |= self.has[fact] & (flags | flags << lanes.half) * lanes.full
                unknown ^= flags
            concept.holders = found | unknown * lanes.full << lanes.half & self.everything if unknown else found
        return concept.holders

    def _described(self, key: tuple[int, str]) -> Concept:
        subject, attribute = key
        lanes, values = self.lanes, self.domain.values
        found = {}
        once = twice = 0
        for fact, bits in self.labels[attribute].items():
            if hit := bits & subject:
                flags = lanes.any(hit)
                twice |= once & flags
                once |= flags
                if "vague" not in values[fact].flags:
                    found[fact] = flags
        if twice:
            found = {fact: kept for fact, flags in found.items() if (kept := flags & ~twice)}
        return Concept(found)

    def scene_concept(self, attribute: str) -> Concept:
        name, ones = self.graph.trust.attribute, self.lanes.ones
        stated = [fact for fact in self.graph.scene.facts if name[fact] == attribute and fact in self.domain.values]
        if len(stated) != 1 or self.domain.has_flag(stated[0], "vague"):
            return Concept({})
        found = {stated[0]: ones}
        for offset, fact in self._restated:
            if name[fact] == attribute:
                found[stated[0]] ^= 1 << offset
                found[fact] = found.get(fact, 0) | 1 << offset
        return Concept(found)

    def _related(self, key: tuple[int, tuple[str, ...]]) -> int:
        anchors, args = key
        graph, lanes, inverse = self.graph, self.lanes, len(args) > 1
        if (only := self._only.get(anchors)) is not None:
            return self._row(args[0], inverse, only)
        found = 0
        for anchor in indices(anchors >> lanes.half) if lanes.ones == 1 else range(graph.size + 3):
            if flags := anchors >> anchor & lanes.both:
                row = self._row(args[0], inverse, anchor)
                found |= row if flags == lanes.both else row & flags * lanes.full
        return found

    def _row(self, relation: str, inverse: bool, anchor: int) -> int:
        key = relation, inverse, anchor
        if key not in self._rows:
            if anchor > self.graph.size:
                row = self.lanes.low << self.lanes.half  # an unlabelled anchor may be anywhere
            elif self.domain.relations[relation].axes:
                directed = self.graph.trust.directed
                ahead = self._beyond(*directed[relation, inverse], anchor)
                behind = self._beyond(*directed[relation, not inverse], anchor)
                row = ahead | (self.lanes.low ^ (behind | self.lanes.ones << anchor)) << self.lanes.half
            else:
                row = self._linked(relation, inverse, anchor)
            self._rows[key] = row & self.everything
        return self._rows[key]

    def _beyond(self, relation: str, inverse: bool, anchor: int) -> int:
        if (found := self._ahead.get((relation, inverse, anchor))) is not None:
            return found
        graph, ones = self.graph, self.lanes.ones
        rows = graph.spatial(relation, inverse)
        row = rows[anchor] if anchor < graph.size else 0
        found = (row & graph.objects) * ones
        if self._displaced:
            found &= ~(self._displaced | (self._displaced >> anchor & ones) * self.lanes.full)
            for spot, bits in self._placed:
                if row >> spot & 1:
                    found |= bits & ~(ones << anchor)
                found |= (bits >> anchor & ones) * (rows[spot] & graph.objects & ~(1 << anchor))
        self._ahead[relation, inverse, anchor] = found
        return found

    def _linked(self, relation: str, inverse: bool, anchor: int) -> int:
        graph, half = self.graph, self.lanes.half
        links = graph.links[anchor]
        certain, possible = graph.linked(relation, inverse, anchor, links)
        row = (certain | possible << half) * self.lanes.ones
        for offset, edit in self._rewired:
            if anchor in (edit.target, edit.other):
                link = (edit.word, anchor == edit.target, edit.target + edit.other - anchor)
                changed = [*links, link] if edit.action == "link" else [other for other in links if other != link]
                now_certain, now_possible = graph.linked(relation, inverse, anchor, changed)
                row ^= (certain ^ now_certain | (possible ^ now_possible) << half) << offset
        return row


class Actual(World):
    """The scene as it is: a world of one lane."""

    __slots__ = ("alone", "answers", "names", "singles", "spelled")

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        both, unseen = self.lanes.both, graph.unseen << self.lanes.half
        self.alone = {both << at | extra: both << at for at in indices(graph.referable) for extra in (0, unseen)}
        """Each set that is certainly one object fit to be singled out, without the unseen object."""
        singular = graph.objects & ~graph.pronouns.get("", 0)
        self.singles: Memo[int, list[int]] = Memo(lambda found: [both << at for at in indices(found & singular)])
        """Each object certainly in a set, as a set of its own; boxes around several things are left out."""
        self.names: Memo[int, tuple[str, ...]] = Memo(graph.names)
        self.spelled = _spellings(both, graph.size)
        """By type, the words for each certain number or yes/no."""
        self.answers = _spellings(both, graph.domain.file.photo.max_count) if graph.trust.photo else self.spelled


@lru_cache(maxsize=1024)
def _spellings(both: int, largest: int) -> dict[str, dict[int, str]]:
    return {"bool": {0: "no", both: "yes"}, "number": {number * both: str(number) for number in range(largest + 1)}}
