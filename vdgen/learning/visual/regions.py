"""The one interface to every source of visual input, and the two sources that need no file."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from vdgen.learning.data.ragged import Floats, Ints
from vdgen.learning.setup import Setup, Visual
from vdgen.scenes.scene import Scene


class Regions(NamedTuple):
    """One image's, at least one. The arrays are rows of `batch.Images`."""

    objects: list[str]
    """The scene's object that each region shows, or an empty string. For supervision and reports; never an input."""
    features: Floats
    facts: Ints
    boxes: Floats
    positions: Floats
    edges: Ints

    @classmethod
    def from_features(cls, features: Floats, boxes: Floats, objects: list[str]) -> "Regions":
        if not len(features):
            return cls.from_features(np.zeros((1, features.shape[1])), np.zeros((1, 4)), [""])
        count = len(features)
        return cls(objects, features, np.zeros((count, 0), int), boxes, np.zeros((count, 3)), np.zeros((0, 3), int))


class VisualSource(ABC):
    visual: Visual

    @abstractmethod
    def regions(self, image: str, scene: Scene | None, setup: Setup) -> Regions: ...

    def require(self, images: set[str]) -> None:  # noqa: B027
        """Stops at once, rather than in the middle of a run, if an image is missing."""


class NoImage(VisualSource):
    visual = Visual("none")

    def regions(self, image: str, scene: Scene | None, setup: Setup) -> Regions:
        return Regions.from_features(np.zeros((0, 0)), np.zeros((0, 4)), [])


class SceneGraphs(VisualSource):
    """A region an object. Each also carries the facts of the whole scene, such as its weather."""

    visual = Visual("scene graph")

    def regions(self, image: str, scene: Scene | None, setup: Setup) -> Regions:
        if scene is None or not scene.objects:
            return NoImage().regions(image, scene, setup)
        places = {thing.id: place for place, thing in enumerate(scene.objects)}
        facts = [setup.entailed((*thing.attributes, *scene.facts)) for thing in scene.objects]
        most = max(map(len, facts))
        known = setup.relation_ids
        edges = [
            (places[e.subject], known[e.relation], places[e.object]) for e in scene.relations if e.relation in known
        ]
        return Regions(
            list(places),
            np.zeros((len(places), 0)),
            np.array([row + [0] * (most - len(row)) for row in facts], int),
            object_boxes(scene, scene.width, scene.height),
            np.array([thing.position or (0, 0, 0) for thing in scene.objects]),
            np.array(edges, int).reshape(-1, 3),
        )


def object_boxes(scene: Scene, width: float, height: float) -> Floats:
    boxes = np.array([thing.box or (0, 0, 0, 0) for thing in scene.objects], float).reshape(-1, 4)
    boxes[:, 2:] += boxes[:, :2]
    return as_shares(boxes, width, height)


def as_shares(corners: Floats, width: float, height: float) -> Floats:
    if not (width and height):
        return np.zeros((len(corners), 4))
    shares: Floats = (corners / (width, height, width, height)).clip(0, 1)
    return shares
