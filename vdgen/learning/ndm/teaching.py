"""Training on stored programs. Each step is given its true inputs, so all steps of all rounds run at once."""

import torch
from torch import Tensor
from torch.nn import functional

from vdgen.learning.ndm.grammar import Grammar, Steps
from vdgen.learning.ndm.modules import TINY, Perception
from vdgen.learning.ndm.parser import NEVER, Source, Thought
from vdgen.learning.ndm.scripts import Lesson


def true_values(lesson: Lesson, grammar: Grammar) -> Tensor:
    said = torch.arange(1, len(grammar.sayable) + 1, device=lesson.said.device) == lesson.said[..., None]
    return torch.cat([lesson.objects, said], -1).float()


def parser_losses(source: Source, thought: Thought, logits: Tensor, steps: Steps, starts: Tensor) -> dict[str, Tensor]:
    """Sums over the steps [N, S]."""
    forms = functional.cross_entropy(
        thought.forms.flatten(0, 1), steps.forms.flatten(), ignore_index=0, reduction="sum"
    )
    taken = (steps.args[..., None] == source.offers[:, None, None]).any(-2)
    args = functional.softplus(torch.where(taken, -logits, logits)) * (logits > NEVER)
    focus = thought.focus.gather(-1, (starts - 1).clamp(0, thought.focus.shape[-1] - 1)[..., None])[..., 0]
    phrases = -focus * ((starts > 0) & (focus > NEVER / 2))  # `max_tokens` may have cut a phrase off
    return {"forms": forms, "args": args.sum(), "phrases": phrases.sum() / 2}


def true_choice(refs: Tensor, logits: Tensor) -> Tensor:
    """[B, Q, 1 + M]: the entries that each step refers to, or else the first, which is something new."""
    chosen = torch.zeros_like(logits, dtype=torch.bool).scatter_(-1, refs, True)
    return torch.cat([refs[..., :1] == 0, chosen[..., 1:]], -1)


def memory_loss(logits: Tensor, chosen: Tensor, forms: Tensor, grammar: Grammar) -> Tensor:
    possible = logits > NEVER / 4
    one = -logits.log_softmax(-1) * chosen
    several = functional.softplus(torch.where(chosen, -logits, logits))
    each = torch.where(grammar.several[forms][..., None], several, one)
    return (each * possible * grammar.recalls[forms][..., None]).sum()


def module_losses(values: Tensor, truth: Tensor, steps: Steps, seen: Perception) -> dict[str, Tensor]:
    """Sums over the steps [B, Q]."""
    grammar = seen.grammar
    (objects, said), (members, true_said) = grammar.split(values), grammar.split(truth)
    # A stored set leaves out what lies within a relation's margin. So an order learns from members alone, and
    # being antisymmetric, puts its threshold in the middle of the margin.
    ordered = grammar.is_op(steps.forms, "Relate") & seen.sight.ordering[grammar.relation[steps.args[..., 0]]]
    outsiders = (1 - members) * seen.everything * ~ordered[..., None]
    sets = members * (objects + TINY).log() + outsiders * ((1 - objects).clamp(min=0) + TINY).log()
    return {
        "sets": -(sets * grammar.is_type(steps.forms, "set")[..., None]).sum(),
        "values": -(true_said * (said + TINY).log()).sum(),
    }
