"""Embeds an image's regions, from any source of visual input."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from vdgen.learning.blocks.attention import perceptron
from vdgen.learning.data.batch import Images
from vdgen.learning.setup import Setup


class RegionEncoder(nn.Module):
    """[B, n, width]: what each region holds, where it is and, in a scene graph, how it relates to the others."""

    def __init__(self, setup: Setup, width: int) -> None:
        super().__init__()
        graph = setup.visual.kind == "scene graph"
        self.place = perceptron(9, width, width, 0)
        self.features = nn.Linear(setup.visual.width, width) if setup.visual.width else None
        self.facts = nn.Embedding(len(setup.facts), width, 0) if graph else None
        self.edges = _Edges(len(setup.relations), width) if graph else None
        self.norm = nn.LayerNorm(width)

    def forward(self, images: Images) -> Tensor:
        boxes = images.boxes
        place = [4 * boxes - 2, 4 * (boxes[..., 2:] - boxes[..., :2]), images.positions.asinh()]
        states: Tensor = self.place(torch.cat(place, -1))
        if self.features:
            states = states + self.features(functional.layer_norm(images.features.float(), images.features.shape[-1:]))
        if self.facts and self.edges:
            states = states + self.facts(images.facts).sum(-2) / 2
            states = states + self.edges(states, images.edges)
        result: Tensor = self.norm(states)
        return result


class _Edges(nn.Module):
    """One round of messages along the edges, in both directions."""

    def __init__(self, relations: int, width: int) -> None:
        super().__init__()
        self.relations = nn.Embedding(relations, 2 * width, 0)
        self.neighbour, self.out = nn.Linear(width, width), nn.Linear(width, width)
        nn.init.zeros_(self.out.weight)  # objects' own facts are learnt first

    def forward(self, states: Tensor, edges: Tensor) -> Tensor:
        images, regions, width = states.shape
        first_rows = torch.arange(images, device=states.device)[:, None] * regions
        subjects, objects = ((edges[..., side] + first_rows).flatten() for side in (0, 2))
        relations = edges[..., 1].flatten()
        neighbours = self.neighbour(states).flatten(0, 1) + 1
        received = torch.zeros(images * regions, width, device=states.device)
        for gate, receivers, senders in zip(
            self.relations(relations).chunk(2, -1), (subjects, objects), (objects, subjects), strict=True
        ):
            # A few dozen "left of" edges would drown one "holding".
            kinds = receivers * self.relations.num_embeddings + relations
            counts = gate.new_zeros(len(received) * self.relations.num_embeddings).index_add(
                0, kinds, gate.new_ones(len(kinds))
            )
            messages = gate * neighbours.index_select(0, senders) * counts.index_select(0, kinds).rsqrt()[:, None]
            received = received.index_add(0, receivers, messages)
        result: Tensor = self.out(received.view(images, regions, width) / 4)
        return result
