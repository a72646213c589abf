"""The memory of entities and concepts: what each step of each earlier round yielded. M counts those entries."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from vdgen.learning.ndm.forms import OPS, TYPES
from vdgen.learning.ndm.grammar import Grammar
from vdgen.learning.ndm.modules import Perception, normalised
from vdgen.learning.ndm.parser import NEVER

_AGES = 5
_NOT_YET = 1_000_000
_FIT = 3.0
"""The weight of the log of the share of an entry that suits the cue."""


class Entries(NamedTuple):
    """Each tensor begins [B, M], with S entries a round."""

    values: Tensor
    keys: Tensor
    types: Tensor
    """0 for one that cannot be recalled."""
    replaced: Tensor
    """The round that next singled out the same object, if any."""


class Memory(nn.Module):
    kept: Tensor
    people: Tensor

    def __init__(self, grammar: Grammar, types: tuple[str, ...], facts: dict[str, int], width: int) -> None:
        """`types` are those of the steps that it keeps."""
        super().__init__()
        self.register_buffer("kept", torch.tensor([name in types for name in TYPES]), persistent=False)
        # The broadest nouns that are not an "it" tell which of two objects is "he".
        values = grammar.domain.values
        people = [
            facts[fact] for fact, entry in values.items() if entry.pronoun not in ("", "it") and not entry.parents
        ]
        self.register_buffer("people", torch.tensor(people, dtype=torch.long), persistent=False)
        self.form, self.op = nn.Embedding(len(grammar.survey.forms), width), nn.Embedding(len(OPS), width)
        self.wording, self.traits = nn.Linear(width, width), nn.Linear(8, width)
        self.key = nn.Sequential(nn.ReLU(), nn.Linear(width, width))
        self.query = nn.Linear(width, width + _AGES + 4)
        nn.init.normal_(self.form.weight, std=0.1)
        nn.init.normal_(self.op.weight, std=0.3)
        nn.init.normal_(self.traits.weight, std=1)

    def write(
        self, earlier: Entries | None, forms: Tensor, intents: Tensor, values: Tensor, answers: Tensor, seen: Perception
    ) -> Entries:
        """Adds some rounds, from their steps [B, R, S, ...] and answers [B, R]."""
        grammar = seen.grammar
        objects, said = grammar.split(values)
        last, single = grammar.last[forms], grammar.single[forms]
        # The answer that the dialog gave stands, whatever the model had made of the question.
        told = (grammar.answer == answers[..., None, None]) & (answers[..., None, None] > 0) & last[..., None]
        said = torch.where(told.any(-1, keepdim=True), normalised((said + 1e-6) * told), said)
        size = objects.sum(-1)
        people = seen.sight.holds(seen.view, self.people.expand(len(forms), -1)).sum(1).clamp(max=1)
        personal = (normalised(objects) * people[:, None, None]).sum(-1)
        counted, tested = (functional.pad(grammar.is_op(forms, op)[..., 1:], (0, 1)) for op in ("Count", "Exist"))
        some, many = size.clamp(max=1), (size - 1).clamp(0, 1)
        traits = [single, last, grammar.several[forms], counted, tested, some, many, personal]
        wording = self.form(forms) + self.op(grammar.op[forms]) + self.wording(intents)
        keys = self.key(wording + self.traits(torch.stack(traits, -1).float()))
        types = grammar.yields[forms] * self.kept[grammar.yields[forms]]
        parts = torch.cat([objects, said], -1), keys, types, torch.full_like(types, _NOT_YET)
        entries = Entries(*(part.flatten(1, 2) for part in parts))
        if earlier:
            entries = Entries(*(torch.cat(pair, 1) for pair in zip(earlier, entries, strict=True)))
        singled = (objects.detach() * single[..., None]).flatten(1, 2)
        written = torch.arange(entries.keys.shape[1], device=forms.device) // forms.shape[2]
        now = written[-singled.shape[1] :]
        repeats = (normalised(grammar.split(entries.values.detach())[0]) @ singled.mT > 0.6) & (written[:, None] < now)
        return entries._replace(replaced=entries.replaced.minimum(torch.where(repeats, now, _NOT_YET).amin(-1)))

    def search(
        self, entries: Entries, rounds: Tensor, forms: Tensor, intents: Tensor, cues: Tensor, grammar: Grammar
    ) -> Tensor:
        """[B, Q, 1 + M]: logits for steps [B, Q] in `rounds` [Q]. The first is for something new."""
        steps = grammar.survey.most_steps
        written = torch.arange(entries.keys.shape[1], device=rounds.device) // steps
        ages = rounds[:, None] - written
        query, by_age, weights = self.query(intents).split([intents.shape[-1], _AGES, 4], -1)
        new, bias, recency, staleness = weights[..., None].unbind(-2)
        fit = (_as_filter(cues, grammar) @ entries.values.mT / (entries.values.sum(-1)[:, None] + 1e-12) + 1e-4).log()
        stale = entries.replaced[:, None] < rounds[:, None]
        logits = query @ entries.keys.mT / 2 + by_age.gather(
            2, (ages - 1).clamp(0, _AGES - 1).expand(len(forms), -1, -1)
        )
        logits = logits + _FIT * fit + bias + recency * ages.clamp(min=1).log() + 2 * staleness * stale
        suits = (ages > 0) & (entries.types[:, None] == grammar.yields[forms][..., None])
        # Only a single object can be new. For any other step, that is the last resort.
        new = new.masked_fill(~grammar.single[forms][..., None], NEVER / 2)
        return torch.cat([new, logits.masked_fill(~suits, NEVER)], -1)


def choose(logits: Tensor, several: Tensor) -> Tensor:
    """The best entry, or each that is likelier than not. Gradients pass as if the choice were soft."""
    best = torch.arange(logits.shape[-1], device=logits.device) == logits.argmax(-1, keepdim=True)
    soft = torch.where(several[..., None], logits.sigmoid(), logits.softmax(-1))
    return (best | (several[..., None] & (logits > 0))) + (soft - soft.detach())


def recall(chosen: Tensor, entries: Entries, cues: Tensor) -> Tensor:
    """[B, Q, value]: the union of the chosen entries. Something new is whatever suits the cue."""
    union = chosen[..., :1] * cues + chosen[..., 1:] @ entries.values
    return union / union.detach().clamp(min=1)


def _as_filter(cues: Tensor, grammar: Grammar) -> Tensor:
    objects, said = grammar.split(cues)
    return torch.cat([objects, said > 0], -1)
