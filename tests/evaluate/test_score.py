import io
import json

import pytest
from nltk.metrics.agreement import AnnotationTask

from skimlight.cli import main
from skimlight.errors import TooLarge
from skimlight.evaluate.score import MAX_WORDS, score_summary

SOURCE = [
    "Storms closed the harbour.",
    "Ferries stayed in the harbour.",
    "Schools opened late.",
    "Farmers lost sheep.",
    "Roads flooded.",
    "Repairs begin tomorrow.",
]


def extract(*places):
    return " ".join(SOURCE[place] for place in places)


@pytest.fixture
def score(tmp_path, monkeypatch, capsys):
    """Writes the files, runs the command, and gives its JSON or its complaint."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        status = main(["score", *arguments.split(), "--json"])
        out, err = capsys.readouterr()
        return err if status else json.loads(out)

    return run


def test_measures_of_extracts_worked_by_hand():
    scores = score_summary(extract(0, 2), [extract(0, 1, 3)], source=" ".join(SOURCE))
    assert scores["sentences"] == pytest.approx({"precision": 1 / 2, "recall": 1 / 3, "f": 0.4})
    # The summary has six terms once. The reference has seven once, and "harbour" twice.
    assert scores["cosine"] == pytest.approx((1 + 1 + 2) / (6 * 11) ** 0.5)
    assert scores["unit-overlap"] == pytest.approx(3 / 11)
    assert scores["compression"] == pytest.approx(7 / 20)
    assert scores["retention"] == pytest.approx(7 / 17)


def test_kappa_agrees_with_nltk():
    picks = {"ours": (0, 2), "one": (0, 1, 2), "other": (0, 3)}
    task = AnnotationTask([(who, i, i in own) for who, own in picks.items() for i in range(6)])
    summary, *references = (extract(*own) for own in picks.values())
    scores = score_summary(summary, references, source=" ".join(SOURCE))
    expected = (task.kappa_pairwise("ours", "one") + task.kappa_pairwise("ours", "other")) / 2
    assert scores["kappa"] == pytest.approx(expected)
    assert scores["references-kappa"] == pytest.approx(task.kappa_pairwise("one", "other"))


def test_an_abstract_has_no_kappa():
    assert "kappa" not in score_summary(extract(0), ["A storm hit."], source=" ".join(SOURCE))


def test_several_references_are_averaged():
    scores = score_summary("red boats", ["red boats", "red cars and blue vans"], language="en")
    assert scores["rouge-1"]["recall"] == pytest.approx((1 + 1 / 5) / 2)


def test_a_book_is_refused_as_a_reference():
    with pytest.raises(TooLarge, match="--source"):
        score_summary("word", ["word " * (MAX_WORDS + 1)])


def test_stems_can_be_turned_off(score):
    files = {"s.txt": "police kill the gunman", "r.txt": "police killed the gunman"}
    assert score("s.txt r.txt", files)["rouge-s"] == {"precision": 1, "recall": 1, "f": 1}
    assert score("s.txt r.txt --no-stem", files)["rouge-s"]["f"] == 0.5


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("s.html", "<p>Storms <b>closed</b> the <a href='/port'>harbour</a>.</p>"),
        ("s.md", "Storms **closed** the [harbour](/port)."),
        ("s.txt", "Storms closed the harbour.\r\n".encode("utf-16")),
        ("s.txt", "- Storms closed the harbour.\n"),
    ],
)
def test_markup_and_encoding_do_not_count(score, name, content):
    scores = score(f"{name} r.txt", {name: content, "r.txt": SOURCE[0]})
    assert scores["rouge-4"]["f"] == scores["sentences"]["f"] == 1


def test_a_piped_summary_gives_a_table(tmp_path, monkeypatch, capsys):
    (tmp_path / "r.txt").write_text(extract(0, 1))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SOURCE[0].encode())))
    assert main(["score", "-", str(tmp_path / "r.txt")]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["rouge-1", "1.0000", "0.4444", "0.6154"] in rows


def test_a_missing_or_empty_file_is_named(score):
    assert "gone.txt" in score("s.txt gone.txt", {"s.txt": SOURCE[0]})
    assert "r.txt" in score("s.txt r.txt", {"r.txt": "\n"})


def test_pyramid(score):
    files = {
        "s.txt": extract(0, 4),
        "a.txt": extract(0, 3, 4),
        "b.txt": "The port was shut. Many farmers lost their sheep.",
        "u.txt": "# u\nharbour closed | port shut\nsheep were lost\nroads flood\n[3] schools late",
    }
    # It holds units that weigh 2 and 1, where the two best weigh 3 and 2.
    assert score("s.txt a.txt b.txt --units u.txt", files)["pyramid"] == pytest.approx(3 / 5)


@pytest.mark.parametrize("unit", ["whales sang", "[many] harbour", "[0] harbour", "[2]"])
def test_a_bad_unit_is_named_by_its_line(score, unit):
    files = {"s.txt": SOURCE[0], "u.txt": f"harbour closed\n{unit}\n"}
    assert "u.txt, line 2" in score("s.txt s.txt --units u.txt", files)
