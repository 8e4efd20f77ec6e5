"""One walk over a page, which cuts its text into passages and notes the boxes around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from selectolax.lexbor import LexborNode

from skimlight.document import Style
from skimlight.limits import MAX_NESTING
from skimlight.read.html import labels
from skimlight.read.html.labels import flags_of
from skimlight.read.html.parsing import too_deep
from skimlight.read.shape import ends_sentence, is_ideographic, size
from skimlight.read.spans import Cut, Styled

_NO_TEXT = frozenset(
    """script style template svg canvas iframe object embed audio video select textarea option
    datalist rt rp annotation annotation-xml title noembed noframes map button input img wbr
    source link meta -comment""".split()
)
_STRUCK = frozenset(["s", "del", "strike"])
_STYLES: dict[str, Style] = {
    **dict.fromkeys(["b", "strong"], "bold"),
    **dict.fromkeys(["i", "em", "dfn", "cite"], "italic"),
    **dict.fromkeys(["mark", "u", "ins"], "highlight"),
    **dict.fromkeys(["code", "kbd", "samp", "tt", "var"], "code"),
    "a": "link",
}
# Every other tag, custom ones too, is inline, as it is for a browser.
_BOXES = {
    **dict.fromkeys(
        """div p section header h1 h2 h3 h4 h5 h6 ul ol li dl dt dd blockquote table tbody thead
        tfoot tr td th center details summary fieldset hgroup hr""".split(),
        0,
    ),
    **dict.fromkeys(["article", "main"], labels.CONTENT),
    **dict.fromkeys(["form", "figure", "noscript"], labels.DOUBTFUL),
    **dict.fromkeys(
        "nav aside footer figcaption caption address menu dialog legend".split(), labels.CLUTTER
    ),
    **dict.fromkeys(["pre", "xmp", "listing", "plaintext"], labels.CODE),
}
_INLINE_FLAGS = (
    labels.CLUTTER | labels.DOUBTFUL | labels.STANDFIRST | labels.BODY | labels.POST
) | labels.COMMENTS
_UNSHOWN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_BOLD = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)", re.I)
_NOTE_MARK = re.compile(r"\s*(?:\[[^\]]{1,30}\]\s*)+|\s*\(?[\d*†‡]{1,3}(?:[,–-] ?\d{1,3})*\)?\s*")
_NEXT_CHARACTER = re.compile(r"\S")
WRAPPED_LINE = 50  # an unfinished line as long as this goes on after its <br>


@dataclass(slots=True, eq=False)
class Box:
    """An element that holds `passages[first:last]`."""

    parent: "Box | None"
    tag: str
    name: str  # its class
    flags: int
    first: int
    last: int = 0

    def lineage(self) -> Iterator["Box"]:
        box: Box | None = self
        while box:
            yield box
            box = box.parent


@dataclass(slots=True, eq=False)
class Passage:
    """Text that a browser would set as one paragraph."""

    box: Box
    start: int
    end: int
    text: str  # with white space collapsed
    size: int
    linked: float  # the share of it that lies in links
    flags: int  # of inline elements that hold most of it
    cuts: list[Cut]
    styles: list[Styled]


@dataclass(slots=True)
class Layout:
    source: str
    boxes: list[Box]  # those that hold text, parents before their children
    passages: list[Passage] = field(default_factory=list)
    struck: list[str] = field(default_factory=list)


def lay_out(body: LexborNode) -> Layout:
    return _Walk(body).run()


class _Walk:
    """Counts its way through `body.textContent`, so every offset is one in that string."""

    def __init__(self, body: LexborNode) -> None:
        self.body = body
        self.source = body.text_lexbor()
        self.box = Box(None, "body", "", 0, 0)
        self.layout = Layout(self.source, [self.box])
        self.start = 0  # of the passage being gathered
        self.line = 0  # where its last <br> stands
        self.cuts: list[Cut] = []
        self.styles: list[Styled] = []
        self.labelled: list[tuple[int, int]] = []  # (length, flags) of its inline elements
        self.inline: list[tuple[int, Style | None, int]] = []  # open: (start, style, flags)

    def run(self) -> Layout:
        passages, boxes, inline = self.layout.passages, self.layout.boxes, self.inline
        stack: list[tuple[LexborNode, Box | None]] = []
        node = self.body.first_child
        at = 0
        while True:
            if node is None:
                if not stack:
                    break
                node, box = stack.pop()
                if box is None:
                    self._close_inline(at)
                else:
                    if at > self.start:
                        self._end_passage(at)
                    box.last = len(passages)
                    if box.last == box.first:
                        boxes.pop()
                    self.box = box.parent or box
                node = node.next
                continue
            text = node.text_content
            if text is not None:
                at += len(text)
                node = node.next
                continue

            tag = node.tag or ""
            child = node.first_child
            if tag == "br":
                self._break_line(at)
            elif child is None:
                if tag in _BOXES and at > self.start:
                    self._end_passage(at)
            elif tag in _NO_TEXT:
                at = self._cut(node, at)
            else:
                attributes = node.attributes
                flags = _flags(attributes) if attributes else 0
                css = attributes.get("style") or ""
                if flags & labels.HIDDEN:
                    at = self._cut(node, at)
                elif tag in _STRUCK or "line-through" in css:
                    start, at = at, self._cut(node, at)
                    self.layout.struck.append(" ".join(self.source[start:at].split()))
                elif tag in _BOXES:
                    if at > self.start:
                        self._end_passage(at)
                    name = attributes.get("class") or ""
                    self.box = Box(self.box, tag, name, flags | _BOXES[tag], len(passages))
                    boxes.append(self.box)
                    stack.append((node, self.box))
                    if len(stack) > MAX_NESTING:
                        raise too_deep()
                    node = child
                    continue
                elif flags & labels.NOTE_MARK or (tag == "sup" and self._is_note(node, at)):
                    at = self._cut(node, at)
                else:
                    style = _STYLES.get(tag) or ("bold" if css and _BOLD.search(css) else None)
                    if tag == "a" and "href" not in attributes:
                        style = None
                    inline.append((at, style, flags & _INLINE_FLAGS))
                    stack.append((node, None))
                    if len(stack) > MAX_NESTING:
                        raise too_deep()
                    node = child
                    continue
            node = node.next
        self._end_passage(at)
        self.box.last = len(passages)
        return self.layout

    def _cut(self, node: LexborNode, at: int) -> int:
        end = at + len(node.text_lexbor())
        if at == self.start:
            self.start = end
        elif end > at:
            self.cuts.append((at, end, ""))
        return end

    def _close_inline(self, at: int) -> None:
        start, style, flags = self.inline.pop()
        start = max(start, self.start)
        if at > start:
            if style:
                self.styles.append((start, at, style))
            if flags:
                self.labelled.append((at - start, flags))

    def _is_note(self, node: LexborNode, at: int) -> bool:
        """A raised number is a footnote mark if it links, is bracketed or follows punctuation."""
        text = node.text_lexbor()
        if not _NOTE_MARK.fullmatch(text):
            return False
        in_link = bool(self.inline) and self.inline[-1][1] == "link"
        after_stop = self.source[at - 1 : at] in tuple('.,;:!?”"。，')
        return "[" in text or in_link or after_stop or node.css_first("a") is not None

    def _break_line(self, at: int) -> None:
        """A <br> ends the passage, unless it falls in mid-sentence."""
        line = self.source[max(self.start, self.line) : at].strip()
        self.line = at
        following = _NEXT_CHARACTER.search(self.source, at, at + 200)
        if line and following and not ends_sentence(line):
            is_heading = self.styles and self.styles[-1][1:] == (at, "bold")
            is_long = len(line) >= WRAPPED_LINE and not is_heading
            if is_long or following[0].islower() or line[-1] in ",，、،":
                self.cuts.append((at, at, "" if is_ideographic(line[-1]) else " "))
                return
        self._end_passage(at)

    def _end_passage(self, end: int) -> None:
        start, self.start = self.start, end
        raw = self.source[start:end]
        cuts, styles, labelled = self.cuts, self.styles, self.labelled
        if cuts:
            self.cuts = []
            raw = self._without(cuts, start, end)
        if styles:
            self.styles = []
        if labelled:
            self.labelled = []
        text = " ".join(raw.split())
        if not text:
            return
        flags = 0
        for opened, style, inline_flags in self.inline:
            if style and opened < end:
                styles = [*styles, (max(opened, start), end, style)]
            if opened <= start:
                flags |= inline_flags
        for length, inline_flags in labelled:
            if length > 0.6 * len(text):
                flags |= inline_flags
        linked = 0
        for a, b, style in styles:
            if style == "link":
                linked += len(self.source[a:b].strip())
        self.layout.passages.append(
            Passage(
                self.box,
                start,
                end,
                text,
                size(text),
                min(linked / len(text), 1),
                flags,
                cuts or [],
                styles or [],
            )
        )

    def _without(self, cuts: list[Cut], start: int, end: int) -> str:
        pieces = []
        for cut_start, cut_end, filler in cuts:
            pieces += self.source[start:cut_start], filler
            start = cut_end
        return "".join(pieces) + self.source[start:end]


def _flags(attributes: dict[str, str | None]) -> int:
    flags = 0
    for key, value in attributes.items():
        if key in ("class", "id", "role", "itemprop", "data-testid", "data-component"):
            if value:
                flags |= flags_of(value[: labels.LONGEST_LABEL])
        elif key == "hidden" or (key == "style" and value and _UNSHOWN.search(value)):
            flags |= labels.HIDDEN
    return flags
