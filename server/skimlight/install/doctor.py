"""Checks each link from the browser to a summary, and names the fix for a broken one."""

import io
import json
import subprocess
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple

from skimlight import __version__
from skimlight.install import extension
from skimlight.install.installation import Installation
from skimlight.install.launcher import framed, read_message
from skimlight.install.probe import HOST, PortTaken, server_version

_SET_UP = "Run `skimlight setup`."
_PATIENCE_SECONDS = 45  # longer than the launcher waits for the server
_SAMPLE = "The doctor sends this short text to the server. The server sends a summary back."


class Finding(NamedTuple):
    link: str
    state: str
    fix: str = ""  # empty when the link is sound


def examine(installation: Installation, port: int) -> Iterator[Finding]:
    """Like a browser, this starts the server through the launcher if it is not running."""
    yield _extension(installation)
    yield from _browsers(installation)
    try:
        server_version(port)
    except PortTaken as error:
        yield Finding("Port", f"{port} is taken", str(error))
        return
    yield _launcher(installation, port)
    server = _server(port)
    yield server
    if not server.fix:
        yield _summary(port)


def _extension(installation: Installation) -> Finding:
    if not installation.extension.is_dir():
        return Finding("Extension", "not set up", _SET_UP)
    if not extension.is_current(installation.extension):
        fix = f"{_SET_UP} Then reload the extension in the browser."
        return Finding("Extension", f"differs from that of Skimlight {__version__}", fix)
    return Finding("Extension", str(installation.extension))


def _browsers(installation: Installation) -> Iterator[Finding]:
    browsers = installation.browsers()
    if not browsers and not installation.profiles():
        yield Finding("Browser", "none found", f"Install Chrome, Edge or Firefox. {_SET_UP}")
    for browser in browsers:
        if installation.is_registered(browser):
            yield Finding(browser.name, "the launcher is registered")
        else:
            yield Finding(browser.name, "the launcher is not registered", _SET_UP)


def _launcher(installation: Installation, port: int) -> Finding:
    try:
        output = subprocess.run(
            [installation.launcher],
            input=framed({"command": "start", "port": port}),
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return Finding("Launcher", "missing, or cannot be run", _SET_UP)
    match read_message(io.BytesIO(output)):
        case {"ok": True}:
            return Finding("Launcher", "answers")
        case {"message": str(message)}:
            return Finding("Launcher", "could not start the server", message)
    return Finding("Launcher", "points at a Skimlight that was moved or removed", _SET_UP)


def _server(port: int) -> Finding:
    version = server_version(port)
    if version is None:
        fix = f"Mend the launcher, or run `skimlight serve --port {port}`."
        return Finding("Server", f"not running on port {port}", fix)
    if version != __version__:
        fix = f"{_SET_UP} If you started the server with `skimlight serve`, stop it."
        return Finding("Server", f"is version {version}, but this is {__version__}", fix)
    return Finding("Server", f"version {version} on port {port}")


def _summary(port: int) -> Finding:
    body = json.dumps({"documents": [{"text": _SAMPLE}]})
    with closing(HTTPConnection(HOST, port, timeout=_PATIENCE_SECONDS)) as connection:
        try:
            connection.request("POST", "/v1/summarize", body, {"Content-Type": "application/json"})
            if json.load(connection.getresponse()).get("sentences"):
                return Finding("Summary", "a sample text was summarized")
        except (OSError, HTTPException, ValueError):
            pass
    return Finding("Summary", "failed on a sample text", f"Install Skimlight again. {_SET_UP}")
