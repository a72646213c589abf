"""Opens whatever the user names as dialogs and as visual input."""

from collections.abc import Sequence
from pathlib import Path

from vdgen.errors import VdgenError
from vdgen.learning.data.sources import DialogSource, GeneratedSource
from vdgen.learning.data.visdial import VisDialSource
from vdgen.learning.visual.hdf5 import FeatureFiles
from vdgen.learning.visual.regions import NoImage, SceneGraphs, VisualSource
from vdgen.scenes.readers.raw import AnyPath
from vdgen.storage import layout


def open_dialogs(path: AnyPath) -> DialogSource:
    """A generated dataset, a VisDial file, or a folder of VisDial files."""
    path = Path(path)
    generated = layout.holds_dataset(path) or (path / layout.UNFINISHED).is_dir() or not path.exists()
    return GeneratedSource(path) if generated else VisDialSource(path)


def open_visual(source: DialogSource, features: Sequence[AnyPath], blind: bool) -> VisualSource:
    if blind:
        return NoImage()
    if features:
        return FeatureFiles([Path(path) for path in features])
    if source.domain is None:
        raise VdgenError(f"{source.path}: VisDial files hold no scene graphs; pass --features FILE, or --blind")
    return SceneGraphs()
