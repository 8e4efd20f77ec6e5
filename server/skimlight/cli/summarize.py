"""`skimlight summarize`"""

import argparse
import sys
from pathlib import Path

from skimlight.cli import terminal
from skimlight.pipeline import summarize


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", metavar="FILE")
    parser.add_argument("--method", default="auto")
    parser.add_argument("--length")
    parser.add_argument("--query")
    parser.add_argument("--language")
    parser.add_argument("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    documents = [sys.stdin.buffer.read() if name == "-" else Path(name) for name in args.sources]
    reply = summarize(
        documents, method=args.method, length=args.length, query=args.query, language=args.language
    )
    if args.json:
        print(terminal.json_line(reply))
    else:
        for sentence in reply["sentences"]:
            print(terminal.plain(sentence["text"]))
    return 0
