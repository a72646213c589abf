"""Visual-dialog datasets from scene graphs. docs/python.md describes these names; each is imported on first use."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vdgen.analysis.audit.results import score_labels as score_labels
    from vdgen.analysis.audit.sheet import write_sheet as write_sheet
    from vdgen.analysis.evaluation import Request as Request
    from vdgen.analysis.evaluation import evaluate as evaluate
    from vdgen.analysis.evaluation import run_model as run_model
    from vdgen.analysis.report.write import write_report as write_report
    from vdgen.analysis.shortcuts import find_shortcuts as find_shortcuts
    from vdgen.analysis.statistics import dataset_statistics as dataset_statistics
    from vdgen.analysis.subset import draw_subset as draw_subset
    from vdgen.analysis.transcript import show_dialogs as show_dialogs
    from vdgen.analysis.verification.verify import verify as verify
    from vdgen.authoring.check import check_templates as check_templates
    from vdgen.authoring.infer import infer_domain as infer_domain
    from vdgen.authoring.listing import list_compounds as list_compounds
    from vdgen.authoring.preview import preview as preview
    from vdgen.authoring.schemas import json_schema as json_schema
    from vdgen.errors import VdgenError as VdgenError
    from vdgen.generation.run import generate as generate
    from vdgen.generation.run import iter_dialogs as iter_dialogs
    from vdgen.generation.settings import load_settings as load_settings
    from vdgen.programs.custom import load_primitives as load_primitives
    from vdgen.programs.custom import primitive as primitive
    from vdgen.records.dialog import Dialog as Dialog
    from vdgen.records.dialog import Turn as Turn
    from vdgen.records.settings import Settings as Settings
    from vdgen.records.settings import SplitSettings as SplitSettings
    from vdgen.scenes.build import scene_from_networkx as scene_from_networkx
    from vdgen.scenes.build import scene_from_objects as scene_from_objects
    from vdgen.scenes.domain import Domain as Domain
    from vdgen.scenes.domain import load_domain as load_domain
    from vdgen.scenes.read import read_scenes as read_scenes
    from vdgen.scenes.scene import Edge as Edge
    from vdgen.scenes.scene import Scene as Scene
    from vdgen.scenes.scene import SceneObject as SceneObject
    from vdgen.scenes.synthetic import synthetic_scenes as synthetic_scenes
    from vdgen.storage.dataset import Dataset as Dataset
    from vdgen.storage.exports.export import export as export

_NAMES = {
    "analysis.audit.results": "score_labels",
    "analysis.audit.sheet": "write_sheet",
    "analysis.evaluation": "Request evaluate run_model",
    "analysis.report.write": "write_report",
    "analysis.shortcuts": "find_shortcuts",
    "analysis.statistics": "dataset_statistics",
    "analysis.subset": "draw_subset",
    "analysis.transcript": "show_dialogs",
    "analysis.verification.verify": "verify",
    "authoring.check": "check_templates",
    "authoring.infer": "infer_domain",
    "authoring.listing": "list_compounds",
    "authoring.preview": "preview",
    "authoring.schemas": "json_schema",
    "errors": "VdgenError",
    "generation.run": "generate iter_dialogs",
    "generation.settings": "load_settings",
    "programs.custom": "load_primitives primitive",
    "records.dialog": "Dialog Turn",
    "records.settings": "Settings SplitSettings",
    "scenes.build": "scene_from_networkx scene_from_objects",
    "scenes.domain": "Domain load_domain",
    "scenes.read": "read_scenes",
    "scenes.scene": "Edge Scene SceneObject",
    "scenes.synthetic": "synthetic_scenes",
    "storage.dataset": "Dataset",
    "storage.exports.export": "export",
}
_MODULES = {name: f"vdgen.{module}" for module, names in _NAMES.items() for name in names.split()}

if not TYPE_CHECKING:  # so that type checkers still catch a misspelt name
    __all__ = sorted(_MODULES)

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'vdgen' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_MODULES[name]), name)
        return value

    def __dir__():
        return sorted({*globals(), *_MODULES})
