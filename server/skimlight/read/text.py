"""Plain text: paragraphs, hard-wrapped or not, with list items and clear headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from skimlight.document import Block, Document, Role
from skimlight.read.bounds import check_text
from skimlight.read.shape import (
    BULLET,
    HEADING_SIZE,
    ends_sentence,
    is_ideographic,
    is_title_like,
    size,
)
from skimlight.read.spans import Cut, build_block

_NUMBER = re.compile(r"\(?(?:\d{1,2}|[a-z])[.)]\s+(?=\S)")
_RULE = re.compile(r"[-=~_*#]{3,}")
_HASHES = re.compile(r"(#{1,6}|={2,6})\s+")

WRAP_WIDTHS = range(30, 135)  # narrower lines are a list or verse, wider ones are paragraphs

Line = tuple[int, int]


@dataclass(slots=True)
class _Paragraph:
    lines: list[Line]
    role: Role = "paragraph"
    level: int = 0


def read_text(source: str) -> Document:
    blocks = text_blocks(source, 0, len(source))
    titled = blocks and blocks[0].level == 1
    return Document(source, tuple(blocks), blocks[0].text if titled else "")


def text_blocks(source: str, start: int, end: int, post: int | None = None) -> list[Block]:
    check_text(source[start:end])
    paragraphs = [p for lines in _stanzas(source, start, end) for p in _paragraphs(source, lines)]
    _find_headings(source, paragraphs)
    only_headings = all(p.role == "heading" for p in paragraphs)
    return [
        build_block(
            source,
            p.lines[0][0],
            p.lines[-1][1],
            "paragraph" if only_headings else p.role,
            cuts=_line_joins(source, p.lines) if len(p.lines) > 1 else (),
            level=0 if only_headings else p.level,
            post=post,
        )
        for p in paragraphs
    ]


def _line_joins(source: str, lines: list[Line]) -> list[Cut]:
    """What unwraps the lines of one paragraph."""
    cuts: list[Cut] = []
    for (_, end), (start, _) in pairwise(lines):
        hyphenated = source[end - 1] in "-\xad" and source[end - 2 : end - 1].isalpha()
        tight = hyphenated or (is_ideographic(source[end - 1]) and is_ideographic(source[start]))
        cuts.append((end, start, "" if tight else " "))
    return cuts


def _stanzas(source: str, start: int, end: int) -> Iterator[list[Line]]:
    """The runs of lines between blank ones, without the ">" that opens a quoted line."""
    lines: list[Line] = []
    at, depth = start + source.startswith("\ufeff", start), 0
    for raw in source[at:end].splitlines(keepends=True):
        line = raw.lstrip()
        outer, depth = depth, 0
        if line[:1] == ">":
            line = line.lstrip("> \t").lstrip()
            depth = raw.count(">", 0, len(raw) - len(line))
        at += len(raw)
        if lines and (not line or depth != outer):
            yield lines
            lines = []
        if line:
            first = at - len(line)
            lines.append((first, first + len(line.rstrip())))
    if lines:
        yield lines


def _paragraphs(source: str, lines: list[Line]) -> list[_Paragraph]:
    if len(lines) == 1 and source[lines[0][0]].isalnum():
        return [_Paragraph(lines)]
    width = max(size(source[start:end]) for start, end in lines)
    numbered = sum(bool(_NUMBER.match(source, *line)) for line in lines) > 1
    paragraphs: list[_Paragraph] = []
    previous = ""
    for start, end in lines:
        line = source[start:end]
        marker = BULLET.match(line) or (numbered and _NUMBER.match(line))
        if _RULE.fullmatch(line):
            if previous and len(paragraphs[-1].lines) == 1 and is_title_like(previous):
                paragraphs[-1].role = "heading"
                paragraphs[-1].level = 1 if line[0] == "=" else 2
            line = ""
        elif (hashes := _HASHES.match(line)) and size(line) <= HEADING_SIZE:
            span = (
                start + hashes.end(),
                max(start + len(line.rstrip("#= ")), start + hashes.end()),
            )
            paragraphs.append(_Paragraph([span], "heading", len(hashes[1])))
            line = ""
        elif marker and not (previous and _is_wrapped_dash(previous, line, paragraphs[-1], width)):
            paragraphs.append(_Paragraph([(start + marker.end(), end)], "item"))
        elif previous and _continues(previous, line, width):
            paragraphs[-1].lines.append((start, end))
        else:
            paragraphs.append(_Paragraph([(start, end)]))
        previous = line
    return paragraphs


def _is_wrapped_dash(previous: str, line: str, paragraph: _Paragraph, width: int) -> bool:
    """A dash within a sentence that wrapping happened to put first on its line."""
    unfinished = paragraph.role != "item" and previous[-1].isalpha() and line[0] in "-–"
    return unfinished and line[2:3].islower() and _continues(previous, line, width)


def _continues(previous: str, line: str, width: int) -> bool:
    """Whether only wrapping parts `line` from the one before."""
    if not ends_sentence(previous) and (line[0].islower() or previous[-1] in ",，、،"):
        return True
    # Wrapping breaks a line only when the next word does not fit, give or take a ragged edge.
    next_word = 2 if is_ideographic(line[0]) else len(line.split(maxsplit=1)[0])
    slack = 0.9 if ends_sentence(previous) else 0.75
    return width in WRAP_WIDTHS and size(previous) + 1 + next_word > slack * width


def _find_headings(source: str, paragraphs: list[_Paragraph]) -> None:
    """One or two title-like lines are headings if real prose follows; more are a list or verse."""
    run: list[_Paragraph] = []
    for paragraph in paragraphs:
        text = source[paragraph.lines[0][0] : paragraph.lines[-1][1]]
        if paragraph.role == "paragraph" and len(paragraph.lines) == 1 and is_title_like(text):
            run.append(paragraph)
            continue
        if 0 < len(run) <= 2 and (
            paragraph.role == "item" or ends_sentence(text) or size(text) > HEADING_SIZE
        ):
            for heading in run:
                heading.role, heading.level = "heading", 2
        run = []
