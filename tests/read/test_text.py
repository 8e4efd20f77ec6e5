import textwrap

import pytest

from skimlight.read import read
from tests.read.pages import PARAGRAPHS, headings, prose, quote, texts


@pytest.mark.parametrize("width", [40, 60, 72, 1000])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_wrapping_and_line_ends_change_nothing(width, newline):
    paragraphs = [" ".join(PARAGRAPHS[:2]), " ".join(PARAGRAPHS[2:])]
    text = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    assert prose(text.replace("\n", newline)) == paragraphs


def test_long_lines_are_paragraphs():
    lines = [" ".join(PARAGRAPHS[:2]), " ".join(PARAGRAPHS[2:])]
    assert prose("\n".join(lines)) == lines


def test_lines_join_without_a_space_in_chinese_and_after_a_hyphen():
    assert prose("海港委员会周一投票决定在秋季风暴之前重建\n旧海堤。") == [
        "海港委员会周一投票决定在秋季风暴之前重建旧海堤。"
    ]
    document = read("It was a well-\nknown wall.")
    assert quote(document, "well-known") == "well-\nknown"


def test_clear_headings():
    document = read(f"Sea wall\n========\n\n{PARAGRAPHS[0]}\n\nThe cost\n\n{PARAGRAPHS[1]}")
    assert headings(document) == ["Sea wall", "The cost"]
    assert document.title == "Sea wall"


@pytest.mark.parametrize(
    "lines",
    [["Only line"], ["Good battery", "Poor screen", "Fair price", PARAGRAPHS[0]], ["One", "Two"]],
)
def test_short_lines_that_head_nothing_are_prose(lines):
    assert prose("\n\n".join(lines)) == lines


def test_each_list_item_is_a_block_without_its_marker():
    document = read("Bring:\n- sand\n- stone from\n  the quarry\n\n1. Dig\n2. Pour", "text")
    assert texts(document) == ["Bring:", "sand", "stone from the quarry", "Dig", "Pour"]
    assert [block.role for block in document.blocks[1:]] == ["item"] * 4


def test_quote_marks_and_colour_codes_are_no_text():
    assert prose("> The wall\n> fell.\nIt \x1b[32mwas\x1b[0m old.") == [
        "The wall fell.",
        "It was old.",
    ]
