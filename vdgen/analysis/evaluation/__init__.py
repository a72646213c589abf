"""Runs any model on a dataset, and scores predictions. docs/evaluation.md is the manual."""

from vdgen.analysis.evaluation.predictions import Attention, Prediction
from vdgen.analysis.evaluation.prompt import PROMPT_VERSION, Request
from vdgen.analysis.evaluation.results import Comparison, Difference, Evaluation, ModelResult, Score
from vdgen.analysis.evaluation.runner import RunSummary, run_model
from vdgen.analysis.evaluation.scoring import evaluate
from vdgen.analysis.evaluation.tables import format_evaluation

__all__ = [
    "PROMPT_VERSION",
    "Attention",
    "Comparison",
    "Difference",
    "Evaluation",
    "ModelResult",
    "Prediction",
    "Request",
    "RunSummary",
    "Score",
    "evaluate",
    "format_evaluation",
    "run_model",
]
