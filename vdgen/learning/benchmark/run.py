"""A whole benchmark: trains each model, puts each test set to it, and writes the tables."""

import sys
from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import Any, get_args

import msgspec

from vdgen.analysis.evaluation import Prediction, evaluate
from vdgen.analysis.evaluation.predictions import History
from vdgen.analysis.evaluation.tables import chosen_groups
from vdgen.errors import VdgenError, suggest
from vdgen.learning import require
from vdgen.learning.benchmark.division import Division, Exam, divide
from vdgen.learning.benchmark.results import Benchmark, Standings
from vdgen.learning.devices import choose_device
from vdgen.learning.ndm.exactness import exact_programs
from vdgen.learning.ndm.model import NDM
from vdgen.learning.prediction import predict
from vdgen.learning.recipes import DEFAULT_SIZE, Recipe, load_recipe
from vdgen.learning.training.result import Result
from vdgen.learning.training.run import train
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage.output import output_file

MODELS = (
    *("answer-prior", "question-only", "butd", "hre-qih", "mn-qih", "rva"),
    *("mca-i", "mca-i-h", "nmn", "corefnmn", "ndm"),
)
EPOCHS = 2
_MARK = ".vdgen-benchmark"


def benchmark(
    data: AnyPath,
    out: AnyPath,
    *,
    models: Sequence[AnyPath] = MODELS,
    size: str = "",
    settings: Mapping[str, Any] | None = None,
    seeds: int = 1,
    tests: Sequence[AnyPath] = (),
    history: History = "own",
    features: Sequence[AnyPath] = (),
    device: str = "auto",
    overwrite: bool = False,
    progress: bool = False,
) -> Benchmark:
    """Compare models in the folder `out`. The same call resumes it, and may add models, seeds or test sets.

    `settings` hold for every model, and include the budget: `epochs`, `max_steps` or `max_minutes`. `tests` are more
    datasets to score on.
    """
    require("train", "matplotlib")
    if history not in get_args(History):
        raise VdgenError(f"there is no history {history!r}{suggest(history, get_args(History))}")
    if seeds < 1 or not models:
        raise VdgenError("a benchmark needs a model and a seed, or more")
    size = size or ("tiny" if choose_device(device).type == "cpu" else DEFAULT_SIZE)
    data, out = Path(data), Path(out)
    division = divide(data, [Path(path) for path in tests])
    shared = _equal_budget(str(models[0]), size, settings or {}, division)
    recipes = {str(model): load_recipe(str(model), size, shared) for model in models}
    if len({recipe.name.lower() for recipe in recipes.values()}) < len(models):
        raise VdgenError("two of the models have the same name")
    _claim(out, overwrite)

    def say(message: str) -> None:
        if progress:
            print(f"vdgen: {message}", file=sys.stderr)

    common: dict[str, Any] = {"features": features, "cache": out / "tokens", "device": device, "progress": progress}
    training: dict[str, Any] = common | {"train_split": division.train, "val_split": division.validation, "size": size}
    runs: dict[str, list[Result]] = {recipe.name: [] for recipe in recipes.values()}
    numbers = range(shared["seed"], shared["seed"] + seeds)
    for seed in numbers:
        for model, recipe in recipes.items():
            run = _run_folder(out, recipe, seed)
            say(f"{recipe.name}, seed {seed}")
            if overwrite or not (run / "result.json").is_file():  # they are of other weights
                for stale in run.glob("predictions/*.jsonl"):
                    stale.unlink()
            result = train(model, data, run, settings=shared | {"seed": seed}, overwrite=overwrite, **training)
            runs[recipe.name].append(result)
            for exam in division.exams:
                if not _answers(file := _predictions(run, exam, history), exam):
                    predict(
                        run, exam.data, file, split=exam.split, history=history, explain=True, overwrite=True, **common
                    )
    say("scoring")
    standings = {exam.name: _score(exam, out, list(recipes.values()), numbers, history) for exam in division.exams}
    found = Benchmark(_budget(recipes, runs, division), runs, standings, division.notes)
    _write(found, out)
    return found


def _equal_budget(model: str, size: str, settings: Mapping[str, Any], division: Division) -> dict[str, Any]:
    """Every model gets the same batches in the same order, and as many validations."""
    usual = {"epochs": EPOCHS, "batch_size": 8 if size == "tiny" else 32, "patience": 0, "validations": 4}
    shared = usual | {"validation_dialogs": 256 if size == "tiny" else 2048} | dict(settings)
    training = load_recipe(model, size, shared).training
    del shared["epochs"]  # as steps, a recipe's schedule stretches to fit
    steps = 0 if training.max_minutes else ceil(training.epochs * division.dialogs / training.batch_size)
    return shared | {
        "max_steps": training.max_steps or steps,
        "max_minutes": training.max_minutes,
        "seed": training.seed,
    }


def _claim(out: Path, overwrite: bool) -> None:
    if out.exists() and not out.is_dir():
        raise VdgenError(f"{out}: is a file; name a folder")
    if out.is_dir() and any(out.iterdir()) and not (overwrite or (out / _MARK).is_file()):
        raise VdgenError(f"{out}: is not empty; choose another folder, or pass --overwrite")
    out.mkdir(parents=True, exist_ok=True)
    (out / _MARK).touch()


def _run_folder(out: Path, recipe: Recipe, seed: int) -> Path:
    return out / "runs" / f"{recipe.name}-{seed}"


def _predictions(run: Path, exam: Exam, history: str) -> Path:
    return run / "predictions" / f"{exam.name}.{history}.jsonl"


def _answers(file: Path, exam: Exam) -> bool:
    """Whether it was written for this very dataset."""
    try:
        with file.open("rb") as stream:
            return msgspec.json.decode(stream.readline(), type=Prediction).dataset == exam.mark
    except (FileNotFoundError, msgspec.DecodeError):
        return False


def _score(exam: Exam, out: Path, recipes: list[Recipe], seeds: range, history: str) -> Standings:
    files = [
        {recipe.name: _predictions(_run_folder(out, recipe, seed), exam, history) for recipe in recipes}
        for seed in seeds
    ]
    exact = {
        recipe.name: [exact_programs(exam.data, own[recipe.name], exam.split) for own in files]
        for recipe in recipes
        if issubclass(recipe.model_class, NDM)
    }
    return Standings([evaluate(exam.data, own, split=exam.split) for own in files], exact)


def _budget(recipes: Mapping[str, Recipe], runs: Mapping[str, list[Result]], division: Division) -> str:
    recipe = next(iter(recipes.values()))
    training, result = recipe.training, runs[recipe.name][0]
    limits = [f"{training.max_steps:,} steps"] * bool(training.max_steps)
    limits += [f"{training.max_minutes:g} minutes"] * bool(training.max_minutes)
    picker = "held-out training images" if division.validation == division.train else f"the split {division.validation}"
    return (
        f"Each model ({recipe.size}) trained for {' or '.join(limits)} on the {result.device}, with "
        f"{training.batch_size:,} of {result.train_dialogs:,} dialogs a step. Checkpoints were picked on {picker}."
    )


def _write(found: Benchmark, out: Path) -> None:
    from vdgen.learning.benchmark.plot import plot_distance

    for name, standings in found.tests.items():
        with output_file(out / f"distance-{name}.svg", overwrite=True) as path:
            plot_distance(standings.mean(), name, path)
    breakdowns = chosen_groups(None)
    contents = {
        "results.md": found.tables("markdown", breakdowns).encode(),
        "results.tex": found.tables("latex", breakdowns).encode(),
        "results.json": msgspec.json.format(msgspec.json.encode(found)),
    }
    for name, content in contents.items():
        with output_file(out / name, overwrite=True) as path:
            path.write_bytes(content + b"\n")
