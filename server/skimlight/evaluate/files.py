"""Texts to be measured are read as any document is, so markup never counts as words."""

from pathlib import Path

from skimlight.errors import SkimlightError, Unreadable
from skimlight.read import read
from skimlight.request import Source


def load(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(f"Cannot read {path}: {error.strerror}.") from None


def plain_text(content: str | bytes, name: str = "", whole: bool = True) -> str:
    """One block a line. `whole` keeps all the prose; without it, only the main text stays."""
    blocks = read(content, name=name, whole=whole).blocks
    return "\n".join(" ".join(block.text.split()) for block in blocks)


def text_of_file(path: Path, whole: bool = True) -> str:
    content = Source(path, name=str(path)).load()
    try:
        text = plain_text(content, str(path), whole)
    except SkimlightError as error:
        raise type(error)(f"{path}: {error}") from None
    if not any(map(str.isalnum, text)):
        raise Unreadable(f"{path} has no words to measure.")
    return text
