"""Kinds of word that the features of sentences and of terms both count."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from skimlight.analysis import Analysis
from skimlight.language import Language
from skimlight.matrix import Bools, Floats


@dataclass(frozen=True, eq=False)
class Words:
    token_is_name: Bools  # has a capital, and not for opening its sentence
    form_is_number: Bools
    form_is_pronoun: Bools
    form_is_first_person: Bools
    form_is_connective: Bools
    description_terms: Floats


def words(analysis: Analysis) -> Words:
    forms, folded = analysis.forms, analysis.folded_forms
    languages = dict.fromkeys(prose.language for prose in analysis.proses)

    def listed(list_of: Callable[[Language], Collection[str]]) -> Bools:
        wanted = frozenset().union(*map(list_of, languages))
        return np.fromiter(map(wanted.__contains__, folded), np.bool_, len(forms))

    initials = np.array(forms, dtype="U1")
    token_is_name = np.strings.isupper(initials)[analysis.token_form]
    token_is_name[analysis.sentence_start[:-1]] = False
    return Words(
        token_is_name,
        np.strings.isdigit(initials),
        listed(lambda language: language.pronouns),
        listed(lambda language: language.first_person),
        listed(lambda language: language.connectives),
        analysis.count_terms(lambda prose: [prose.document.description]),
    )
