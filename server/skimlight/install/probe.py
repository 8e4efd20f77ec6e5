"""Finds out what listens on a local port."""

import json
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from skimlight.errors import SkimlightError

HOST = "127.0.0.1"
DEFAULT_PORT = 7546
# A local port accepts at once, but Windows tries a closed one for two seconds before refusing.
_CONNECT_SECONDS = 0.25
# A server that is starting holds its port, and answers when it has loaded.
_ANSWER_SECONDS = 8


class PortTaken(SkimlightError):
    code = "port_taken"

    def __init__(self, port: int) -> None:
        super().__init__(
            f"Another program is using port {port}. Close it, or choose another port in the "
            "extension's options and with --port."
        )


def server_version(port: int) -> str | None:
    """The version of the Skimlight on `port`, or None if it is free. Raises PortTaken."""
    with closing(HTTPConnection(HOST, port, timeout=_CONNECT_SECONDS)) as connection:
        try:
            connection.connect()
        except OSError:
            return None
        try:
            connection.sock.settimeout(_ANSWER_SECONDS)
            connection.request("GET", "/v1/health")
            health = json.loads(connection.getresponse().read(1000))
        except (OSError, HTTPException, ValueError, RecursionError):
            health = None
    match health:
        case {"name": "skimlight", "version": str(version)}:
            return version
    raise PortTaken(port)
