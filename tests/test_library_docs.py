import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_examples_run(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    names = {}
    page = (ROOT / "docs/library.md").read_text("utf-8")
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert len(capsys.readouterr().out.splitlines()) == 3
    assert "4.2 million" in names["answer"]["sentences"][0]["text"]
    assert len(names["best_five"]) == 5
