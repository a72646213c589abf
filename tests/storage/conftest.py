import pytest

from vdgen.records.dialog import NO_DECOY, Caption, Dependency, Dialog, Mention, Step, Turn
from vdgen.records.manifest import FORMAT_VERSION, Manifest
from vdgen.records.settings import Settings
from vdgen.scenes.domain import load_domain
from vdgen.scenes.scene import Scene, SceneObject
from vdgen.scenes.synthetic import synthetic_scenes
from vdgen.storage import layout
from vdgen.storage.writer import BlockFiles, SplitTotals, describe_files, write_files, write_manifest


def dialog(scene, number, bare):
    """A bare dialog has only empty lists."""
    program = [] if bare else [Step("Include", (0,), ("a=b",), ((0, 1),), ("4",), "")]
    mentions = [] if bare else [Mention(0, 2, 0, "pronoun", ("4",))]
    depends_on = [] if bare else [Dependency(0, "entity", (0,), True)]
    twin = "" if bare else f"{scene.id}-{1 - number}"
    turn = Turn(
        1, "Is it é?", "2", "count", "c", "c/1", depends_on, mentions, program, ["w"] * (not bare), NO_DECOY, twin
    )
    return Dialog(
        f"{scene.id}-{number}", scene.split, scene.id, scene.image, Caption("", program, mentions, "", ""), [turn]
    )


@pytest.fixture
def written(tmp_path):
    """A folder with three blocks, and the scenes and dialogs in it."""
    folder, domain = tmp_path / "dataset", load_domain("clevr")
    scenes = [Scene("1", "train", "", 0, 0, [], [SceneObject("0", [], [], [])], []), *synthetic_scenes(2)]
    scenes[2].split = "val"
    pairs = [(scene, [dialog(scene, k, bare=index == 0) for k in range(2)]) for index, scene in enumerate(scenes)]
    contents, totals = {layout.DOMAIN: domain.source.text.encode()}, SplitTotals()
    for number, (scene, dialogs) in enumerate(pairs):
        block = BlockFiles(number)
        block.add(scene, dialogs)
        contents |= block.contents
        totals.add_scene(scene.split, [1, 1])
    write_files(folder, contents)
    files = describe_files(contents)
    manifest = Manifest(FORMAT_VERSION, "0", "clevr", Settings(), [], "", "", 3, totals.counts(), [], [], [], "", files)
    write_manifest(folder, manifest, domain)
    return folder, pairs
