"""The default method: predict what a person's summary would hold, and pick to cover it."""

import numpy as np

from skimlight.analysis import Analysis
from skimlight.matrix import Floats
from skimlight.rank.auto.coverage import Expectation, cover
from skimlight.rank.auto.model import load
from skimlight.rank.auto.reasons import reasons
from skimlight.rank.auto.units import units
from skimlight.rank.options import Options

__all__ = ["Expectation", "cover", "expect", "reasons", "score", "units"]

BIAS_FLOOR = 0.25  # what an irrelevant sentence keeps of its gain, beside the 1 that relevance adds


def score(analysis: Analysis, options: Options) -> Floats:
    return cover(expect(analysis, options))


def expect(analysis: Analysis, options: Options) -> Expectation:
    outputs = analysis.derived(load(options.model))
    odds = np.concatenate([outputs.terms, outputs.pairs]).astype(np.float64)
    worth, again = (1 / (1 + np.exp(-np.clip(odds + np.array([0, 1]), -30, 4)))).T
    worth[len(outputs.terms) :] *= 2
    cost = analysis.sentence_length.astype(np.float64) + 5
    if options.bias is not None:
        cost /= BIAS_FLOOR + options.bias
    return Expectation(analysis.derived(units).counts, worth, again, cost)
