"""What NDM did in a round, as the fields of a prediction."""

from typing import Any

import torch
from torch import Tensor

from vdgen.learning.data.examples import Example
from vdgen.learning.ndm.execution import Trace
from vdgen.learning.ndm.grammar import Grammar
from vdgen.learning.ndm.modules import normalised
from vdgen.programs.plan import INCLUDE


def focus_of(trace: Trace, grammar: Grammar) -> Tensor:
    """[N, n]: attention on what the phrases denote, and on what is counted, found or described."""
    forms = trace.steps.forms
    steps = torch.arange(forms.shape[1], device=forms.device)
    read = steps[:, None] - grammar.back[forms]
    reads = (grammar.back[forms] > 0) & ~grammar.is_type(forms, "set")[..., None]
    concluded = ((read[..., None] == steps) & reads[..., None]).flatten(1, 2).any(1)
    shown = concluded | grammar.single[forms] | grammar.recalls[forms]
    return normalised((grammar.split(trace.values)[0] * shown[..., None]).amax(1))


def explain_round(trace: Trace, example: Example, grammar: Grammar) -> dict[str, Any]:
    forms = [grammar.survey.forms[number] for number in trace.steps.forms.tolist() if number]
    args, entries = trace.steps.args.tolist(), trace.chosen[:, 1:].nonzero().tolist()
    objects, said = grammar.split(trace.values)
    memberships, results = objects.tolist(), said.argmax(-1).tolist()
    program, attention = [], []
    for place, form in enumerate(forms):
        op, names = form.op, [grammar.args[arg][1] for arg in args[place] if arg] + [form.keyword] * bool(form.keyword)
        refs = [divmod(entry, grammar.survey.most_steps) for step, entry in entries if step == place and op == INCLUDE]
        if op == INCLUDE:
            op, names = ("Find", names) if form.yields == "set" and not refs else (op, [])
        inputs = [place - back for back, _ in form.inputs]
        value = "" if form.yields == "set" else grammar.sayable[results[place]]
        program.append({"op": op, "inputs": inputs, "args": names, "refs": refs, "value": value})
        attention.append([] if value else _by_object(memberships[place], example))
    return {"program": program, "step_attention": attention}


def _by_object(memberships: list[float], example: Example) -> list[float]:
    weights = dict.fromkeys(example.scene_objects, 0.0)
    for name, membership in zip(example.regions.objects, memberships, strict=False):
        if name in weights:
            weights[name] = max(weights[name], round(membership, 3))
    return list(weights.values())
