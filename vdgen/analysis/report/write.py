"""Writes the report. docs/report.md describes what it shows."""

from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from vdgen.analysis.evaluation.predictions import PredictionFile
from vdgen.analysis.pages.render import render_page
from vdgen.analysis.report import sunburst
from vdgen.analysis.report.gallery import gallery
from vdgen.analysis.report.guesses import Guesses
from vdgen.analysis.report.survey import MOVES, Survey, survey
from vdgen.analysis.statistics import frequencies, measure
from vdgen.analysis.statistics_text import measure_rows
from vdgen.errors import VdgenError
from vdgen.records.manifest import Tally, tallies
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage.dataset import Dataset
from vdgen.storage.image_folder import ImageFolder
from vdgen.storage.output import output_file

MAX_SCENES = 2000


@dataclass(frozen=True)
class Report:
    path: Path
    bytes: int
    scenes: int
    """Those in its browser."""

    def __str__(self) -> str:
        return f"Wrote {self.path} ({self.bytes / 1e6:.1f} MB), with the dialogs of {self.scenes:,} scenes to browse."


def write_report(
    path: AnyPath,
    out: AnyPath,
    *,
    images: AnyPath | None = None,
    predictions: AnyPath | None = None,
    split: str | None = None,
    scenes: int = 60,
    seed: int = 0,
    workers: int = 0,
    overwrite: bool = False,
) -> Report:
    """One offline HTML file under 20 MB, with statistics of every dialog and a browser of up to `scenes` scenes."""
    dataset = Dataset(path)
    if not 1 <= scenes <= MAX_SCENES:
        raise VdgenError(f"--scenes must be from 1 to {MAX_SCENES:,}")
    folder = None if images is None else ImageFolder(images)
    with output_file(out, overwrite) as temporary, ExitStack() as stack:
        guesses = None
        if predictions is not None:
            guesses = Guesses(stack.enter_context(closing(PredictionFile(Path(predictions)))), dataset)
        shown = gallery(dataset, split, scenes, seed, folder, guesses)
        counts = survey(dataset, split, workers)
        statistics = measure(counts, dataset, split)
        numbers = [answer for kind in statistics.answers.types if kind.name == "count" for answer in kind.answers]
        page = render_page(
            "report.html",
            shown,
            manifest=dataset.manifest,
            domain=dataset.domain.file,
            predictions=guesses.path.name if guesses else "",
            shown=len(shown),
            stats=statistics,
            measures=measure_rows(statistics),
            wedges=sunburst.sunburst(counts.openings),
            radius=sunburst.RADIUS,
            compounds=[Tally(compound.id, compound.turns) for compound in statistics.variety.compounds],
            counts=sorted(numbers, key=lambda tally: (len(tally.name), tally.name)),
            topics=_topics(counts),
        )
        temporary.write_bytes(page)
    return Report(Path(out), len(page), len(shown))


def _topics(counts: Survey) -> dict[str, object]:
    rounds = sorted({number for number, _ in counts.moves})
    overall: Counter[str] = Counter()
    for (_, move), count in counts.moves.items():
        overall[move] += count
    return {
        "moves": [(move, overall[move] / overall.total()) for move in MOVES],
        "by_round": [(number, [counts.moves[number, move] for move in MOVES]) for number in rounds],
        "nouns": tallies(counts.nouns),
        "objects": frequencies(counts.objects_discussed),
    }
