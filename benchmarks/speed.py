"""Times vdgen's commands on one core, through the CLI and the API, beside its peers. See docs/speed.md.

python benchmarks/speed.py --clevr SCENES --gqa SCENES [--clevr-dialog CHECKOUT] [--provision CHECKOUT]
"""

import argparse
import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import vdgen

SMALL = 10
CLI = [sys.executable, "-m", "vdgen"]
# Each runs in a fresh process, and prints the seconds of the call alone.
CALLS = {
    "generate": "vdgen.generate([scenes], data, vdgen.Settings(limit=limit), workers=1, overwrite=True)",
    "verify": "assert vdgen.verify(data, workers=1).holds",
    "stats": "vdgen.dataset_statistics(data, workers=1)",
    "export": "vdgen.export(data, out, 'llava', overwrite=True)",
}
API = """
import sys, time, vdgen
scenes, data, out, limit = *sys.argv[1:4], int(sys.argv[4])
vdgen.generate, vdgen.verify, vdgen.dataset_statistics, vdgen.export
started = time.perf_counter()
{call}
print(time.perf_counter() - started)
"""
PROVISION = """
import sys, time
from provision.base import JointGenerator
from provision.dataset import JointDataset
from provision.generators.single_image.attribute import AttributeGeneratorList as attributes
from provision.generators.single_image.object import ObjectGeneratorList as objects
from provision.generators.single_image.relation import RelationGeneratorList as relations
started = time.perf_counter()
generator = JointGenerator(JointDataset(sys.argv[1]), objects + attributes + relations, template_mode="qa",
                           return_templated=False, n_sample_per_generator=1)
questions = generator.generate(generator.collect_metadata(1), verbose=False, n_workers=1)
generator.template(questions, multiple_choice_ratio=0.0)
print(len(questions) / (time.perf_counter() - started))
"""


def run(command: Sequence[object], cwd: Path | None = None) -> tuple[float, str]:
    """The wall time of a whole process, and the last line that it printed."""
    started = time.perf_counter()
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr[-2000:]}")
    return time.perf_counter() - started, done.stdout.strip().rpartition("\n")[2]


def generate_command(scenes: Path, data: Path, limit: int, workers: int) -> list[object]:
    return [*CLI, "generate", scenes, "--out", data, "--overwrite", "--limit", limit, "--workers", workers]


def time_commands(name: str, scenes: Path, limit: int, scratch: Path) -> tuple[float, float]:
    """Prints a row for each command. Returns the seconds and turns a second of `generate` through the CLI."""
    data, out = scratch / f"{name}-{limit}", scratch / f"{name}-{limit}-export"
    commands = {
        "generate": generate_command(scenes, data, limit, 1),
        "verify": [*CLI, "verify", data, "--workers", 1],
        "stats": [*CLI, "stats", data, "--workers", 1],
        "export": [*CLI, "export", data, "--format", "llava", "--out", out, "--overwrite"],
    }
    times = {}
    for command, words in commands.items():
        times[command] = cli = run(words)[0]
        api = float(run([sys.executable, "-c", API.format(call=CALLS[command]), scenes, data, out, limit])[1])
        manifest = vdgen.Dataset(data).manifest
        turns = sum(split.turns for split in manifest.splits)
        size = f"{manifest.input_scenes:,} | {turns:,}"
        print(f"| {name} | {size} | `{command}` | {cli:.2f} | {api:.2f} | {turns / cli:,.0f} |", flush=True)
    return times["generate"], turns / times["generate"]


def time_clevr_dialog(checkout: Path, python: str, scenes: Path, scratch: Path) -> float:
    out = scratch / "clevr-dialog.json"
    options = ["--scene_path", scenes, "--num_beams", 5, "--num_images", 20, "--save_path", out]
    seconds, _ = run([python, "generate_dataset.py", *options], checkout)
    return sum(len(dialog["dialog"]) for scene in json.loads(out.read_text()) for dialog in scene["dialogs"]) / seconds


def time_provision(checkout: Path, python: str, scenes: Path, scratch: Path) -> float:
    annotations = {}
    for scene in islice(vdgen.read_scenes([scenes]), 400):
        objects = [item for item in scene.objects if item.box]
        place = {item.id: at for at, item in enumerate(objects)}
        facts = [[fact.split("=", 1) for fact in item.attributes] for item in objects]
        edges = [edge for edge in scene.relations if edge.subject in place and edge.object in place]
        annotation = {
            "width": scene.width,
            "height": scene.height,
            "bboxes": [[int(x), int(y), int(x + w), int(y + h)] for x, y, w, h in (item.box for item in objects)],
            "labels": [dict(pairs).get("name", "object") for pairs in facts],
            "attributes": [[value for name, value in pairs if name not in ("name", "number")] for pairs in facts],
            "relations": [[place[edge.subject], edge.relation, place[edge.object]] for edge in edges],
        }
        if objects:
            annotations[scene.id] = {"data_path": scene.image, "annotation": annotation}
    (path := scratch / "provision.json").write_text(json.dumps(annotations))
    return float(run([python, "-c", PROVISION, path], checkout)[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clevr", type=Path, required=True, help="A file of CLEVR scenes.")
    parser.add_argument("--gqa", type=Path, required=True, help="A file of GQA scene graphs.")
    parser.add_argument("--clevr-scenes", type=int, default=1000, help="The size of the large CLEVR run.")
    parser.add_argument("--gqa-scenes", type=int, default=5000, help="The size of the large GQA run.")
    parser.add_argument("--clevr-dialog", type=Path, help="A checkout of satwikkottur/clevr-dialog.")
    parser.add_argument("--provision", type=Path, help="A checkout of JieyuZ2/ProVision.")
    parser.add_argument("--peer-python", default=sys.executable, help="A Python that has the peers' requirements.")
    options = parser.parse_args()
    domains = (
        ("CLEVR", options.clevr.resolve(), options.clevr_scenes, options.clevr_dialog, time_clevr_dialog),
        ("GQA", options.gqa.resolve(), options.gqa_scenes, options.provision, time_provision),
    )
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    print(f"`vdgen --help`: {min(run([*CLI, '--help'])[0] for _ in range(3)):.2f} s\n")
    print("| Domain | Scenes | Turns | Command | CLI, s | API, s | Turns a second, CLI |")
    print("|---|--:|--:|---|--:|--:|--:|")
    notes = []
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for name, scenes, large, checkout, time_peer in domains:
            time_commands(name, scenes, SMALL, scratch)
            seconds, rate = time_commands(name, scenes, large, scratch)
            two = run(generate_command(scenes, scratch / "two", large, 2))[0]
            notes.append(f"{name}: two workers are {seconds / two:.2f} times as fast as one")
            if checkout:
                peer = time_peer(checkout, options.peer_python, scenes, scratch)
                notes.append(f"{name}: {checkout.name} writes {peer:,.0f} a second; vdgen {rate / peer:.1f} times that")
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
