"""Mail: one message or an mbox of them, as a thread of what each writer added."""

import re
from datetime import UTC, datetime
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from email.utils import parsedate_to_datetime

from skimlight.document import Block, Document
from skimlight.errors import Unreadable
from skimlight.read.bounds import check, check_text
from skimlight.read.decoding import decode
from skimlight.read.html import read_message
from skimlight.read.replies import own_words
from skimlight.read.text import text_blocks

_ENVELOPE = re.compile(rb"^From \S+ .*\d\d:\d\d.*\n", re.M)
_ESCAPED_FROM = re.compile(rb"^>(?=>*From )", re.M)
# The library's time grows with the square of these headers' length.
_ENDLESS_HEADER = re.compile(rb"^(?:content-[\w-]+|subject):(?:.|\n[ \t]){10000}", re.M | re.I)
DAMAGED = "The mail is damaged. Save or export it again."
_REPLY_PREFIX = re.compile(r"^(?:(?:re|fwd?|aw|wg|sv|odp|ynt)\s*:\s*|\[[^\]]{1,30}\]\s*)+", re.I)
_FLOWED = re.compile(r"(?<=[^\n-]) \n(?![>\n])")


def read_mail(content: str | bytes) -> Document:
    """Text has been decoded already, so the character sets that its headers name do not apply."""
    is_text = isinstance(content, str)
    raw = content.encode(errors="replace") if isinstance(content, str) else content
    raw = raw.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").replace(b"\r", b"\n").lstrip()
    if _ENDLESS_HEADER.search(raw):
        raise Unreadable(DAMAGED)
    parts = [raw]
    if _ENVELOPE.match(raw):
        parts = [_ESCAPED_FROM.sub(b"", part) for part in _ENVELOPE.split(raw)[1:]]
    check(len(parts), "paragraphs")
    try:
        messages = [message_from_bytes(part) for part in parts]
        dates = [date for date in map(_date, messages) if date]
        if len(dates) == len(messages):
            messages.sort(key=lambda message: _date(message) or dates[0])
        bodies = [own_words(_body(message, is_text)) for message in messages]
        subject = _subject(messages[0])
    except (RecursionError, MessageError, LookupError, ValueError):
        raise Unreadable(DAMAGED) from None

    bodies = [body for body in dict.fromkeys(bodies) if body]
    source = "\n\n".join(bodies)
    check_text(source)
    blocks: list[Block] = []
    at = 0
    for post, body in enumerate(bodies):
        blocks += text_blocks(source, at, at + len(body), post)
        at += len(body) + 2
    date = min(dates).date().isoformat() if dates else ""
    return Document(source, tuple(blocks), title=subject, date=date)


def _body(message: Message, is_text: bool) -> str:
    inline = [part for part in message.walk() if part.get_content_disposition() != "attachment"]
    for kind in ("text/plain", "text/html"):
        for part in inline:
            payload = part.get_payload(decode=True) if part.get_content_type() == kind else None
            if isinstance(payload, bytes) and payload.strip():
                is_coded = str(part["content-transfer-encoding"]).lower().startswith(("q", "base"))
                charset = "utf-8" if is_text and not is_coded else part.get_content_charset("")
                text = decode(payload, charset).replace("\r\n", "\n")
                check_text(text)
                if str(part.get_param("format")).lower() == "flowed":
                    text = _FLOWED.sub("" if part.get_param("delsp") == "yes" else " ", text)
                return read_message(text) if kind == "text/html" else text
    return ""


def _subject(message: Message) -> str:
    words = [
        decode(word, charset or "") if isinstance(word, bytes) else word
        for word, charset in decode_header(message.get("subject", ""))
    ]
    return _REPLY_PREFIX.sub("", " ".join("".join(words).split()))


def _date(message: Message) -> datetime | None:
    try:
        date = parsedate_to_datetime(str(message["date"]))
    except (ValueError, OverflowError):
        return None
    return date if date.tzinfo else date.replace(tzinfo=UTC)
