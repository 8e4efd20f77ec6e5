"""Edmundson (1969): cue, key, title and location, with the page's markup as the cue lists."""

from typing import NamedTuple

import numpy as np

from skimlight.analysis import Analysis, place_in_group
from skimlight.matrix import Floats, scaled
from skimlight.rank.options import Options
from skimlight.rank.phrases import count_phrases


class Parts(NamedTuple):
    """Each is at most 1. Only `cue` can be negative."""

    cue: Floats
    key: Floats
    title: Floats
    location: Floats


def score(analysis: Analysis, options: Options) -> Floats:
    found = analysis.derived(parts)
    if options.bonus_words or options.stigma_words:
        bonus = analysis.count_terms(lambda _: options.bonus_words) > 0
        stigma = analysis.count_terms(lambda _: options.stigma_words) > 0
        listed = analysis.counts.dot(1.0 * bonus - stigma)
        found = found._replace(cue=scaled(found.cue + 2 * np.sign(listed) + scaled(listed)))
    total: Floats = np.array(options.weights) @ np.array(found)
    return total


def parts(analysis: Analysis) -> Parts:
    return Parts(*(scaled(part(analysis)) for part in (_cue, _key, _title, _location)))


def _cue(analysis: Analysis) -> Floats:
    bonus = analysis.styled_terms("bold", "italic", "highlight") + analysis.heading_terms > 0
    stigma = analysis.count_terms(lambda prose: prose.document.struck) > 0
    return (
        _share(analysis, 1.0 * bonus - stigma)
        + count_phrases(analysis, lambda language: language.bonus_phrases)
        - count_phrases(analysis, lambda language: language.stigma_phrases)
    )


def _key(analysis: Analysis) -> Floats:
    return _share(analysis, np.log(np.maximum(analysis.counts.column_sums(), 1)))


def _title(analysis: Analysis) -> Floats:
    return _share(analysis, np.sign(analysis.title_terms))


def _location(analysis: Analysis) -> Floats:
    opens_paragraph = place_in_group(analysis.sentence_paragraph) == 0
    opens_section = place_in_group(analysis.sentence_section) == 0
    early: Floats = (1.0 + analysis.sentence_position) ** -0.5
    return early + 0.1 * opens_paragraph + 0.1 * opens_section


def _share(analysis: Analysis, by_term: Floats) -> Floats:
    counts = analysis.counts
    held = counts.holding(np.ones(len(counts.values))).dot(by_term)
    return held / np.sqrt(analysis.sentence_length)
