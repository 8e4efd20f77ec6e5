"""The one shape in which every failure is answered."""

import json
from http import HTTPStatus

from skimlight.limits import MAX_BYTES

_ROUTES = "Use GET /v1/health, GET /v1/methods or POST /v1/summarize."
_FAILURES = {
    400: ("bad_request", "The request is not valid HTTP. Send it with an HTTP client."),
    404: ("not_found", f"There is nothing at this path. {_ROUTES}"),
    405: ("method_not_allowed", f"This path does not take that HTTP method. {_ROUTES}"),
    413: (
        "too_large",
        f"The request is over the limit of {MAX_BYTES:,} bytes. Send fewer or smaller documents.",
    ),
    500: ("internal", "Skimlight met a bug. Please report it with what the server printed."),
}


def error_body(code: str, message: str) -> bytes:
    return json.dumps({"error": {"code": code, "message": message}}).encode()


def status_body(status: int) -> bytes:
    """The body for a failure that Flask or waitress found, of which only the status is known."""
    known = HTTPStatus(status)
    return error_body(*_FAILURES.get(status, (known.name.lower(), f"{known.description}.")))
