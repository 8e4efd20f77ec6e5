"""Luhn (1958): a sentence's best run of frequent words, as their count squared over its length."""

import numpy as np

from skimlight.analysis import Analysis
from skimlight.matrix import Floats
from skimlight.rank.options import Options

MAX_GAP = 4  # other words between two frequent ones of a run
FREQUENT_TERMS = 10


def score(analysis: Analysis, options: Options) -> Floats:
    totals = analysis.counts.column_sums()
    frequent = totals >= max(2, np.sort(totals)[-FREQUENT_TERMS:][0])
    tokens = np.flatnonzero(frequent[analysis.token_term] & ~analysis.token_is_stop)
    sentences = analysis.token_sentence[tokens]
    opens = (np.diff(sentences, prepend=-1) > 0) | (np.diff(tokens, prepend=0) > MAX_GAP + 1)
    firsts = np.flatnonzero(opens)
    counts = np.diff(firsts, append=len(tokens))
    lengths = tokens[firsts + counts - 1] - tokens[firsts] + 1
    best = np.zeros(analysis.size)
    np.maximum.at(best, sentences[firsts], counts**2 / lengths)
    return best
