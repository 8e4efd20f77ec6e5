"""Markdown. The parser tells what is text; its place in the source is then found by search."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from skimlight.document import Block, Document, Role, Style
from skimlight.read.bounds import check, check_text
from skimlight.read.dates import iso_date
from skimlight.read.phrases import BACK_MATTER
from skimlight.read.shape import ends_sentence, is_ideographic
from skimlight.read.spans import Cut, Styled, build_block

_BLOCKS = MarkdownIt("commonmark", {"maxNesting": 200}).enable("table").disable("inline")
# Unmatched brackets cost time for each level that may nest. Without `text_join`, an escape or an
# entity stays a token that knows how it was written.
_INLINE = MarkdownIt("commonmark", {"maxNesting": 4}).enable("strikethrough").disable("text_join")
# The parsers compile their rules on first use, which two threads must not share.
_BLOCKS.parse("warm")
_INLINE.parseInline("*warm*")
LONG_PARAGRAPH = 100_000  # inline parsing is quadratic, so a longer one is read as plain text

_LINE_END = re.compile(r"\r\n?|\n")
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*[\r\n]+(\w+ ?[:=].{0,5000}?)[\r\n]\1[ \t]*(?=[\r\n]|$)", re.S
)
_FIELD = re.compile(r"(?<![^\r\n])(\w+) ?[:=] *([^\r\n]*)")
_TARGET = re.compile(r"\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])?|>")
_TAG = re.compile(r"<[^<>]*>")
_NOT_PROSE = re.compile(r"\[\^[^\]]+\]:|\$\$|:::|\[TOC\]|import \S+ from ")
_CODE_OR_DATA = re.compile(r"<(?:!--|(?:pre|script|style|table|figure|h[1-6])\b)", re.I)
_STYLES: dict[str, Style] = {"strong": "bold", "em": "italic", "a": "link"}


def read_markdown(source: str, whole: bool = False) -> Document:
    check_text(source)
    check(sum(map(source.count, "*_[<`&~|\\")), "tags")
    start = int(source.startswith("\ufeff"))
    fields: dict[str, str] = {}
    if front := _FRONT_MATTER.match(source, start):
        fields = {key.lower(): value.strip(" \"'") for key, value in _FIELD.findall(front[2])}
        start = front.end()
    lines = [start, *(end.end() for end in _LINE_END.finditer(source, start)), len(source)]

    blocks: list[Block] = []
    struck: list[str] = []
    around: list[str] = []
    in_back_matter = False
    found: dict[str, dict[str, object]] = {"references": {}}
    tokens = _BLOCKS.parse(source[start:], found)
    # A footnote of one word looks like the target of a link.
    links = {"references": {k: v for k, v in found["references"].items() if k[0] != "^"}}
    for token in tokens:
        if token.nesting:
            around = [*around, token.tag] if token.nesting > 0 else around[:-1]
        if not token.map or "table" in around or _NOT_PROSE.match(token.content):
            continue
        span = lines[token.map[0]], lines[min(token.map[1], len(lines) - 1)]
        if token.type == "html_block":
            block = _html_block(source, *span)
        elif token.type == "inline" and len(token.content) > LONG_PARAGRAPH:
            block = build_block(source, *span)
        elif token.type == "inline":
            children = _INLINE.parseInline(token.content, links)[0].children or []
            block = _Inline(source, *span, struck).block(children, around)
        else:
            continue
        if block and block.role == "heading":
            in_back_matter = not whole and block.text.lower() in BACK_MATTER
        if block and not in_back_matter:
            blocks.append(block)
    return Document(
        source,
        tuple(blocks),
        title=fields.get("title") or next((b.text for b in blocks[:3] if b.level == 1), ""),
        description=fields.get("description", ""),
        date=iso_date(fields.get("date", "")),
        language_hint=fields.get("lang", ""),
        struck=tuple(struck),
    )


def _html_block(source: str, start: int, end: int) -> Block | None:
    """Raw HTML is mostly logos and badges, but now and then a centred sentence."""
    if _CODE_OR_DATA.search(source, start, end):
        return None
    cuts = [(tag.start(), tag.end(), "") for tag in _TAG.finditer(source, start, end)]
    block = build_block(source, start, end, cuts=cuts)
    return block if ends_sentence(block.text) else None


class _Inline:
    """Follows one paragraph's tokens through its lines of source."""

    def __init__(self, source: str, start: int, end: int, struck: list[str]) -> None:
        self.source, self.at, self.end, self.struck = source, start, end, struck
        self.kept: list[Cut] = []  # (start, end, what a reader sees there if not that text)
        self.styles: list[Styled] = []

    def block(self, tokens: Sequence[Token], around: list[str]) -> Block | None:
        opened: list[int] = []
        for token in tokens:
            if token.nesting > 0:
                opened.append(len(self.kept))
                self._find(token.markup if token.tag != "a" else "<" if token.markup else "[")
            elif token.nesting < 0:
                self._close(token, opened.pop())
            else:
                self._take(token)
        if not any(self.source[start:end].strip() for start, end, _ in self.kept):
            return None
        start, end = self.kept[0][0], self.kept[-1][1]
        level = int(around[-1][1]) if around[-1] != "p" else 0
        role: Role = (
            "item" if "li" in around else "quote" if "blockquote" in around else "paragraph"
        )
        is_link = any(style == (start, end, "link") for style in self.styles)
        if is_link and not level and not ends_sentence(self.source[start:end]):
            return None
        return build_block(
            self.source,
            start,
            end,
            "heading" if level else role,
            cuts=self._cuts(),
            styles=self.styles,
            level=level,
        )

    def _find(self, text: str) -> tuple[int, int]:
        start = self.source.find(text, self.at, self.end)
        if start < 0:  # the parser has rewritten it, as it does a NUL or an escaped address
            return self.at, self.at
        self.at = start + len(text)
        return start, self.at

    def _take(self, token: Token) -> None:
        if token.type == "text":
            for piece in token.content.split("\ufffd"):
                self.kept.append((*self._find(piece), ""))
        elif token.type == "text_special":
            start, end = self._find(token.markup)
            escaped = token.info == "escape" and token.markup != token.content
            shown = "" if token.info == "escape" else token.content
            self.kept.append((start + escaped, end, shown))
        elif token.type == "code_inline":
            _, start = self._find(token.markup)
            end, _ = self._find(token.markup)
            self.kept.append((start, end, ""))
            self.styles.append((start, end, "code"))
        elif token.type == "image":
            self._find("![" + token.content.partition("\n")[0])
            self._pass_target()
        elif token.type == "html_inline":
            self._find(token.content.rpartition("\n")[2])
            if token.content.startswith("<br"):
                self.kept.append((self.at, self.at, " "))
        else:  # a line break
            tight = is_ideographic(self.source[self.at - 1])
            self.kept.append((self.at, self.at, "" if tight else " "))

    def _close(self, token: Token, first: int) -> None:
        inside = [span for span in self.kept[first:] if span[0] < span[1]]
        if token.tag == "a":
            self._pass_target()
        else:
            self._find(token.markup)
        if inside and token.tag == "s":
            self.struck.append(" ".join(self.source[a:b].strip() for a, b, _ in inside))
            self.styles = [style for style in self.styles if style[0] < inside[0][0]]
            del self.kept[first:]
        elif inside:
            self.styles.append((inside[0][0], inside[-1][1], _STYLES[token.tag]))

    def _pass_target(self) -> None:
        if found := _TARGET.search(self.source, self.at, self.end):
            self.at = found.end()

    def _cuts(self) -> list[Cut]:
        cuts = []
        at = self.kept[0][0]
        for start, end, shown in self.kept:
            if start > at:
                cuts.append((at, start, ""))
            if shown:
                cuts.append((start, end, shown))
            at = end
        return cuts
