import pytest


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real player's folder."""
    monkeypatch.setenv("MYTHFIRE_HOME", str(tmp_path_factory.mktemp("home")))
