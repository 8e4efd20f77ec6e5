"""Who may call: local programs and browser extensions, never a web page."""

import re

from skimlight.errors import SkimlightError

EXTENSION_ORIGIN = re.compile(r"(chrome|moz)-extension://[A-Za-z0-9-]+\Z")
# A page that points its own domain at 127.0.0.1 still sends that domain as the Host.
_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?\Z", re.IGNORECASE | re.ASCII)


class Forbidden(SkimlightError):
    code = "forbidden"
    status = 403


def check_caller(host: str, origin: str | None) -> None:
    if not _LOCAL_HOST.match(host):
        raise Forbidden("Skimlight answers on this machine only. Call 127.0.0.1 or localhost.")
    if origin is not None and not EXTENSION_ORIGIN.match(origin):
        raise Forbidden(
            "Web pages may not call Skimlight. Use the extension, or a program that sends no "
            "Origin header."
        )
