"""What a model must know of its data in order to be built. Checkpoints store it."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, Literal

from msgspec import Struct

from vdgen.learning.data.vocabulary import numbered
from vdgen.scenes.domain import Domain
from vdgen.scenes.yaml_file import YamlFile


class Visual(Struct, frozen=True):
    """Which visual input a model reads."""

    kind: Literal["none", "scene graph", "backbone", "GQA HDF5", "VisDial HDF5"]
    width: int = 0
    """Of a region's features."""
    backbone: str = ""

    def __str__(self) -> str:
        if self.backbone:
            return f"features from {self.backbone}"
        return f"{self.kind} features" if self.width else self.kind


class Setup(Struct, dict=True):
    visual: Visual
    words: list[str]
    answers: list[str]
    """The candidates for every question of a generated dataset."""
    facts: list[str]
    """Such as `color=red`. The first is empty, and stands for padding and the unknown; so too in `relations`."""
    relations: list[str]
    domain_text: str = ""
    word_size: int = 0
    """Of the pretrained word vectors, if any."""
    survey: Any = None
    """What the model's own `survey` found."""

    @cached_property
    def domain(self) -> Domain | None:
        return Domain(YamlFile("the checkpoint's domain", self.domain_text)) if self.domain_text else None

    @cached_property
    def relation_ids(self) -> dict[str, int]:
        return numbered(self.relations)

    @cached_property
    def fact_ids(self) -> dict[str, int]:
        return numbered(self.facts)

    @cached_property
    def entailed(self) -> Callable[[tuple[str, ...]], list[int]]:
        """The known ones among some facts and their ancestors: a dog is an animal too."""
        entails, known = self.domain.entails if self.domain else {}, self.fact_ids

        @lru_cache(10_000)
        def ids(facts: tuple[str, ...]) -> list[int]:
            return sorted({known[found] for fact in facts for found in entails.get(fact, [fact]) if found in known})

        return ids
