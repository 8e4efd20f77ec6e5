"""Continuous LexRank (Erkan and Radev 2004): PageRank on tf-idf cosines."""

from skimlight.analysis import Analysis
from skimlight.matrix import Floats
from skimlight.rank.graph import Graph
from skimlight.rank.options import Options


def score(analysis: Analysis, options: Options) -> Floats:
    return analysis.derived(graph).pagerank(options.bias)


def graph(analysis: Analysis) -> Graph:
    return Graph(analysis.tfidf.without_lone_cells())
