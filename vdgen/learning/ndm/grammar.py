"""A survey as tables: the forms, the args, and the values that steps can yield."""

from collections.abc import Callable
from typing import Any, NamedTuple, get_args

import torch
from torch import Tensor, nn

from vdgen.learning.data.vocabulary import numbered
from vdgen.learning.ndm.forms import OPS, TYPES, Arg, Form, Sort
from vdgen.learning.ndm.survey import Survey, symbol_of
from vdgen.learning.setup import Setup
from vdgen.programs.plan import INCLUDE
from vdgen.programs.typecheck import KEYWORDS
from vdgen.scenes.scene import attribute_of, value_of

_SORTS = get_args(Sort)


class Steps(NamedTuple):
    """Steps of any programs. Zero is no form, and no arg."""

    forms: Tensor
    """[...]"""
    args: Tensor
    """[..., most args]"""


class Tables(nn.Module):
    """Constants that follow the model to its device, and stay out of its checkpoints."""

    def table(self, name: str, values: Any, dtype: torch.dtype | None = None) -> None:
        self.register_buffer(name, torch.as_tensor(values, dtype=dtype), persistent=False)


class Grammar(Tables):
    """A step's value is one vector: a weight for each region, then for each of `sayable`. The unused part is zero."""

    # By form
    op: Tensor
    yields: Tensor
    keyword: Tensor
    sort: Tensor
    single: Tensor
    several: Tensor
    last: Tensor
    recalls: Tensor
    arg_range: Tensor
    back: Tensor
    """[forms, most inputs]: how far back each input lies, or 0."""
    needs: Tensor
    """[forms, most inputs]: their types."""
    # By arg
    symbol: Tensor
    fact: Tensor
    relation: Tensor
    suits: Tensor
    """[sorts, args]"""
    covers: Tensor
    """[args, sayable]: an attribute's values, or a fact itself."""
    unspoken: Tensor
    # By sayable value
    said_type: Tensor
    answer: Tensor
    """The place in `setup.answers`, from 1."""
    concept_facts: Tensor

    def __init__(self, survey: Survey, setup: Setup) -> None:
        super().__init__()
        assert setup.domain
        self.survey, self.domain = survey, setup.domain
        self.form_ids = {form: number for number, form in enumerate(survey.forms)}
        self.args: list[Arg] = [
            ("", ""),
            *(("fact", fact) for fact in self.domain.values),
            *(("attribute", name) for name in self.domain.attributes),
            *(("relation", name) for name in self.domain.relations),
        ]
        self.arg_ids = {arg: number for number, arg in enumerate(self.args)}
        # One number more than was ever counted stands for all the larger ones.
        self.concepts, self.numbers = len(survey.concepts), survey.largest_number + 2
        self.sayable = [*survey.concepts, *map(str, range(self.numbers)), "no", "yes"]
        self.sayable_ids = numbered(self.sayable)
        self._tabulate_forms()
        self._tabulate_args(setup)
        answers = numbered(setup.answers)
        self.table("answer", [answers.get(value_of(said) or said, -1) + 1 for said in self.sayable])
        types = ["concept"] * self.concepts + ["number"] * self.numbers + ["bool"] * 2
        self.table("said_type", list(map(TYPES.index, types)))
        self.table("concept_facts", [setup.fact_ids.get(fact, 0) for fact in survey.concepts], torch.long)

    def is_op(self, forms: Tensor, name: str) -> Tensor:
        return self.op[forms] == OPS.index(name)

    def is_type(self, forms: Tensor, name: str) -> Tensor:
        return self.yields[forms] == TYPES.index(name)

    def has_keyword(self, forms: Tensor, name: str) -> Tensor:
        return self.keyword[forms] == KEYWORDS.index(name)

    def split(self, values: Tensor) -> tuple[Tensor, Tensor]:
        """The weights of regions, and of sayable values."""
        return values[..., : -len(self.sayable)], values[..., -len(self.sayable) :]

    def allowed(self, so_far: Tensor, offered: Tensor, remembered: Tensor) -> Tensor:
        """[B, forms]: those that keep a program well typed, and let it end in time.

        `so_far` [B, steps] has its forms, `offered` [B, sorts] counts the args at hand, and `remembered` [B, types]
        says what an Include can yield.
        """
        step = so_far.shape[1]
        types = nn.functional.pad(self.yields[so_far].flip(1), (1, self.survey.most_steps))  # by how far back
        fits = (types[:, self.back] == self.needs).all(-1) & (offered[:, self.sort] >= self.arg_range[:, 0])
        fits = fits & (remembered[:, self.yields] | ~self.recalls | self.single) & (self.op > 0)
        if step == self.survey.most_steps - 1:
            return fits & self.last
        if step == self.survey.most_steps - 2:
            a_set = TYPES.index("set")
            return fits & (self.last | (self.yields == a_set) | (types == a_set).any(1, keepdim=True))
        return fits

    def loose_ends(self, so_far: Tensor) -> Tensor:
        """[B, forms]: those that would end a program while one of its steps is still unused."""
        steps = torch.arange(so_far.shape[1], device=so_far.device)
        back = self.back[so_far]
        used = ((steps[:, None] - back)[..., None] == steps) & (back > 0)[..., None]
        taken = (len(steps) - self.back[..., None] == steps).any(1)
        return self.last & (~used.flatten(1, 2).any(1)[:, None] & ~taken).any(-1)

    def _tabulate_forms(self) -> None:
        most_inputs = max(2, *(len(form.inputs) for form in self.survey.forms))

        def inputs(form: Form) -> list[tuple[int, str]]:
            return [*form.inputs, *[(0, "")] * (most_inputs - len(form.inputs))]

        columns: dict[str, Callable[[Form], Any]] = {
            "op": lambda form: OPS.index(form.op),
            "yields": lambda form: TYPES.index(form.yields),
            "keyword": lambda form: KEYWORDS.index(form.keyword) if form.keyword else -1,
            "sort": lambda form: _SORTS.index(form.sort),
            "single": lambda form: form.single,
            "several": lambda form: form.several,
            "last": lambda form: form.last,
            "recalls": lambda form: form.op == INCLUDE,
            "arg_range": lambda form: form.arg_range(self.survey.most_args),
            "back": lambda form: [back for back, _ in inputs(form)],
            "needs": lambda form: [TYPES.index(name) for _, name in inputs(form)],
        }
        for name, column in columns.items():
            self.table(name, list(map(column, self.survey.forms)))

    def _tabulate_args(self, setup: Setup) -> None:
        args, symbols = self.args, numbered(self.survey.symbols)
        self.table("symbol", [symbols.get(symbol_of(arg), 0) for arg in args])
        self.table("fact", [setup.fact_ids[name] if sort == "fact" else 0 for sort, name in args])
        self.table("relation", [setup.relation_ids[name] if sort == "relation" else 0 for sort, name in args])
        self.table("unspoken", [self.arg_ids.get(arg, 0) for arg in self.survey.unspoken], torch.long)
        directions = {("relation", name) for name, entry in self.domain.relations.items() if entry.superlative}
        suits = [
            [arg in directions if sort == "direction" else arg[0] == sort != "" for arg in args] for sort in _SORTS
        ]
        self.table("suits", suits)
        covers = torch.zeros(len(args), len(self.sayable))
        for place, fact in enumerate(self.survey.concepts):
            if ("fact", fact) in self.arg_ids:
                covers[[self.arg_ids["fact", fact], self.arg_ids["attribute", attribute_of(fact)]], place] = 1
        self.table("covers", covers)
