import pytest

from vdgen.cli.train import parse_settings
from vdgen.errors import VdgenError
from vdgen.learning.recipes import load_recipe, model_names


@pytest.mark.parametrize("name", model_names())
def test_every_recipe_has_three_sizes(name):
    assert [load_recipe(name, size).size for size in ("tiny", "base", "paper")] == ["tiny", "base", "paper"]
    assert load_recipe(name.upper()) == load_recipe(name, "base")


def test_a_users_recipe_overrides_its_parent_and_flags_override_both(tmp_path):
    (tmp_path / "wide.yaml").write_text("extends: mca-i\nsettings: {width: 96, seed: 4}\nsizes: {tiny: {heads: 3}}")
    recipe = load_recipe(
        str(tmp_path / "wide.yaml"), "tiny", parse_settings(["seed=5", "drops=[1, 2.5]", "norm-first=false"])
    )
    options = recipe.model_options
    assert (recipe.name, options.variant, options.width, options.heads, options.norm_first) == (
        "wide",
        "i",
        96,
        3,
        False,
    )
    assert (recipe.training.seed, recipe.training.drops) == (5, (1, 2.5))


@pytest.mark.parametrize(
    "text, message",
    [
        ("extends: mca-i\nsettings:\n  widht: 8", r"mine\.yaml:3: there is no setting 'widht'; did you mean 'width'"),
        ("extends: mca-i\nsettings:\n  batch_size: 0", r"mine\.yaml:3: batch_size cannot be '0'"),
        ("extends: mca-i\nsettings: {heads: 7}", "must be a multiple of the heads"),
        ("extends: mca-ih", "did you mean 'mca-i-h'"),
        ("extends: mine.yaml", "extends itself"),
        ("architecture: os.system", "has no architecture 'os.system'"),
        ("architecture: mca.Stream", "has no architecture"),
        ("", "needs `extends` or `architecture`"),
    ],
)
def test_faulty_recipes_are_explained(text, message, tmp_path):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(VdgenError, match=message):
        load_recipe(str(tmp_path / "mine.yaml"))
