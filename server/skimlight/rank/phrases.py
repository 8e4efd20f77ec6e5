"""Finds listed phrases, such as "in conclusion", among the tokens of an analysis."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from skimlight.analysis import Analysis
from skimlight.language import Language
from skimlight.matrix import Floats


def count_phrases(analysis: Analysis, listed: Callable[[Language], tuple[str, ...]]) -> Floats:
    """How many of its language's `listed` phrases each sentence holds."""
    found = np.zeros(analysis.size)
    forms, token_form = analysis.folded_forms, analysis.token_form
    for language in dict.fromkeys(prose.language for prose in analysis.proses):
        index = _by_longest_word(language, listed(language))
        is_key = np.fromiter(map(index.__contains__, forms), np.bool_, len(forms))
        for token in np.flatnonzero(is_key[token_form]).tolist():
            sentence = analysis.token_sentence[token]
            if analysis.proses[analysis.sentence_document[sentence]].language is not language:
                continue
            first, last = analysis.sentence_start[sentence : sentence + 2].tolist()
            for offset, words in index[forms[token_form[token]]]:
                start, end = token - offset, token - offset + len(words)
                if first <= start and end <= last:
                    found[sentence] += words == [forms[f] for f in token_form[start:end].tolist()]
    return found


@lru_cache(maxsize=64)
def _by_longest_word(
    language: Language, phrases: tuple[str, ...]
) -> dict[str, list[tuple[int, list[str]]]]:
    """A phrase's longest word is likely its rarest, so few places need a closer look."""
    index: dict[str, list[tuple[int, list[str]]]] = {}
    for phrase in phrases:
        if words := language.fold(language.words(phrase)):
            key = max(words, key=len)
            index.setdefault(key, []).append((words.index(key), words))
    return index
