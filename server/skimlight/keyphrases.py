"""The few phrases that a text is about, spelled as the text spells them."""

import numpy as np

from skimlight.analysis import Analysis

COUNT = 6


def keyphrases(analysis: Analysis) -> list[str]:
    weights = (analysis.counts.column_sums() - 1) * np.maximum(6 - analysis.term_zipf, 0)
    best = [term for term in np.argsort(-weights, kind="stable")[:COUNT] if weights[term] > 0]
    return [analysis.forms[int(np.argmax(analysis.form_term == term))] for term in best]
