"""Joins a PDF's lines into paragraphs, by their spacing, indents and type."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from unicodedata import normalize

from skimlight.read.pdf.lines import BROKEN_WORD, Line
from skimlight.read.shape import BULLET, ends_in_pause, ends_sentence, is_ideographic

_NUMBER = re.compile(r"\(?\d{1,2}[.)]\s")
_WORD_BREAK = re.compile(rf"(\w{{1,40}}){BROKEN_WORD}(?=(\w{{1,40}}))")
_COMPOUND = re.compile(r"\b(\w{1,40})-(?=(\w{1,40}))")
FULL_LINE = 60  # characters; a longer line that stops in mid-sentence goes on below
# TeX draws an accent and then its letter.
_ACCENTS = dict(zip("¨´ˆ˜ˇ˚", "\u0308\u0301\u0302\u0303\u030c\u030a", strict=True))
_ACCENTED = re.compile(r"([¨ˆ˜ˇ˚]|´(?=[aeiouy]))([a-zA-Z])")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬆ": "st"})


def paragraphs(lines: list[Line]) -> Iterator[list[Line]]:
    leading = _usual_leading(lines)
    current: list[Line] = []
    right = 0.0  # the paragraph's margin
    for line in lines:
        if current and _parts(current[-1], line, leading, right):
            yield current
            current = []
        in_same_column = current and line.baseline < current[-1].baseline
        right = max(right, line.right) if in_same_column else line.right
        current.append(line)
    if current:
        yield current


def compounds(lines: list[Line]) -> set[tuple[str, str]]:
    """The pairs of words that the document hyphenates in mid-line."""
    return {
        pair for line in lines if "-" in line.text for pair in _COMPOUND.findall(line.text.lower())
    }


def joined(lines: list[Line], hyphenated: set[tuple[str, str]]) -> str:
    def mend(found: re.Match[str]) -> str:
        head, tail = found.groups()
        keeps_hyphen = (head.lower(), tail.lower()) in hyphenated or not (
            tail[0].islower() or (head + tail).isupper()
        )
        return head + "-" * keeps_hyphen

    pieces = []
    for line, following in pairwise(lines):
        if line.text[-1] in "-\xad‐" and line.text[-2:-1].isalpha():
            pieces.append(line.text[:-1] + BROKEN_WORD)
        else:
            tight = is_ideographic(line.text[-1]) and is_ideographic(following.text[0])
            pieces.append(line.text + ("" if tight or line.text[-1] == BROKEN_WORD else " "))
    text = "".join(pieces) + lines[-1].text
    if BROKEN_WORD in text:
        text = _WORD_BREAK.sub(mend, text).replace(BROKEN_WORD, "-")
    text = _ACCENTED.sub(lambda found: normalize("NFC", found[2] + _ACCENTS[found[1]]), text)
    return text.translate(_LIGATURES)


def _usual_leading(lines: list[Line]) -> float:
    """The distance between the lines of a paragraph, in multiples of the type's size."""
    steps = Counter(
        round((above.last_baseline - below.baseline) / above.size, 1)
        for above, below in pairwise(lines)
        if above.size == below.size and not ends_sentence(above.text)
    )
    return next((step for step, _ in steps.most_common() if 0.9 <= step <= 2.6), 1.2)


def _parts(above: Line, below: Line, leading: float, right: float) -> bool:
    finished = ends_sentence(above.text) or above.text.endswith(":")
    runs_on = below.text[0].islower() and not finished
    if abs(above.size - below.size) > 0.08 * above.size:
        return not (runs_on and abs(above.size - below.size) < 0.2 * above.size)
    if BULLET.match(below.text) and (finished or below.text[0] not in "-–"):
        return True
    if runs_on:
        return False
    if above.bold != below.bold or (finished and _NUMBER.match(below.text)):
        return True
    drop = (above.last_baseline - below.baseline) / above.size
    if below.page != above.page or drop < -1:
        return finished or (len(above.text) < len(below.text) / 2 and not ends_in_pause(above.text))
    if drop > (1.3 if finished or len(above.text) < FULL_LINE else 1.7) * leading:
        return True
    width = max(right, below.right) - above.left
    is_short = above.right - above.left < (0.85 if finished else 0.5) * width
    is_indented = below.left - above.left > 0.8 * above.size and not BULLET.match(above.text)
    return (is_short and not ends_in_pause(above.text)) or (finished and is_indented)
