"""Runs the code blocks of the docs, in order. A block that starts with `# path` is a file."""

import re
import shutil
from collections import Counter
from pathlib import Path
from typing import get_args

import msgspec
import pytest

import vdgen
from vdgen.language.slots import SLOT_TYPES
from vdgen.scenes.domain_file import Flag, PhotoLimits


@pytest.fixture
def follow(docs, run, write):
    def follow(page):
        shutil.copytree(docs / "examples", ".", dirs_exist_ok=True)
        printed = []
        for language, code in re.findall(r"^```(\w+)\n(.*?)^```", (docs / page).read_text("utf-8"), re.M | re.S):
            if name := re.match(r"# (\S+\.(yaml|py))\n", code):
                write(name[1], code)
            elif language == "python":
                exec(code.replace("synthetic=20", "synthetic=2"), {})
            elif language == "sh":
                # Fewer scenes and dialogs show the same.
                lines = re.sub(r"--synthetic \d+", "--synthetic 6", code).splitlines()
                printed += [run(line + " --dialogs 2 --workers 1" * (" generate " in line)) for line in lines]
        return "\n".join(printed)

    return follow


def turns(path, split=None):
    return [turn for dialog in vdgen.Dataset(path).dialogs(split) for turn in dialog.turns]


def test_templates(follow):
    printed = follow("templates.md")
    assert re.search(r"Are there more \w+ left of .* than right of it\?", printed)
    assert re.search(r"Could you count the [\w ]+ for me\?", printed)
    assert "warning" not in printed
    assert "more-left-than-right" in Path("sides/recipe/balance.json").read_text("utf-8")


def test_domains(follow):
    assert "warning" not in follow("domains.md")
    asked = Counter(turn.compound for turn in turns("rooms"))
    assert asked.total() > 200
    assert asked.keys() & {"which-room", "open-or-closed", "what-supports"}


def test_studies(follow):
    follow("studies.md")
    assert vdgen.verify("study").holds
    assert turns("again") == turns("study") != turns("another")

    templates = {split: {turn.template for turn in turns("study", split)} for split in ("train", "wordings")}
    assert all(templates.values()) and not templates["train"] & templates["wordings"]
    extremes = {entry.id for entry in vdgen.list_compounds(["extreme"])}
    assert {turn.compound for turn in turns("study", "compounds")} <= extremes
    assert not {turn.compound for turn in turns("study", "train")} & extremes

    def distances(split, start):
        leaning = [turn for turn in turns("study", split) if turn.depends_on and turn.round >= start]
        return [turn.round - min(given.round for given in turn.depends_on) for turn in leaning]

    assert max(distances("train", 1)) == 2
    assert min(distances("long", 3)) == 3
    assert [max(turn.round for turn in turns("study", split)) for split in ("train", "long")] == [6, 15]


def test_python(follow):
    follow("python.md")
    assert any(step.op == "Between" for turn in turns("between") for step in turn.program)


@pytest.mark.parametrize("page", ["templates.md", "domains.md", "studies.md", "python.md", "gallery.md"])
def test_links_lead_somewhere(docs, page):
    prose = re.sub(r"```.*?```|`.*?`", "", (docs / page).read_text("utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", prose):
        assert (docs / (path or page)).exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", (docs / (path or page)).read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(("page", "schema"), [("domains.md", "domain"), ("templates.md", "pack")])
def test_the_reference_has_every_field_flag_and_slot_type(docs, page, schema):
    structs = vdgen.json_schema(schema)["$defs"].values()
    names = [name for struct in structs for name in struct["properties"]]
    text = (docs / page).read_text("utf-8")
    listed = [*names, *(get_args(Flag) if schema == "domain" else SLOT_TYPES)]
    assert [name for name in listed if not re.search(rf"[`{{ ]{name}[`,}}]", text)] == []


def test_the_reference_has_the_current_photo_limits(docs):
    stated = dict(re.findall(r"^\| `(\w+)` \| .* \| ([\d.]+) \|$", (docs / "domains.md").read_text("utf-8"), re.M))
    assert {name: float(limit) for name, limit in stated.items()} == msgspec.structs.asdict(PhotoLimits())
