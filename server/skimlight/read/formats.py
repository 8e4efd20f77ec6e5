"""Tells a document's format from its content and its file name."""

import re
from typing import Literal

Format = Literal["html", "text", "markdown", "pdf", "mail"]

_HTML = re.compile(r"<(?:!doctype html|html|head|body|p|div|h[1-6]|article|br|li)[\s/>]", re.I)


def format_of(text: str, name: str) -> Format:
    return "html" if _HTML.search(text, 0, 20_000) else "text"
