from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vdgen import VdgenError, load_domain
from vdgen.language.program import Program
from vdgen.language.slots import SLOT_TYPES
from vdgen.programs.hold_out import HoldOut
from vdgen.programs.notation import MAX_DEPTH, MAX_LENGTH, Call, Declaration, Word, parse
from vdgen.programs.primitives import PRIMITIVES

DOMAIN = load_domain("clevr")
NAMES = st.sampled_from(["x", "y", "left", "color", "more", "same", "inverse", "_", "next to", "é-1"])
OPERATIONS = st.sampled_from([*PRIMITIVES, "Include"])
LEAVES = st.one_of(
    st.builds(Word, NAMES | st.just("color=red")),
    st.builds(Declaration, NAMES, st.sampled_from(list(SLOT_TYPES)), st.lists(NAMES, max_size=1).map(tuple)),
)
TREES = st.recursive(
    LEAVES,
    lambda parts: st.builds(Call, OPERATIONS, st.lists(parts, max_size=3).map(tuple), st.sampled_from(["", "", "z"])),
    max_leaves=6,
)


def written(tree):
    def quoted(word):
        return f"'{word}'" if " " in word else word

    match tree:
        case Word(text):
            return quoted(text)
        case Declaration(name, kind, among):
            return f"{quoted(name)} : {kind}" + f"[{','.join(map(quoted, among))}]" * bool(among)
        case Call(op, parts, name):
            return f"{name}=" * bool(name) + f"{op}( {' ,'.join(map(written, parts))})"


def compile_or_refuse(text):
    """Any exception but VdgenError would reach the user as a traceback."""
    for compile_ in (Program, HoldOut):
        with suppress(VdgenError):
            compile_(text, DOMAIN)


@settings(max_examples=150)
@given(TREES, st.integers(0, 80), st.text("()[],:='\" \0x", max_size=2))
def test_a_tree_reads_back_and_damage_is_refused_cleanly(tree, at, noise):
    text = written(tree)
    assert parse(text) == tree
    compile_or_refuse(text)
    compile_or_refuse(text[:at] + noise + text[at + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected a name at column 1"),
        ("__import__('os').getcwd()", "expected the end at column 17"),
        ("Find(" * (MAX_DEPTH + 2), "nested deeper than the limit"),
        ("x" * (MAX_LENGTH + 1), "longer than the limit"),
    ],
)
def test_what_is_not_a_program_is_refused(text, cause):
    with pytest.raises(VdgenError, match=cause):
        parse(text)
