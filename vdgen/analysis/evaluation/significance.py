"""Whether models differ: Kruskal-Wallis over all of them, and Wilcoxon's signed-rank test for each pair."""

from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np

from vdgen.analysis.evaluation.results import Comparison, Difference


def compare(metric: str, by_image: Mapping[str, Sequence[float]]) -> Comparison | None:
    """Images are the units, since the turns about one image are not independent."""
    scores = {name: np.asarray(values) for name, values in by_image.items()}
    images = min(map(len, scores.values()))
    if len(scores) < 2 or images < 2:
        return None
    from scipy import stats  # takes a second to import

    pairs = list(combinations(scores, 2))
    differences = []
    for first, second in pairs:
        gaps = np.round(scores[first] - scores[second], 12)  # so that equal gaps tie
        statistic, p = stats.wilcoxon(gaps) if gaps.any() else (0.0, 1.0)
        corrected = min(1.0, float(p) * len(pairs))
        differences.append(Difference(first, second, float(gaps.mean()), float(statistic), float(p), corrected))
    statistic, p = stats.kruskal(*scores.values()) if np.ptp(list(scores.values())) else (0.0, 1.0)
    return Comparison(metric, images, max(0.0, float(statistic)), float(p), differences)
