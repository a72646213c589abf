"""Two compounds are distinct when their operations or wiring differ."""

import pytest

from tests.programs.stock import trust_of
from vdgen.language.program import Program


def pattern(text):
    return Program(text, trust_of("clevr").domain).pattern


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Count(Find(color=red))", "Count(Find(k:Kind))"),
        ("Count(Find(Find(k:Kind), v:Value))", "Count(Find(k:Kind))"),
        ("Count(Or(Find(k:Kind), Relate(x:Known, left)))", "Count(Or(Relate(x:Known, right), Find(k:Kind)))"),
    ],
)
def test_args_chained_finds_and_the_order_of_commutative_inputs_make_no_difference(first, second):
    assert pattern(first) == pattern(second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Count(Find(k:Kind))", "Exist(Find(k:Kind))"),
        ("Count(Relate(x:Known, left))", "Count(Relate(n:New, left))"),
        ("Count(Exclude(Find(k:Kind), Relate(x:Known, left)))", "Count(Exclude(Relate(x:Known, left), Find(k:Kind)))"),
    ],
)
def test_operations_and_wiring_do(first, second):
    assert pattern(first) != pattern(second)
