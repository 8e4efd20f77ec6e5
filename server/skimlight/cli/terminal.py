"""Writes text that came from documents so that a terminal shows it and never obeys it."""

import io
import json
import re
import sys

# Control characters, line separators, and the marks that reverse the text after them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def write_utf8() -> None:
    """Without this, output piped on Windows is in a code page that lacks most scripts."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def plain(text: str) -> str:
    """The text on one line, without control characters."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "", _COLOUR_CODE.sub("", text))


def json_line(value: object) -> str:
    """JSON on one line; it keeps the control characters, as escapes."""
    line = json.dumps(value, ensure_ascii=False)
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", line)


def complain(message: str) -> None:
    print("skimlight:", "\n".join(map(plain, message.split("\n"))), file=sys.stderr)
