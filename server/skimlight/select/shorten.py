"""Trims a sentence by deletion only."""

import regex

from skimlight.language import Language

ASIDE = regex.compile(r"\s\([^()\d]{1,200}\)")


def shorten(text: str, language: Language) -> str:
    """The sentence without its asides, each cut marked with an ellipsis."""

    def cut(aside: regex.Match[str]) -> str:
        words = set(language.fold(language.words(aside[0])))
        return aside[0] if words & (language.negations | language.hedges) else " …"

    return ASIDE.sub(cut, text)
