"""HTML, whether a saved page, a fragment or the extension's capture."""

from skimlight.document import Block, Document, Role
from skimlight.read.html import labels
from skimlight.read.html.layout import Passage, lay_out
from skimlight.read.html.parsing import parse
from skimlight.read.spans import build_block


def read_html(html: str, whole: bool = False) -> Document:
    tree = parse(html)
    if tree.body is None:
        return Document("", ())
    layout = lay_out(tree.body)
    unwanted = labels.CODE | (0 if whole else labels.CLUTTER | labels.COMMENTS)
    kept = [
        p
        for p in layout.passages
        if not any(box.flags & unwanted or box.tag == "table" for box in p.box.lineage())
    ]
    title = tree.css_first("h1") or tree.css_first("title")
    blocks = tuple(_block(layout.source, p) for p in kept or layout.passages)
    return Document(layout.source, blocks, " ".join(title.text().split()) if title else "")


def _block(source: str, passage: Passage) -> Block:
    tag = passage.box.tag
    level = int(tag[1]) if tag[1:].isdigit() else 0
    role: Role = "heading" if level else "item" if tag == "li" else "paragraph"
    return build_block(
        source,
        passage.start,
        passage.end,
        role,
        cuts=passage.cuts,
        styles=passage.styles,
        level=level,
    )
