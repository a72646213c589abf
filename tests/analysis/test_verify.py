"""Datasets broken on purpose. The manifest is made to match, so that only the checks of content can object."""

import copy
import json
import shutil
from hashlib import sha256
from random import Random

import pytest
from typer.testing import CliRunner

from tests.dialogs.samples import sample
from tests.oracle.checker import read_lines, scene_faults
from tests.oracle.ontology import ontology_of
from tests.oracle.picture import Picture
from vdgen.analysis.verification.verify import verify
from vdgen.cli.app import app
from vdgen.errors import VdgenError


class Forgery:
    """A copy of a sample, which `write` fills with any one scene and its dialogs."""

    def __init__(self, name, folder):
        self.folder = shutil.copytree(sample(name), folder / "dataset")
        self.manifest = json.loads((self.folder / "manifest.json").read_bytes())
        self.ontology = ontology_of((self.folder / "recipe/domain.yaml").read_text(encoding="utf-8"))
        self._scenes, self._dialogs = read_lines(self.folder / "scenes"), read_lines(self.folder / "dialogs")

    def records(self):
        for scene in self._scenes:
            if dialogs := [dialog for dialog in self._dialogs if dialog["scene_id"] == scene["id"]]:
                yield json.loads(json.dumps([scene, dialogs]))

    def write(self, scene, dialogs, turns=None):
        waiting = {"scenes": [scene], "dialogs": dialogs}
        for file in self.manifest["files"]:
            if file["path"].endswith(".jsonl"):
                lines = waiting.pop(file["path"].partition("/")[0], [])
                content = "".join(json.dumps(line) + "\n" for line in lines).encode()
                (self.folder / file["path"]).write_bytes(content)
                file.update(bytes=len(content), sha256=sha256(content).hexdigest())
        turns = turns or sum(len(dialog["turns"]) for dialog in dialogs)
        self.manifest["splits"][0].update(scenes=1, dialogs=len(dialogs), turns=turns)
        (self.folder / "manifest.json").write_text(json.dumps(self.manifest))

    def faults(self):
        return [str(fault) for fault in verify(self.folder, workers=1).faults]

    def naive_faults(self, scene, dialogs):
        return scene_faults(Picture(scene, self.ontology, self.manifest["settings"]["trust"]), dialogs)


@pytest.fixture(scope="module")
def forgery(tmp_path_factory):
    return Forgery("synthetic", tmp_path_factory.mktemp("forgery"))


def command(folder):
    result = CliRunner().invoke(app, ["verify", str(folder), "--workers", "1"], catch_exceptions=False)
    return result.exit_code, result.stdout


def phrase(turn, mention):
    return turn["question"][mention["start"] : mention["end"]]


def reword(turn, mention, words, form=None):
    start, end = mention["start"], mention["end"]
    turn["question"] = turn["question"][:start] + words + turn["question"][end:]
    for each in turn["mentions"]:
        for edge in ("start", "end"):
            each[edge] += (len(words) - end + start) * (each[edge] >= end)
    mention["form"] = form or mention["form"]
    return True


def first_mention(turn, form, prefix=""):
    singles = [each for each in turn["mentions"] if each["form"] == form and len(each["objects"]) == 1]
    return next((each for each in singles if phrase(turn, each).startswith(prefix)), None)


# Each of these spoils one turn and returns True, or else does not suit that turn.


def flipped_answer(turn, dialog, scene):
    if turn["answer_type"] == "bool":
        turn["answer"] = turn["program"][-1]["value"] = "no" if turn["answer"] == "yes" else "yes"
        return True


def count_one_too_high(turn, dialog, scene):
    if turn["answer_type"] == "count":
        turn["answer"] = str(int(turn["answer"]) + 1)
        return True


def wrong_answer_type(turn, dialog, scene):
    turn["answer_type"] = "bool" if turn["answer_type"] == "count" else "count"
    return True


def object_missing_from_a_step(turn, dialog, scene):
    step = next((step for step in turn["program"] if step["op"] == "Relate" and step["objects"]), None)
    return step and step["objects"].pop()


def words_say_right_for_left(turn, dialog, scene):
    if turn["question"].count("left") == 1 and "right" not in turn["question"]:
        turn["question"] = turn["question"].replace("left", "right")
        at = turn["question"].index("right")
        for mention in turn["mentions"]:
            mention.update(start=mention["start"] + (mention["start"] > at), end=mention["end"] + (mention["end"] > at))
        return True


def it_for_an_object_of_long_ago(turn, dialog, scene):
    mention = first_mention(turn, "description", "that ")
    if mention and turn["program"][mention["step"]]["refs"][0][0] < turn["round"] - 1:
        return reword(turn, mention, "it", "pronoun")


def back_reference_to_a_color_it_lacks(turn, dialog, scene):
    mention = first_mention(turn, "description", "that ")
    if mention and "color=cyan" not in scene["objects"][int(mention["objects"][0])]["attributes"]:
        return reword(turn, mention, phrase(turn, mention).replace("that", "that cyan"))


def back_reference_that_fits_anything(turn, dialog, scene):
    mention = first_mention(turn, "description", "that ")
    earlier = [each["objects"] for before in dialog["turns"][: turn["round"] - 1] for each in before["mentions"]]
    if mention and any(len(objects) == 1 and objects != mention["objects"] for objects in earlier):
        return reword(turn, mention, "that thing")


def new_description_that_fits_everything(turn, dialog, scene):
    mention = first_mention(turn, "new", "the ")
    if mention and (step := turn["program"][mention["step"]])["op"] == "Find" and not step["inputs"]:
        step["args"] = []
        return reword(turn, mention, "the thing")


def mention_of_the_wrong_object(turn, dialog, scene):
    if mention := first_mention(turn, "pronoun"):
        mention["objects"] = ["1" if mention["objects"] == ["0"] else "0"]
        return True


def reference_without_a_mention(turn, dialog, scene):
    if turn["program"][0]["op"] == "Include":
        turn["mentions"] = []
        return True


def _flipped_need(kind, needed):
    def spoil(turn, dialog, scene):
        dependency = next(
            (each for each in turn["depends_on"] if (each["kind"], each["needed"]) == (kind, needed)), None
        )
        return dependency and not dependency.update(needed=not needed)

    spoil.__name__ = f"{kind}_marked_{'not_' * needed}needed"
    return spoil


def dependency_left_out(turn, dialog, scene):
    return turn["depends_on"] and turn["depends_on"].pop()


def ref_to_a_mention_that_is_not_the_latest(turn, dialog, scene):
    first = dialog["caption"]["mentions"]
    mention = first_mention(turn, "pronoun")
    if mention and first and mention["objects"] == first[0]["objects"] and turn["round"] > 1:
        turn["program"][mention["step"]]["refs"] = [[0, first[0]["step"]]]
        for dependency in turn["depends_on"]:
            dependency["round"] *= dependency["steps"] != [mention["step"]]
        return True


def no_witness(turn, dialog, scene):
    return turn["witness"].pop()


def witness_that_is_no_edit(turn, dialog, scene):
    turn["witness"] = ["set 99 color=red"]
    return True


def witness_that_changes_nothing(turn, dialog, scene):
    turn["witness"] = [f"set 0 {scene['objects'][0]['attributes'][0]}"]
    return True


def witness_that_removes_the_subject(turn, dialog, scene):
    if turn["mentions"] and len(objects := turn["mentions"][0]["objects"]) == 1 and turn["depends_on"]:
        turn["witness"] = [f"remove {objects[0]}"]
        return True


def witness_that_an_earlier_answer_rules_out(turn, dialog, scene):
    if turn["round"] > 1 and (before := dialog["turns"][turn["round"] - 2])["witness"] != turn["witness"]:
        turn["witness"] = before["witness"]
        return True


def twin_that_is_not_one(turn, dialog, scene):
    if not turn["twin"] and turn["round"] > 1:
        turn["twin"] = dialog["id"]
        return True


def twin_that_is_not_returned(turn, dialog, scene):
    if turn["twin"]:
        turn["twin"] += "0"
        return True


def misnumbered_round(turn, dialog, scene):
    turn["round"] += 1
    return True


SPOILERS = {
    "promise 1": [
        flipped_answer,
        count_one_too_high,
        wrong_answer_type,
        object_missing_from_a_step,
        words_say_right_for_left,
    ],
    "promise 2": [
        it_for_an_object_of_long_ago,
        back_reference_to_a_color_it_lacks,
        back_reference_that_fits_anything,
        new_description_that_fits_everything,
        mention_of_the_wrong_object,
        reference_without_a_mention,
    ],
    "promise 3": [
        _flipped_need("entity", True),
        _flipped_need("entity", False),
        _flipped_need("concept", True),
        _flipped_need("ellipsis", True),
        dependency_left_out,
        ref_to_a_mention_that_is_not_the_latest,
    ],
    "promise 4": [
        no_witness,
        witness_that_is_no_edit,
        witness_that_changes_nothing,
        witness_that_removes_the_subject,
        witness_that_an_earlier_answer_rules_out,
    ],
    "not whole": [twin_that_is_not_one, twin_that_is_not_returned, misnumbered_round],
}


def spoiled(forgery, spoil):
    """Each scene with its first suitable turn spoiled, and that turn's dialog and round."""
    for scene, dialogs in forgery.records():
        turns = ((dialog, turn, turn["round"]) for dialog in dialogs for turn in dialog["turns"])
        place = next(((dialog["id"], number) for dialog, turn, number in turns if spoil(turn, dialog, scene)), None)
        if place:
            yield scene, dialogs, place


def test_an_unspoiled_copy_passes(forgery):
    forgery.write(*next(forgery.records()))
    code, output = command(forgery.folder)
    assert (code, output[:3]) == (0, "OK:")


@pytest.mark.parametrize(
    ("promise", "spoil"), [(promise, spoil) for promise, spoilers in SPOILERS.items() for spoil in spoilers]
)
def test_a_broken_promise_is_named_with_its_dialog_and_round(forgery, promise, spoil):
    cases = [case for case, _ in zip(spoiled(forgery, spoil), range(3), strict=False)]
    assert cases
    for scene, dialogs, (dialog, number) in cases:
        forgery.write(scene, dialogs)
        code, output = command(forgery.folder)
        assert code == 1
        assert f"{dialog}, round {number}: {promise}" in output


@pytest.mark.parametrize(
    ("promise", "spoil"),
    [
        ("right", flipped_answer),
        ("right", object_missing_from_a_step),
        ("clear", it_for_an_object_of_long_ago),
        ("clear", back_reference_to_a_color_it_lacks),
        ("clear", back_reference_that_fits_anything),
        ("clear", reference_without_a_mention),
        ("context", _flipped_need("entity", True)),
        ("context", _flipped_need("concept", True)),
        ("context", ref_to_a_mention_that_is_not_the_latest),
        ("visual", witness_that_changes_nothing),
        ("visual", witness_that_an_earlier_answer_rules_out),
        ("siblings", twin_that_is_not_one),
    ],
)
def test_the_naive_checker_objects_too(forgery, promise, spoil):
    scene, dialogs, place = next(spoiled(forgery, spoil))
    found = forgery.naive_faults(scene, [dialog for dialog in dialogs if dialog["id"] == place[0]])
    assert (promise, *place) in [(fault.promise, fault.dialog, fault.round) for fault in found]


def test_a_scene_that_no_longer_fits_its_caption_fails(forgery):
    scene, dialogs = next(forgery.records())
    for each in scene["objects"]:
        each.update(attributes=["size=small", "color=red", "material=metal", "shape=cube"], position=[0.0, 0.0, 0.35])
    forgery.write(scene, dialogs)
    assert f"{dialogs[0]['id']}, round 0: promise" in forgery.faults()[0]


def test_two_dialogs_that_share_most_turns_fail(forgery):
    scene, dialogs = next(forgery.records())
    for turn in dialogs[0]["turns"]:
        turn["twin"] = ""
    forgery.write(scene, [dialogs[0], dialogs[0] | {"id": f"{scene['id']}-1"}])
    assert any("shares over half" in fault and dialogs[0]["id"] in fault for fault in forgery.faults())


@pytest.mark.parametrize("damage", ["truncated", "missing", "a byte changed", "a line lost"])
def test_a_damaged_file_is_named(forgery, damage):
    forgery.write(*next(forgery.records()))
    path = min((forgery.folder / "dialogs").iterdir())
    content = path.read_bytes()
    path.unlink()
    damaged = {
        "truncated": content[:-40],
        "a byte changed": content.replace(b"?", b"!", 1),
        "a line lost": content.partition(b"\n")[2],
    }
    if damage in damaged:
        path.write_bytes(damaged[damage])
    code, output = command(forgery.folder)
    assert code == 1
    assert path.name in output


def test_a_folder_without_a_manifest_is_refused(tmp_path):
    with pytest.raises(VdgenError, match="manifest"):
        verify(tmp_path)


def test_fields_that_verify_does_not_know_are_ignored(forgery):
    scene, dialogs = next(forgery.records())
    scene["note"] = dialogs[0]["note"] = dialogs[0]["turns"][0]["note"] = "added by another tool"
    forgery.write(scene, dialogs)
    assert forgery.faults() == []


ATTEMPTS = 150


def places(value):
    """Every (container, key) within a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def mutate(random, records):
    """Change one field, mostly to a value of its own type, since those get past the decoder."""
    everywhere = list(places(records))
    container, key = random.choice(everywhere)
    old = container[key]
    alike = [other[at] for other, at in everywhere if type(other[at]) is type(old)]
    odd = {
        int: [-1, 0, 99, 2**63, -(2**63)],
        float: [0.0, -1.0, 1e308, 1e-320],
        str: ["", " ", "=", "name=", "inverse", "Include", "Extreme", "Choose", "same", "\x00", "٣"],
    }.get(type(old), [[], {}, None])
    choice = random.random()
    if choice < 0.15:
        del container[key]
    elif choice < 0.25 and isinstance(container, list):
        container.insert(key, copy.deepcopy(random.choice(alike)))
    else:
        container[key] = copy.deepcopy(random.choice(odd if choice < 0.55 else alike))


@pytest.mark.parametrize("name", ["synthetic", "example graphs", "example photos"])
def test_malformed_records_give_faults_and_no_traceback(name, tmp_path):
    forgery, random, rejected = Forgery(name, tmp_path), Random(0), 0
    originals = [(scene, dialog) for scene, dialogs in forgery.records() for dialog in dialogs]
    for _ in range(ATTEMPTS):
        scene, dialog = json.loads(json.dumps(random.choice(originals)))
        for turn in dialog["turns"]:
            turn["twin"] = ""
        turns = len(dialog["turns"])
        mutate(random, scene if random.random() < 0.25 else dialog)
        forgery.write(scene, [dialog], turns)
        rejected += bool(forgery.faults())
    assert rejected > ATTEMPTS / 2


def test_a_scene_of_negative_size_is_a_fault(forgery):
    scene, dialogs = next(forgery.records())
    forgery.write(scene | {"width": -1}, dialogs)
    assert f"not whole: the scene {scene['id']}" in forgery.faults()[0]
