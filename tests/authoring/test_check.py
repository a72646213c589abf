import json
import re

import pytest

import vdgen
from vdgen import Settings, VdgenError
from vdgen.authoring import check

SIDES = "Compare(Count(Relate(x:Known, left)), Count(Relate(x, right)), more)"
RELATED = "Count(Relate(x:Known, r:Relation))"
BASE = """
captions:
  opening: {program: "Exist(n:New)", wordings: ["There is {{ n.a }}."]}
compounds:
  related: {program: "Count(Relate(x:Known, r:Relation))", wordings: ["How many {{ things }} are {{ r.of(x) }}?"]}
  described:
    program: Describe(x:Known, a:Attribute)
    wordings: ["What is {{ a.of(x) }}?"]
    ellipses: ["And {{ x.named }}?"]
"""


@pytest.fixture
def findings(write, monkeypatch):
    """What `check` says of one compound, whose program is on line 3 and whose wordings start on line 5."""

    def findings(program, *wordings, section="wordings", more="", visits=0):
        monkeypatch.setattr(check, "_VISITS", visits)
        write("pack/base.yaml", BASE)
        items = "".join(f"      - {json.dumps(wording)}\n" for wording in wordings)
        write("pack/mine.yaml", f"compounds:\n  mine:\n    program: {program}\n    {section}:\n{items}{more}")
        found = vdgen.check_templates(None, Settings(templates=("pack",), builtin_templates=False)).findings
        return "\n".join(line for line in map(str, found) if visits or "never fired" not in line)

    return findings


@pytest.mark.parametrize(
    ("program", "wording", "expected"),
    [
        ("Count(Describe(x:Known, color))", "?", r"error: .*:3: Count takes one set, but got \(concept\)"),
        ("Count(Find(k:Knd))", "?", r":3: unknown slot type 'Knd'; did you mean 'Kind'"),
        ("Count(Relate(x:Known, lft))", "?", r":3: .*did you mean 'left'"),
        ("Count(Find(k:Kind)", "?", r":3: expected ',' or '\)' at column 19"),
        ("Count(Find(v:Value, Find(w:Rival)))", "?", r":3: a Rival is an alternative to a Value"),
        (RELATED, "What is {{ r.of(y) }}?", r":5: unknown slot 'y'"),
        (RELATED, "What is {{ r }} {{ x.nmed }}?", r":5: .*did you mean 'named'"),
        (RELATED, "How many are near {{ x }}?", r":5: the answer depends on the slot 'r'"),
        (RELATED, {"text": "How many flank {{ x }}?", "when": {"r": ["left", "right"]}}, r":5: .*leaves out something"),
        (RELATED, {"text": "Count {{ r.of(x) }}.", "when": {"r": "lefty"}}, r":5: `when` waits .*did you mean 'left'"),
        (RELATED, "How many objects are {{r}} {{x}} in the image?", r":5: .*is a duplicate, since related/\w+ \("),
        (RELATED, "Is {{ x }} {{ r }} {{ x.named }}?", r":5: no question can use this wording"),
        ("Exist(Relate(z:Known, s:Relation))", "How many things are {{ s.of(z) }}?", r":5: .*has two meanings"),
        ("Count(Relate(x:Known, right))", "How many things are behind {{ x }}?", r":5: .*has two meanings"),
        ("Describe(x:Known, a:Attribute)", "What is {{ x }} {{ a.link }}?", r":5: .*leaves out something"),
        (SIDES, "Are there more things left of {{ x }}?", r":5: the answer depends on 'right'"),
        (SIDES, "Are there things left of {{ x }} and right of it?", r":5: the answer depends on 'more'"),
        ("Exist(Find(k:Kind, color=red))", "Is there {{ k.a }}?", r":5: the answer depends on 'color=red'"),
        ("Exist(Find(k:Kind))", "Is there a {{ k }}?", r":5: .*write \{\{ k.a \}\}"),
        ("Exist(Find(k:Kind))", "Any {{ k }}s?", r":5: .*write \{\{ k.plural \}\}"),
        ("Describe(x:Known, color)", "What color is the {{ x }}?", r":5: .*two articles"),
        ("Describe(x:Known, color)", "What is {{ x }}'s color?", r":5: .*write \{\{ x.its \}\}"),
        ("Count(Relate(g:Group, left))", "How many are left of {{ g }}?", r":5: .*say 'any of'"),
        ("Count(And(g:Group, g))", "How many are {{ g }}?", r":3: And\(g, g\) has the same input twice"),
        ("Count(Filter(g:Group))", "How many are {{ g }} not?", r":3: Filter\(g\) has nothing but its set"),
        ("Count(x:Known)", "How many is {{ x }}?", r":3: Count\(x\) takes what is always one object"),
        ("Describe(x:Known, color)", "What is {{ x }} like?", r"warning: .*:5: the answer depends on 'color'"),
        ("Count(Filter(Find(), v:Value))", "How many are {{ v }}?", r"warning: .*:5: the program leaves something"),
        ("Count(Find(k:Kind))", "How many red {{ k.plural }}?", r"warning: .*:5: it says 'red'"),
    ],
)
def test_a_fault_is_named_with_its_line(findings, program, wording, expected):
    assert re.search(expected, findings(program, wording))


@pytest.mark.parametrize(
    "expression",
    ["x.__class__", "x._lexicon", "x.its.upper()", "range(9)", "'a' * 99", "x['_key']", "x | attr('_key')"],
)
def test_a_wording_cannot_run_code(findings, expression):
    assert "error: pack/mine.yaml:5: " in findings(
        "Describe(x:Known, color)", f"What color is {{{{ x }}}} {{{{ {expression} }}}}?"
    )


@pytest.mark.parametrize(
    ("program", "wording"),
    [
        (SIDES, "Do the things to {{ x.its }} left outnumber those to {{ x.its }} right?"),
        (RELATED, {"text": "How many does {{ x }} hide?", "when": {"r": "behind"}}),
        ("Count(Find(material=metal, shape=cube))", "How many shiny blocks are there?"),
        ("Count(Filter(Find(), v:Value))", "How many aren't {{ v.plural }}?"),
    ],
)
def test_a_sound_wording_passes(findings, program, wording):
    assert not findings(program, wording)


def test_ellipses_clash_only_after_the_same_question(findings):
    arguments = "Describe(y=Relate(x:Known, left), a:Attribute)", "And [{{ x.named }}](y)?"
    assert not findings(*arguments, section="ellipses")
    assert "two meanings" in findings(*arguments, section="ellipses", more="    follows: [described]\n")


@pytest.mark.parametrize(
    ("program", "wording", "expected"),
    [
        ("Exist(Find(color=red, color=blue))", "Is anything red and blue?", "rejected: no small edit of the scene"),
        ("Count(Relate(x:Known, l:Link))", "Count what is {{ l.of(x) }}.", "needs a scene with an edge"),
        ("Count(Find(c:Category))", "Count the {{ c.plural }}.", "the scene offers nothing for c:Category"),
    ],
)
def test_it_says_why_a_compound_never_fires(findings, program, wording, expected):
    assert re.search(f":2: mine never fired: .*{expected}", findings(program, wording, visits=3))


def test_it_finds_a_step_that_changes_no_answer(findings):
    found = findings("Count(And(Find(), Relate(x:Known, r:Relation)))", "Count what is {{ r.of(x) }}.", visits=20)
    assert re.fullmatch(r"error: .*:3: the outermost step of And\(Find\(\), Relate\(x, r\)\) changed none .*", found)


@pytest.mark.parametrize("domain", ["clevr", "gqa"])
def test_the_built_in_packs_pass(domain, monkeypatch):
    monkeypatch.setattr(check.Workbench, "sample", lambda *_: [])  # the gallery shows that they fire
    checked = vdgen.check_templates(None, Settings(domain=domain))
    assert checked.wordings > 500
    assert [str(finding) for finding in checked.findings if finding.level != "note"] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("compounds:\n  a:\n    wording: [x]\n", ":3: unknown field 'wording'; did you mean 'wordings'"),
        ("compounds:\n  a:\n    wordings:\n      - {{ x }} is\n", ":4: put quotes around"),
        ("compounds:\n  a:\n    wordings:\n      - Tell me: what?\n", ":4: .*put quotes around"),
        ("compounds:\n  a:\n    wordings: What?\n", ":3: .*expected a list"),
        ("compounds:\n  a: {follows: [b c]}\n", ":2: .*expected one word"),
        ("mine:\n  wordings: [x]\n", ":1: unknown field 'mine'; choose from captions, compounds"),
        ("compounds: !!python/object/apply:print [1]\n", ":1: aliases and tags are not supported"),
        ("compounds:\n  count-knd: {wordings: [x]}\n", ":2: .*did you mean 'count-kind'"),
    ],
)
def test_a_malformed_file_is_explained(write, text, expected):
    with pytest.raises(VdgenError, match=f"pack.yaml{expected}"):
        vdgen.list_compounds(settings=Settings(templates=(write("pack.yaml", text),)))


def test_the_command_lists_every_error_in_order(findings, run):
    findings(SIDES, "Is more left of {{ x }}?", "Is {{ y }} there?")
    printed = run("vdgen templates check pack --no-builtin-templates", status=1)
    assert re.findall(r"mine.yaml:([56])", printed) == ["5", "6"]
    assert "FAILED" in printed
