import gc
import os

import pytest

os.environ["SDL_AUDIODRIVER"] = "dummy"
# The cores are busy with other tests, and threads that wait for one spin.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real player's folder."""
    monkeypatch.setenv("MYTHFIRE_HOME", str(tmp_path_factory.mktemp("home")))


def pytest_collection_finish():
    # Sweeping the imported modules for garbage, again and again, would take a twelfth of the run.
    gc.freeze()
    gc.set_threshold(20_000)
