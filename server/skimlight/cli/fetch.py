"""Fetches a URL that the user typed. Nothing else in Skimlight reaches the network."""

import string
import time
import zlib
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit
from urllib.request import Request, urlopen

from skimlight import __version__
from skimlight.errors import TooLarge, Unreadable
from skimlight.limits import MAX_BYTES
from skimlight.read import Format
from skimlight.request import Source

_SILENCE_SECONDS = 20
_TOTAL_SECONDS = 120  # ends a download that trickles or never stops
_CHUNK_BYTES = 65_536
_HEADERS = {
    "User-Agent": f"Mozilla/5.0 (compatible; Skimlight/{__version__})",
    "Accept": "text/html,application/xhtml+xml,*/*;q=0.8",
    "Accept-Encoding": "gzip",
}


def fetch(url: str) -> Source:
    try:
        with urlopen(Request(_in_ascii(url), headers=_HEADERS), timeout=_SILENCE_SECONDS) as reply:
            content = _body(reply, url)
    except HTTPError as error:
        error.close()
        raise Unreadable(
            f"{url} answered with HTTP status {error.code}. Check the address; a page behind a "
            "login needs the extension."
        ) from None
    except (OSError, HTTPException, ValueError, zlib.error) as error:
        cause = error.reason if isinstance(error, URLError) else error
        raise Unreadable(
            f"Cannot fetch {url}: {getattr(cause, 'strerror', None) or cause}. "
            "Check the address and your connection."
        ) from None
    # A page about a file often has that file's name at the end of its address.
    format: Format | None = "html" if "html" in reply.headers.get_content_type() else None
    charset = reply.headers.get_content_charset() or ""
    return Source(content, format, name=url, url=url, charset=charset)


def _in_ascii(url: str) -> str:
    """People paste addresses as their browser shows them, with accents and spaces."""
    parts = urlsplit(url)
    encoded = parts._replace(netloc=parts.netloc.encode("idna").decode()).geturl()
    return quote(encoded, safe=string.punctuation)


def _body(reply: HTTPResponse, url: str) -> bytes:
    zipped = "gzip" in reply.headers.get("Content-Encoding", "").lower()
    unzipper = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
    deadline = time.monotonic() + _TOTAL_SECONDS
    body = bytearray()
    while chunk := reply.read1(_CHUNK_BYTES):
        body += unzipper.decompress(chunk, MAX_BYTES + 1) if zipped else chunk
        if len(body) > MAX_BYTES or len(unzipper.unused_data) > MAX_BYTES:
            raise TooLarge(f"{url} is over the limit of {MAX_BYTES:,} bytes for a document.")
        if time.monotonic() > deadline:
            raise TimeoutError(f"the download took over {_TOTAL_SECONDS} seconds")
    if getattr(reply, "length", None) or (zipped and not unzipper.eof):
        raise ConnectionError("the download broke off")
    return bytes(body)
