"""Tells a document's format from its content and its file name."""

import re
from typing import Literal

Format = Literal["html", "text", "markdown", "pdf", "mail"]

OPENING = 20_000  # characters that are looked at

_PDF = re.compile(r"[^<]{0,1000}?^\s*%PDF-\d", re.M)
_MAIL = re.compile(r"(?:From \S+ .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*){2,}(?:\n|$)")
_SENDER = re.compile(r"^From:.*(?:\n[ \t].*)?(?:@| at )", re.M | re.I)
_PAGE = re.compile(r"<(?:!doctype html|html|head|body)[\s>]", re.I)
_OPENING_TAG = re.compile(r"<(?:[!?]|[a-z][a-z\d-]*(?:\s[^<>]*)?/?>)", re.I)
_TAG = re.compile(r"</(?:p|div|h[1-6]|li|a|span|b|i|em|strong|td)>|<(?:br ?/?|p)>", re.I)
_MARKDOWN = re.compile(
    r"^#{1,6} \S|^```|^---\n\w+:|\]\([^()\s]{1,300}\)|\*\*\w[^*\n]{0,200}\*\*"
    r"|~~\w[^~\n]{0,200}~~|(?<!\S)\*\w[^*\n]{0,80}(?<! )\*(?!\w)",
    re.M,
)
_MARKDOWN_NAMES = (".md", ".markdown", ".mdown", ".mkd", ".mdx")
_HTML_NAMES = (".html", ".htm", ".xhtml")
_MAIL_NAMES = (".eml", ".mbox")


def binary_format(content: bytes, name: str) -> Format | None:
    """PDF and mail, which must not be decoded as a whole."""
    opening = content[: 5 * OPENING].removeprefix(b"\xef\xbb\xbf").decode("latin-1")
    return "pdf" if _PDF.match(opening) else "mail" if _is_mail(opening, name) else None


def text_format(text: str, name: str) -> Format:
    opening = _unix(text[:OPENING].lstrip("\ufeff \t\r\n"))
    name = name.lower()
    if _PAGE.match(opening):
        return "html"
    if name.endswith(_MARKDOWN_NAMES):
        return "markdown"
    if _is_mail(opening, name):
        return "mail"
    tags, marks = len(_TAG.findall(opening)), len(_MARKDOWN.findall(opening))
    if _OPENING_TAG.match(opening):
        is_page = name.endswith(_HTML_NAMES) or _PAGE.search(opening)
        return "html" if is_page or tags >= marks else "markdown"
    if tags > marks + (0 if name.endswith(_HTML_NAMES) else 2 if name.endswith(".txt") else 1):
        return "html"
    # Markdown would take indented prose for code, so a stray asterisk is not enough for it.
    indented = len(re.findall(r"^(?:    |\t)\w", opening, re.M))
    return "markdown" if marks > indented + name.endswith(".txt") else "text"


def _is_mail(opening: str, name: str) -> bool:
    headers = _MAIL.match(_unix(opening.lstrip()))
    return bool(headers and (name.lower().endswith(_MAIL_NAMES) or _SENDER.search(headers[0])))


def _unix(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
