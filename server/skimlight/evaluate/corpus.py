"""Reads pairs of text and summary, from JSON lines or from a folder."""

import gzip
import json
import os
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skimlight.document import Document
from skimlight.errors import BadRequest, SkimlightError, Unreadable
from skimlight.evaluate.files import load, text_of_file
from skimlight.read import read
from skimlight.read.decoding import decode
from skimlight.request import CONTENT_FIELDS, Source, parse

LINES_NAME = re.compile(r"\.(jsonl|ndjson)(\.gz)?$", re.IGNORECASE)
REFERENCE_NAME = re.compile(r"(.+)\.(?:ref|reference|summary)[._-]?\d*(?:\.\w+)?", re.IGNORECASE)
SYSTEM_FILE = re.compile(r"[.~].*|.*~|thumbs\.db|desktop\.ini|readme(\.\w+)?", re.IGNORECASE)
GZIP_MAGIC = b"\x1f\x8b"


@dataclass(frozen=True)
class Example:
    id: str
    place: str  # the file and line, for messages
    sources: tuple[Source, ...]
    references: tuple[str, ...]
    language: str = ""
    picked: tuple[tuple[str, ...], ...] = ()  # each judge's extract, as sentences
    query: str = ""

    def read(self) -> list[Document]:
        return [
            read(source.load(), source.format, name=source.name, title=source.title, url=source.url)
            for source in self.sources
        ]


def read_corpus(path: str | os.PathLike[str]) -> list[Example]:
    """A file of JSON lines, gzipped or not; a folder of such files; or a folder of texts."""
    path = Path(path)
    files = _files_in(path) if path.is_dir() else []
    tables = [file for file in files if LINES_NAME.search(file.name)] if files else [path]
    if path.is_dir() and (not files or not tables or any(map(_referred_to, files))):
        examples = list(_pairs(files))
    else:
        examples = [example for table in tables for example in _rows(table)]
    if not examples:
        raise BadRequest(f"{path} holds no texts. Give JSON lines, or a folder of texts.")
    return examples


def _files_in(folder: Path) -> list[Path]:
    try:
        found = sorted(folder.iterdir())
    except OSError as error:
        raise Unreadable(f"Cannot read {folder}: {error.strerror}.") from None
    return [file for file in found if file.is_file() and not SYSTEM_FILE.fullmatch(file.name)]


def _referred_to(file: Path) -> str:
    """`story` for story.ref.txt or story.ref2.txt, and nothing for a file that is no reference."""
    found = REFERENCE_NAME.fullmatch(file.name)
    return found[1] if found else ""


def _pairs(files: list[Path]) -> Iterator[Example]:
    references: dict[str, list[Path]] = {}
    for file in files:
        references.setdefault(_referred_to(file), []).append(file)
    texts = references.pop("", [])
    names = {name for text in texts for name in (text.stem, text.name)}
    for name, (first, *_) in references.items():
        if name not in names:
            raise BadRequest(f"{first} has no text. Put it beside it, as {name}.txt.")
    for text in texts:
        if not (own := references.get(text.stem) or references.get(text.name)):
            raise BadRequest(f"{text} has no reference. Put one beside it, as {text.stem}.ref.txt.")
        source = Source(text, name=str(text))
        yield Example(text.stem, str(text), (source,), tuple(map(text_of_file, own)))


def _rows(path: Path) -> Iterator[Example]:
    content = load(path)
    if content.startswith(GZIP_MAGIC):
        try:
            content = gzip.decompress(content)
        except (OSError, EOFError, zlib.error) as error:
            raise Unreadable(f"{path} is a damaged gzip file: {error}.") from None
    # Not `splitlines`, which also breaks at separators that a JSON string may hold.
    for number, line in enumerate(re.split(r"\r\n?|\n", decode(content)), 1):
        if line.strip():
            place = f"{path}, line {number}"
            try:
                yield _example(_object(line), place, f"{path.name}:{number}")
            except SkimlightError as error:
                raise type(error)(f"{place}: {error}") from None


def _object(line: str) -> dict[str, Any]:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too large or too deep")
        raise BadRequest(f"Not JSON ({cause}). Put one object on each line.") from None
    if not isinstance(row, dict):
        raise BadRequest('A row must be an object, such as {"text": "…", "references": ["…"]}.')
    return {name: value for name, value in row.items() if value is not None}


def _example(row: dict[str, Any], place: str, fallback_id: str) -> Example:
    documents = row.get("documents", [row])
    if not isinstance(documents, list):
        raise BadRequest('"documents" must be a list.')
    language = row.get("lang", row.get("language", ""))
    request = parse({"documents": list(map(_document, documents)), "query": row.get("query")})
    if not isinstance(language, str):
        raise BadRequest('"lang" must be a language code, such as "en".')
    picked = row.get("picked", [])
    if not isinstance(picked, list) or not all(isinstance(judge, list) for judge in picked):
        picked = [picked]
    extracts = tuple(_texts("picked", judge) for judge in picked)
    given = row.get("references", row.get("reference", row.get("summary")))
    references = _texts("references", ["\n".join(e) for e in extracts] if given is None else given)
    id = _whole(str(row.get("id", fallback_id)))
    return Example(id, place, request.sources, references, language, extracts, request.query)


def _document(fields: object) -> object:
    """The fields that the API knows. Where a row has both `html` and `text`, markup is evidence."""
    if not isinstance(fields, dict):
        return {"text": fields}
    content = next((name for name in CONTENT_FIELDS if name != "id" and fields.get(name)), None)
    if content is None:
        raise BadRequest('The row needs a "text" or an "html".')
    return {name: fields.get(name) for name in (content, "title", "url")}


def _texts(name: str, value: object) -> tuple[str, ...]:
    texts: list[Any] = value if isinstance(value, list) else [value]
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts):
        raise BadRequest(f'"{name}" must be a list of one or more texts, none of them empty.')
    return tuple(map(_whole, texts))


def _whole(text: str) -> str:
    """JSON can spell half a character, which no file can then hold."""
    return text.encode(errors="replace").decode()
