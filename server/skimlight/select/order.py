"""Turns scores into one ranking of which every beginning reads well."""

import numpy as np

from skimlight.analysis import Analysis
from skimlight.matrix import Floats


def readable_order(analysis: Analysis, scores: Floats) -> list[int]:
    """All the sentences, best first, with exact repeats last."""
    first: dict[str, int] = {}
    repeats = []
    for index in np.argsort(-scores, kind="stable").tolist():
        if first.setdefault(analysis.sentences[index].text, index) != index:
            repeats.append(index)
    return [*first.values(), *repeats]
