"""`evaluate`: from prediction files to scores."""

import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from os import PathLike
from pathlib import Path

from tqdm import tqdm

from vdgen.analysis.evaluation.files import first_character
from vdgen.analysis.evaluation.marking import Marker, commonest_answers
from vdgen.analysis.evaluation.predictions import PredictionFile
from vdgen.analysis.evaluation.results import Evaluation
from vdgen.analysis.evaluation.selection import Only, Selection
from vdgen.analysis.evaluation.sheet import Sheet
from vdgen.analysis.evaluation.significance import compare
from vdgen.analysis.evaluation.sources import AnswerKey, clevr_dialog_key, dataset_key
from vdgen.analysis.evaluation.tally import Cells, Tally
from vdgen.analysis.evaluation.visdial import mark_visdial, read_relevances
from vdgen.errors import VdgenError
from vdgen.generation.executors import rare_collections
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage.dataset import Dataset

PRIOR = "answer prior"
PredictionFiles = AnyPath | Iterable[AnyPath] | Mapping[str, AnyPath]


def evaluate(
    dataset: AnyPath,
    predictions: PredictionFiles,
    *,
    split: str | Sequence[str] | None = None,
    only: Only | None = None,
    dense: AnyPath | None = None,
    seed: int = 0,
    progress: bool = False,
) -> Evaluation:
    """Score prediction files against a dataset's folder, a VisDial file or a CLEVR-Dialog file.

    A mapping names the models; otherwise their files do. Without `split`, the splits that the predictions touch are
    scored. `only` keeps some dialogs or images, `dense` names VisDial's dense annotations, and `seed` the resamples.
    """
    source, selection = Path(dataset), Selection(only)
    splits = [split] if isinstance(split, str) else list(split or ())
    folder = None if source.is_file() else Dataset(source)
    is_visdial = not folder and first_character(source) != "["
    if splits and not folder:
        raise VdgenError(f"{source}: is one file, so it has no splits to choose from")
    if dense and not is_visdial:
        raise VdgenError(f"{dense}: dense annotations go with a VisDial file, which {source} is not")
    cells, tested = Cells(), "ndcg" if dense else "mrr" if is_visdial else "accuracy"
    with ExitStack() as stack, rare_collections():
        files = {name: stack.enter_context(closing(PredictionFile(path))) for name, path in _named(predictions).items()}
        if empty := [file.path for file in files.values() if not file.count]:
            raise VdgenError(f"{empty[0]}: holds no predictions")
        sheets = [Sheet(name, file, Tally(cells, tested, seed)) for name, file in files.items()]
        prior = None
        if is_visdial:
            images, dialogs = mark_visdial(source, sheets, read_relevances(Path(dense)) if dense else {}, selection)
            _require_known_ids(source, files.values(), selection)
        else:
            if folder:
                key = dataset_key(folder, list(files.values()), splits, selection)
            else:
                spool = stack.enter_context(tempfile.TemporaryFile())
                key = clevr_dialog_key(source, list(files.values()), selection, spool)
            _require_known_ids(source, files.values(), selection)
            prior, splits = Sheet(PRIOR, None, Tally(cells, tested, seed)), key.splits
            images, dialogs = _mark(key, Marker(sheets, cells, key.reader, key.plausibility), prior, progress)
    if not sheets[0].tally.by_image:
        cause = f"none of its rounds has {'a dense annotation' if dense else 'a `gt_index`'}"
        raise VdgenError(f"{source}: {cause if is_visdial else 'no prediction is for the chosen dialogs'}")
    models = [sheet.result() for sheet in sheets]
    return Evaluation(
        accuracy=models[0].accuracy if len(models) == 1 else None,
        source=str(source),
        splits=splits,
        images=images,
        dialogs=dialogs,
        turns=models[0].metrics["accuracy"].n,
        models=models,
        prior=prior.result() if prior else None,
        comparison=compare(tested, {sheet.name: sheet.tally.by_image for sheet in sheets}),
        notes=[note for sheet in sheets for note in sheet.notes()],
    )


def _named(predictions: PredictionFiles) -> dict[str, Path]:
    if isinstance(predictions, Mapping):
        named = {str(name): Path(path) for name, path in predictions.items()}
    else:
        paths = [Path(path) for path in ([predictions] if isinstance(predictions, str | PathLike) else predictions)]
        named = {Path(path.name.removesuffix(".gz")).stem: path for path in paths}
        if len(named) < len(paths):
            named = {str(path): path for path in paths}
        if len(named) < len(paths):
            raise VdgenError(f"{max(paths, key=paths.count)}: is named twice")
    if not named:
        raise VdgenError("name at least one file of predictions")
    return named


def _require_known_ids(source: Path, files: Iterable[PredictionFile], selection: Selection) -> None:
    selection.require_all_matched(source)
    for file in () if selection.restricts else files:
        file.require_all_claimed(source)


def _mark(key: AnswerKey, marker: Marker, prior: Sheet, progress: bool) -> tuple[int, int]:
    commonest = commonest_answers(key.answers)
    images = dialogs = 0
    with tqdm(
        total=key.answers.total(), unit=" turns", delay=2, leave=False, disable=None if progress else True
    ) as bar:
        for split, image in key.images:
            marker.mark(image, split if len(key.splits) > 1 else "", prior, commonest)
            images, dialogs = images + 1, dialogs + len(image.dialogs)
            bar.update(sum(len(dialog.turns) for dialog in image.dialogs))
    return images, dialogs
