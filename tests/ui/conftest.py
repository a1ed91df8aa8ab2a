import os

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pytest

from mythfire.files.formats import tables
from mythfire.files.formats.settings import settings_path
from mythfire.files.storage import disk
from mythfire.files.yaml.writing import to_yaml
from tests.support import SAMPLES
from tests.ui.driver import Player


@pytest.fixture(autouse=True)
def _frozen_tables(monkeypatch):
    """Retuning the shipped tables breaks no test of the screens."""
    monkeypatch.setattr(tables, "STANDARD_TABLES", SAMPLES / "tables.yaml")
    tables.standard_tables.cache_clear()
    yield
    tables.standard_tables.cache_clear()


@pytest.fixture
def open_game():
    """Opens a window on the title screen. Call it again to come back as after a restart."""
    players = []

    def opened(size=(1280, 800), **settings):
        chosen = {"mythfire": "settings 1", "animation": "none"} | settings
        disk.overwrite(settings_path(), to_yaml(chosen))
        players.append(Player(size))
        return players[-1]

    yield opened
    for player in players:
        player.close()


@pytest.fixture
def player(open_game):
    return open_game()
