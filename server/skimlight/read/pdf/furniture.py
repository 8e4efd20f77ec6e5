"""Drops what is printed on a PDF's pages but is not its text."""

import re
from collections import Counter

from skimlight.read.pdf.lines import Line
from skimlight.read.shape import ends_sentence

_DIGITS = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(r"[-–\s]*(?:\w+\.? )?\d{1,4}(?: ?(?:/|\w+) ?\d{1,4})?[-–\s]*|[ivx]{1,5}")
_LEADERS = re.compile(r"(?:\. ?){5}")
SMALL_PRINT = 0.85  # of the body's size: footnotes and the labels in figures
EDGE = 2  # lines at the top and at the foot of a page that may be running heads


def body_size(pages: list[list[Line]]) -> float:
    sizes: Counter[float] = Counter()
    for page in pages:
        for line in page:
            sizes[line.size] += len(line.text)
    return sizes.most_common(1)[0][0]


def text_lines(pages: list[list[Line]], size: float) -> list[Line]:
    """Without running heads, page numbers, small print, code and the table of contents."""
    heads = _running_heads(pages, size)
    lines = [line for page in pages for line in page if line not in heads]
    typed = sum(line.typewriter and len(line.text) > 50 for line in lines) > len(lines) / 2
    typed = typed or all(line.typewriter for line in lines if line.size == size)
    return [
        line
        for line in lines
        if line.size >= SMALL_PRINT * size
        and (typed or not line.typewriter)
        and not _LEADERS.search(line.text)
    ]


def _running_heads(pages: list[list[Line]], size: float) -> set[Line]:
    """Lines set off at a page's edge that come again, at the same height, on other pages."""
    edges = [line for page in pages for line in _edge_lines(page)]
    counts = Counter(map(_pattern, edges))
    often = min(3, max(len(pages), 2))
    return {
        line
        for line in edges
        if line.size <= 1.1 * size or counts[_pattern(line)] > max(len(pages) / 2, 1)
        if counts[_pattern(line)] >= often
        or (_PAGE_NUMBER.fullmatch(line.text) and not ends_sentence(line.text))
    }


def _edge_lines(page: list[Line]) -> set[Line]:
    """The outermost lines, if white space parts them from the rest."""
    found = set()
    downwards = sorted(page, key=lambda line: -line.baseline)
    for lines in (downwards, downwards[::-1]):
        for count in range(1, min(EDGE + 1, len(lines) - 1) + 1):
            outer, inner = lines[count - 1], lines[count]
            if abs(outer.baseline - inner.baseline) > 1.6 * outer.size:
                found.update(lines[:count])
                break
    return found


def _pattern(line: Line) -> tuple[str, int]:
    """Page numbers change in a running head; in a sentence a number is part of what it says."""
    text = line.text if ends_sentence(line.text) else _DIGITS.sub("", line.text).strip()
    return text, round(line.baseline / 4)
