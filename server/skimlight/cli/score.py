"""`skimlight score`"""

import argparse
import sys
from pathlib import Path

from skimlight.cli import terminal
from skimlight.errors import Unreadable
from skimlight.evaluate.files import plain_text, text_of_file
from skimlight.evaluate.score import score_summary
from skimlight.evaluate.tables import scores_as_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("summary", metavar="SUMMARY", help="a file, or - for standard input")
    parser.add_argument(
        "references", nargs="+", type=Path, metavar="REFERENCE", help="several are averaged"
    )
    parser.add_argument(
        "--source",
        type=Path,
        metavar="FILE",
        help="the text that was summarized; adds compression, retention and kappa",
    )
    parser.add_argument(
        "--units", type=Path, metavar="FILE", help="content units, one a line; adds a pyramid score"
    )
    parser.add_argument("--language", help="a code or English name (default: from the texts)")
    parser.add_argument("--no-stem", action="store_true", help="compare words, not their stems")
    parser.add_argument("--json", action="store_true", help="print JSON in place of a table")


def run(args: argparse.Namespace) -> int:
    piped = args.summary == "-"
    summary = plain_text(sys.stdin.buffer.read()) if piped else text_of_file(Path(args.summary))
    if not summary:
        raise Unreadable("Standard input has no words to measure.")
    scores = score_summary(
        summary,
        [text_of_file(path) for path in args.references],
        source=text_of_file(args.source, whole=False) if args.source else "",
        units=args.units,
        language=args.language,
        stem=not args.no_stem,
    )
    print(terminal.json_line(scores) if args.json else scores_as_text(scores))
    return 0
