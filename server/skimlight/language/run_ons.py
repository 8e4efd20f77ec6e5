"""Cuts a stretch that no punctuation ends into pieces that can be read and ranked."""

from collections.abc import Iterator

import regex

from skimlight.language.words import Span

# Where to cut, from the best place to the worst. A cut falls at the end of a match.
PLACES = (
    r"[;；؛]\s*+(?=\S)|\s(?=[•·▪|] )",
    r"[:：]\s++|\s[–—]\s++",
    r"[,،]\s++|[，、]\s*+",
    r"(?<=[^\W\dๆฯa-zA-Z])\s++(?=[^\W\dๆฯa-zA-Z])",  # Thai also sets off numbers and names
    r"\s++(?=\p{Lu})",
    r"\s++",
    r"(?s).(?=\P{M})",
)
CUTS = [regex.compile(place) for place in PLACES]


def pieces(text: str, start: int, end: int, size: int) -> Iterator[Span]:
    """Each has between about half and twice `size` characters, and may have white space around it."""
    while end - start > 2 * size:
        first, last = start + size * 2 // 3, start + size * 3 // 2
        found = next(filter(None, (cut.search(text, first, last) for cut in CUTS)), None)
        cut = found.end() if found else last
        yield start, cut
        start = cut
    yield start, end
