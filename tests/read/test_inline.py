import pytest

from skimlight.read import read
from tests.read.pages import marked, prose, quote


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("The wall<sup><a href='#n'>[1]</a></sup> fell.", "The wall fell."),
        ("The wall fell.<sup>12</sup> It was old.", "The wall fell. It was old."),
        ("The wall fell.[3][4] It was old.[edit]", "The wall fell. It was old."),
        ("It covers 9 m<sup>2</sup> at a[1] only.", "It covers 9 m2 at a[1] only."),
        ("<span class='dropcap'>T</span>he wall fell.", "The wall fell."),
        ("<div>T</div>\n<p>he wall fell.</p>", "The wall fell."),
        ("The foun&shy;da<wbr>tions fell.", "The foundations fell."),
        ("<ruby>海<rp>(</rp><rt>うみ</rt><rp>)</rp></ruby>が見える。", "海が見える。"),
        (
            "Let <math>\n <mi>x</mi>\n <mo>=</mo> <mn>2</mn><annotation>x=2</annotation></math>.",
            "Let x=2.",
        ),
        ("The wall is <s>sound</s> hollow.", "The wall is hollow."),
        ("Pass <code>argv[1]</code>, then stop.", "Pass argv[1], then stop."),
        ("The <button>quay</button> held.<button>Copy</button>", "The quay held."),
        ("The wall<br>fell at last.", "The wall fell at last."),
        ("The wall<!-- note --> fell<script>x()</script>.", "The wall fell."),
    ],
)
def test_a_sentence_reads_as_it_is_seen(markup, text):
    assert prose(f"<div>{markup}</div>", "html") == [text]


def test_a_line_break_between_sentences_parts_them():
    assert prose("<p>The wall fell.<br>The quay held.</p>") == ["The wall fell.", "The quay held."]


def test_anchors_count_code_points_in_the_text_of_the_body():
    document = read(
        "<title>No</title><nav>🌊 Menu</nav><style>p{}</style>"
        "<p>Fish &amp; <b>chips</b><sup>[2]</sup> are\n  sold here 🐟 daily.</p>",
        "html",
    )
    assert document.source == "🌊 Menup{}Fish & chips[2] are\n  sold here 🐟 daily."
    (block,) = document.blocks
    anchor = document.anchor(block, 0, len(block.text))
    assert (anchor.start, anchor.end) == (9, len(document.source))
    assert quote(document, "chips are") == "chips[2] are"


def test_a_lone_surrogate_keeps_its_place():
    assert read("<p>A \ud83d wall fell.</p>").source == "A \ufffd wall fell."


def test_emphasis_and_struck_text():
    document = read(
        "<p>A<sup>[1]</sup> <strong>big</strong>, <em>old</em>, <mark>wet</mark> <del>new</del>"
        "<span style='font-weight: 700'>grey</span> <a href=/w>wall</a> fell on <code>x</code>"
        " and on the quay.</p>"
    )
    assert marked(document) == {
        ("big", "bold"),
        ("old", "italic"),
        ("wet", "highlight"),
        ("grey", "bold"),
        ("wall", "link"),
        ("x", "code"),
    }
    assert document.struck == ("new",)


def test_nested_emphasis_does_not_multiply_marks():
    blocks = read("<b>" * 900 + "The wall fell.<br>" * 3, "html").blocks
    assert [len(block.marks) for block in blocks] == [1, 1, 1]
