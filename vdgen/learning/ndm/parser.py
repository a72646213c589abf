"""Writes a round's program, a step at a time. N counts rounds, L places to attend to, and C args on offer."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from vdgen.learning.ndm.forms import OPS
from vdgen.learning.ndm.grammar import Grammar, Steps
from vdgen.learning.ndm.reader import Reading
from vdgen.learning.ndm.sparing import surely_none

NEVER = -1e9
_LOOSE_END = 30.0
"""A penalty, and no ban, since a program must end somehow."""
_MOST_BORROWED = 10
_REACH = 5
"""How many tokens to either side of its phrase a step tells apart when it looks for args."""
_State = tuple[tuple[Tensor, Tensor] | None, tuple[Tensor, Tensor] | None]


class Source(NamedTuple):
    """What a program is written from: the question's tokens, then the steps of the previous program."""

    states: Tensor
    """[N, L, width]"""
    present: Tensor
    """[N, L]"""
    prompts: Tensor
    """[N, S, width]: what each step is told, besides the step before it."""
    offers: Tensor
    """[N, C]: the args that the question names, that the previous program took, or that go unspoken."""
    keys: Tensor
    """[N, C, width]"""
    nearby: Tensor
    """[N, L, C]: how far each offer's token is from each place, as a row of `Parser.nearness`."""
    alike: Tensor
    """[N, C, C]: which offers are of one arg. The first of them stands for all."""


class Thought(NamedTuple):
    """For some steps of each program."""

    states: Tensor
    """[N, steps, width]"""
    focus: Tensor
    """[N, steps, L]: the log of the attention that finds each step's phrase."""
    forms: Tensor
    """[N, steps, forms]: logits."""


class Parse(NamedTuple):
    steps: Steps
    intents: Tensor
    """[..., S, width]: what each step asks the memory for."""
    confidence: Tensor
    """[...]: the probability of the program's forms."""


class Parser(nn.Module):
    def __init__(self, grammar: Grammar, width: int) -> None:
        super().__init__()
        survey = grammar.survey

        def embedding(rows: int) -> nn.Embedding:
            table = nn.Embedding(rows, width)
            nn.init.normal_(table.weight, std=0.3)
            return table

        self.form, self.op = embedding(len(survey.forms)), embedding(len(OPS))
        self.symbol, self.unspoken = embedding(len(survey.symbols)), embedding(len(survey.unspoken))
        self.position, self.nested = embedding(survey.most_steps), embedding(2)
        self.prompt, self.borrow = nn.Linear(3 * width, width), nn.Linear(width, 2 * width)
        self.lower, self.upper = (nn.LSTM(width, width, batch_first=True) for _ in range(2))
        self.find_phrase, self.look_again = nn.Linear(width, width), nn.Linear(width, width)
        self.mix = nn.Sequential(nn.Linear(3 * width, width), nn.LayerNorm(width))
        self.choose_form = nn.Linear(width, len(survey.forms))
        self.intend = nn.Sequential(nn.ReLU(), nn.Linear(width, width))
        self.want_arg, self.nearness = nn.Linear(width, width), nn.Linear(width, 2 * _REACH + 2)

    def source(self, reading: Reading, spots: Tensor, previous: Steps, grammar: Grammar) -> Source:
        """Each tensor given begins with N."""
        earlier = self._embed(previous, grammar) * (previous.forms > 0)[..., None]
        ending = (earlier * grammar.last[previous.forms][..., None]).sum(1)
        aligned, borrowed = self.borrow(earlier).chunk(2, -1)
        prompts = self.prompt(torch.cat([reading.gist, ending], -1))[:, None] + aligned + self.position.weight
        states = torch.cat([reading.states, borrowed + self.position.weight], 1)
        present = torch.cat([reading.present, previous.forms > 0], 1)

        named, tokens, nested = spots.unbind(-1)
        taken = (previous.args * ~grammar.recalls[previous.forms][..., None]).flatten(1)
        first = (taken == 0).byte().argsort(dim=1, stable=True)[:, :_MOST_BORROWED]
        places = torch.cat([tokens, reading.states.shape[1] + first // previous.args.shape[-1]], 1)
        offers = torch.cat([named, taken.gather(1, first), grammar.unspoken.expand(len(named), -1)], 1)
        keys = states.gather(1, places[..., None].expand(-1, -1, states.shape[-1]))
        keys = keys + self.nested(functional.pad(nested, (0, first.shape[1])))
        keys = torch.cat([keys, self.unspoken.weight.expand(len(keys), -1, -1)], 1) + self.symbol(
            grammar.symbol[offers]
        )

        distance = tokens[:, None] - torch.arange(reading.states.shape[1], device=tokens.device)[:, None]
        nearby = (distance + _REACH + 1) * (distance.abs() <= _REACH)
        nearby = functional.pad(nearby, (0, offers.shape[1] - named.shape[1], 0, earlier.shape[1]))
        alike = offers[:, :, None] == offers[:, None]
        offers = offers * ~alike.tril(-1).any(-1)
        return Source(states, present, prompts, offers, keys, nearby, alike.float())

    def follow(self, source: Source, steps: Steps, grammar: Grammar) -> tuple[Thought, Tensor, Tensor]:
        """Every step at once, given the true ones before it. Also returns the intents, and the args' logits."""
        before = functional.pad(self._embed(steps, grammar)[:, :-1], (0, 0, 1, 0))
        thought, _ = self._think(source, before + source.prompts[:, : before.shape[1]], (None, None))
        return thought, *self._fill(source, thought, steps.forms, grammar)

    def write(self, source: Source, remembered: Tensor, going: Tensor, grammar: Grammar) -> Parse:
        """The likeliest well-typed step, each time. `remembered` [N, types] says what an Include can yield."""
        survey, rounds = grammar.survey, len(going)
        forms = source.offers.new_zeros(rounds, survey.most_steps)
        args = source.offers.new_zeros(rounds, survey.most_steps, survey.most_args)
        offered = grammar.suits[:, source.offers].sum(-1).T
        before, confidence = torch.zeros_like(source.prompts[:, :1]), source.prompts.new_ones(rounds)
        state: _State = (None, None)
        intents = [before] * survey.most_steps
        for step in range(survey.most_steps):
            if surely_none(going):
                break
            thought, state = self._think(source, before + source.prompts[:, step, None], state)
            allowed = grammar.allowed(forms[:, :step], offered, remembered)
            merits = thought.forms[:, 0] - _LOOSE_END * grammar.loose_ends(forms[:, :step])
            chance, form = merits.masked_fill(~allowed, NEVER).softmax(-1).max(-1)
            form, confidence = form * going, confidence * torch.where(going, chance, 1)
            intents[step], logits = self._fill(source, thought, form[:, None], grammar)
            taken = _likeliest(source.offers, logits[:, 0], grammar.arg_range[form], survey.most_args)
            forms[:, step], args[:, step] = form, taken
            before = self._embed(Steps(form, taken), grammar)[:, None]
            going = going & ~grammar.last[form]
        return Parse(Steps(forms, args), torch.cat(intents, 1), confidence)

    def _embed(self, steps: Steps, grammar: Grammar) -> Tensor:
        args = (self.symbol(grammar.symbol[steps.args]) * (steps.args > 0)[..., None]).sum(-2)
        embedded: Tensor = self.form(steps.forms) + self.op(grammar.op[steps.forms]) + args
        return embedded

    def _think(self, source: Source, inputs: Tensor, state: _State) -> tuple[Thought, _State]:
        """Two LSTMs, so that the upper one knows where earlier steps looked and yet all steps train at once."""

        def attend(query: Tensor) -> tuple[Tensor, Tensor]:
            shares = (query @ source.states.mT).masked_fill(~source.present[:, None], NEVER).log_softmax(-1)
            return shares.exp() @ source.states, shares

        lower, lower_state = self.lower(inputs, state[0])
        phrase, focus = attend(self.find_phrase(lower))
        upper, upper_state = self.upper(lower + phrase, state[1])
        more, _ = attend(self.look_again(upper + phrase))
        states = self.mix(torch.cat([lower + upper, phrase, more], -1))
        return Thought(states, focus, self.choose_form(states)), (lower_state, upper_state)

    def _fill(self, source: Source, thought: Thought, forms: Tensor, grammar: Grammar) -> tuple[Tensor, Tensor]:
        """The intents, and the logit [N, steps, C] that a step of this form takes each offer."""
        intents = thought.states + self.intend(thought.states + self.form(forms) + self.op(grammar.op[forms]))
        distances = functional.one_hot(source.nearby, 2 * _REACH + 2).float().flatten(2)
        around = torch.unflatten(thought.focus.exp() @ distances, -1, (source.offers.shape[1], -1))
        logits = self.want_arg(intents) @ source.keys.mT / 2 + 4 * (around * self.nearness(intents)[:, :, None]).sum(-1)
        merged = (logits.clamp(-60, 60).exp() @ source.alike).log()
        suits = grammar.suits[grammar.sort[forms][..., None], source.offers[:, None]]
        return intents, merged.masked_fill(~suits, NEVER)


def _likeliest(offers: Tensor, logits: Tensor, arg_range: Tensor, most: int) -> Tensor:
    """[N, most]: the offers that are likelier than not, in number within each row's range, in the text's order."""
    logits, order = logits.topk(most)
    ranks = torch.arange(most, device=offers.device)
    kept = (ranks < arg_range[:, :1]) | ((logits > 0) & (ranks < arg_range[:, 1:]))
    return functional.pad(offers, (0, 1)).gather(1, order.masked_fill(~kept, offers.shape[1]).sort().values)
