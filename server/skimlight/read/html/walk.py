"""One walk over a page's tree, which decides what each element is to a reader."""

import re

from selectolax.lexbor import LexborNode

from skimlight.document import Style, collapsed
from skimlight.limits import MAX_NESTING
from skimlight.read.bounds import too_large
from skimlight.read.html import labels, tags
from skimlight.read.html.gather import LONGEST_ASIDE, Gatherer
from skimlight.read.html.labels import LONGEST_LABEL, flags_of
from skimlight.read.html.layout import HEADING_LEVELS, Box, Layout

Attributes = dict[str, str | None]

_LABELS = frozenset(["class", "role", "itemprop", "data-testid", "data-component"])
_ANCHORS = frozenset(["dt", "dl", "p", "li", "span", "a", *HEADING_LEVELS])
_NOT_A_LETTER = re.compile(r"[\W\d_]+")
_UNSHOWN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_BOLD = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)", re.I)
_ITALIC = re.compile(r"font-style\s*:\s*italic", re.I)
_NOTE_MARK = re.compile(r"(?:\[[^\]]{1,30}\]\s*)+|\(?[\d*†‡]{1,3}(?:[,–-] ?\d{1,3})*\)?")
_BEFORE_NOTE = frozenset('.,;:!?”"。，')

# Clutter with less text than this, besides some for each link, cannot wrap the main text.
SMALL_CLUTTER = 400
LINK_SIZE = 50
INLINE_CLUTTER = 40  # a shorter inline element is part of its sentence, whatever its class
MAX_PROBES = 30  # looks ahead within one another; more would read the same text over and over


def lay_out(body: LexborNode, *, skip_clutter: bool) -> Layout:
    """Counts its way through `body.textContent`, so every offset is one in that string."""
    box = root = Box(None, "body", "", 0, 0)
    layout = Layout(body.text_lexbor(), [root])
    source, passages, boxes = layout.source, layout.passages, layout.boxes
    gatherer = Gatherer(layout)
    stack: list[tuple[LexborNode, bool, int]] = []  # (element, is a box, probes outside it)
    node = body.first_child
    at = probes = 0
    while node is not None or stack:
        if node is None:
            node, is_box, probes = stack.pop()
            if is_box:
                if at > gatherer.start:
                    gatherer.end_passage(box, at)
                box.last = len(passages)
                if box.last == box.first:
                    boxes.pop()
                box = box.parent or root
            else:
                gatherer.close_inline(at)
        elif (text := node.text_content) is not None:
            if at == gatherer.start and text.isspace():
                gatherer.start += len(text)
            at += len(text)
        elif (child := node.first_child) is None:
            tag = node.tag
            if tag == "br":
                gatherer.break_line(box, at)
            elif tag in ("img", "iframe"):
                gatherer.picture = at, box
            elif tag == "input" and node.attributes.get("type") == "email":
                layout.forms.append(box)
            elif tag in tags.BOXES:
                gatherer.end_passage(box, at)
        elif (tag := node.tag or "") in tags.NO_TEXT or (
            tag == "button" and not _is_in_sentence(node, source[max(gatherer.start, at - 2) : at])
        ):
            start, at = at, at + len(node.text_lexbor())
            gatherer.cut(start, at)
        elif tag == "math":
            at = _pass_formula(node, at, gatherer)
        else:
            attributes = node.attributes
            flags = _flags(node, tag, attributes) if attributes else 0
            css = attributes.get("style") or ""
            is_box = tag in tags.BOXES
            may_probe = probes < MAX_PROBES
            probed = 0
            if is_box:
                flags |= 0 if flags & labels.CALLOUT and tag == "aside" else tags.BOXES[tag]
            elif attributes.get("data-as") == "p":
                tag, is_box = "p", True
            elif (flags or "-" in tag) and tag != "a" and may_probe:
                probed = 1
                flags |= flags_of(tag[:LONGEST_LABEL])
                is_box = bool(flags & labels.POST) or node.css_first("p,div") is not None
            if is_box and at > gatherer.start:
                gatherer.end_passage(box, at)

            if tag in tags.STRUCK or "line-through" in css:
                layout.struck.append(collapsed(node.text_lexbor()))
                left_out = True
            elif flags & labels.HIDDEN:
                left_out = not (may_probe and _is_shown_anyway(node, attributes))
                probed = 1
            elif not is_box:
                left_out = may_probe and bool(flags or tag == "sup")
                left_out = left_out and _is_aside(node, tag, flags, source[at - 1 : at])
                probed |= tag == "sup"
            elif flags & labels.CLUTTER and skip_clutter and may_probe:
                left_out = not flags & labels.BYLINE and _is_plain_clutter(node)
                probed = 1
            else:
                left_out = False

            if left_out:
                start, at = at, at + len(node.text_lexbor())
                gatherer.cut(start, at)
            else:
                if is_box:
                    box = Box(box, tag, attributes.get("class") or "", flags, len(passages))
                    boxes.append(box)
                else:
                    if tag == "time":
                        flags |= labels.BYLINE | labels.DOUBTFUL
                    gatherer.inline.append((at, _style(tag, attributes, css, box), flags))
                stack.append((node, is_box, probes))
                if len(stack) > MAX_NESTING:
                    raise too_large("levels of nesting")
                probes += probed
                node = child
                continue
        node = node.next
    gatherer.end_passage(root, at)
    root.last = len(passages)
    layout.inherit_flags()
    return layout


def _flags(node: LexborNode, tag: str, attributes: Attributes) -> int:
    flags = 0
    for key, value in attributes.items():
        if key in _LABELS:
            if value:
                flags |= flags_of(value[:LONGEST_LABEL])
                if value == "text" and key == "itemprop":
                    flags |= labels.POST
        elif key == "id":
            named = flags_of(value[:LONGEST_LABEL]) if value else 0
            if named and (value == "comments" or not _is_named_by_subject(node, tag, value or "")):
                flags |= named
        elif key == "style":
            if value and _UNSHOWN.search(value):
                flags |= labels.HIDDEN
        elif key == "aria-hidden":
            flags |= labels.DOUBTFUL if value == "true" and tag in tags.BOXES else 0
        elif key == "hidden" and value != "until-found":
            flags |= labels.HIDDEN
    return flags


def _is_named_by_subject(node: LexborNode, tag: str, name: str) -> bool:
    """Generators make ids from headings, so "cookies" may be what a section is about."""
    if tag in _ANCHORS:
        return True
    first = next(node.iter(), None)
    if first is not None and first.tag == "span":
        first = first.next
    if first is None or first.tag not in HEADING_LEVELS:
        return False
    heading = _NOT_A_LETTER.sub("", first.text_lexbor().lower())
    return bool(heading) and heading in _NOT_A_LETTER.sub("", name.lower())


def _style(tag: str, attributes: Attributes, css: str, box: Box) -> Style | None:
    if tag == "a":
        href = attributes.get("href")
        names_itself = box.tag in HEADING_LEVELS and "#" in (href or "")
        return None if href is None or names_itself else "link"
    if css and tag not in tags.STYLES:
        return "bold" if _BOLD.search(css) else "italic" if _ITALIC.search(css) else None
    return tags.STYLES.get(tag)


def _is_shown_anyway(node: LexborNode, attributes: Attributes) -> bool:
    """Formulas that a picture stands in for, and whole pages that a script unveils."""
    streamed_by_react = (attributes.get("id") or "").startswith("S:")
    if streamed_by_react or "mathml-inline" in (attributes.get("class") or ""):
        return True
    return node.css_first("main h1, article h1") is not None


def _is_in_sentence(button: LexborNode, before: str) -> bool:
    """A term that opens its definition is a button, too."""
    after = button.next.text_content if button.next else None
    return before[:1].isalpha() and before[1:] == " " and bool(after and after.strip())


def _is_aside(node: LexborNode, tag: str, flags: int, before: str) -> bool:
    """Whether an inline element is no part of its sentence: a footnote mark, say, or a tooltip."""
    if flags & labels.NOTE_MARK:
        return True
    if tag != "sup":
        is_clutter = flags & labels.CLUTTER and tag != "a"
        return (
            bool(is_clutter) and INLINE_CLUTTER <= len(node.text_lexbor().strip()) < LONGEST_ASIDE
        )
    # A raised number is an exponent, unless it links, is bracketed or follows punctuation.
    text = node.text_lexbor().strip()
    if not _NOTE_MARK.fullmatch(text):
        return False
    in_link = node.parent is not None and node.parent.tag == "a"
    return "[" in text or in_link or before in _BEFORE_NOTE or node.css_first("a") is not None


def _is_plain_clutter(node: LexborNode) -> bool:
    """Menus hold most of a page's elements, so not walking them saves most of the time."""
    text = node.text_lexbor()
    if len(text) > SMALL_CLUTTER:
        ink = len(text) - text.count(" ") - text.count("\n") - text.count("\t")
        if ink > SMALL_CLUTTER + LINK_SIZE * len(node.css("a")):
            return False
    return node.css_first("h1") is None


def _pass_formula(formula: LexborNode, at: int, gatherer: Gatherer) -> int:
    """Keeps MathML's symbols, without the white space between them or their TeX source."""
    for node in formula.traverse(include_text=True):
        if text := node.text_content:
            parent = node.parent
            if text.isspace() or (parent is not None and parent.tag == "annotation"):
                gatherer.cut(at, at + len(text))
            at += len(text)
    return at
