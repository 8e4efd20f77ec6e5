"""Turns HTML, plain text, Markdown, PDF and mail into a Document."""

from dataclasses import replace

from skimlight.document import Document
from skimlight.read.bounds import check, check_words
from skimlight.read.decoding import decode, mended
from skimlight.read.formats import Format, binary_format, text_format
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
    check(len(content), "bytes")
    if isinstance(content, bytes):
        format = format or binary_format(content, name)
        if format not in ("pdf", "mail"):
            content = decode(content, charset)
    if isinstance(content, str):
        format = format or text_format(content, name)
        if format != "html":  # which is mended on its way into the parser
            content = mended(content)
    document = _read(content, format, whole, url)
    check_words([block.text for block in document.blocks])
    return replace(document, title=title or document.title, url=url)


def _read(content: str | bytes, format: Format | None, whole: bool, url: str) -> Document:
    """The rarer readers are imported on use, because their libraries are slow to load."""
    if format == "pdf":
        from skimlight.read.pdf import read_pdf

        return read_pdf(content if isinstance(content, bytes) else content.encode(), whole)
    if format == "mail" or isinstance(content, bytes):
        from skimlight.read.mail import read_mail

        return read_mail(content)
    if format == "markdown":
        from skimlight.read.markdown import read_markdown

        return read_markdown(content, whole)
    return read_html(content, whole, url) if format == "html" else read_text(content)
