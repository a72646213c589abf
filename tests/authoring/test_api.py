import ast
import json
import re
import subprocess
import sys
from collections import namedtuple
from dataclasses import make_dataclass
from itertools import count, islice
from pathlib import Path
from random import Random
from types import SimpleNamespace

import jsonschema
import networkx
import pytest
import yaml

import vdgen
from tests.authoring.inventor import Inventor
from vdgen import Settings, VdgenError
from vdgen.authoring.gallery import gallery
from vdgen.authoring.schemas import SCHEMAS, schema_text
from vdgen.dialogs import fitting


def test_importing_the_package_loads_nothing_else():
    code = "import sys, vdgen; print(*(name for name in sys.modules if name.startswith(('vdgen.', 'msgspec'))))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"


def test_every_public_name_is_typed_documented_and_there(docs):
    tree = ast.parse(Path(vdgen.__file__).read_text("utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.module.startswith("vdgen")]
    assert sorted(alias.asname for node in imports for alias in node.names) == vdgen.__all__
    page = (docs / "python.md").read_text("utf-8")
    for name in vdgen.__all__:
        assert getattr(vdgen, name).__name__ == name
        assert re.search(rf"`(vdgen\.)?{name}`", page), name
    assert not hasattr(vdgen, "nothing")


def test_plain_objects_and_graphs_give_the_same_scene():
    rows = [{"id": "a", "shape": "block", "color": "red"}, {"id": "b", "shape": "sphere", "color": "grey"}]
    graph = networkx.DiGraph(id="s")
    graph.add_nodes_from((row["id"], row) for row in rows)
    graph.add_edge("a", "b", relation="left of")
    scene = vdgen.scene_from_networkx(graph)
    assert [item.attributes for item in scene.objects] == [["color=red", "shape=cube"], ["color=gray", "shape=sphere"]]
    assert scene.relations == [vdgen.Edge("a", "left", "b")]
    for kind in (dict, SimpleNamespace, namedtuple("Row", rows[0]), make_dataclass("Row", rows[0])):
        assert vdgen.scene_from_objects([kind(**row) for row in rows], [("a", "left", "b")], id="s") == scene
    with pytest.raises(VdgenError, match="undirected"):
        vdgen.scene_from_networkx(graph.to_undirected())


def test_dialogs_come_lazily_from_endless_scenes(monkeypatch):
    monkeypatch.setattr(fitting, "PROFILE_SCENES", 3)
    seeds = count()
    endless = (next(vdgen.synthetic_scenes(1, seed)) for seed in seeds)
    assert len(list(islice(vdgen.iter_dialogs(endless, Settings(dialogs=1)), 5))) == 5
    assert next(seeds) < 10


def test_a_preview_ends_at_its_compound_or_template():
    examples = vdgen.preview("count-related", count=2)
    assert [example.said.compound for example in examples] == ["count-related"] * 2
    assert len({example.said.template for example in examples}) == 2
    assert all(example.said.round == len(example.dialog.turns) for example in examples)
    template = examples[1].said.template
    assert vdgen.preview(template, count=1)[0].said.template == template
    with pytest.raises(VdgenError, match="did you mean 'count-related'"):
        vdgen.preview("count-relatd")


def test_a_preview_of_another_domain_asks_for_scenes(docs):
    with pytest.raises(VdgenError, match="name some of yours with --scenes"):
        vdgen.preview("count", None, Settings(domain=str(docs / "examples/rooms.yaml")))


def test_compounds_that_no_pack_has_keep_the_promises(write):
    random, domain, pack = Random(0), vdgen.load_domain("clevr"), {}
    while len(pack) < 40:
        entry = Inventor(random, domain).question()
        write("pack.yaml", json.dumps({"compounds": {"new": entry}}))
        try:
            vdgen.list_compounds(settings=Settings(templates=("pack.yaml",), builtin_templates=False))
        except VdgenError:
            continue
        pack[f"new-{len(pack)}"] = entry | {"weight": 20}
    write("pack.yaml", json.dumps({"compounds": pack}))
    vdgen.generate(None, "out", Settings(synthetic=6, templates=("pack.yaml",)), workers=1)
    assert vdgen.verify("out").faults == []
    assert len({turn.compound for dialog in vdgen.Dataset("out").dialogs() for turn in dialog.turns} & {*pack}) > 8


def test_a_gallery_shows_real_turns_and_keeps_text_as_text(write):
    pack = """
    captions: {opening: {program: "Exist(n:New)", wordings: ["There is {{ n.a }}."]}}
    compounds: {tint: {program: "Describe(x:Known, color)", wordings: ["What <b>color</b> | is {{ x }}?"]}}
    """
    page = gallery(None, Settings(templates=(write("pack.yaml", pack),), builtin_templates=False))
    assert re.search(r"\| There is a [\w ]+\.<br>\*\*What \\<b\\>color\\</b\\> \\\| is it\? \w+\.\*\* \|", page)


def test_the_gallery_has_every_built_in_program(docs):
    shown = set(re.findall(r"^\| `(.*?)`<br>`(.*?)`", (docs / "gallery.md").read_text("utf-8"), re.M))
    listed = [entry for domain in ("clevr", "gqa") for entry in vdgen.list_compounds(settings=Settings(domain=domain))]
    assert shown == {(entry.id, entry.program) for entry in listed}, "run: vdgen templates gallery > docs/gallery.md"


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schema_is_fresh(docs, name):
    published = (docs / "schemas" / f"{name}.json").read_text("utf-8")
    assert published == schema_text(name), "run: vdgen schema --out docs/schemas --overwrite"


def test_the_schemas_accept_real_files_and_refuse_wrong_ones(docs):
    vdgen.generate(None, "out", Settings(synthetic=1, dialogs=1), workers=1)
    samples = {
        "pack": yaml.safe_load((docs.parent / "templates/clevr/wordings.yaml").read_text("utf-8")),
        "domain": yaml.safe_load((docs / "examples/super_clevr.yaml").read_text("utf-8")),
        "settings": {"rounds": 6, "splits": [{"name": "val", "only": ["count"]}]},
        "dialog": json.loads(next(Path("out/dialogs").iterdir()).read_text("utf-8")),
        "scene": json.loads(next(Path("out/scenes").iterdir()).read_text("utf-8")),
        "manifest": json.loads(Path("out/manifest.json").read_text("utf-8")),
    }
    for name, sample in samples.items():
        validator = jsonschema.Draft202012Validator(vdgen.json_schema(name))
        validator.validate(sample)
        assert not validator.is_valid(sample | {next(iter(sample)): [None]})
