"""Accuracy against dependency distance."""

from itertools import cycle
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from vdgen.analysis.evaluation import Evaluation


def plot_distance(evaluation: Evaluation, title: str, path: Path) -> None:
    """A line a model, best first, with its 95% intervals as a band."""
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "vdgen", "text.parse_math": False}):
        figure = Figure((8, 4.5), layout="constrained")
        axes = figure.subplots()
        lines, models = [], sorted(evaluation.models, key=lambda model: -model.accuracy)
        for model, marker in zip(models, cycle("os^vDPX")):
            scores = {int(distance): score for distance, score in model.breakdowns["distance"].items()}
            lines += axes.plot([*scores], [100 * score.value for score in scores.values()], marker=marker, markersize=4)
            lows = [100 * (score.value if score.low is None else score.low) for score in scores.values()]
            highs = [100 * (score.value if score.high is None else score.high) for score in scores.values()]
            axes.fill_between([*scores], lows, highs, color=lines[-1].get_color(), alpha=0.1, linewidth=0)
        axes.set(title=title, ylabel="Accuracy (%)", ylim=(0, 102))
        axes.set_xlabel("Rounds back to the farthest dependency (0: none)")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.3)
        figure.legend(lines, [model.name for model in models], loc="outside right upper", frameon=False)
        figure.savefig(path, format="svg", metadata={"Date": None})
