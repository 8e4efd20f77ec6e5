"""Turns HTML, plain text, Markdown, PDF and mail into a Document."""

from dataclasses import replace

from skimlight.document import Document
from skimlight.errors import TooLarge
from skimlight.limits import MAX_BYTES
from skimlight.read.decoding import decode
from skimlight.read.formats import Format, format_of
from skimlight.read.html import read_html
from skimlight.read.text import read_text

__all__ = ["Format", "read"]


def read(
    content: str | bytes,
    format: Format | None = None,
    *,
    name: str = "",
    title: str = "",
    url: str = "",
    whole: bool = False,
    charset: str = "",
) -> Document:
    """Without a `format`, the content and the file's `name` tell it. `whole` keeps all prose.

    `charset` is the encoding that an HTTP header claims for bytes.
    """
    if len(content) > MAX_BYTES:
        raise TooLarge(f"The document is over the limit of {MAX_BYTES:,} bytes. Send it in parts.")
    text = content if isinstance(content, str) else decode(content, charset)
    format = format or format_of(text, name)
    document = read_html(text, whole) if format == "html" else read_text(text)
    return replace(document, title=title or document.title, url=url or document.url)
