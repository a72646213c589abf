"""Checks stored dialogs against the promises, from their JSON alone."""

import json
from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from tests.oracle import clear, context, right, visual
from tests.oracle.ontology import ontology_of
from tests.oracle.picture import Picture
from tests.oracle.transcript import Transcript

PROMISES = {"right": right, "clear": clear, "context": context, "visual": visual}


class Fault(NamedTuple):
    promise: str
    rule: str
    dialog: str
    round: int
    text: str
    detail: str


def read_lines(folder):
    return [json.loads(line) for path in sorted(folder.glob("*.jsonl")) for line in path.read_bytes().splitlines()]


def dataset_faults(folder):
    ontology = ontology_of((folder / "recipe/domain.yaml").read_text(encoding="utf-8"))
    trust = json.loads((folder / "manifest.json").read_bytes())["settings"]["trust"]
    scenes, dialogs = read_lines(folder / "scenes"), read_lines(folder / "dialogs")
    faults = [Fault("format", "type", "", 0, "", path) for path in mixed_types(scenes) + mixed_types(dialogs)]
    for scene in scenes:
        siblings = [dialog for dialog in dialogs if dialog["scene_id"] == scene["id"]]
        faults += scene_faults(Picture(scene, ontology, trust), siblings)
    return faults


def scene_faults(picture, dialogs):
    faults = []
    for dialog in dialogs:
        transcript = Transcript(dialog, picture)
        for number in range(len(transcript.rounds)):
            lost = None in transcript.results[number]  # and with it, every round that rests on this one
            promises = {"right": right} if lost else PROMISES
            found = [(name, *fault) for name, each in promises.items() for fault in each.faults(transcript, number)]
            text = transcript.text(number)
            faults += [Fault(promise, rule, dialog["id"], number, text, detail) for promise, rule, detail in found]
            if lost:
                break
    return [*faults, *_twin_faults(dialogs), *_sharing_faults(dialogs)]


def _twin_faults(dialogs):
    turns = {(dialog["id"], turn["round"]): turn for dialog in dialogs for turn in dialog["turns"]}
    for (name, number), turn in turns.items():
        if turn["twin"]:
            twin = turns.get((turn["twin"], number))
            paired = twin and twin["twin"] == name and number >= 2
            if not paired or twin["question"] != turn["question"] or twin["answer"] == turn["answer"]:
                yield Fault("siblings", "twin", name, number, turn["question"], turn["twin"])


def _identity(turn):
    referents = [(each["objects"], turn["program"][each["step"]]["value"]) for each in turn["mentions"]]
    return turn["question"], referents


def _sharing_faults(dialogs):
    for first, second in combinations(dialogs, 2):
        shorter, longer = sorted(([_identity(turn) for turn in each["turns"]] for each in (first, second)), key=len)
        if 2 * sum(turn in longer for turn in shorter) > len(shorter):
            yield Fault("siblings", "sharing", first["id"], 0, "", second["id"])


def mixed_types(records):
    """The paths whose JSON type, or whose set of keys, varies between records."""
    shapes = defaultdict(set)

    def visit(path, value):
        shapes[path].add(tuple(value) if isinstance(value, dict) else type(value))
        if isinstance(value, dict):
            for key, each in value.items():
                visit(f"{path}.{key}", each)
        elif isinstance(value, list):
            for each in value:
                visit(f"{path}[]", each)

    visit("", records)
    return [path for path, seen in shapes.items() if len(seen) > 1 or type(None) in seen]
