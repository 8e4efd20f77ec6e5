"""Parses HTML as a browser does, within the limit on nesting."""

from selectolax.lexbor import LexborHTMLParser

from skimlight.errors import TooLarge
from skimlight.limits import MAX_NESTING


def parse(html: str) -> LexborHTMLParser:
    return LexborHTMLParser(html.removeprefix("\ufeff"))


def too_deep() -> TooLarge:
    return TooLarge(
        f"The HTML nests elements deeper than the limit of {MAX_NESTING:,}. Send its text instead."
    )
