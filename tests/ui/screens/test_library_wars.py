"""Wars in the library and behind Continue."""

import os

import pytest

from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.storage.folders import Folder
from mythfire.ui.app.navigation import Navigator
from tests.files.reading import sample
from tests.support import written
from tests.ui.screens.test_library import keep

IN_COUNCIL = sample("campaign").partition("  - end")[0]


def keep_war(name, age, text=IN_COUNCIL, folder=Folder.WARS):
    folder.path.mkdir(exist_ok=True)
    path = written(folder.path, text, f"{name}.yaml")
    os.utime(path, (1_700_000_000 - age, 1_700_000_000 - age))
    return path


@pytest.fixture
def opened(monkeypatch):
    calls = []
    for way in ("play_file", "replay_file"):
        monkeypatch.setattr(Navigator, way, lambda _, path, way=way: calls.append((way, path)))
    return calls


def test_wars_are_listed_among_the_battles(player, opened):
    war = keep_war("a", 1)
    keep("b", 2, title="Thebes")
    over = keep_war("Tuesday", 3, IN_COUNCIL + "  - resign west\n", Folder.SAVES)
    player.click("Your battles")
    player.wait_for("Troy wins a major victory: Achaea has resigned")
    player.wait_for("1 battle and 2 wars")
    assert "The Tenth Year Achaea against Troy Year 10 of 12, council · " in player.text
    assert player.text.index("The Tenth Year") < player.text.index("Thebes") < player.text.index("Tuesday")
    assert player.text.count("Review") == 1
    assert player.layout_faults() == []
    player.click("Continue wars/a")
    player.click("Replay saves/Tuesday")
    assert opened == [("play_file", war), ("replay_file", over)]


def test_a_damaged_council_gives_away_no_secret(player):
    keep_war("a", 1, IN_COUNCIL + "  - sway lemnos 29\n")
    player.click("Your battles")
    player.wait_for("line 27: This line is damaged")
    player.click("Rename wars/a")
    player.press("Enter")
    assert "It could not be renamed" in player.text
    assert not any(word in player.text.lower() for word in ("sway", "lemnos", "influence"))


def test_a_war_is_renamed_and_keeps_its_battles(player):
    path = keep_war("a", 1, sample("saved-war"))
    player.click("Your battles")
    player.wait_for("Year 10 of 12, operations")
    player.click("Rename wars/a")
    player.type("a: b")
    player.press("Enter")
    player.wait_for("a: b Achaea")
    assert list(open_campaign(path).battles) == [7, 10]


@pytest.mark.parametrize(
    ("battle_age", "battle_orders", "offered"),
    [(9, [], "The Tenth Year · Year 10 of 12, council"), (1, [], "Thebes · turn 1"), (1, ["truce"], "The Tenth Year")],
)
def test_continue_offers_the_latest_unfinished_war_or_battle(open_game, opened, battle_age, battle_orders, offered):
    war, battle = keep_war("a", 5), keep("b", battle_age, title="Thebes", orders=battle_orders)
    player = open_game()
    player.wait_for(offered)
    player.click("Continue")
    assert opened == [("play_file", battle if "Thebes" in offered else war)]
