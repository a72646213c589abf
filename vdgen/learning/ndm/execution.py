"""Runs parsed programs, a step of each at a time. Each round reads the memory, and then adds to it."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from vdgen.learning.ndm.grammar import Steps
from vdgen.learning.ndm.memory import Entries, Memory, choose, recall
from vdgen.learning.ndm.modules import Modules, Perception, inputs_of
from vdgen.learning.ndm.parser import Parse
from vdgen.learning.ndm.sparing import surely_none


class Trace(NamedTuple):
    """Each tensor begins [..., S]."""

    steps: Steps
    values: Tensor
    chosen: Tensor
    """[..., S, 1 + M]: something new, or the memory's entries."""


def execute(parse: Parse, answers: Tensor, seen: Perception, memory: Memory) -> Trace:
    grammar, (dialogs, rounds, most_steps) = seen.grammar, parse.steps.forms.shape
    blank = seen.everything.new_zeros(dialogs, 1, seen.everything.shape[-1] + len(grammar.sayable))
    unchosen = blank.new_zeros(dialogs, 1, 1 + rounds * most_steps, dtype=torch.bool)
    entries: Entries | None = None
    every_value, every_choice = [], []
    for round_ in range(rounds):
        values, choices = [blank] * most_steps, [unchosen] * most_steps
        for step in range(most_steps):
            steps = Steps(*(part[:, round_, step, None] for part in parse.steps))
            if surely_none(steps.forms > 0):
                break
            modules = Modules(seen, steps, inputs_of(steps.forms, step, torch.cat(values, 1), grammar))
            recalled = cues = modules.cue()
            if entries and not surely_none(grammar.recalls[steps.forms]):
                now, intents = answers.new_full([1], round_), parse.intents[:, round_, step, None]
                logits = memory.search(entries, now, steps.forms, intents, cues, grammar)
                chosen = choose(logits, grammar.several[steps.forms])
                recalled = recall(chosen, entries, cues)
                choices[step] = functional.pad(chosen > 0.5, (0, (rounds - round_) * most_steps))
            values[step] = modules.run(recalled)
        every_value.append(torch.cat(values, 1))
        every_choice.append(torch.cat(choices, 1))
        forms, intents, told = (part[:, round_, None] for part in (parse.steps.forms, parse.intents, answers))
        entries = memory.write(entries, forms, intents, every_value[-1][:, None], told, seen)
    return Trace(parse.steps, torch.stack(every_value, 1), torch.stack(every_choice, 1))
