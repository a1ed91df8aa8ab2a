import os

import pytest

os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real player's folder."""
    monkeypatch.setenv("MYTHFIRE_HOME", str(tmp_path_factory.mktemp("home")))
