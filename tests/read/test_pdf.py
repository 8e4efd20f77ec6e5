from concurrent.futures import ThreadPoolExecutor

import pytest

from skimlight.errors import Unreadable
from skimlight.read import read
from tests.read.pdfs import REPORT, pdf


def test_lines_join_and_furniture_goes():
    document = read(REPORT)
    assert [(block.page, block.role, block.text) for block in document.blocks] == [
        (1, "heading", "The sea wall"),
        (
            1,
            "paragraph",
            "Engineers found that salt water had hollowed out the foundations of the well-known "
            "wall. It is the best and most well-known wall in town.",
        ),
        (
            1,
            "paragraph",
            "The work will close the northern quay for eleven weeks, and the ferry will dock "
            "further south.",
        ),
        (2, "paragraph", "Crews have asked for a second ramp."),
    ]
    assert document.title == "The sea wall"


LOCKED = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf([], []), "scan"),
        (pdf([(700, 10, "Secret.")], trailer=LOCKED), "password"),
        (REPORT[:200], "damaged"),
        (b"", "damaged"),
    ],
    ids=["scan", "password", "cut", "empty"],
)
def test_the_cause_of_failure_is_named(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read(content, "pdf")


def test_eight_threads_read_as_one_does():
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(read, [REPORT] * 64)) == {read(REPORT)}
