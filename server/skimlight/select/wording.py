"""One sentence's words, as the rules of reading look at them."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from skimlight.analysis import Analysis
from skimlight.language import Language

Listed = Literal[
    "connectives",
    "additives",
    "back_references",
    "false_alarms",
    "loose_connectives",
    "aside_openers",
    "according_to",
]

COMMON_WORD = 4.5  # Zipf: a commoner word owes its capital to standing first, and is no name


@dataclass(slots=True)
class Wording:
    text: str
    language: Language
    words: list[str]
    folded: list[str]

    @staticmethod
    def of(text: str, language: Language) -> "Wording":
        words = language.words(text)
        return Wording(text, language, words, language.fold(words))

    def phrase_at(self, place: int, listed: Listed) -> int:
        """How many words the longest listed phrase has that starts here, or 0."""
        for phrase in _by_first_word(self.language, listed).get(self.folded[place], ()):
            if self.folded[place : place + len(phrase)] == phrase:
                return len(phrase)
        return 0

    def is_name(self, place: int) -> bool:
        folded = self.folded[place]
        if not self.words[place][0].isupper() or folded in self.language.stop_words:
            return False
        if place > 0 or (len(self.words) > 1 and self.words[1][0].isupper()):
            return True
        return bool(self.language.zipf([folded])[0] < COMMON_WORD)


class Wordings:
    """Of the sentences of an analysis, each made when it is asked for."""

    def __init__(self, analysis: Analysis) -> None:
        self._sentences = analysis.sentences
        self._words = [words for prose in analysis.proses for words in prose.words]
        self._languages = [prose.language for prose in analysis.proses for _ in prose.words]
        self._forms = analysis.folded_forms
        self._token_form = analysis.token_form
        self._starts = analysis.sentence_start.tolist()

    def __getitem__(self, index: int) -> Wording:
        tokens = self._token_form[self._starts[index] : self._starts[index + 1]].tolist()
        folded = [self._forms[form] for form in tokens]
        text = self._sentences[index].text
        return Wording(text, self._languages[index], self._words[index], folded)


@cache
def _by_first_word(language: Language, listed: Listed) -> dict[str, list[list[str]]]:
    index: dict[str, list[list[str]]] = {}
    for words in sorted(map(language.words, getattr(language, listed)), key=len, reverse=True):
        index.setdefault(words[0], []).append(words)
    return index
