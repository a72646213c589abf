"""Statistics as labelled rows, which `vdgen stats` prints and the report tabulates."""

from collections.abc import Sequence

from vdgen.analysis.statistics import LARGE_COMPOUND, AnswerType, Statistics
from vdgen.analysis.text import columns, decimal, percent, printable
from vdgen.records.manifest import Tally

Row = tuple[str, ...]
"""A label, a figure and perhaps a note."""
_ANSWERS_SHOWN = 8
_WORDS_SHOWN = 10


def format_statistics(statistics: Statistics) -> str:
    sections = measure_rows(statistics) | {
        "Decoys that each rule rejected": _tally_rows(statistics.decoy_rejections),
        "Left out or changed": _tally_rows(statistics.skips),
        "Commonest labels that the domain lacks": _tally_rows(statistics.unknown_words[:_WORDS_SHOWN]),
    }
    aligned = iter(columns([row for rows in sections.values() for row in rows], "<><"))
    paragraphs = [[title, *(next(aligned) for _ in rows)] for title, rows in sections.items() if rows]
    if statistics.derivation:
        paragraphs.insert(0, [f"Drawn from a larger dataset: {printable(statistics.derivation)}"])
    types = [(kind.name, f"{kind.turns:,}", _commonest(kind)) for kind in statistics.answers.types]
    paragraphs.append(["Answers by type", *columns(types, "<><")])
    return "\n\n".join(map("\n".join, paragraphs))


def measure_rows(statistics: Statistics) -> dict[str, list[Row]]:
    return {
        "Size": _size(statistics),
        "Context, as shares of all turns": _context(statistics),
        "Variety": _variety(statistics),
        "Balance": _balance(statistics),
        "Twins and decoys": _contrasts(statistics),
    }


def _size(statistics: Statistics) -> list[Row]:
    size = statistics.size
    by_split = ", ".join(f"{split.name} {split.turns:,}" for split in size.splits)
    rows: list[Row] = [
        ("Scenes with dialogs", f"{size.scenes:,}", f"of {size.input_scenes:,}" if size.input_scenes else ""),
        ("Dialogs", f"{size.dialogs:,}"),
        ("Turns", f"{size.turns:,}", by_split if size.splits[1:] else ""),
        ("Dialogs with all their rounds", percent(size.full_dialogs)),
    ]
    if size.input_scenes:
        rows += [
            ("Input scenes with a dialog of five rounds or more", percent(size.scenes_with_five_rounds)),
            ("Input scenes with a ten-round dialog", percent(size.scenes_with_ten_rounds)),
            ("Distinct turns per input scene", decimal(size.distinct_turns_per_input_scene)),
        ]
    return rows


def _context(statistics: Statistics) -> list[Row]:
    context = statistics.context
    return [
        ("Turns with a dependency", percent(context.with_dependency)),
        ("Turns with a needed dependency", percent(context.needed)),
        ("... without counting ellipsis", percent(context.needed_without_ellipsis)),
        ("... on two or more distinct rounds", percent(context.needed_on_two_rounds)),
        ("... on a concept", percent(context.needed_on_concept)),
        ("... two or more rounds back", percent(context.needed_two_rounds_back)),
        ("Turns with a pronoun", percent(context.pronouns)),
        ("Turns that refer by position in the dialog", percent(context.by_position)),
        ("Turns that are ellipses", percent(context.ellipses)),
        ("Mean distance of turns with a dependency", decimal(context.mean_distance), "rounds"),
    ]


def _variety(statistics: Statistics) -> list[Row]:
    variety = statistics.variety
    return [
        ("Distinct compounds", f"{variety.distinct_compounds:,}", f"under {variety.compound_ids:,} ids"),
        ("Wordings that occur", f"{variety.wordings:,}"),
        ("Share of the commonest compound", percent(variety.commonest_compound)),
        *[("... by pattern", percent(variety.commonest_pattern), first.name) for first in variety.patterns[:1]],
        *[("... by id", percent(variety.commonest_id), first.id) for first in variety.compounds[:1]],
        ("Questions about absent things", percent(variety.about_absent_things)),
    ]


def _balance(statistics: Statistics) -> list[Row]:
    answers = statistics.answers
    large = [compound for compound in statistics.variety.compounds if compound.yes_no_turns >= LARGE_COMPOUND]
    extremes = {"lowest": answers.lowest_yes_in_large_compounds, "highest": answers.highest_yes_in_large_compounds}
    commonest = next((kind.answers[0].name for kind in answers.types if kind.name == "count"), "")
    return [
        ('"Yes" among yes/no answers', percent(answers.yes)),
        *[
            (
                f"... {end} in a compound with {LARGE_COMPOUND:,} turns or more",
                percent(yes),
                next((compound.id for compound in large if compound.yes == yes), "none is that large"),
            )
            for end, yes in extremes.items()
        ],
        ("Commonest count among counts", percent(answers.commonest_count), commonest and f'"{commonest}"'),
        ("Counts of 4 or more", percent(answers.counts_of_four_or_more)),
    ]


def _contrasts(statistics: Statistics) -> list[Row]:
    found = statistics.contrasts
    return [
        ("Dialogs with a twin", percent(found.dialogs_with_twin), f"{percent(found.turns_with_twin)} of turns"),
        ("Dialogs with a decoy", percent(found.dialogs_with_decoy), f"{percent(found.turns_with_decoy)} of turns"),
        ("Decoys that are present objects", percent(found.present_decoys)),
    ]


def _tally_rows(counted: Sequence[Tally]) -> list[Row]:
    return [(tally.name, f"{tally.count:,}") for tally in counted]


def _commonest(kind: AnswerType) -> str:
    shown = [f"{answer.name} {percent(answer.count / kind.turns)}" for answer in kind.answers[:_ANSWERS_SHOWN]]
    rest = len(kind.answers) - len(shown)
    return ", ".join(shown) + (f" and {rest:,} more" if rest else "")
