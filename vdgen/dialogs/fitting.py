"""Fits the balance table by sampling pilot dialogs and seeing which answers come up."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import sqrt
from typing import TYPE_CHECKING

import msgspec

from vdgen.dialogs.balance import BalanceTable, CompoundRates
from vdgen.dialogs.conversation import Conversation
from vdgen.dialogs.flattening import Sample, flatten
from vdgen.dialogs.judge import Observer
from vdgen.dialogs.plausible import count_usual
from vdgen.dialogs.repertoire import Dish
from vdgen.dialogs.sampler import Sampler
from vdgen.language.packs import Compound, Packs
from vdgen.programs.graph import Graph
from vdgen.programs.trust import Trust
from vdgen.promises.reading import Reading
from vdgen.records.dialog import Dialog
from vdgen.records.settings import Settings
from vdgen.scenes.scene import Scene

if TYPE_CHECKING:
    from vdgen.dialogs.recipe import Recipe

PROFILE_SCENES = 160
MIN_SCENES = 100
"""Fewer say too little about how scenes are distributed to overrule a shipped table."""
TOLERANCE = 0.07
VISITS_PER_COMPOUND = 4
"""Scenes sampled in the main pass of a pilot, between the limits below."""
MIN_VISITS, MAX_VISITS = 120, 600
ADDED_SHARE = 0.01
"""The least share of the turns that a compound of weight 1 aims for when it joins fitted ones."""
SURVIVAL_PRIOR = 20
"""Turns that pull a rare compound's survival toward even."""
MAX_LAPS = 10
"""More visits to the same scene teach little."""


def profile(graphs: Sequence[Graph]) -> dict[str, float]:
    facts = Counter(fact for graph in graphs for labels in graph.labelled for _, fact in labels.facts)
    objects = sum(graph.size for graph in graphs) or 1
    shares = {fact: count / objects for fact, count in facts.items() if count / objects > 0.01}
    for size in (4, 7, 10, 20):
        shares[f"scenes of up to {size} objects"] = sum(graph.size <= size for graph in graphs) / (len(graphs) or 1)
    return {name: round(share, 3) for name, share in shares.items()}


def suits(table: BalanceTable, trust: Trust, scenes: Sequence[Scene]) -> bool:
    """Whether these scenes are distributed like those that the table was fitted on."""
    if len(scenes) < MIN_SCENES:
        return True
    found = profile([Graph(scene, trust) for scene in scenes])
    allowed = TOLERANCE + 1.5 / sqrt(len(scenes))
    return all(
        abs(found.get(name, 0) - table.profile.get(name, 0)) <= (allowed if name.startswith("scenes") else TOLERANCE)
        for name in {*found, *table.profile}
    )


def unfitted(table: BalanceTable, packs: Packs) -> list[str]:
    """The compounds that the table lacks, or has under another program."""
    return [
        compound.id
        for compound in packs.compounds.values()
        if not compound.caption
        and ((entry := table.compounds.get(compound.id)) is None or entry.program != compound.program.text)
    ]


class _Pilot(Observer):
    def __init__(self) -> None:
        self.samples: Counter[Sample] = Counter()
        self.failed: Counter[str] = Counter()
        self.kept: dict[str, float] = defaultdict(float)
        """How many questions balance would leave each blueprint."""
        self._expected: dict[tuple[str, str], float] = defaultdict(float)
        self._written: Counter[tuple[str, str]] = Counter()

    def rejected(self, dish: Dish, reason: str) -> None:
        self.failed[dish.blueprint.id] += 1

    def askable(self, dish: Dish, talk: Conversation, reading: Reading) -> None:
        if not dish.blueprint.compound.caption:
            shape, words = dish.balancer.shape(talk, reading), dish.balancer.words(talk, reading)
            self.kept[dish.blueprint.id] += (rate := dish.balancer.rate(talk, reading))
            self._expected[dish.blueprint.compound.id, reading.answer] += rate
            self.samples[Sample(dish.blueprint.id, reading.plan.final.yields, shape, words, reading.answer)] += 1

    def wrote(self, dialogs: Sequence[Dialog]) -> None:
        self._written.update([(turn.compound, turn.answer) for dialog in dialogs for turn in dialog.turns])

    def survival(self, compound: str, answer: str) -> float:
        """How much likelier "yes" or "no" is to reach the dataset than both. Discarded dialogs lean to one."""
        if answer not in ("yes", "no"):
            return 1.0
        both = [(compound, "yes"), (compound, "no")]
        usual = (sum(self._written[key] for key in both) + 1) / (sum(self._expected[key] for key in both) + 1)
        return (self._written[compound, answer] + SURVIVAL_PRIOR) / (
            usual * self._expected[compound, answer] + SURVIVAL_PRIOR
        )


def fit(recipe: "Recipe", scenes: Sequence[Scene], compounds: Sequence[str], visits: int = 0) -> BalanceTable:
    """The recipe's table, with rates for these compounds. The run's seed and selections play no part."""
    packs, trust, start = recipe.packs(), Trust(recipe.domain, recipe.settings.trust), recipe.table
    if not start.domain:
        graphs = [Graph(scene, trust) for scene in scenes]
        start = BalanceTable(recipe.domain.fingerprint, profile(graphs), count_usual(graphs))
    kept = {name: entry for name, entry in start.compounds.items() if name.partition("...")[0] not in compounds}
    table = start = msgspec.structs.replace(start, compounds=kept)
    # A few new compounds among many fitted ones are drawn more often, to see enough of them.
    boost = max(1.0, len(kept) / len(compounds) / 2)
    weights = tuple(f"{name}={boost / (packs.compounds[name].weight or 1)}" for name in compounds) if kept else ()
    visits = visits or min(max(MIN_VISITS, VISITS_PER_COMPOUND * len(compounds)), MAX_VISITS, MAX_LAPS * len(scenes))
    order = enumerate(cycle(scenes))
    # The first passes only get the histories roughly right, since what can be asked depends on what was.
    for share in (4, 4, 4, 1) if recipe.domain.file.partial else (4, 1):
        pilot = _Pilot()
        settings = Settings(trust=recipe.settings.trust, weights=weights)
        sampler = Sampler(replace(recipe, settings=settings, table=table), pilot)
        for visit, scene in islice(order, visits // share):
            pilot.wrote(sampler.dialogs(msgspec.structs.replace(scene, id=f"pilot {visit}")))
        tried, table = table, _tabulate(start, packs, compounds, pilot, trust, share == 1)
    for name in compounds if kept else ():
        if seen := pilot.kept[name]:
            enough = boost * tried.compounds[name].draw * ADDED_SHARE * (sum(pilot.kept.values()) - seen) / seen
            table.compounds[name].draw = round(max(table.compounds[name].draw, min(enough, boost)), 2)
    return table


def _tabulate(
    start: BalanceTable, packs: Packs, compounds: Sequence[str], pilot: _Pilot, trust: Trust, last: bool
) -> BalanceTable:
    wanted = set(compounds)
    samples = {
        sample: count * pilot.survival(compound, sample.answer)
        for sample, count in pilot.samples.items()
        if (compound := sample.blueprint.partition("...")[0]) in wanted
    }
    shapes, words = flatten(samples, start.words if start.compounds else None, partial=packs.domain.file.partial)
    entries = dict(start.compounds)
    for name in {*compounds, *shapes, *pilot.failed}:
        if (compound := name.partition("...")[0]) in wanted:
            draw = _draw(
                pilot.kept[name], pilot.failed[name], _enough(packs.compounds[compound], trust), last and trust.photo
            )
            entries[name] = CompoundRates(packs.compounds[compound].program.text, draw, shapes.get(name, {}))
    return msgspec.structs.replace(start, compounds=entries, words=words)


def _enough(compound: Compound, trust: Trust) -> float:
    """The share of its proposals that must succeed for a compound to keep its whole weight."""
    if not trust.domain.file.partial:
        return 0.16
    # Few questions on partial graphs rest on a value, a number or a group, so those are worth more proposals.
    rare = any(slot.refers_back and slot.type != "Known" for slot in compound.program.slots.values())
    return (0.02 if trust.photo else 0.004) / (4 if rare else 1)


def _draw(askable: float, failed: int, enough: float, photo: bool) -> float:
    """Proposing what nearly always fails wastes time, but it stays possible in case other scenes allow it."""
    if photo and failed > 2000 * (askable + 1):
        return 0.0  # it asks what a photo's graph cannot settle
    return round(min(1.0, max(0.02, (askable + 1) / (askable + failed + 1) / enough)), 2)
