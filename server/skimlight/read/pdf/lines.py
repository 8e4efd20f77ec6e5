"""The lines of a PDF's pages, with their place and type, from PDFium."""

import ctypes
import math
import re
import threading
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from skimlight.errors import Unreadable
from skimlight.read.bounds import check

# PDFium is not thread-safe, even across documents. The lock is taken a page at a time, so that a
# book does not hold up a leaflet.
_PDFIUM = threading.Lock()
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_TYPEWRITER = re.compile(rb"mono|courier|consol|menlo|cmtt|nimbusmon|typewriter", re.I)
_BOLD = re.compile(rb"bold|black|cmbx|-medi", re.I)
BROKEN_WORD = "\ufffe"  # PDFium's stand-in for a hyphen and the line break after it


class Line(NamedTuple):
    text: str
    page: int
    left: float
    right: float
    baseline: float  # of its first character; up from the foot of the page
    last_baseline: float  # lower, if it goes on over a broken word
    size: float
    bold: bool
    typewriter: bool


class Extract(NamedTuple):
    pages: list[list[Line]]
    metadata: dict[str, str]


def extract(content: bytes) -> Extract:
    pages: list[list[Line]] = []
    characters = 0
    try:
        with _PDFIUM:
            pdf = pypdfium2.PdfDocument(content)
        try:
            with _PDFIUM:
                count = len(pdf)
                metadata = _metadata(pdf)
            for index in range(count):
                with _PDFIUM, closing(pdf[index]) as page, closing(page.get_textpage()) as text:
                    pages.append(list(_lines(text, index + 1)))
                characters += sum(len(line.text) for line in pages[-1])
                check(characters, "bytes")
        finally:
            with _PDFIUM:
                pdf.close()
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise Unreadable(
                "The PDF is locked with a password. Open it and save a copy without one."
            ) from None
        raise Unreadable("The PDF is damaged or incomplete. Download or export it again.") from None
    return Extract(pages, metadata)


def _metadata(pdf: pypdfium2.PdfDocument) -> dict[str, str]:
    try:
        return {key: pdf.get_metadata_value(key) for key in ("Title", "Subject", "CreationDate")}
    except UnicodeDecodeError:
        return {}


def _lines(page: pypdfium2.PdfTextPage, number: int) -> Iterator[Line]:
    if page.count_chars() <= 0:
        return
    buffer = (ctypes.c_ushort * (2 * page.count_chars() + 1))()
    length = pdfium.FPDFText_GetText(page.raw, 0, page.count_chars(), buffer)
    text = bytes(buffer)[: 2 * max(length - 1, 0)].decode("utf-16-le", "replace")
    at = units = 0  # PDFium counts in UTF-16
    for found in _LINE.finditer(text):
        first = units + found.start() - at
        at, units = found.end(), first + len(found[0].encode("utf-16-le")) // 2
        inked = [first + i for i in (0, len(found[0]) // 2) if not found[0][i].isspace()]
        indices = [
            pdfium.FPDFText_GetCharIndexFromTextIndex(page.raw, i) for i in (*inked, units - 1)
        ]
        fonts = [_font(page, index) for index in indices]
        left, baseline = _origin(page, indices[0])
        right, last_baseline = _origin(page, indices[-1])
        yield Line(
            found[0],
            number,
            min(left, right),
            max(left, right),
            baseline,
            last_baseline if BROKEN_WORD in found[0] else baseline,
            sorted(_size(page, index) for index in indices)[len(indices) // 2],
            all(map(_BOLD.search, fonts)),
            all(map(_TYPEWRITER.search, fonts)),
        )


def _origin(page: pypdfium2.PdfTextPage, index: int) -> tuple[float, float]:
    x, y = ctypes.c_double(), ctypes.c_double()
    pdfium.FPDFText_GetCharOrigin(page.raw, index, x, y)
    return (x.value, y.value) if math.isfinite(x.value + y.value) else (0, 0)


def _size(page: pypdfium2.PdfTextPage, index: int) -> float:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(page.raw, index, matrix)
    size: float = abs(pdfium.FPDFText_GetFontSize(page.raw, index)) * math.hypot(matrix.c, matrix.d)
    return round(size, 1) if 0.1 < size < math.inf else 1


def _font(page: pypdfium2.PdfTextPage, index: int) -> bytes:
    name = ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetFontInfo(page.raw, index, name, len(name), None)
    return name.value
