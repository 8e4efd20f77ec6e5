import pytest

from skimlight.read import read
from tests.read.pages import headings, marked, prose, quote, texts

NOTES = """---
title: "Sea wall"
date: 2024-03-04
---
# Repairs

[![build](badge.svg)](ci)

The **old wall** is *hollow*, says [the report](https://example.org/a_(b). "A. Title") on
`quay 4`, and ~~sound~~ wet.[^1]

- Sand &amp; stone\\*
- [Contents](#top)

> It will
> hold.

```
Code is no prose.
```

| Year | Cost |
| --- | --- |
| 2024 | It is high. |

[^1]: A note that is no prose.
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_structure_and_emphasis(newline):
    document = read(NOTES.replace("\n", newline))
    assert texts(document) == [
        "The old wall is hollow, says the report on quay 4, and wet.",
        "Sand & stone*",
        "It will hold.",
    ]
    assert [block.role for block in document.blocks] == ["heading", "paragraph", "item", "quote"]
    assert marked(document) == {
        ("old wall", "bold"),
        ("hollow", "italic"),
        ("the report", "link"),
        ("quay 4", "code"),
    }
    assert (document.title, document.date) == ("Sea wall", "2024-03-04")
    assert (headings(document), document.struck) == (["Repairs"], ("sound",))


def test_anchors_count_in_the_source():
    assert quote(read(NOTES), "wall is hollow") == "wall** is *hollow"


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("See [the plan][p] now.\n\n[p]: https://example.org", "See the plan now."),
        ("See <https://example.org> now.", "See https://example.org now."),
        ("A ![wall](w.png) ***big*** <b>old</b> wall.", "A big old wall."),
        ("It fell.[^1]\n\n[^1]: Ibid.", "It fell."),
        ("1. 1 wall fell.", "1 wall fell."),
        ("&quot;Go,&quot; she said &mdash; twice.", '"Go," she said — twice.'),
        ("<p align=center>A <b>small</b> tool.</p>", "A small tool."),
    ],
)
def test_markup_is_no_text(markdown, text):
    assert prose(markdown, "markdown") == [text]
