"""How far each object's labels can be relied on, by the domain's flags and the trust setting."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from vdgen.memo import Memo
from vdgen.scenes.domain import Domain
from vdgen.scenes.domain_file import DERIVED
from vdgen.scenes.scene import PLURAL, UNTYPED, attribute_of, value_of


@dataclass(frozen=True, slots=True, eq=False)
class Labels:
    """What an object's attribute list establishes, wherever its box is."""

    facts: tuple[tuple[str, str], ...]
    """The trusted labels, each with its attribute."""
    doubtful: tuple[str, ...]
    """Attributes for which it may have any value."""
    noun: str
    pronoun: str
    """Empty for something that no singular phrase can denote."""
    referable_from: float
    """The least share of the image at which it can be singled out."""
    bare_from: float
    """The same, for its noun alone."""
    linked_from: float
    countable_from: float
    backdrop: bool


NEVER = 2.0  # no box covers this much


class Trust:
    """`photo` asks only what is safe of the picture; otherwise the graph is taken as complete."""

    def __init__(self, domain: Domain, setting: str) -> None:
        self.domain = domain
        self.photo = domain.file.partial and setting == "photo"
        self.closed = domain.file.partial and not self.photo
        """Whether an attribute that is not labelled is thereby absent."""
        self.derived = {name: entry.of for name, entry in domain.attributes.items() if entry.of in DERIVED}
        """The attributes that follow from a box."""
        self._stated = [
            name for name, entry in domain.attributes.items() if entry.of == "object" and name != domain.noun
        ]
        self.labels: Memo[tuple[str, ...], Labels] = Memo(self._labels)
        self.edge_holds: Memo[tuple[str, str, str], bool] = Memo(self._edge_holds)
        self.implied: Memo[tuple[str, bool], tuple[set[tuple[str, bool]], set[tuple[str, bool]] | None]]
        self.implied = Memo(self._implied)
        self.directed: Memo[tuple[str, bool], tuple[str, bool]] = Memo(self._directed)
        """One name for a relation and its opposite's inverse, where their axes mirror, so it is computed once."""
        self.attribute: Memo[str, str] = Memo(attribute_of)
        self.word: Memo[str, str] = Memo(value_of)

    def _labels(self, attributes: tuple[str, ...]) -> Labels:
        domain = self.domain
        stated: dict[str, list[str]] = {}
        for fact in attributes:
            stated.setdefault(attribute_of(fact), []).append(fact)
        names = stated.get(domain.noun, [])
        nouns = [fact for fact in names if fact in domain.values and self._informative(fact)]
        noun = nouns[0] if nouns else ""
        flags = domain.values[noun].flags if noun else ("vague",)
        facts = [(domain.noun, fact) for fact in nouns]
        doubtful = [domain.noun] if len(nouns) < max(len(names), 1) else []
        for name in self._stated:
            if not (labelled := stated.get(name)):
                doubtful += [name] * (UNTYPED in stated)
                continue
            entry = domain.attributes[name]
            kept = [fact for fact in labelled if fact in domain.values and not domain.has_flag(fact, "vague")]
            if entry.exclusive:
                kept = [fact for fact in kept if all(other in domain.entails[fact] for other in labelled)]
            if self.photo and not (entry.photo == "always" or (entry.photo == "plain" and "plain" in flags)):
                kept = []
            if entry.photo == "plain" and domain.pronoun(noun) != "it":
                kept = []  # a man labelled "white" is not to be called the white man
            if entry.applies_to and not domain.is_a(noun, entry.applies_to):
                kept = []
            facts += [(name, fact) for fact in kept]
            if not kept:
                doubtful.append(name)

        several = PLURAL in attributes or "paired" in flags
        referable_from = NEVER if several or "vague" in flags or "part" in flags else 0.0
        countable_from = NEVER if several or "mass" in flags else 0.0
        linked_from, bare_from = referable_from, 0.0
        if self.photo:
            limits = domain.file.photo
            size = limits.colored if len(facts) > 1 else limits.prominent
            if "solitary" in flags:
                size = limits.distinctive if "reliable" in flags or "conspicuous" in flags else limits.referable
            bare_from = size if "solitary" in flags else NEVER if "worn" in flags else limits.prominent
            linked_from = max(linked_from, limits.distinctive)
            referable_from = max(referable_from, size if "referable" in flags else NEVER)
            countable_from = max(countable_from, limits.countable if "countable" in flags else NEVER)
        pronoun = "" if several else domain.pronoun(noun)
        return Labels(
            tuple(facts),
            tuple(doubtful),
            noun,
            pronoun,
            referable_from,
            bare_from,
            linked_from,
            countable_from,
            "backdrop" in flags,
        )

    def placement(self, box: Sequence[float]) -> dict[str, str]:
        """A box is in a half of the image if its centre is past the margin and three quarters of it are there."""
        found, margin = {}, self.domain.file.side_margin
        for name, kind in self.derived.items() if box else ():
            axis = int(kind == "level")
            offset = box[axis] + box[axis + 2] / 2 - 0.5
            aside = abs(offset) >= max(margin, box[axis + 2] / 4)
            if kind != "centering":
                if aside:
                    found[name] = self.domain.facts[name][offset > 0]
            elif abs(offset) <= margin / 2 or (aside and abs(offset) >= 1.75 * margin):
                found[name] = self.domain.facts[name][aside]
        return found

    def _informative(self, noun: str) -> bool:
        return not self.domain.has_flag(noun, "vague") or bool(self.domain.values[noun].parents)

    def _edge_holds(self, edge: tuple[str, str, str]) -> bool:
        subject, relation, target = edge
        entry = self.domain.relations.get(relation)
        return (
            entry is not None
            and (entry.photo or not self.photo)
            and (not entry.subjects or self.domain.is_a(subject, entry.subjects))
            and (not entry.objects or self.domain.is_a(target, entry.objects))
        )

    def _implied(self, label: tuple[str, bool]) -> tuple[set[tuple[str, bool]], set[tuple[str, bool]] | None]:
        """The directed relations that a label makes certain, and possible; an unknown label makes any possible."""
        relations = self.domain.relations
        if label[0] not in relations:
            return set(), None
        certain = self._closure({label})
        alike = {
            (other, inverse)
            for name, inverse in certain
            for other, entry in relations.items()
            if other in relations[name].like or name in entry.like or label[0] in entry.implies
        }
        return certain, self._closure(certain | alike)

    def _directed(self, directed: tuple[str, bool]) -> tuple[str, bool]:
        entry = self.domain.relations[directed[0]]
        if directed[1] and entry.opposite:
            mirrored = tuple(replace(axis, sign=-axis.sign) for axis in entry.axes)
            if self.domain.relations[entry.opposite].axes == mirrored:
                return entry.opposite, False
        return directed

    def _closure(self, found: set[tuple[str, bool]]) -> set[tuple[str, bool]]:
        wider = set(found)
        for name, inverse in found:
            entry = self.domain.relations[name]
            wider.update((other, inverse) for other in entry.implies)
            if entry.opposite:
                wider.add((entry.opposite, not inverse))
        return found if wider == found else self._closure(wider)
