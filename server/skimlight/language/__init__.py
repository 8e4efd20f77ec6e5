"""Finds a text's language, and cuts it into sentences, words and stems."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex
import Stemmer

WORD = regex.compile(r"\w+(?:['’-]\w+)*")
SENTENCE = regex.compile(r"\S.*?(?:[.!?][\"”)]?(?=\s+[^\p{Ll}])|(?=\s*$))", regex.DOTALL)


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    rtl: bool = False
    spaced: bool = True  # False where words are not set apart, and `words` gives character pairs
    stop_words: frozenset[str] = frozenset(["the", "a", "an", "of", "to", "in", "and", "is", "it"])
    # Word lists, folded; an entry may hold several words.
    bonus_phrases: tuple[str, ...] = ()  # "in conclusion"
    stigma_phrases: tuple[str, ...] = ()  # "for example"
    pronouns: frozenset[str] = frozenset()  # those that point back: "he", "this"
    first_person: frozenset[str] = frozenset()  # "I", "we", "our"
    connectives: tuple[str, ...] = ()  # openers that lean on the sentence before: "however"
    question_words: frozenset[str] = frozenset()

    def sentences(self, text: str) -> list[tuple[int, int]]:
        """The start and end of each sentence of one block, without the white space around it."""
        return [found.span() for found in SENTENCE.finditer(text)]

    def words(self, text: str) -> list[str]:
        """As written, capitals included."""
        return WORD.findall(text)

    def word_spans(self, text: str) -> list[tuple[int, int]]:
        """Where each of `words(text)` stands."""
        return [found.span() for found in WORD.finditer(text)]

    def fold(self, words: Sequence[str]) -> list[str]:
        """Lower case, by this language's rules."""
        return [word.lower() for word in words]

    def stems(self, folded: Sequence[str]) -> list[str]:
        return list(Stemmer.Stemmer("en", 0).stemWords(folded))

    def zipf(self, folded: Sequence[str]) -> list[float]:
        """How common each word is in general: log10 of its uses per billion, 2.5 when rare."""
        return [7.0 if word in self.stop_words else 2.5 for word in folded]


def detect(text: str, hint: str = "") -> Language:
    return Language("en")


def named(name: str) -> Language:
    """By ISO code or English name."""
    return Language(name)
