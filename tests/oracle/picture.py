"""What a stored scene shows, one object or pair at a time: True, False, or None where it cannot be told.

For a partial domain this is the most that a graph can prove. vdgen may be more careful, never less.
"""

import math

from tests.oracle.ontology import DERIVED, attribute_of

PLURAL = "number=plural"
BACKGROUND = 0.02  # in a photo, a "person" with less of the image than this is no rival for "the man"


class Picture:
    def __init__(self, scene, ontology, trust="photo"):
        self.scene, self.ontology, self.trust = scene, ontology, trust
        self.is_photo = ontology.partial and trust == "photo"
        self.objects = {each["id"]: each for each in scene["objects"]}
        self._relations = {}

    def labels(self, name, attribute):
        return [fact for fact in self.objects[name]["attributes"] if attribute_of(fact) == attribute]

    def has(self, name, fact):
        attribute, ancestors = attribute_of(fact), self.ontology.ancestors
        if self.ontology.source(attribute) in DERIVED:
            return self._lies(name, fact)
        labels = self.labels(name, attribute)
        if any(fact in ancestors.get(label, ()) for label in labels):
            return True
        if not labels:
            return None if self.is_photo or not self.ontology.partial else False
        if self.is_photo and attribute == self.ontology.noun and 0 < self.area(name) < self._background(fact):
            return False
        known = [label for label in labels if label in ancestors]
        return None if all(label in ancestors[fact] for label in known) else False

    def _background(self, fact):
        """Nor is a "person" a rival for a man four times its size."""
        ancestors, noun = self.ontology.ancestors, self.ontology.noun
        sure = [
            name for name in self.objects if any(fact in ancestors.get(each, ()) for each in self.labels(name, noun))
        ]
        return max([BACKGROUND, *(self.area(name) / 4 for name in sure)])

    def lacks(self, name, fact):
        """An object with no color is not known to be "not red"."""
        attribute = attribute_of(fact)
        derived = self.ontology.source(attribute) in DERIVED
        return self.has(name, fact) is False and bool(self.labels(name, attribute) or derived)

    def is_several(self, name):
        nouns = self.labels(name, self.ontology.noun)
        return PLURAL in self.objects[name]["attributes"] or any(self.ontology.flagged(x, "paired") for x in nouns)

    def _lies(self, name, fact):
        source = self.ontology.source(attribute_of(fact))
        centre = self.measure(name, "box_y" if source == "level" else "box_x")
        if centre is None:
            return None
        central = abs(centre - 0.5) < float(self.ontology.file.get("side_margin", 0.1)) - 1e-9
        is_first = fact == self.ontology.values(attribute_of(fact))[0]
        if source == "centering":
            return central == is_first
        return None if central else (centre < 0.5) == is_first

    def box(self, name):
        """As shares of the image."""
        whole = (self.scene["width"], self.scene["height"]) * 2
        return [part / size for part, size in zip(self.objects[name]["box"], whole, strict=False)]

    def area(self, name):
        return math.prod(self.box(name)[2:]) if self.box(name) else 0

    def measure(self, name, measure):
        if measure in ("x", "y", "z"):
            position = self.objects[name]["position"]
            return position["xyz".index(measure)] if position else None
        if not self.box(name):
            return None
        left, top, width, height = self.box(name)
        return {"box_x": left + width / 2, "box_y": top + height / 2, "area": math.log2(width * height)}[measure]

    def related(self, subject, relation, anchor):
        key = subject, relation, anchor
        if key not in self._relations:
            self._relations[key] = subject != anchor and self._related(*key)
        return self._relations[key]

    def _related(self, subject, relation, anchor):
        axes = self.ontology.relations[relation].get("axes")
        if not axes:
            return self._labelled(subject, relation, anchor)
        if all(self._beyond(subject, axis, anchor) for axis in axes):
            return True
        return False if all(self._beyond(anchor, axis, subject) for axis in axes) else None

    def _beyond(self, subject, axis, anchor):
        first, second = self.measure(subject, axis["measure"]), self.measure(anchor, axis["measure"])
        if first is None or second is None:
            return False
        margin = float(axis["margin"])
        if "extent" in axis:
            size = 2 if axis["measure"] == "box_x" else 3
            margin += float(axis["extent"]) * (self.box(subject)[size] + self.box(anchor)[size]) / 2
        return int(axis["sign"]) * (first - second) > margin - 1e-9  # rounding decides an exact tie

    def _labelled(self, subject, relation, anchor):
        for edge in self.scene["relations"]:
            ends = edge["subject"], edge["object"]
            if ends == (subject, anchor) and relation in self.ontology.implied(edge["relation"]):
                return True
            if ends == (anchor, subject):
                opposites = (
                    self.ontology.relations.get(each, {}).get("opposite")
                    for each in self.ontology.implied(edge["relation"])
                )
                if any(relation in self.ontology.implied(opposite) for opposite in opposites):
                    return True
        return False
