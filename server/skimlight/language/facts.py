"""What a language's data file may say. docs/languages.md explains how to write one."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, eq=False, repr=False)
class Facts:
    """Word lists are folded. In a file, sets are split at spaces and tuples at commas."""

    code: str
    names: tuple[str, ...] = ()  # its English name, then other names and codes
    scripts: tuple[str, ...] = ("latin",)  # as the first word of Unicode's character names
    letters: str = ""  # of its alphabet beyond a to z, where others share its script
    rtl: bool = False
    spaced: bool = True  # False where words are not set apart, and `words` gives character pairs

    # Words
    apostrophe: Literal["joins", "elides", "inflects"] = "joins"  # it's, l'eau, Ankara'da
    dotless_i: bool = False
    stemmer: str = ""  # a Snowball algorithm
    prefixes: frozenset[str] = frozenset()  # taken off before the stemmer
    suffixes: frozenset[str] = frozenset()
    shortest_stem: int = 3  # that taking off an affix may leave
    longest_stem: int | None = None  # cutting words short stands in for a stemmer
    frequencies: str = ""  # one of wordfreq's tables
    stop_words: frozenset[str] = frozenset()

    # Sentences
    terminators: str = ""  # beyond those that end a sentence in every language
    spaces_end_sentences: bool = False
    ordinals: bool = False  # written with a full stop
    leading_abbreviations: frozenset[str] = frozenset()  # never last: "Dr."
    abbreviations: frozenset[str] = frozenset()  # last if a function word is next: "Inc."
    closing_abbreviations: frozenset[str] = frozenset()  # last if a capital is next: "etc."
    quotatives: tuple[str, ...] = ()  # carry a sentence on after a quotation, in caseless scripts

    # Summaries
    bonus_phrases: tuple[str, ...] = ()  # "in conclusion"
    stigma_phrases: tuple[str, ...] = ()  # "for example"
    pronouns: frozenset[str] = frozenset()  # those that point back: "he", "this"
    first_person: frozenset[str] = frozenset()  # "I", "we", "our"
    connectives: tuple[str, ...] = ()  # openers that lean on the sentence before: "however"
    question_words: frozenset[str] = frozenset()
    asks_time: tuple[str, ...] = ()  # "what year"
    asks_number: tuple[str, ...] = ()  # "how many"
    asks_name: tuple[str, ...] = ()  # "who", "where"
    negations: frozenset[str] = frozenset()
    hedges: frozenset[str] = frozenset()  # conditions and limits too: "if", "only"
    reporting_verbs: frozenset[str] = frozenset()  # neutral ones: "said", but not "claimed"

    def __repr__(self) -> str:
        return f"<{self.code}>"
