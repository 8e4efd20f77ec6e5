"""The command line. Each subcommand is a module with `add_arguments` and `run`, imported on use."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from skimlight import __version__
from skimlight.cli import runtime, terminal
from skimlight.errors import SkimlightError

COMMANDS = {
    "summarize": "print the most important sentences of files, folders, URLs or standard input",
    "setup": "install the extension's files and let browsers start the server",
    "doctor": "check each link from the browser to a summary, and name the fix",
    "serve": "run the local server that the extension talks to",
    "extension-path": "print the folder that a browser loads the extension from",
    "score": "score a summary against references",
    "evaluate": "compare methods on a corpus",
    "train": "train a model for the auto method on your own corpus",
}
# What shells report for a process that SIGINT or SIGPIPE ended.
_INTERRUPTED, _BROKEN_PIPE = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    runtime.use_one_blas_thread()
    terminal.write_utf8()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except SkimlightError as error:
        terminal.complain(str(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more on exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        terminal.complain(f"{place}{error.strerror or error}.")
        return 1
    return status


def _run(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="skimlight",
        description="Finds a text's most important sentences, privately and at once.",
        epilog="`skimlight COMMAND --help` lists a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"skimlight {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
    if not argv or argv[0] not in COMMANDS:
        parser.parse_args(argv)  # exits after --help, --version or a mistake
        parser.print_help(sys.stderr)
        return 2
    module = import_module(f"skimlight.cli.{argv[0].replace('-', '_')}")
    command = commands.choices[argv[0]]
    module.add_arguments(command)
    status: int = module.run(command.parse_intermixed_args(argv[1:]))
    return status
