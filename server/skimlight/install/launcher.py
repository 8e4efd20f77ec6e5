"""The native-messaging host: a browser runs it, it starts the server, answers once and exits.

A reader is waiting, so it imports nothing heavy.
"""

import json
import struct
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path
from typing import IO, Any

from skimlight import __version__
from skimlight.errors import SkimlightError
from skimlight.install.probe import PortTaken, server_version

_IDLE_SECONDS = 30 * 60  # outlasts a pause in reading; starting again costs about a second
_START_SECONDS = 30  # a first start may have to compile every module, past a virus scanner
_LENGTH = struct.Struct("=I")  # precedes each message, in the machine's byte order
_MAX_MESSAGE_BYTES = 65_536


def framed(message: dict[str, Any]) -> bytes:
    body = json.dumps(message).encode()
    return _LENGTH.pack(len(body)) + body


def read_message(stream: IO[bytes]) -> Any:
    """The next message, or None if there is no whole one."""
    try:
        (length,) = _LENGTH.unpack(stream.read(_LENGTH.size))
        return json.loads(stream.read(length)) if length <= _MAX_MESSAGE_BYTES else None
    except (struct.error, ValueError, RecursionError):
        return None


def answer(message: object) -> dict[str, Any]:
    try:
        match message:
            case {"command": "start", "port": int(port)} if 0 < port <= 65535:
                version = server_version(port)
                return {"ok": True, "version": version} if version else _start(port)
        raise SkimlightError(
            "The launcher did not understand the extension. Run `skimlight setup` again, then "
            "reload the extension."
        )
    except (SkimlightError, OSError) as error:
        code = PortTaken.code if isinstance(error, PortTaken) else "failed"
        return {"ok": False, "code": code, "message": str(error)}


def _start(port: int) -> dict[str, Any]:
    # The port is the lock: of two servers started at once, the second finds it held and exits,
    # and its launcher hears from the first.
    serve = ["serve", "--port", str(port), "--idle-exit", str(_IDLE_SECONDS)]
    server = _spawn_detached([sys.executable, "-P", "-m", "skimlight", *serve])
    watchdog = threading.Timer(_START_SECONDS, server.kill)
    watchdog.start()
    try:
        is_ours = bool(server.stdout and server.stdout.readline())  # it says when it is ready
    finally:
        watchdog.cancel()
    if is_ours:
        return {"ok": True, "version": __version__, "pid": server.pid}
    if version := server_version(port):
        return {"ok": True, "version": version}
    raise SkimlightError(
        f"The server did not start. Run `skimlight serve --port {port}` in a terminal to see why."
    )


def _spawn_detached(command: list[str]) -> subprocess.Popen[Any]:
    """Starts a process that outlives the browser and holds none of its pipes or folders."""
    null = subprocess.DEVNULL
    spawn = partial(
        subprocess.Popen,
        command,
        stdin=null,
        stdout=subprocess.PIPE,
        stderr=null,
        cwd=Path.cwd().anchor,
    )
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        try:  # Firefox ends the job that it runs a host in
            return spawn(creationflags=flags | subprocess.CREATE_BREAKAWAY_FROM_JOB)
        except PermissionError:  # a job that nothing may leave
            return spawn(creationflags=flags)
    return spawn(start_new_session=True)


if __name__ == "__main__":
    sys.stdout.buffer.write(framed(answer(read_message(sys.stdin.buffer))))
