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
        index = _by_rarest_word(language, listed(language))
        is_key = np.fromiter(map(index.__contains__, forms), np.bool_, len(forms))
        tokens = np.flatnonzero(is_key[token_form])
        sentences = analysis.token_sentence[tokens]
        about = (tokens, token_form[tokens], sentences, analysis.sentence_document[sentences])
        bounds = (analysis.sentence_start[sentences], analysis.sentence_start[sentences + 1])
        for token, form, sentence, document, first, last in np.array(about + bounds).T.tolist():
            for offset, words in index[forms[form]]:
                start, end = token - offset, token - offset + len(words)
                if (
                    first <= start
                    and end <= last
                    and words == [forms[f] for f in token_form[start:end].tolist()]
                    and analysis.proses[document].language is language
                ):
                    found[sentence] += 1
    return found


@lru_cache(maxsize=64)
def _by_rarest_word(
    language: Language, phrases: tuple[str, ...]
) -> dict[str, list[tuple[int, list[str]]]]:
    """So that few places need a closer look. The longest content word is taken for the rarest."""
    index: dict[str, list[tuple[int, list[str]]]] = {}
    for phrase in phrases:
        if words := language.fold(language.words(phrase)):
            key = max(words, key=lambda word: (word not in language.stop_words, len(word)))
            index.setdefault(key, []).append((words.index(key), words))
    return index
