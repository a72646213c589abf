"""Measures the trainer's speed and what the MCA models learn, in under ten minutes on an H100 with 16 cores.

    python benchmarks/gpu.py --visdial VISDIALCONV_FOLDER --scenes CLEVR_SCENES.json

With `--parts ndm` it measures NDM instead, in about as long. Without a GPU it runs the same steps, much shrunk.
docs/mca.md and docs/results.md explain the figures.
"""

import argparse
import gc
import json
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import h5py
import numpy as np
import torch

from vdgen.analysis.evaluation.scoring import evaluate
from vdgen.generation.run import generate
from vdgen.learning.inputs import open_dialogs
from vdgen.learning.ndm.exactness import exact_programs
from vdgen.learning.prediction import predict
from vdgen.learning.training.run import train
from vdgen.learning.visual.extraction import extract_features
from vdgen.records.settings import Settings
from vdgen.storage.dataset import Dataset

GPU = torch.cuda.is_available()


def speed(args, work):
    """MCA-I-H on VisDial dialogs with 100 candidates a round and 36 random region features, through `train`."""
    dialogs = args.visdial or stand_in_dialogs(work / "stand-in.json")
    source = open_dialogs(dialogs)
    ids = [dialog.id for split in source.splits for dialog in source.conversations(split, False)]
    with h5py.File(work / "random.h5", "w") as file:
        file["image_id"] = list(map(int, ids))
        file["features"] = np.random.default_rng(0).random((len(ids), 36, 2048), np.float32)
    settings = {"max_tokens": 20, "max_history_tokens": 200, "min_word_count": 1, "patience": 0, "validations": 2}
    settings |= {"max_steps": 300} if GPU else {"max_steps": 40, "batch_size": 1}
    size = "paper" if GPU else "tiny"
    print(f"speed: mca-i-h ({size}) on {dialogs.name}")
    for graphs in (True, False) if GPU else (False,):
        if GPU:
            gc.collect()
            torch.cuda.empty_cache()
            torch.cuda.reset_peak_memory_stats()
        run = work / f"speed-{graphs}"
        changes = settings | {"cuda_graphs": graphs}
        result = train("mca-i-h", dialogs, run, size=size, settings=changes, features=[work / "random.h5"])
        half, end = result.checks  # the first half holds the start-up and the recordings
        rate = result.rounds / result.steps * (end.step - half.step) / (end.seconds - half.seconds)
        memory = f", {torch.cuda.max_memory_reserved() / 1e9:.1f} GB reserved at most" if GPU else ""
        print(
            f"  {'with' if graphs else 'without'} CUDA graphs: {rate:,.0f} rounds a second on {result.device}{memory}"
        )


def stand_in_dialogs(path):
    """Random text of about VisDialConv's lengths, for when its files are not at hand."""
    random = np.random.default_rng(0)

    def texts(count, mean):
        return [" ".join(f"w{word}" for word in random.zipf(1.3, n) % 9000) for n in random.geometric(1 / mean, count)]

    answers = texts(30_000, 6)
    dialogs = []
    for image, caption in enumerate(texts(97, 11)):
        rounds = [
            {"question": image * 10 + turn, "gt_index": 0, "answer_options": random.integers(30_000, size=100).tolist()}
            for turn in range(10)
        ]
        for round_ in rounds:
            round_["answer_options"][0] = min(round_["answer_options"][:2], key=lambda option: len(answers[option]))
        dialogs.append({"image_id": image, "caption": caption, "dialog": rounds})
    data = {"questions": texts(970, 5), "answers": answers, "dialogs": dialogs}
    path.write_text(json.dumps({"split": "train", "data": data}))
    return path


def generate_clevr(args, work, synthetic):
    shape = {"rounds": args.rounds, "min_rounds": min(args.rounds, 5), "only": tuple(args.only)}
    splits = "train=0.97,val=0.03"
    generate(None, work / "train", Settings(synthetic=synthetic, split=splits, **shape), workers=args.workers)
    scenes = {"limit": args.test_scenes} if args.scenes else {"synthetic": args.test_scenes, "seed": 1}
    generate(args.scenes, work / "test", Settings(split="test", **scenes, **shape), workers=args.workers)


def history(args, work):
    """Trains on synthetic scenes, and scores on real ones with the true history."""
    generate_clevr(args, work, args.synthetic)
    budget = {"max_steps": args.steps} if args.steps else {"max_minutes": 5 / len(args.models)}
    settings = budget | {"validations": 4, "patience": 0} | ({"batch_size": 128} if GPU else {})
    settings |= {"batch_size": args.batch_size} if args.batch_size else {}
    size = "base" if GPU else "tiny"
    print(
        f"history: {size} models, {args.synthetic:,} synthetic scenes, scored on {args.scenes or 'other such scenes'}"
    )
    for model in args.models:
        result = train(model, work / "train", work / model, size=size, settings=settings, cache=work / "tokens")
        predict(work / model, work / "test", work / f"{model}.jsonl", cache=work / "tokens", overwrite=True)
        metrics = evaluate(work / "test", work / f"{model}.jsonl").models[0].metrics
        loading = f"{result.loading_seconds / result.seconds:.1%} of it loading data"
        print(f"  {model}: {result.rounds:,} rounds in {result.seconds:.0f} s, {loading}")
        for name in filter(metrics.__contains__, ("accuracy", "needs_history", "twins")):
            score = metrics[name]
            print(f"    {name:<14}{score.value:.1%} ({score.low:.1%} to {score.high:.1%}) of {score.n:,}")


def ndm(args, work):
    """Trains NDM on synthetic scenes, and scores it on real ones with its own answers as history."""
    (work := work / "ndm").mkdir(exist_ok=True)
    generate_clevr(args, work, args.synthetic // 2)
    settings = {"max_steps": args.steps} if args.steps else {"max_minutes": 3}
    settings |= {"validations": 4, "patience": 0} | ({"batch_size": 128, "loader_workers": 12} if GPU else {})
    started = perf_counter()
    result = train("ndm", work / "train", work / "run", size="base" if GPU else "tiny", settings=settings)
    minutes = (perf_counter() - started) / 60
    predict(work / "run", work / "test", out := work / "ndm.jsonl", history="own", explain=True, overwrite=True)
    score = evaluate(work / "test", out).models[0].metrics["accuracy"]
    print(f"ndm: {result.size}, on {result.device}, scored on {args.scenes or 'other synthetic scenes'}")
    print(
        f"  {minutes:.1f} minutes with tokenising and validation; {result.rounds / result.seconds:,.0f} rounds a second"
    )
    print(f"  accuracy {score.value:.2%} ({score.low:.2%} to {score.high:.2%}) of {score.n:,}")
    print(f"  exact programs {exact_programs(work / 'test', out, 'test'):.2%}")


def colour(args, work):
    """MCA-I with a backbone's features, against itself without an image, on colour questions about unseen images."""
    data = work / "pictured"
    settings = Settings(split="train=0.7,val=0.1,test=0.2", dialogs=20, only=("describe-*",))
    generate(args.pictured_scenes, data, settings, workers=args.workers)
    if not (features := data / "features.h5").exists():
        extract_features(data, args.images, image_size=448 if GPU else 224)

    def colour_turns(split):
        dialogs = Dataset(data).dialogs(split)
        return {(d.id, turn.round): turn.answer for d in dialogs for turn in d.turns if turn.answer_type == "color"}

    truth = colour_turns("test")
    commonest = Counter(colour_turns("train").values()).most_common(1)[0][0]
    print(f"colour: {len(truth):,} questions")
    print(f"  the commonest colour: {np.mean([answer == commonest for answer in truth.values()]):.1%}")
    for name, visual in (("features", {"features": [features]}), ("blind", {"blind": True})):
        changes = {"max_steps": 1500, "validations": 5, "validation_dialogs": 150, "patience": 0}
        train("mca-i", data, work / name, size="tiny", settings=changes, **visual)
        predict(work / name, data, work / f"{name}.jsonl", split="test", overwrite=True)
        result = evaluate(data, work / f"{name}.jsonl").models[0]
        score = result.breakdowns["answer_type"]["color"]
        print(f"  {result.setup}: {score.value:.1%} ({score.low:.1%} to {score.high:.1%})")


def main():
    parts = {part.__name__: part for part in (speed, history, ndm, colour)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("--parts", nargs="+", choices=parts, default=["speed", "history"])
    add("--visdial", type=Path, help="VisDialConv's dialogs; without them, random text of like lengths")
    add("--scenes", type=Path, help="real CLEVR scenes to score on; without them, other synthetic ones")
    add("--models", nargs="+", default=["mca-i", "mca-i-h"])
    add("--synthetic", type=int, default=25_000 if GPU else 100, help="scenes to train on; ndm takes half")
    add("--test-scenes", type=int, default=1000 if GPU else 20)
    add("--steps", type=int, default=0 if GPU else 40, help="for each model; without them, they share five minutes")
    add("--batch-size", type=int)
    add("--rounds", type=int, default=10)
    add("--only", nargs="+", default=[], help="ask only these compounds")
    add("--pictured-scenes", type=Path, help="for colour: CLEVR scenes whose images are at hand")
    add("--images", type=Path, help="for colour: those images")
    add("--workers", type=int, default=0, help="for generating; every core by default")
    add("--work", type=Path, help="keep the datasets and runs here")
    args = parser.parse_args()
    if "colour" in args.parts and not (args.pictured_scenes and args.images):
        parser.error("colour needs --pictured-scenes and --images")
    with TemporaryDirectory() as scratch:
        (work := args.work or Path(scratch)).mkdir(parents=True, exist_ok=True)
        for name in args.parts:
            parts[name](args, work)


if __name__ == "__main__":
    main()
