"""One short line for a whole summary, made by deletion only."""

from collections.abc import Sequence

from skimlight.analysis import Analysis
from skimlight.select.shorten import shorten


def headline(analysis: Analysis, order: Sequence[int]) -> str:
    language = analysis.proses[analysis.sentence_document[order[0]]].language
    return shorten(analysis.sentences[order[0]].text, language)
