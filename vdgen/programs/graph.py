"""A scene compiled into plain bitsets: bit i is object i."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from vdgen.programs.lanes import indices
from vdgen.programs.trust import Trust
from vdgen.scenes import geometry
from vdgen.scenes.domain_file import Axis
from vdgen.scenes.scene import Scene

Link = tuple[str, bool, int]
"""An edge seen from one end: its relation, whether this end is the subject, and the other end."""
NESTED = 0.8
SAME_THING = 0.5  # boxes of one kind that overlap this much may be two labels for one thing


class Graph:
    def __init__(self, scene: Scene, trust: Trust) -> None:
        self.scene = scene
        self.trust = trust
        self.domain = trust.domain
        self.size = size = len(scene.objects)
        self.ids = [item.id for item in scene.objects]
        self.objects = (1 << size) - 1
        # Three more bits: an object that a witness adds, and two that stand for whatever nobody labelled.
        self.added = 1 << size
        self.rival = 2 << size
        """An unlabelled object prominent enough to compete for a description."""
        self.unseen = 4 << size
        """One that only spoils a "no" or a count."""

        width, height = scene.width or 1, scene.height or 1
        self.boxes: list[tuple[float, ...]] = [
            (box[0] / width, box[1] / height, box[2] / width, box[3] / height) if (box := item.box) else ()
            for item in scene.objects
        ]
        self.labelled = [trust.labels[tuple(item.attributes)] for item in scene.objects]
        self.labels: dict[str, dict[str, int]] = {}
        self.doubtful: dict[str, int] = {}
        self.pronouns: dict[str, int] = {}
        self.prominent = self.uncountable = self.faint = self.backdrop = 0
        self._read_objects()
        self.referable = self.prominent | self._identified_by_links() if trust.photo else self.prominent
        """What can be singled out: by a description alone if it is prominent, or as what someone holds or wears."""
        self._orders: dict[tuple[str, int, float, float], list[int]] = {}
        self._spatial: dict[tuple[str, bool], list[int]] = {}

    def _read_objects(self) -> None:
        labels, doubtful, pronouns, trust = self.labels, self.doubtful, self.pronouns, self.trust
        limits = self.domain.file.photo
        visible, supported = (limits.visible, limits.unsupported) if trust.photo else (0, 0)
        names = Counter([labelled.noun for labelled in self.labelled] if trust.photo else ())
        bit = 1
        for index, labelled in enumerate(self.labelled):
            for attribute, fact in labelled.facts:
                if attribute in labels:
                    holders = labels[attribute]
                    holders[fact] = holders.get(fact, 0) | bit
                else:
                    labels[attribute] = {fact: bit}
            for attribute in labelled.doubtful:
                doubtful[attribute] = doubtful.get(attribute, 0) | bit
            pronouns[labelled.pronoun] = pronouns.get(labelled.pronoun, 0) | bit
            area = self.area(index)
            if area < visible or (trust.photo and names[labelled.noun] > 1 and self._inside_namesake(index)):
                self.faint |= bit
            elif area >= labelled.referable_from and self._supported(index, large=area >= supported):
                self.prominent |= bit
            if area < labelled.countable_from or (trust.photo and self._doubled(index)):
                self.uncountable |= bit
            if labelled.backdrop:
                self.backdrop |= bit
            bit <<= 1

    def area(self, index: int) -> float:
        box = self.boxes[index]
        return box[2] * box[3] if box else 0.0

    def smaller_than(self, area: float) -> int:
        return sum([1 << at for at, box in enumerate(self.boxes) if box and box[2] * box[3] < area])

    def _supported(self, index: int, *, large: bool) -> bool:
        """Whether something besides its name says that it is what it is labelled."""
        if self.trust.photo and self.domain.has_flag(self.labelled[index].noun, "worn"):
            return any(target == index for _, _, target in self.edges)
        return large or len(self.scene.objects[index].attributes) > 1 or bool(self.links[index])

    def _inside_namesake(self, index: int) -> bool:
        """A box within a larger one of the same name is mostly a second label for the same thing."""
        box, noun = self.boxes[index], self.labelled[index].noun
        return any(
            labelled.noun == noun
            and other
            and other[2] * other[3] > box[2] * box[3]
            and geometry.overlap(box, other) > NESTED
            for labelled, other in zip(self.labelled, self.boxes, strict=True)
        )

    def _identified_by_links(self) -> int:
        found = 0
        for subject, relation, target in self.edges:
            box, entry = self.boxes[target], self.domain.relations[relation]
            close = entry.one_subject or entry.one_object
            if close and self.prominent >> subject & 1 and box and box[2] * box[3] >= self.labelled[target].linked_from:
                found |= 1 << target
        return found & ~self.faint

    @cached_property
    def placements(self) -> list[dict[str, str]]:
        """Each object's derived attributes."""
        return [{} if self.backdrop >> at & 1 else self.trust.placement(box) for at, box in enumerate(self.boxes)]

    def holders(self, attribute: str) -> dict[str, int]:
        """The objects labelled with each value of an attribute."""
        if attribute in self.trust.derived and attribute not in self.labels:
            self.labels[attribute] = found = dict.fromkeys(self.domain.facts[attribute], 0)
            for at, placement in enumerate(self.placements):
                if attribute in placement:
                    found[placement[attribute]] |= 1 << at
        return self.labels.get(attribute, {})

    @cached_property
    def edges(self) -> list[tuple[int, str, int]]:
        """The trusted edges that questions can say, other than those computed from geometry."""
        found, relations, labelled = [], self.domain.relations, self.labelled
        for edge in self.scene.relations:
            if (entry := relations.get(edge.relation)) and entry.words and not entry.axes:
                subject, target = self.ids.index(edge.subject), self.ids.index(edge.object)
                if self.trust.edge_holds[labelled[subject].noun, edge.relation, labelled[target].noun]:
                    found.append((subject, edge.relation, target))
        return found

    def _doubled(self, index: int) -> bool:
        box, noun = self.boxes[index], self.labelled[index].noun
        alike = self.domain.may_be[noun]
        return any(
            other != index and labelled.noun in alike and geometry.overlap(box, self.boxes[other]) >= SAME_THING
            for other, labelled in enumerate(self.labelled)
            if self.boxes[other]
        )

    @cached_property
    def links(self) -> list[list[Link]]:
        index = {name: position for position, name in enumerate(self.ids)}
        links: list[list[Link]] = [[] for _ in range(self.size + 1)]
        for edge in self.scene.relations:
            subject, target = index[edge.subject], index[edge.object]
            links[subject].append((edge.relation, True, target))
            links[target].append((edge.relation, False, subject))
        return links

    def linked(self, relation: str, inverse: bool, anchor: int, links: Sequence[Link]) -> tuple[int, int]:
        """What the anchor's edges make certainly and possibly `relation` it (or, if inverse, it `relation`)."""
        trust, wanted = self.trust, (relation, inverse)
        certain = possible = 0
        for label, outward, other in links:
            sure, maybe = trust.implied[label, outward]
            if maybe is None or wanted in maybe:
                possible |= 1 << other
                if wanted in sure:
                    ends = self.labelled[anchor].noun, label, self.labelled[other].noun
                    if trust.edge_holds[ends if outward else ends[::-1]]:
                        certain |= 1 << other
        if trust.photo:
            entry = self.domain.relations[relation]
            if certain and (entry.one_object if inverse else entry.one_subject):
                possible |= self.unseen
            elif entry.one_subject and inverse:
                possible |= self._within_reach(relation, anchor) | self.added | self.rival | self.unseen
            else:
                possible |= (self.unseen * 2 - 1) ^ 1 << anchor
        return certain, possible

    def _within_reach(self, relation: str, subject: int) -> int:
        """What someone may be wearing unlabelled: it touches their box, and nobody else is said to wear it."""
        box, found = self.boxes[subject] if subject < self.size else (), 0
        for at, other in enumerate(self.boxes):
            if at != subject and not (box and other and not geometry.overlap(box, other)):
                taken = any(label == relation and not outward for label, outward, _ in self.links[at])
                found |= (not taken) << at
        return found

    def spatial(self, relation: str, inverse: bool) -> list[int]:
        """For each object, then each spot, the objects and spots that are certainly `relation` it."""
        if (relation, inverse) in self._spatial:
            return self._spatial[relation, inverse]
        size, axes = self.size, self.domain.relations[relation].axes
        orders = [self._order(axis, inverse) for axis in axes if geometry.measurable(axis, self.places[:size])]
        rows = orders[0] if orders else [0] * len(self.places)
        for order in orders[1:]:
            rows = [row & other for row, other in zip(rows, order, strict=True)]
        # Where the scene labels the relation too, both must agree.
        if stated := self._stated(relation, inverse):
            spots = -1 << size
            rows = [(rows[at] if orders else self.objects) & (row | spots) for at, row in enumerate(stated)] + rows[
                size:
            ]
        if self.backdrop:
            rows = [0 if self.backdrop >> at & 1 else row & ~self.backdrop for at, row in enumerate(rows)]
        self._spatial[relation, inverse] = rows
        return rows

    def _stated(self, relation: str, inverse: bool) -> list[int]:
        found = [rows for label, rows in self._edge_rows.items() if (relation, inverse) in self.trust.implied[label][0]]
        for rows in found[1:]:
            found[0] = [row | other for row, other in zip(found[0], rows, strict=True)]
        return found[0] if found else []

    @cached_property
    def _edge_rows(self) -> dict[tuple[str, bool], list[int]]:
        rows: dict[tuple[str, bool], list[int]] = {}
        for anchor, links in enumerate(self.links):
            for label, outward, other in links:
                if (label, outward) not in rows:
                    rows[label, outward] = [0] * self.size
                rows[label, outward][anchor] |= 1 << other
        return rows

    def _order(self, axis: Axis, inverse: bool) -> list[int]:
        sign = -axis.sign if inverse else axis.sign
        key = (axis.measure, sign, axis.margin, axis.extent)
        if key not in self._orders:
            self._orders[key] = geometry.clearly_beyond(axis, sign, self.places)
        return self._orders[key]

    @cached_property
    def places(self) -> list[geometry.Place]:
        objects = [(box, item.position) for box, item in zip(self.boxes, self.scene.objects, strict=True)]
        return [*objects, *((spot.box, spot.position) for spot in self.domain.file.spots.values())]

    def names(self, bits: int) -> tuple[str, ...]:
        ids = self.ids
        return tuple([ids[index] for index in indices(bits & self.objects)])
