"""The default method."""

from skimlight.analysis import Analysis
from skimlight.matrix import Floats, scaled
from skimlight.rank.options import Options


def score(analysis: Analysis, options: Options) -> Floats:
    centrality = analysis.tfidf.dot(analysis.tfidf.column_sums())
    return scaled(centrality) + (1.0 + analysis.sentence_position) ** -0.5
