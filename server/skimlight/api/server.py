"""Runs the app under waitress, with nothing spilled to disk and every failure in JSON."""

import socket
import sys
import threading
import time
from contextlib import suppress
from wsgiref.types import WSGIApplication

import waitress
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

from skimlight.api.failures import status_body
from skimlight.limits import MAX_BYTES

_THREADS = 16  # so that eight slow requests still leave room for quick ones
_RECEIVE_BYTES = 262_144  # takes a typical page in one read
_LINGER_SECONDS = 5  # for a refused client to finish sending; loopback moves gigabytes in that


class Server:
    def __init__(self, app: WSGIApplication, listener: socket.socket) -> None:
        self._waitress = waitress.create_server(
            app,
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

    def run(self) -> None:
        """Serves until Ctrl-C."""
        self._waitress.run()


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
