"""What the window tells of a battle is what is so."""

import pytest

from mythfire.ai.battle.players import make_adviser
from mythfire.files.storage.folders import Folder
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from tests.support import battle_text, written
from tests.ui.screens.battle.helpers import click_unit, position, set_up


def test_the_unit_in_hand_does_not_screen_the_hexes_that_it_may_go_to(open_game, monkeypatch):
    drawn, outline = [], Pen.outline
    monkeypatch.setattr(
        Pen, "outline", lambda *args: (args[2] is LineStyle.THREAT and drawn.append(args[1])) or outline(*args)
    )
    player = set_up(open_game(), "man 1110", "minotaur 1108")
    player.point_at(player.spot(1108))
    assert 1113 not in drawn[-1]
    click_unit(player, "man1")
    player.point_at(player.spot(1108))
    assert 1113 in drawn[-1]


def test_the_lamp_shows_the_orders_of_the_reviews_adviser(open_game):
    player = set_up(open_game(), "hero 0810, ogre 0710, amazon 0709, centaur 0809", "minotaur 1410, man 1510")
    adviser, record = make_adviser(), player.screen.session.record
    for at in range(3):
        expected = adviser.decide(position(player))
        player.press("H")
        player.wait_for("Do it")
        player.press("H")
        assert record.steps[at].order == expected


def test_a_scenarios_card_says_what_its_listed_armies_cost(open_game):
    Folder.SCENARIOS.path.mkdir(parents=True, exist_ok=True)
    written(Folder.SCENARIOS.path, battle_text("amazon 1010, man 1011", "amazon 1510", points=20, title="Uneven"))
    player = open_game()
    player.click("Scenarios")
    player.wait_for("THE ARMIES")
    assert "2½ against 1½ points" in player.text
    assert "· 2½ points" in player.text


@pytest.mark.parametrize(
    ("west", "east", "lake", "orders", "told"),
    [
        ("ogre 1109", "ogre 1110", "1011 1111 1211", ["attack ogre2 with ogre1 rolls 4"], "Ogre destroyed in a trap"),
        (
            "giant 1109",
            "man 1110, goblin 1210",
            "1011 1111 1311",
            ["attack goblin1 man1 with giant1 rolls 2", "retreat goblin1 1212"],
            "Man destroyed in a trap",
        ),
        (
            "dragon 1109, dragon 1210",
            "ogre 1110, harpy 1110",
            "",
            ["attack ogre1 with dragon1 dragon2 rolls 6 2 6"],
            "Harpy destroyed by another roll",
        ),
    ],
    ids=["at once", "by a friend's retreat", "by other fire"],
)
def test_the_last_attack_says_what_became_of_a_unit_that_was_to_retreat(open_game, west, east, lake, orders, told):
    terrain = {"lake": lake.split()}
    player = set_up(open_game(), west, f"{east}, amazon 1910", terrain=terrain, orders=["end", *orders])
    assert told in player.text.partition("THE LAST ATTACK")[2]
