import random
from collections import Counter

import pytest

from tests.analysis.samples import run, sample, stored
from vdgen.analysis.subset import draw_subset
from vdgen.errors import VdgenError


def test_dialogs_stay_as_they_were_with_their_twins(tmp_path):
    source = stored(sample("clevr"))
    drawn = draw_subset(sample("clevr"), tmp_path / "out", turns=200)
    kept = stored(drawn.path)
    assert all(dialog in source for dialog in kept)
    twins = {turn["twin"] for dialog in kept for turn in dialog["turns"]} - {""}
    assert twins and twins <= {dialog["id"] for dialog in kept}
    assert 170 <= sum(len(dialog["turns"]) for dialog in kept) <= 200
    assert (drawn.splits, drawn.faults()) == (["train", "val"], [])


def test_the_mix_is_closer_than_a_random_draws(tmp_path):
    def shares(dialogs):
        turns = [turn for dialog in dialogs for turn in dialog["turns"]]
        counts = Counter(turn[field] for turn in turns for field in ("answer_type", "compound", "answer"))
        return Counter({name: count / len(turns) for name, count in counts.items()})

    def gap(dialogs):
        own = shares(dialogs)
        return sum((own[name] - share) ** 2 / share for name, share in whole.items())

    source = stored(sample("clevr"))
    whole, kept = shares(source), stored(draw_subset(sample("clevr"), tmp_path / "out", dialogs=14).path)
    by_chance = sorted(gap(random.Random(seed).sample(source, len(kept))) for seed in range(40))
    assert gap(kept) < by_chance[10]


def test_seeds_splits_and_sizes(tmp_path):
    def ids(name, *options):
        run("subset", sample("clevr"), "--out", tmp_path / name, *options)
        return [dialog["id"] for dialog in stored(tmp_path / name)]

    assert ids("a", "--dialogs", 8) == ids("b", "--dialogs", 8) != ids("c", "--dialogs", 8, "--seed", 1)
    assert ids("val", "--split", "val") == [d["id"] for d in stored(sample("clevr")) if d["split"] == "val"]


@pytest.mark.parametrize(
    ("options", "message"),
    [({"turns": 1}, "no dialog fits"), ({"turns": 0}, "at least 1"), ({"split": "dev"}, "no split 'dev'")],
)
def test_a_refusal_leaves_nothing(tmp_path, options, message):
    with pytest.raises(VdgenError, match=message):
        draw_subset(sample("clevr"), tmp_path / "out", **options)
    assert not list(tmp_path.iterdir())
