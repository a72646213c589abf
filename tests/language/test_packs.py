"""What the built-in packs cover."""

import re

import pytest

from vdgen.language.packs import load_packs, pack_files
from vdgen.scenes.domain import load_domain


def questions(name):
    domain = load_domain(name)
    return [each for each in load_packs(tuple(pack_files(domain)), domain).compounds.values() if not each.caption]


@pytest.mark.parametrize(("name", "table", "rows"), [("clevr", 1, 26), ("gqa", 2, 29)])
def test_each_row_of_the_papers_table_has_a_compound(name, table, rows):
    tags = {tag for compound in questions(name) for tag in compound.tags if tag.startswith(f"table{table}-")}
    assert tags == {f"table{table}-row{row}" for row in range(1, rows + 1)}


def canonical(nodes, index):
    """The operations and wiring, with chained Finds merged and commutative inputs in order."""
    op, inputs = nodes[index].op, [canonical(nodes, each) for each in nodes[index].inputs]
    if op == "Find":
        inputs = [part for each in inputs for part in (each[1] if each[0] == "Find" else [each])]
    fixed = 1 if op in ("Filter", "Exclude") else 0
    return op, (*inputs[:fixed], *sorted(inputs[fixed:]))


@pytest.mark.parametrize(("name", "least"), [("clevr", 90), ("gqa", 120)])
def test_enough_compounds_are_distinct(name, least):
    compounds = questions(name)
    distinct = {canonical(each.program.plan.nodes, -1) for each in compounds}
    assert len(distinct) >= least
    assert len({each.program.pattern for each in compounds}) == len(distinct)


@pytest.mark.parametrize(("name", "least"), [("clevr", 480), ("gqa", 720)])
def test_enough_wordings_differ_by_more_than_an_optional_in_the_image(name, least):
    def bare(text):
        return " ".join(re.sub(r"\{\{ here \}\}|in (the|this) \{\{ picture \}\}|\?", "", text).split())

    wordings = {(each.id, bare(wording.text)) for each in questions(name) for wording in each.wordings + each.ellipses}
    assert len(wordings) >= least
