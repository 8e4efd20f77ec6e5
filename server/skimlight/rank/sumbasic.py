"""SumBasic (Nenkova and Vanderwende 2005): mean word probability, squared after each use."""

import numpy as np

from skimlight.analysis import Analysis
from skimlight.matrix import Bools, Floats
from skimlight.rank.greedy import greedy_scores
from skimlight.rank.options import Options

MAX_SQUARINGS = 6  # by then a probability no longer counts; more would only underflow


def score(analysis: Analysis, options: Options) -> Floats:
    counts = analysis.counts
    holds = counts.holding(np.ones(len(counts.values)))
    chances = counts.column_sums() / max(counts.values.sum(), 1)
    lengths = np.maximum(counts.row_sums(), 1)

    def merits(taken: Bools) -> Floats:
        uses = np.minimum(holds.transposed_dot(taken.astype(float)), MAX_SQUARINGS)
        return counts.dot(chances ** (2**uses)) / lengths

    return greedy_scores(analysis.size, merits)
