import pytest

from skimlight.install.browsers import Browser


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A home with an awkward name, in which only browsers with a data folder are installed."""
    home = tmp_path / "Žofie's home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setattr(Browser, "program", lambda browser: None)
    return home
