"""Gathers the text between two block boundaries into a Passage."""

import re

from skimlight.document import Style, collapsed
from skimlight.read.bounds import check
from skimlight.read.html import labels
from skimlight.read.html.layout import HEADING_LEVELS, Box, Layout, Passage
from skimlight.read.shape import ends_sentence, has_no_stops, is_ideographic, size
from skimlight.read.spans import Cut, Styled

_CHARACTER = re.compile(r"\S")
WRAPPED_LINE = 50  # an unfinished line as long as this goes on after its <br>
MOST = 0.6  # an inline element that holds this share of a passage labels all of it
LONGEST_ASIDE = 300  # a longer inline element is running text, whatever its class


class Gatherer:
    """All offsets count in the layout's source."""

    def __init__(self, layout: Layout) -> None:
        self.source = layout.source
        self.passages = layout.passages
        self.start = 0
        self.line = 0  # where the last <br> stands
        self.picture: tuple[int, Box] | None = None  # the last one since the last passage
        self.cuts: list[Cut] = []
        self.styles: list[Styled] = []
        self.labelled: list[tuple[int, int]] = []  # (length, flags) of closed inline elements
        self.inline: list[tuple[int, Style | None, int]] = []  # (start, style, flags) of open ones

    def cut(self, start: int, end: int) -> None:
        if start == self.start:
            self.start = end
        elif end > start:
            self.cuts.append((start, end, ""))

    def close_inline(self, at: int) -> None:
        start, style, flags = self.inline.pop()
        if start < self.start:
            start = self.start
        if at > start:
            if style:
                self.styles.append((start, at, style))
            if flags:
                self.labelled.append((at - start, flags))

    def break_line(self, box: Box, at: int) -> None:
        """A <br> ends the passage, unless it falls in mid-sentence."""
        line = self.source[max(self.start, self.line) : at].strip()
        self.line = at
        following = _CHARACTER.search(self.source, at, at + 200)
        if line and following and not ends_sentence(line):
            is_set_off = self.styles and self.styles[-1][1] == at
            is_long = len(line) >= WRAPPED_LINE and not is_set_off
            if (
                is_long
                or following[0].islower()
                or line[-1] in ",，、،"
                or box.tag in HEADING_LEVELS
            ):
                self.cuts.append((at, at, "" if is_ideographic(line[-1]) else " "))
                return
        self.end_passage(box, at)

    def end_passage(self, box: Box, end: int) -> None:
        start = self.start
        self.start = end
        raw = self._uncut(start, end) if self.cuts else self.source[start:end]
        if text := collapsed(raw):
            self._add(box, start, end, text)
        if self.cuts or self.styles or self.labelled:
            self.cuts, self.styles, self.labelled = [], [], []

    def _add(self, box: Box, start: int, end: int, text: str) -> None:
        cuts, styles, flags = self.cuts[:], self.styles[:], 0
        still_open: set[Style] = set()
        for opened, style, inline_flags in self.inline:
            if style and style not in still_open and opened < end:
                styles.append((max(opened, start), end, style))
                still_open.add(style)
            if opened <= start:
                flags |= inline_flags
                if style == "link" and self.line < opened:  # a link around whole blocks is a teaser
                    flags |= labels.DOUBTFUL
        for length, inline_flags in self.labelled:
            if LONGEST_ASIDE > length > MOST * len(text):
                flags |= inline_flags
        linked = 0
        for a, b, style in styles:
            if style == "link":
                linked += len(self.source[a:b].strip())

        previous = self.passages[-1] if self.passages else None
        if previous and len(previous.text) == 1 and previous.text.isupper() and text[0].islower():
            # A drop cap in a box of its own.
            letter = self.source.index(previous.text, previous.start)
            cuts.append((letter + 1, self.source.index(text[0], start), ""))
            start, text, previous.text = letter, previous.text + text, ""

        check(len(self.passages), "paragraphs")
        picture, self.picture = self.picture, None
        self.passages.append(
            Passage(
                box,
                start,
                end,
                text,
                size(text),
                1.0 if linked >= len(text) else linked / len(text),
                flags,
                picture[1] if picture and picture[0] < (start + end) / 2 else None,
                cuts,
                styles,
                _level(box, text),
                ends_sentence(text) or (len(text) > WRAPPED_LINE and has_no_stops(text)),
            )
        )

    def _uncut(self, start: int, end: int) -> str:
        pieces: list[str] = []
        for cut_start, cut_end, filler in self.cuts:
            pieces += self.source[start:cut_start], filler
            start = cut_end
        return "".join(pieces) + self.source[start:end]


def _level(box: Box, text: str) -> int:
    """A heading may wrap its text in a box; one left unclosed wraps whole paragraphs."""
    if box.tag not in HEADING_LEVELS and box.parent and not text.endswith("."):
        box = box.parent
    return HEADING_LEVELS.get(box.tag, 0)
