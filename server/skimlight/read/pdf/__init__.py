"""PDF: running text in paragraphs, each with its page."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from skimlight.document import Block, Document, Role
from skimlight.errors import Unreadable
from skimlight.read.dates import iso_date
from skimlight.read.pdf.furniture import body_size, text_lines
from skimlight.read.pdf.lines import Line, extract
from skimlight.read.pdf.paragraphs import compounds, joined, paragraphs
from skimlight.read.phrases import BACK_MATTER
from skimlight.read.shape import BULLET, ends_in_pause, ends_sentence, is_title_like
from skimlight.read.spans import build_block

_CAPTION = re.compile(r"(?:Fig(?:ure|ura|\.)|Tab(?:le|elle|leau|la|\.)|Abb\w*\.?) ?\d[\d.]*[:.] ")
_SECTION_NUMBER = re.compile(r"(?:\d+|[A-Z](?=\.))(?:\.\d+)*\.? ")
_SENTENCE_END = re.compile(r"(?<=\w\w\w)[.!?][\"”)]? (?=[^\W\d_a-z])|[。！？]")
_WORD = re.compile(r"[^\W\d_]{4}|[\u0900-\u1cff\u2e80-\ud7ff]{2}")
LARGE = 1.12  # type this much larger than the body's is a heading's
FRAGMENT = 200  # an unfinished paragraph shorter than this is a table's row, a formula or a label


class _Part(NamedTuple):
    text: str
    role: Role
    page: int
    size: float


def read_pdf(content: bytes, whole: bool = False) -> Document:
    pages, metadata = extract(content)
    if not any(pages):
        raise Unreadable(
            "The PDF has no text, only pictures: it is probably a scan. Run OCR on it first."
        )
    size = body_size(pages)
    lines = text_lines(pages, size)
    hyphenated = compounds(lines)
    parts = [part for group in paragraphs(lines) for part in _parts(group, size, hyphenated)]
    prose = parts if whole else list(_running_text(parts))
    if all(part.role == "heading" for part in prose):
        prose = [part._replace(role="paragraph") for part in parts]

    source = "\n\n".join(part.text for part in prose)
    sizes = sorted({part.size for part in prose if part.role == "heading"}, reverse=True)[:5]
    blocks: list[Block] = []
    at = 0
    for text, role, page, type_size in prose:
        level = 0 if role != "heading" else sizes.index(type_size) + 1 if type_size in sizes else 6
        blocks.append(build_block(source, at, at + len(text), role, level=level, page=page))
        at += len(text) + 2
    # What the first page shows beats the file's own title, which is often a draft's file name.
    headings = [part for part in prose if part.page == 1 and part.size > LARGE * size]
    title = max(headings, key=lambda part: part.size).text if headings else ""
    return Document(
        source,
        tuple(blocks),
        title=title or metadata.get("Title", ""),
        description=metadata.get("Subject", ""),
        date=iso_date(metadata.get("CreationDate", "").removeprefix("D:")),
    )


def _parts(lines: list[Line], size: float, hyphenated: set[tuple[str, str]]) -> Iterator[_Part]:
    """A paragraph, cut after each sentence that crosses to a new page."""
    first = lines[0]
    text = joined(lines, hyphenated)
    role: Role = "paragraph"
    start = 0
    if bullet := BULLET.match(text):
        role, start = "item", bullet.end()
    elif _is_heading(text, lines, size):
        role = "heading"
    page, turn = first.page, 0
    for number, on_page in groupby(lines, key=lambda line: line.page):
        if number != page and (found := _SENTENCE_END.search(text, max(turn - 2, start))):
            yield _Part(text[start : found.end()].rstrip(), role, page, first.size)
            start, page = found.end(), number
        elif number != page:
            break
        turn += len(joined(list(on_page), hyphenated))
    if start < len(text):
        yield _Part(text[start:], role, page, first.size)


def _is_heading(text: str, lines: list[Line], size: float) -> bool:
    if lines[0].size > LARGE * size:
        return len(lines) <= 3 and not text.endswith(".")
    is_marked = lines[0].bold or text.isupper() or bool(_SECTION_NUMBER.match(text))
    return (
        len(lines) == 1
        and (is_marked or _label(text) in BACK_MATTER)
        and is_title_like(_label(text).title())
    )


def _label(heading: str) -> str:
    number = _SECTION_NUMBER.match(heading)
    return heading[number.end() if number else 0 :].lower()


def _running_text(parts: list[_Part]) -> Iterator[_Part]:
    """Without captions and reference lists and, unless the file is slides, without fragments."""
    finished = sum(len(part.text) for part in parts if ends_sentence(part.text))
    is_prose = finished > sum(len(part.text) for part in parts) / 3
    in_back_matter = False
    for part in parts:
        if part.role == "heading":
            in_back_matter = _label(part.text) in BACK_MATTER
        is_whole = ends_sentence(part.text) or ends_in_pause(part.text) or len(part.text) > FRAGMENT
        is_fragment = is_prose and part.role == "paragraph" and not is_whole
        is_formula = len(part.text) < FRAGMENT and not _WORD.search(part.text)
        if not (in_back_matter or is_fragment or is_formula or _CAPTION.match(part.text)):
            yield part
