"""Runs the app under waitress, with nothing spilled to disk and every failure in JSON."""

import gc
import os
import socket
import sys
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import waitress
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

import skimlight
from skimlight.api.failures import status_body
from skimlight.limits import MAX_BYTES

_THREADS = 16  # so that eight slow requests still leave room for quick ones
_RECEIVE_BYTES = 262_144  # takes a typical page in one read
_LINGER_SECONDS = 5  # for a refused client to finish sending; loopback moves gigabytes in that


class Server:
    def __init__(self, app: WSGIApplication, listener: socket.socket) -> None:
        self._app = app
        self._last_used = time.monotonic()
        self._connections: dict[int, object] = {}
        self._waitress = waitress.create_server(
            self._handle,
            map=self._connections,
            sockets=[listener],
            threads=_THREADS,
            ident="skimlight",
            recv_bytes=_RECEIVE_BYTES,
            max_request_body_size=MAX_BYTES + 1,  # the first size that waitress refuses
            # Past these sizes waitress would move page text to temporary files.
            inbuf_overflow=sys.maxsize,
            outbuf_overflow=sys.maxsize,
        )
        self._waitress.channel_class = _Channel

    def run(self, idle_seconds: float | None = None) -> None:
        """Serves until Ctrl-C or, given `idle_seconds`, until it is unused or out of date.

        Nobody can reach a server without a terminal to restart it after an upgrade.
        """
        installed = _installed_at()
        while True:
            wasyncore.loop(timeout=1, map=self._connections, count=1)
            if idle_seconds is None or self._is_busy():
                continue
            idle = time.monotonic() - self._last_used
            if idle > idle_seconds or (idle > 1 and _installed_at() != installed):
                return

    def _handle(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            return self._app(environ, start_response)
        finally:
            self._last_used = time.monotonic()

    def _is_busy(self) -> bool:
        channels = list(self._waitress.active_channels.values())
        return any(each.request or each.requests or each.total_outbufs_len for each in channels)


def _installed_at() -> float | None:
    with suppress(OSError):
        return os.stat(skimlight.__file__).st_mtime
    return None


class _JsonErrorTask(ErrorTask):  # type: ignore[misc]
    """Answers what waitress refuses before the app sees it."""

    def execute(self) -> None:
        error = self.request.error
        body = status_body(error.code)
        self.status = f"{error.code} {error.reason}"
        self.response_headers.append(("Content-Type", "application/json"))
        self.set_close_on_finish()
        self.content_length = len(body)
        self.channel.refused = True
        self.write(body)


class _Channel(HTTPChannel):  # type: ignore[misc]
    error_task_class = _JsonErrorTask
    refused = False

    def service(self) -> None:
        # A summary makes many objects and no garbage, so collecting waits until the reply is out.
        gc.disable()
        try:
            super().service()
        finally:
            gc.enable()

    def send_continue(self) -> None:
        if not self.request.error:  # waitress would invite a body that it has already refused
            super().send_continue()

    def handle_close(self) -> None:
        # Closing on a client that is still sending resets the connection, and it would see a
        # broken pipe in place of our answer.
        if self.refused:
            self.refused = False
            threading.Thread(target=_discard_input, args=[self.socket.dup()], daemon=True).start()
        super().handle_close()


def _discard_input(connection: socket.socket) -> None:
    deadline = time.monotonic() + _LINGER_SECONDS
    with connection, suppress(OSError):
        connection.shutdown(socket.SHUT_WR)
        connection.settimeout(_LINGER_SECONDS)
        while connection.recv(_RECEIVE_BYTES) and time.monotonic() < deadline:
            pass
