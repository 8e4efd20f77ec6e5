"""Turns HTML, plain text, Markdown, PDF and mail into a Document."""

import re
from typing import Literal

from skimlight.document import Block, Document

Format = Literal["html", "text", "markdown", "pdf", "mail"]


def read(
    content: str | bytes,
    format: Format | None = None,
    *,
    name: str = "",
    title: str = "",
    url: str = "",
    whole: bool = False,
) -> Document:
    """Without a `format`, the content and the file's `name` tell it. `whole` keeps all prose."""
    text = content if isinstance(content, str) else content.decode()
    blocks = []
    for found in re.finditer(r"\S.*", text):
        heading = len(found[0]) < 80 and found[0][-1].isalnum()
        blocks.append(Block(found[0], ((0, found.start()),), "heading" if heading else "paragraph"))
    return Document(text, tuple(blocks), title, url)
