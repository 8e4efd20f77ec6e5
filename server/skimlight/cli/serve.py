"""`skimlight serve`"""

import argparse
import errno
import gc
import logging
import socket

import skimlight
from skimlight.cli import flags, runtime
from skimlight.errors import SkimlightError
from skimlight.install.probe import HOST, server_version

_WARM_UP_PAGE = (
    "<h1>Warming up</h1><p>The server reads this short page before it answers anyone. "
    "That loads its tables and its model, and shows at once if either is missing.</p>"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_port(parser)
    flags.add_model(parser)
    parser.add_argument(
        "--idle-exit",
        type=flags.positive_integer,
        metavar="SECONDS",
        help="exit after this long without a request, or once Skimlight is upgraded or removed",
    )


def run(args: argparse.Namespace) -> int:
    # The port comes before the slow imports: a second server gives up at once, and early callers
    # wait in the queue.
    with _listen(args.port) as listener:
        from skimlight.api.app import create_app
        from skimlight.api.server import Server

        runtime.share_one_heap()
        _log_only_our_own()
        skimlight.summarize({"html": _WARM_UP_PAGE}, model=args.model)
        server = Server(create_app(args.model), listener)
        gc.freeze()  # spares every later collection a walk over the modules and tables
        print(f"Skimlight listens on http://{HOST}:{listener.getsockname()[1]}", flush=True)
        server.run(args.idle_exit)
    return 0


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            problem = f"This user may not listen on port {port}."
        elif version := server_version(port):
            problem = f"Skimlight {version} is already running on port {port}."
        else:
            problem = f"Port {port} is taken."
        raise SkimlightError(f"{problem} For another port, use --port.") from error


def _log_only_our_own() -> None:
    """The messages of libraries may quote the page that they were given."""
    handler = logging.StreamHandler()
    handler.addFilter(logging.Filter("skimlight"))
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(message)s")
    logging.captureWarnings(True)
