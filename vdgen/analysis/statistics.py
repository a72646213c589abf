"""What a dataset holds, in figures. docs/statistics.md defines each."""

from collections import Counter, defaultdict
from functools import partial

from msgspec import Struct

from vdgen.analysis.counting import Counts
from vdgen.analysis.parallel import map_blocks
from vdgen.records.manifest import SplitCounts, Tally, tallies
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage.dataset import Dataset

LARGE_COMPOUND = 1000
"""The yes/no turns from which a compound's own balance is reported."""
Share = float | None
"""From 0 to 1, or None where there is nothing to take a share of."""


class Frequency(Struct):
    value: int
    count: int


class Size(Struct):
    input_scenes: int | None
    """None for one split of several, since input scenes are not counted by split."""
    scenes: int
    dialogs: int
    turns: int
    splits: list[SplitCounts]
    full_dialogs: Share
    scenes_with_five_rounds: Share
    scenes_with_ten_rounds: Share
    distinct_turns: int
    distinct_turns_per_input_scene: float | None
    lengths: list[Frequency]


class DependencyCount(Struct):
    kind: str
    count: int
    needed: int


class Context(Struct):
    """Shares are of all turns."""

    with_dependency: Share
    needed: Share
    needed_without_ellipsis: Share
    needed_on_two_rounds: Share
    needed_on_concept: Share
    needed_two_rounds_back: Share
    pronouns: Share
    descriptions: Share
    by_position: Share
    ellipses: Share
    mean_distance: float | None
    distances: list[Frequency]
    dependencies: list[DependencyCount]


class Compound(Struct):
    id: str
    pattern: str
    turns: int
    yes_no_turns: int
    yes: Share


class Variety(Struct):
    distinct_compounds: int
    """Distinct patterns."""
    compound_ids: int
    wordings: int
    commonest_compound: Share
    """The larger of the next two."""
    commonest_pattern: Share
    commonest_id: Share
    about_absent_things: Share
    patterns: list[Tally]
    compounds: list[Compound]


class AnswerType(Struct):
    name: str
    turns: int
    answers: list[Tally]


class Answers(Struct):
    yes: Share
    large_compounds: int
    lowest_yes_in_large_compounds: Share
    highest_yes_in_large_compounds: Share
    commonest_count: Share
    counts_of_four_or_more: Share
    types: list[AnswerType]


class Contrasts(Struct):
    dialogs_with_twin: Share
    turns_with_twin: Share
    dialogs_with_decoy: Share
    turns_with_decoy: Share
    present_decoys: Share


class Statistics(Struct):
    domain: str
    derivation: str
    size: Size
    context: Context
    variety: Variety
    answers: Answers
    contrasts: Contrasts
    decoy_rejections: list[Tally]
    """This and the next two come from the manifest, and cover the whole run."""
    skips: list[Tally]
    unknown_words: list[Tally]


def dataset_statistics(path: AnyPath, split: str | None = None, *, workers: int = 0) -> Statistics:
    """Count a dataset, or one split of it. By default, only a large one is counted on several cores."""
    dataset, total = Dataset(path), Counts()
    work = partial(Counts.of_block, dataset.domain, dataset.manifest.settings)
    for counts in map_blocks(work, dataset.blocks(split), workers):
        total.add(counts)
    return measure(total, dataset, split)


def share(part: float, whole: float | None) -> Share:
    return part / whole if whole else None


def frequencies(counts: Counter[int]) -> list[Frequency]:
    return [Frequency(*item) for item in sorted(counts.items())]


def measure(counts: Counts, dataset: Dataset, split: str | None = None) -> Statistics:
    manifest, events = dataset.manifest, counts.events
    splits = [counted for counted in manifest.splits if split in (None, counted.name)]
    size = _size(counts, splits, manifest.input_scenes if splits == manifest.splits else None)
    variety = _variety(counts, size.turns)
    contrasts = Contrasts(
        dialogs_with_twin=share(events["dialogs with twin"], size.dialogs),
        turns_with_twin=share(events["twins"], size.turns),
        dialogs_with_decoy=share(events["dialogs with decoy"], size.dialogs),
        turns_with_decoy=share(counts.decoys.total(), size.turns),
        present_decoys=share(counts.decoys["present"], counts.decoys.total()),
    )
    return Statistics(
        manifest.domain,
        manifest.derivation,
        size,
        _context(counts, size.turns),
        variety,
        _answers(counts, variety.compounds),
        contrasts,
        manifest.decoy_rejections,
        manifest.skips,
        manifest.unknown_words,
    )


def _size(counts: Counts, splits: list[SplitCounts], input_scenes: int | None) -> Size:
    def reaching(rounds: int) -> Share:
        return share(sum(scenes for most, scenes in counts.longest_dialogs.items() if most >= rounds), input_scenes)

    return Size(
        input_scenes=input_scenes,
        scenes=counts.longest_dialogs.total(),
        dialogs=counts.lengths.total(),
        turns=counts.templates.total(),
        splits=splits,
        full_dialogs=share(counts.events["full dialogs"], counts.lengths.total()),
        scenes_with_five_rounds=reaching(5),
        scenes_with_ten_rounds=reaching(10),
        distinct_turns=counts.events["distinct turns"],
        distinct_turns_per_input_scene=share(counts.events["distinct turns"], input_scenes),
        lengths=frequencies(counts.lengths),
    )


def _context(counts: Counts, turns: int) -> Context:
    events, distances, dependencies = counts.events, counts.distances, counts.dependencies
    return Context(
        with_dependency=share(distances.total(), turns),
        needed=share(events["needed"], turns),
        needed_without_ellipsis=share(events["needed without ellipsis"], turns),
        needed_on_two_rounds=share(events["needed on two rounds"], turns),
        needed_on_concept=share(events["needed concept"], turns),
        needed_two_rounds_back=share(events["needed far back"], turns),
        pronouns=share(counts.forms["pronoun"], turns),
        descriptions=share(counts.forms["description"], turns),
        by_position=share(counts.forms["position"], turns),
        ellipses=share(events["ellipses"], turns),
        mean_distance=share(sum(distance * count for distance, count in distances.items()), distances.total()),
        distances=frequencies(distances),
        dependencies=[
            DependencyCount(kind, dependencies[kind, False] + dependencies[kind, True], dependencies[kind, True])
            for kind in ("entity", "concept", "ellipsis")
        ],
    )


def _variety(counts: Counts, turns: int) -> Variety:
    by_id: Counter[str] = Counter()
    by_pattern: Counter[str] = Counter()
    yes_no: Counter[str] = Counter()
    for (compound, answer_type, _), count in counts.answers.items():
        by_id[compound] += count
        by_pattern[counts.patterns[compound]] += count
        yes_no[compound] += count * (answer_type == "bool")
    most_of_id, most_of_pattern = max(by_id.values(), default=0), max(by_pattern.values(), default=0)
    return Variety(
        distinct_compounds=len(by_pattern),
        compound_ids=len(by_id),
        wordings=len(counts.templates),
        commonest_compound=share(max(most_of_id, most_of_pattern), turns),
        commonest_pattern=share(most_of_pattern, turns),
        commonest_id=share(most_of_id, turns),
        about_absent_things=share(counts.events["absent"], turns),
        patterns=tallies(by_pattern),
        compounds=[
            Compound(
                tally.name,
                counts.patterns[tally.name],
                tally.count,
                yes_no[tally.name],
                share(counts.answers[tally.name, "bool", "yes"], yes_no[tally.name]),
            )
            for tally in tallies(by_id)
        ],
    )


def _answers(counts: Counts, compounds: list[Compound]) -> Answers:
    by_type: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (_, answer_type, answer), count in counts.answers.items():
        by_type[answer_type][answer] += count
    totals = tallies({name: answers.total() for name, answers in by_type.items()})
    yes_no, numbers = by_type["bool"], by_type["count"]
    large = [compound.yes or 0.0 for compound in compounds if compound.yes_no_turns >= LARGE_COMPOUND]
    return Answers(
        yes=share(yes_no["yes"], yes_no.total()),
        large_compounds=len(large),
        lowest_yes_in_large_compounds=min(large, default=None),
        highest_yes_in_large_compounds=max(large, default=None),
        commonest_count=share(max(numbers.values(), default=0), numbers.total()),
        counts_of_four_or_more=share(numbers.total() - sum(numbers[str(low)] for low in range(4)), numbers.total()),
        types=[AnswerType(total.name, total.count, tallies(by_type[total.name])) for total in totals],
    )
