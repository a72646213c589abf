"""A differentiable module for each primitive. One call runs Q steps on each of B images, whatever their programs."""

from functools import cached_property

import torch
from torch import Tensor
from torch.nn import functional

from vdgen.learning.ndm.grammar import Grammar, Steps
from vdgen.learning.ndm.sight import Sight, View
from vdgen.learning.ndm.sparing import on_rows, surely_none

TINY = 1e-6


def normalised(weights: Tensor) -> Tensor:
    return weights / (weights.sum(-1, keepdim=True) + 1e-12)


class Perception:
    """One batch's images, as every step sees them."""

    def __init__(self, sight: Sight, view: View, grammar: Grammar) -> None:
        self.sight, self.view, self.grammar = sight, view, grammar
        self.everything = view.present[:, None]
        self.holders = sight.holds(view, grammar.concept_facts.expand(len(view.present), -1))
        """[B, concepts, n]"""
        self.aptness = sight.aptness()


class Modules:
    """A set is a membership from 0 to 1 for each region. Any other value is a distribution."""

    def __init__(self, perception: Perception, steps: Steps, inputs: Tensor) -> None:
        """`inputs` is [B, Q, most inputs, value]."""
        self._seen, self._grammar = perception, perception.grammar
        self._forms, self._args = steps
        self._given = (self._grammar.back[self._forms] > 0)[..., None]
        self._objects, self._said = self._grammar.split(inputs)
        self._first = torch.where(self._given[:, :, 0], self._objects[:, :, 0], perception.everything)

    def run(self, recalled: Tensor) -> Tensor:
        """[B, Q, value]. `recalled` is what the memory gives each Include."""
        grammar, forms = self._grammar, self._forms
        objects, said = grammar.split(recalled * grammar.recalls[forms][..., None])
        concepts, numbers, truths = said.split([grammar.concepts, grammar.numbers, 2], -1)  # type: ignore[no-untyped-call]
        objects = self._add(objects, "Find", "Filter", "Relate", "Extreme", "And", "Or", "Exclude")
        objects = objects * self._seen.everything
        # A phrase such as "the cube" promises that there is exactly one.
        objects = torch.where(grammar.single[forms][..., None], normalised(objects), objects)
        concepts, numbers = self._add(concepts, "Describe", "Choose"), self._add(numbers, "Count")
        return torch.cat([objects, concepts, numbers, self._add(truths, "Exist", "Compare")], -1)

    def cue(self) -> Tensor:
        """[B, Q, value]: what each Include would mean without a memory: whatever suits its type and args."""
        grammar, forms = self._grammar, self._forms
        of_type = grammar.said_type == grammar.yields[forms][..., None]
        said = torch.where(self._args[..., :1] > 0, grammar.covers[self._args[..., 0]], 1) * of_type
        return torch.cat([self._matching * grammar.is_type(forms, "set")[..., None], normalised(said)], -1)

    def find(self) -> Tensor:
        return self._matching * _product(torch.where(self._given, self._members, 1))

    def filter(self) -> Tensor:
        return self.exclude() * _product(1 - self._having * (self._args > 0)[..., None])

    def relate(self) -> Tensor:
        def related(anchors: Tensor, image: Tensor, relations: Tensor, inverse: Tensor) -> Tensor:
            pairs = self._seen.sight.related(self._seen.view, image, relations)
            return (torch.where(inverse[:, None, None], pairs.mT, pairs) * anchors[:, None]).amax(-1)

        inverse = self._grammar.has_keyword(self._forms, "inverse")
        return on_rows(self._is("Relate"), related, self._first, *self._relations, inverse)

    def extreme(self) -> Tensor:
        def unbeaten(among: Tensor, image: Tensor, relations: Tensor) -> Tensor:
            pairs = self._seen.sight.related(self._seen.view, image, relations)
            return normalised(among * _product(1 - pairs * among[..., None]))

        return on_rows(self._is("Extreme"), unbeaten, self._first, *self._relations)

    def and_(self) -> Tensor:
        return self._first * self._objects[:, :, 1]

    def or_(self) -> Tensor:
        return torch.maximum(self._first, self._objects[:, :, 1])

    def exclude(self) -> Tensor:
        return self._first * _product(1 - self._members[:, :, 1:])

    def count(self) -> Tensor:
        """The normal approximation to the sum of the memberships, which is exact where they are 0 or 1."""
        members, numbers = self._first, torch.arange(self._grammar.numbers, device=self._first.device)
        mean, variance = members.sum(-1, keepdim=True), (members * (1 - members)).sum(-1, keepdim=True)
        return torch.softmax(-((numbers - mean) ** 2) / (2 * variance + 0.05), -1)

    def exist(self) -> Tensor:
        return _truth(self._first.amax(-1))

    def describe(self) -> Tensor:
        return self._among_args(self._properties * self._seen.aptness)

    def choose(self) -> Tensor:
        return self._among_args(self._properties)

    def compare(self) -> Tensor:
        first, second = self._said[:, :, 0], self._said[:, :, 1]
        same = (first * second).sum(-1)
        more = (first * (second.cumsum(-1) - second)).sum(-1)
        truth = same
        for keyword, holds in (("different", 1 - same), ("more", more), ("fewer", 1 - same - more)):
            truth = torch.where(self._grammar.has_keyword(self._forms, keyword), holds, truth)
        return _truth(truth.clamp(0, 1))

    def _is(self, op: str) -> Tensor:
        return self._grammar.is_op(self._forms, op)

    def _add(self, values: Tensor, *ops: str) -> Tensor:
        for op in ops:
            if not surely_none(wanted := self._is(op)):
                module = getattr(self, op.lower() + "_" * (op in ("And", "Or")))
                values = torch.where(wanted[..., None], module(), values)
        return values

    def _among_args(self, weights: Tensor) -> Tensor:
        covered = self._grammar.covers[self._args[..., :2]].sum(-2)[..., : self._grammar.concepts]
        return normalised((weights + TINY) * covered)

    @cached_property
    def _having(self) -> Tensor:
        """[B, Q, most args, n]"""
        having = self._seen.sight.holds(self._seen.view, self._grammar.fact[self._args].flatten(1))
        return torch.unflatten(having, 1, self._args.shape[1:])

    @cached_property
    def _matching(self) -> Tensor:
        return self._seen.everything * _product(torch.where(self._args[..., None] > 0, self._having, 1))

    @cached_property
    def _members(self) -> Tensor:
        """[B, Q, most inputs, n]: each input as a set. A concept stands for the objects that have it."""
        holders = self._said[..., : self._grammar.concepts].flatten(1, 2) @ self._seen.holders
        return self._objects + holders.view_as(self._objects)

    @cached_property
    def _properties(self) -> Tensor:
        return normalised(self._first) @ self._seen.holders.mT

    @cached_property
    def _relations(self) -> tuple[Tensor, Tensor]:
        image = torch.arange(len(self._forms), device=self._forms.device)[:, None].expand_as(self._forms)
        return image, self._grammar.relation[self._args[..., 0]]


def _product(factors: Tensor) -> Tensor:
    """Over the last axis but one. The gradient of `prod` looks for zeros, and so waits for the GPU."""
    return factors.clamp(min=1e-12).log().sum(-2).exp()


def _truth(chance: Tensor) -> Tensor:
    return torch.stack([1 - chance, chance], -1)


def inputs_of(forms: Tensor, first: int, values: Tensor, grammar: Grammar) -> Tensor:
    """[N, steps, most inputs, value], for the steps [N, steps] from `first` on, from their programs' `values`."""
    back = grammar.back[forms]
    steps = torch.arange(first, first + forms.shape[1], device=forms.device)[:, None]
    rows = (steps - back + 1) * (back > 0)  # row 0 is blank
    rows = rows + torch.arange(len(forms), device=forms.device)[:, None, None] * (values.shape[1] + 1)
    return functional.pad(values, (0, 0, 1, 0)).flatten(0, 1).index_select(0, rows.flatten()).view(*rows.shape, -1)
