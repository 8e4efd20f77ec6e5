"""`skimlight serve`"""

import argparse
import socket

from skimlight.errors import SkimlightError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=7546, help="default: %(default)s")
    parser.add_argument("--model", metavar="FILE", help="a model from `skimlight train`")


def run(args: argparse.Namespace) -> int:
    from skimlight.api.app import create_app
    from skimlight.api.server import Server

    try:
        listener = socket.create_server(("127.0.0.1", args.port))
    except OSError as error:
        raise SkimlightError(f"Port {args.port} is taken. Choose another with --port.") from error
    server = Server(create_app(args.model), listener)
    print(f"Skimlight listens on http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    server.run()
    return 0
