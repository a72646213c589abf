import pytest

from tests.analysis.samples import altered, run, sample, stored
from vdgen.analysis.transcript import show_dialogs
from vdgen.errors import VdgenError


@pytest.mark.parametrize("domain", ["clevr", "gqa"])
def test_shows_one_dialog_in_order(domain):
    dialog = stored(sample(domain))[-1]
    lines = run("show", sample(domain), dialog["id"]).splitlines()
    assert lines[0].startswith(dialog["id"]) and lines[1].endswith(dialog["caption"]["text"])
    for turn, question, answer in zip(dialog["turns"], lines[2::2], lines[3::2], strict=True):
        assert question.split(maxsplit=1) == [str(turn["round"]), turn["question"]]
        assert answer.strip().startswith(turn["answer"])
        assert ("[needs " in answer) == any(given["needed"] for given in turn["depends_on"])


def test_a_scene_gives_all_its_dialogs_and_no_id_gives_the_first_scenes():
    dialogs = stored(sample("clevr"))
    scene = dialogs[-1]["scene_id"]
    shown = [text.split()[0] for text in show_dialogs(sample("clevr"), scene)]
    assert shown == [dialog["id"] for dialog in dialogs if dialog["scene_id"] == scene]
    firsts = [text.split()[0] for text in show_dialogs(sample("clevr"), count=2)]
    assert firsts == [dialog["id"] for dialog in dialogs if dialog["id"].endswith("-0")][:2]


def test_programs_list_every_step():
    dialog = stored(sample("clevr"))[0]
    text = run("show", sample("clevr"), dialog["id"], "--programs")
    ops = [line.split()[1].partition("(")[0] for line in text.splitlines() if line.lstrip().startswith("#")]
    assert ops == [step["op"] for said in (dialog["caption"], *dialog["turns"]) for step in said["program"]]


def test_an_unknown_id_gets_an_example():
    with pytest.raises(
        VdgenError, match=f"no dialog or scene 'nope-1'; ids look like '{stored(sample('gqa'))[0]['id']}'"
    ):
        show_dialogs(sample("gqa"), "nope-1")


def test_labels_cannot_steer_the_terminal(tmp_path):
    def change(scene, dialogs):
        dialogs[0].turns[0].answer = "\x1b[2J"

    assert "\\x1b[2J" in next(show_dialogs(altered(sample("clevr"), tmp_path / "odd", change)))
