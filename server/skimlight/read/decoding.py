"""Bytes to text."""

from skimlight.errors import Unreadable


def decode(content: bytes, charset: str = "") -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(content).best()
    if match is None:
        raise Unreadable("This is not text. Give HTML, plain text, Markdown, PDF or mail.")
    return str(match)
