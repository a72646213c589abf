"""What the modules see: how likely each region is to have a fact, and each pair to be in a relation."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from vdgen.learning.blocks.regions import RegionEncoder
from vdgen.learning.data.batch import Images
from vdgen.learning.ndm.grammar import Grammar, Tables
from vdgen.learning.setup import Setup
from vdgen.programs.trust import Trust
from vdgen.scenes.scene import attribute_of

_PLACE, _CENTRE = 7, 4
_STATED = 12.0
"""The logit that a scene graph's edge adds."""
_SPECIFIC = 4.0
"""The logit by which a label beats each of its ancestors as a description."""


class View(NamedTuple):
    images: Images
    present: Tensor
    """[B, n]"""
    states: Tensor
    """[B, n, width]; the width is 0 for a scene graph."""
    places: Tensor
    """[B, n, 7]"""
    labels: Tensor
    """[B, facts, n]: those of a scene graph."""


class Sight(Tables):
    """A scene graph's labels and edges are taken as true. Only what follows from boxes and features is learnt."""

    learnt: Tensor
    depth: Tensor
    ordering: Tensor
    """By relation: whether geometry decides it, so that it puts the regions in an order."""
    implies: Tensor
    """[relation, label, 2]: whether an edge from x to y makes x that relation to y, or y to x."""

    def __init__(self, grammar: Grammar, setup: Setup, width: int) -> None:
        super().__init__()
        domain, self.graph = grammar.domain, setup.visual.kind == "scene graph"
        trust = Trust(domain, "graph")
        self.regions = None if self.graph else RegionEncoder(setup, width)
        self.facts = _zeros(len(setup.facts), 1 + _CENTRE + width * (not self.graph))
        self.preference = None if self.graph else _zeros(grammar.concepts, 1)
        self.directions = _zeros(len(setup.relations), _PLACE + width * (not self.graph))
        self.links = None if self.graph else _zeros(len(setup.relations), width + 2)
        self.partner = None if self.graph else nn.Linear(width, width)

        self.table("learnt", [not self.graph or attribute_of(fact) in trust.derived for fact in setup.facts])
        self.table("depth", [len(domain.entails.get(fact, ())) for fact in grammar.survey.concepts], torch.float)
        self.table(
            "ordering", [name in domain.relations and bool(domain.relations[name].axes) for name in setup.relations]
        )
        implies = torch.zeros(len(setup.relations), len(setup.relations), 2)
        for label in domain.relations:
            for name, inverse in trust.implied[label, False][0]:
                implies[setup.relation_ids[name], setup.relation_ids[label], int(inverse)] = 1
        self.table("implies", implies)

    def forward(self, images: Images) -> View:
        dialogs, regions, _ = images.boxes.shape
        corner, far = images.boxes.chunk(2, -1)
        area = (far - corner).prod(-1, keepdim=True).clamp(min=1e-4)
        places = torch.cat([5 * (corner + far - 1), 5 * far[..., 1:], area.log() / 2 + 2, images.positions.asinh()], -1)
        states = self.regions(images) if self.regions else places[..., :0]
        labels = torch.zeros(dialogs, len(self.learnt), regions, dtype=torch.bool, device=places.device)
        present = torch.arange(regions, device=places.device) < images.counts[:, None]
        return View(images, present.float(), states, places, labels.scatter_(1, images.facts.mT, True))

    def holds(self, view: View, facts: Tensor) -> Tensor:
        """[B, Q] to [B, Q, n]."""
        weights = self.facts(facts)
        centre = 4 * view.places[..., :2]
        signs = torch.cat([centre, centre.abs() - 6, view.states], -1)
        seen = _chance(weights[..., 1:] @ signs.mT + 4 * weights[..., :1])
        labelled = view.labels.gather(1, facts[..., None].expand_as(seen))
        return torch.where(self.learnt[facts][..., None], seen, labelled)

    def aptness(self) -> Tensor:
        """[concepts]: how readily each is given as a description. A dog is an animal, but is called a dog."""
        return (4 * self.preference.weight[:, 0] if self.preference else _SPECIFIC * self.depth).exp()

    def related(self, view: View, image: Tensor, relations: Tensor) -> Tensor:
        """[Q, n, n]: that region i is `relation` region j, in each row's image."""
        states, places = view.states.index_select(0, image), view.places.index_select(0, image)
        ranks = torch.cat([8 * places, states], -1) @ self.directions(relations)[..., None]
        ahead = ranks - ranks.mT
        if self.graph:
            linked = self._stated(view.images.edges.index_select(0, image), relations, places.shape[1])
            ahead = ahead + _STATED * (linked - linked.mT)
        else:
            linked = self._linked(states, view.images.boxes.index_select(0, image), relations)
        others = 1 - torch.eye(places.shape[1], device=places.device)
        return torch.where(self.ordering[relations][:, None, None], ahead.sigmoid(), linked) * others

    def _stated(self, edges: Tensor, relations: Tensor, regions: int) -> Tensor:
        subjects, labels, objects = edges.unbind(-1)
        pairs = torch.stack([subjects * regions + objects, objects * regions + subjects], -1).flatten(1)
        implied = self.implies[relations[:, None], labels].flatten(1)
        stated = implied.new_zeros(len(edges), regions * regions).scatter_add_(1, pairs, implied)
        return stated.clamp(max=1).view(-1, regions, regions)

    def _linked(self, states: Tensor, boxes: Tensor, relations: Tensor) -> Tensor:
        assert self.links and self.partner
        weights = self.links(relations)[:, None]
        corner, far = boxes.chunk(2, -1)
        common = torch.minimum(far[:, None], far[:, :, None]) - torch.maximum(corner[:, None], corner[:, :, None])
        areas = (far - corner).prod(-1)
        overlap = common.clamp(min=0).prod(-1) / torch.minimum(areas[:, None], areas[:, :, None]).clamp(min=1e-4)
        suited = (states * weights[..., 2:]) @ self.partner(states).mT
        return _chance(suited + 8 * (weights[..., :1] + weights[..., 1:2] * overlap) - 2)


def _chance(logits: Tensor) -> Tensor:
    """A sigmoid that saturates slowly. Losses are taken after the modules, where a saturated one could not recover."""
    return torch.sigmoid(2 * (logits / 2).asinh())


def _zeros(rows: int, width: int) -> nn.Embedding:
    return nn.Embedding.from_pretrained(torch.zeros(rows, width), freeze=False)  # type: ignore[no-untyped-call, no-any-return]
