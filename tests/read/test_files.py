import pytest

from skimlight.errors import TooLarge, Unreadable
from skimlight.limits import MAX_BYTES, MAX_NESTING, MAX_PARAGRAPHS, MAX_TAGS, MAX_WORDS
from skimlight.read import read
from skimlight.read.formats import text_format
from tests.read.pages import BODY, PARAGRAPHS, page, prose

CZECH = "Přístavní rada v pondělí rozhodla, že starou zeď opraví ještě před podzimními bouřemi."
RUSSIAN = "В понедельник совет порта решил перестроить старую стену до осенних штормов."
FRENCH = "Le conseil a décidé lundi de rebâtir la vieille digue avant les tempêtes d’automne."
JAPANESE = "港の評議会は月曜日、秋の嵐の前に古い防波堤を建て直すことを決めた。"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((CZECH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1250", "iso-8859-2")),
        (RUSSIAN, "koi8-r"),
        (RUSSIAN, "cp1251"),
        (FRENCH, "cp1252"),
        (JAPANESE, "shift_jis"),
    ],
)
def test_the_encoding_is_found_even_if_wrongly_declared(text, encoding):
    assert prose(f"{text}\r\n".encode(encoding)) == [text]
    assert prose(page(f"<p>{text}</p>", "<meta charset=utf-8>").encode(encoding)) == [text]


@pytest.mark.parametrize(
    ("encoding", "charset"),
    [("iso-8859-2", "ISO-8859-2"), ("utf-8", "iso-8859-1"), ("cp1250", "nonsense")],
)
def test_a_claimed_charset_helps_but_does_not_rule(encoding, charset):
    assert prose(CZECH.encode(encoding), charset=charset) == [CZECH]


@pytest.mark.parametrize("text", [CZECH, RUSSIAN, FRENCH, JAPANESE])
@pytest.mark.parametrize("corrupt", [b"\xff", b"\xc3", b"\x92"])
def test_a_corrupt_byte_in_utf8_spoils_only_itself(text, corrupt):
    content = text.encode() + corrupt + text.encode()
    assert prose(content) == [f"{text}\ufffd{text}"]


def test_a_binary_file_is_refused():
    with pytest.raises(Unreadable, match="not text"):
        read(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))


@pytest.mark.parametrize(
    ("text", "name", "format"),
    [
        (page(BODY), "saved.txt", "html"),
        (BODY, "", "html"),
        ("A <b>big</b> and <i>old</i> wall.", "", "html"),
        ("If a <b and c> d, use the <p> tag.", "", "text"),
        ("# Wall\n\nIt fell.", "", "markdown"),
        ("<p align=center>Logo</p>\n\nIt fell.", "README.md", "markdown"),
        ("It is 2 * 3 * 4 metres.", "", "text"),
        ("From: ada@example.org\nSubject: Wall\n\nIt fell.", "", "mail"),
        ("From: the start\nTo: the end\n\nIt fell.", "", "text"),
    ],
)
def test_the_format_is_found(text, name, format):
    assert text_format(text, name) == format


PAST_A_LIMIT = {
    "bytes": ("text", lambda: "a" * (MAX_BYTES + 1)),
    "nesting": ("html", lambda: "<div>" * (MAX_NESTING + 2) + "Deep."),
    "nesting, far": ("html", lambda: "<div>" * 500_000),
    "nesting, by copies": ("html", lambda: "".join(f"<p><b id={n}>a</p>" for n in range(4000))),
    "nesting, by shielded boxes": ("html", lambda: "<div><object></div></object>" * 50_000),
    "nesting, by shielded spans": ("html", lambda: "<span><div></span></div>" * 50_000),
    "nesting, of items": ("html", lambda: "<li><dd>" * 100_000),
    "nesting, of ruby": ("html", lambda: "<rt>" * 100_000 + "<div></div>" * 100_000),
    "attributes": ("html", lambda: "<p " + " ".join(f"a{n}=1" for n in range(200_000))),
    "tags": ("html", lambda: "<p>" * (MAX_TAGS + 1)),
    "words": ("text", lambda: "so " * (MAX_WORDS + 1)),
    "words, without spaces": ("text", lambda: JAPANESE * 200_000),
    "lines": ("markdown", lambda: "So.\n\n" * (MAX_PARAGRAPHS + 1)),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_document_past_a_limit_is_refused(limit):
    format, content = PAST_A_LIMIT[limit]
    with pytest.raises(TooLarge, match=rf"limit of [\d,]+ .*{limit.partition(',')[0]}"):
        read(content(), format)


def test_deep_and_sloppy_pages_within_the_limits_are_read():
    assert prose("<div>" * (MAX_NESTING - 1) + BODY) == PARAGRAPHS
    assert prose(BODY + "<table>" + "<tr><td><font size=2>1<td><b>2" * 7000) == PARAGRAPHS
