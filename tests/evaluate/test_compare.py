import csv
import json
from pathlib import Path

import numpy as np
import pytest
from scipy import stats
from selectolax.lexbor import LexborHTMLParser

from skimlight.cli import main
from skimlight.evaluate.compare import bootstrap

SENTENCES = [
    "The storm closed the harbour for three days.",
    "Ferries waited at the quay until Sunday morning.",
    "Schools along the coast opened two hours late.",
    "Farmers on the islands lost forty young sheep.",
]
ROW = {"lang": "en", "text": " ".join(SENTENCES), "references": SENTENCES[:1]}


@pytest.fixture
def evaluate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(arguments, rows=(ROW,) * 3, status=0):
        Path("c.jsonl").write_text("\n".join(map(json.dumps, rows)))
        assert main(["evaluate", "c.jsonl", *arguments.split()]) == status
        return capsys.readouterr()

    return run


def test_the_interval_agrees_with_scipy():
    values = np.random.default_rng(1).beta(2, 5, 80)
    rng = np.random.default_rng(2)
    expected = stats.bootstrap([values], np.mean, method="percentile", rng=rng).confidence_interval
    assert bootstrap(values.tolist()) == pytest.approx((values.mean(), *expected), abs=0.003)


def test_lead_and_random_are_always_compared(evaluate):
    arguments = "--methods text-rank --measures sentences --length 1 --json"
    output = evaluate(arguments).out
    methods = json.loads(output)["methods"]
    assert list(methods) == ["textrank", "lead", "random"]
    assert methods["lead"]["sentences"] == {"mean": 1, "low": 1, "high": 1}
    assert methods["random"]["sentences"]["mean"] == pytest.approx(1 / 4, abs=0.06)
    assert evaluate(arguments).out == output


def test_the_default_length_is_the_references(evaluate):
    rows = [ROW | {"references": [" ".join(SENTENCES[2:])]}]
    (document,) = json.loads(evaluate("--json", rows).out)["documents"]
    assert document["methods"]["lead"]["picks"] == SENTENCES[:2]


def test_table_progress_and_csv(evaluate):
    out, err = evaluate("--methods lead --length 2 --part precision --csv out.csv")
    assert out.splitlines()[2].split()[:2] == ["lead", "50.0"]
    assert "3/3" in err
    first = next(csv.DictReader(Path("out.csv").read_text().splitlines()))
    assert (first["method"], first["measure"], first["mean"]) == ("lead", "rouge-1", "0.500000")


def test_the_report_shows_picks_beside_references_as_text(evaluate):
    sentence = "Typing <img src=x> & <script>x()</script> shows as plain words here."
    row = ROW | {"title": "<i>Title</i>", "text": f"{sentence} {ROW['text']}"}
    evaluate("--methods lead --length 2 --html out.html", [row])
    page = LexborHTMLParser(Path("out.html").read_text("utf-8"))
    assert not page.css("img, script, i")
    assert page.css_first("bdi").text() == "<i>Title</i>"
    assert sentence in [paragraph.text() for paragraph in page.css(".beside p")]
    assert page.css_first(".references p").text() == page.css_first("mark").text() == SENTENCES[0]
    assert len(page.css(".bar")) == 2 * 3


def test_a_row_that_cannot_be_summarized_is_named(evaluate):
    assert "c.jsonl, line 2" in evaluate("", [ROW, ROW | {"text": "..."}], status=1).err


@pytest.mark.parametrize(
    "arguments",
    ["--methods best", "--measures bleu", "--length long", "--csv no/out.csv", "--json --csv"],
)
def test_a_bad_flag_is_not_blamed_on_a_row(evaluate, arguments):
    assert "line" not in evaluate(arguments, status=1).err


def test_the_corpus_is_never_overwritten(evaluate):
    assert "corpus" in evaluate("--json c.jsonl", [ROW], status=1).err
    assert json.loads(Path("c.jsonl").read_text()) == ROW
