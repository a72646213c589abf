"""An evaluation as tables for the terminal, Markdown or LaTeX, or as JSON."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

import msgspec

from vdgen.analysis.evaluation.results import Comparison, Evaluation, ModelResult, Score
from vdgen.analysis.evaluation.tally import natural_order
from vdgen.analysis.text import columns as aligned
from vdgen.analysis.text import printable
from vdgen.errors import VdgenError, suggest
from vdgen.plurals import counted

Style = Literal["text", "markdown", "latex", "json"]

_HEADLINE = {
    "accuracy": "Accuracy",
    "needs_history": "Needs history",
    "twin_pairs": "Twin pairs",
    "dialogs": "Whole dialogs",
    "nffr": "NFFR",
}
_RANKING = {"ndcg": "NDCG", "mrr": "MRR", "r@1": "R@1", "r@5": "R@5", "r@10": "R@10", "mean_rank": "Mean rank"}
_FURTHER = {
    "needs_no_history": "Needs no history",
    "twins": "Turns with a twin",
    "validity": "Validity",
    "plausibility": "Plausibility",
    "grounding": "Grounding",
    "consistency": "Consistency",
}
GROUPS = {
    "split": "Split",
    "control": "Control",
    "own_history": "Own history",
    "answer_type": "Answer type",
    "form": "Form of reference",
    "dependency": "Dependency",
    "distance": "Distance",
    "round": "Round",
    "decoy": "Decoy",
    "compound": "Compound",
}
_LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
_LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "[": "{[}", "]": "{]}", "*": "{*}"}
_LATEX |= {character: f"\\{character}" for character in "&%$#_{}"}
_INTERVAL = re.compile(r"([\d.]+) (\([\d.]+, [\d.]+\))")


class _Table(NamedTuple):
    rows: list[list[str]]
    """The first is the header. A row of one cell heads a section."""
    text_columns: int = 1


def format_evaluation(
    evaluation: Evaluation,
    style: Style = "text",
    *,
    by: Sequence[str] | None = None,
    columns: Mapping[str, Mapping[str, str]] | None = None,
) -> str:
    """`by` chooses the breakdowns: names from `GROUPS`, `all` or `none`; the default is all but `compound`.

    `columns` adds to the table of models, as in `{"Size": {"ndm": "12 M"}}`.
    """
    groups = chosen_groups(by)
    if style == "json":
        return msgspec.json.format(msgspec.json.encode(evaluation)).decode()
    if style not in _RENDERERS:
        raise VdgenError(f"unknown style {style!r}{suggest(style, [*_RENDERERS, 'json'])}")
    models = [*evaluation.models, *filter(None, [evaluation.prior])]
    headline = _HEADLINE if evaluation.prior else _RANKING
    blocks: list[str | _Table] = [_summary(evaluation), _models_table(models, headline, columns or {})]
    if by != ["none"] and len((details := _details_table(models, headline, groups)).rows) > 1:
        blocks.append(details)
    if evaluation.comparison:
        blocks += _comparison(evaluation.comparison)
    blocks += evaluation.notes
    if by is None and style == "text" and evaluation.prior:
        blocks.append("Add `--by compound` for each compound's accuracy.")
    sentence, table = _RENDERERS[style]
    return "\n\n".join(sentence(printable(block)) if isinstance(block, str) else table(block) for block in blocks)


def chosen_groups(by: Sequence[str] | None) -> list[str]:
    for group in by or ():
        if group not in (*GROUPS, "all", "none"):
            raise VdgenError(f"cannot break accuracy down by {group!r}{suggest(group, [*GROUPS, 'all', 'none'])}")
    return [group for group in GROUPS if (group != "compound" if by is None else group in by or "all" in by)]


def _summary(evaluation: Evaluation) -> str:
    splits = f", split{'s' * (len(evaluation.splits) > 1)} {', '.join(evaluation.splits)}" * bool(evaluation.splits)
    sizes = {"turn": evaluation.turns, "dialog": evaluation.dialogs, "image": evaluation.images}
    scored = ", ".join(counted(size, noun) for noun, size in sizes.items())
    return f"{evaluation.source}{splits}: {scored}. Scores are in percent, with 95% intervals from resampling images."


def _models_table(
    models: list[ModelResult], headline: Mapping[str, str], extra: Mapping[str, Mapping[str, str]]
) -> _Table:
    extra = {**extra}
    if any(model.history for model in models):
        extra.setdefault("History", {model.name: model.history for model in models})
    shown = [name for name in headline if any(name in model.metrics for model in models)]
    rows = [["Model", *extra, *(headline[name] for name in shown)]]
    for model in models:
        added = [column.get(model.name, "") for column in extra.values()]
        rows.append([model.name, *added, *(_cell(model.metrics.get(name), name) for name in shown)])
    rows.append(["n", *[""] * len(extra), *(_sizes(model.metrics.get(name) for model in models) for name in shown)])
    return _Table(rows, 1 + len(extra))


def _details_table(models: list[ModelResult], headline: Mapping[str, str], groups: list[str]) -> _Table:
    def row(title: str, name: str, found: list[Mapping[str, Score]]) -> list[str]:
        return [title, _sizes(own.get(name) for own in found), *(_cell(own.get(name), name) for own in found)]

    metrics: list[Mapping[str, Score]] = [model.metrics for model in models]
    rows = [["", "n", *(model.name for model in models)]]
    for name, title in (_FURTHER | _RANKING).items():
        if name not in headline and any(name in own for own in metrics):
            rows.append(row(title, name, metrics))
    for group in groups:
        scores: list[Mapping[str, Score]] = [model.breakdowns.get(group, {}) for model in models]
        if names := sorted({name for own in scores for name in own}, key=natural_order):
            rows += [[GROUPS[group]], *(row(f"  {name}", name, scores) for name in names)]
    return _Table(rows)


def _comparison(found: Comparison) -> list[str | _Table]:
    metric = _RANKING.get(found.metric, found.metric)
    heading = (
        f"On each image's {metric} (n = {found.images:,}): Kruskal-Wallis H = {found.kruskal_h:.2f}, "
        f"p = {_p(found.kruskal_p)}. Wilcoxon's signed-rank test for each pair:"
    )
    rows = [["First", "Second", "Difference", "p", "p (Bonferroni)"]]
    for pair in found.wilcoxon:
        rows.append([pair.first, pair.second, f"{100 * pair.difference:+.1f}", _p(pair.p), _p(pair.corrected_p)])
    return [heading, _Table(rows, 2)]


def _p(p: float) -> str:
    return f"{p:.2g}" if p else "< 1e-300"


def _cell(score: Score | None, metric: str) -> str:
    if score is None:
        return "-"
    scale, digits = (1, 2) if metric == "mean_rank" else (100, 2 if metric in _RANKING else 1)
    if scale == 100 and 0.995 <= score.value < 1:  # the best models differ in the second decimal
        digits = 2
    value, *interval = (f"{x * scale:.{digits}f}" for x in (score.value, score.low, score.high) if x is not None)
    return f"{value} ({', '.join(interval)})" if interval else value


def _sizes(scores: Iterable[Score | None]) -> str:
    sizes = [f"{score.n:,}" for score in scores if score]
    return sizes[0] if len(set(sizes)) == 1 else " / ".join(sizes)


def _sides(table: _Table, left: str, right: str) -> list[str]:
    return [left] * table.text_columns + [right] * (len(table.rows[0]) - table.text_columns)


def _text_table(table: _Table) -> str:
    # Intervals differ in width, so pad them, and the values line up.
    found = [[_INTERVAL.fullmatch(cell) for cell in row] for row in table.rows]
    widths = [max((len(cell[2]) for cell in column if cell), default=0) for column in zip_longest(*found)]
    rows = [
        [
            f"{cell[1]} {cell[2]:{width}}" if cell else text
            for text, cell, width in zip(row, cells, widths, strict=False)
        ]
        for row, cells in zip(table.rows, found, strict=True)
    ]
    return "\n".join(line[2:] for line in aligned(rows, "".join(_sides(table, "<", ">"))))


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$#]", r"\\\g<0>", printable(text).strip())


def _markdown_table(table: _Table) -> str:
    width = len(table.rows[0])
    rows = [[*map(_markdown, row)] if row[1:] else [f"**{row[0]}**", *[""] * (width - 1)] for row in table.rows]
    rows.insert(1, _sides(table, "---", "---:"))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _latex(text: str) -> str:
    if found := _INTERVAL.fullmatch(text):
        return f"{found[1]} {{\\scriptsize {found[2]}}}"
    return "\\quad " * text.startswith(" ") + "".join(_LATEX.get(letter, letter) for letter in printable(text).strip())


def _latex_table(table: _Table) -> str:
    header, *rows = (
        (" & ".join(map(_latex, row)) if row[1:] else f"\\addlinespace \\textit{{{row[0]}}}") + " \\\\"
        for row in table.rows
    )
    begin = f"\\begin{{tabular}}{{{''.join(_sides(table, 'l', 'r'))}}}"
    return "\n".join([begin, "\\toprule", header, "\\midrule", *rows, "\\bottomrule", "\\end{tabular}"])


def _text(sentence: str) -> str:
    return sentence


def _latex_comment(sentence: str) -> str:
    return f"% {sentence}"


_RENDERERS = {
    "text": (_text, _text_table),
    "markdown": (_markdown, _markdown_table),
    "latex": (_latex_comment, _latex_table),
}
