"""What is seen and heard as orders play, and where the camera looks."""

import pytest
import yaml

from mythfire.ui.sound import Cue
from tests.support import SAMPLES, battle_text, written
from tests.ui.screens.battle.helpers import click_unit, orders, position, set_up

SMALL = (1024, 640)


def listening(player):
    player.heard = []
    player.app.speaker.play = player.heard.append
    return player


@pytest.fixture
def watcher(open_game):
    return listening(open_game(SMALL, animation="normal"))


def watch(player, folder, west, east, played, **keys):
    """Opens a replay, and steps into its last order."""
    player.app.navigation.replay_file(written(folder, battle_text(west, east, seed=1, orders=played, **keys)))
    player.frame()
    player.press(*["Right"] * (len(played) - 1))
    player.heard.clear()
    player.press("Right")


def roll_on(player, target):
    click_unit(player, target)
    player.click("Roll")


@pytest.mark.parametrize(
    ("weapon", "body", "place", "sound"),
    [
        ({}, {}, 1109, Cue.CLASH),
        ({"fear": True}, {}, 1109, Cue.CLASH),
        ({"range": [1, 2]}, {}, 1108, Cue.BOW),
        ({"range": [2, 3]}, {}, 1108, Cue.BOULDER),
        ({"range": [1, 2]}, {"size": "large"}, 1108, Cue.BOULDER),
        ({"fire": True, "beyond": 1}, {}, 1109, Cue.FIRE),
        ({"sizes": ["large"]}, {"walk": 0, "fly": 5}, 1109, Cue.WINGS),
        ({"sizes": ["large"]}, {}, 1109, Cue.CLASH),
    ],
)
def test_a_creature_of_the_house_rules_strikes_as_its_weapon_says(watcher, tmp_path, weapon, body, place, sound):
    tables = yaml.safe_load((SAMPLES / "tables.yaml").read_text())
    sphinx = {"cost": 3, "size": "medium", "defense": 2, "walk": 4, "attacks": [{"strength": 4} | weapon]} | body
    tables["creatures"]["sphinx"] = {key: value for key, value in sphinx.items() if value}
    house = str(written(tmp_path, yaml.safe_dump(tables), "house.yaml"))
    played = ["end", "attack ogre1 with sphinx1 rolls 3"]
    watch(watcher, tmp_path, f"sphinx {place}", "ogre 1110", played, tables=house)
    watcher.wait(1)
    assert set(watcher.heard) == {sound, Cue.DICE}


def test_the_gods_answer_with_thunder_and_the_last_death_is_followed_by_victory(watcher, tmp_path):
    watch(watcher, tmp_path, "hero 1109", "goblin 1110", ["end", "attack goblin1 with hero1 pray 6"])
    watcher.wait(3)
    assert watcher.heard == [Cue.CLASH, Cue.THUNDER, Cue.DEATH, Cue.VICTORY]


@pytest.mark.parametrize(
    ("unit", "order", "sounds"),
    [
        ("man", "walk man1 1108", [Cue.STEPS]),
        ("centaur", "walk centaur1 1108", [Cue.HOOVES]),
        ("icarus", "fly icarus1 1108", [Cue.WINGS]),
        ("ogre", "rally ogre1 rolls 6", [Cue.DICE, Cue.RALLY]),
        ("ogre", "rally ogre1 rolls 1", [Cue.DICE, Cue.FALTER]),
    ],
)
def test_moves_and_rallies_have_their_sounds(watcher, tmp_path, unit, order, sounds):
    watch(watcher, tmp_path, f"{unit} 1107", "man 1510", [order])
    watcher.wait(0.8)
    assert watcher.heard == sounds


def test_nothing_seen_or_heard_depends_on_the_die_until_it_shows(watcher):
    films = {}
    for seed in (1, 5):
        set_up(watcher, "roc 1109, centaur 1308", "giant 1110, man 1510", orders=["end"], seed=seed)
        watcher.screen.board.picture.work(seconds=60)
        watcher.heard.clear()
        roll_on(watcher, "giant1")
        film = []
        for _ in range(16):
            film.append((hash(watcher.picture()), tuple(watcher.heard)))
            watcher.frame(0.05)
        assert "Attack on the Giant" in watcher.text
        films[orders(watcher)[1]] = tuple(film)
    assert len(films) > 1
    assert len(set(films.values())) == 1
    assert len(set(film)) > 10


def test_a_replay_tells_of_a_die_only_once_it_shows(watcher, tmp_path):
    watch(watcher, tmp_path, "giant 1109", "goblin 1110, man 1510", ["end", "attack goblin1 with giant1 rolls 6"])
    assert "Order 1 of" in watcher.text
    watcher.wait(1)
    assert "Order 2 of" in watcher.text


def test_a_click_skips_the_rest_and_its_sounds(watcher):
    set_up(watcher, "giant 1109, giant 1309", "goblin 1110, goblin 1310", orders=["end"])
    roll_on(watcher, "goblin1")
    watcher.click_hex("1010")
    assert "goblin1" not in position(watcher).forces
    assert "rolled" in watcher.text
    watcher.wait(1)
    assert watcher.heard == []


def test_without_animation_an_order_is_over_at_once_with_one_sound(open_game):
    player = listening(open_game())
    set_up(player, "giant 1109, giant 1309", "goblin 1110, goblin 1310", orders=["end"])
    roll_on(player, "goblin1")
    assert "6 against 1 at +4, rolled" in player.text
    player.wait(1)
    assert player.heard == [Cue.DEATH]


def test_scrubbing_and_racing_through_a_replay_make_no_clatter(watcher, tmp_path):
    played = ["walk man1 1108", "end", "end", "walk man2 1511", "end", "end", "walk man1 1109"]
    watch(watcher, tmp_path, "man 1107", "man 1510", played)
    watcher.heard.clear()
    watcher.press("Home", "Down", "End", "Left", "Home", "F", "F", "F", "Space")
    watcher.wait(1.5)
    assert watcher.screen.cursor.at == watcher.screen.cursor.end
    assert watcher.heard == []


@pytest.mark.parametrize(("seat", "tune"), [("person", Cue.VICTORY), ("easy", Cue.LAMENT)])
def test_only_a_person_who_wins_gets_the_fanfare(player, tmp_path, seat, tune):
    text = battle_text("man 1107", "man 1510", seed=1).replace('["man 1510"]', f'["man 1510"], "seat": "{seat}"')
    listening(player).drop(written(tmp_path, text))
    for name in ("Menu", "West resigns", "Resign"):
        player.click(name)
    assert player.heard == [tune]


def looking_away(player, folder):
    """Zoomed in on the middle of the field, with a march at its far end still to come."""
    player.app.navigation.replay_file(written(folder, battle_text("man 0410", "man 1810", orders=["walk man1 0411"])))
    player.frame()
    player.press(*"+" * 8)
    camera = player.screen.board.camera
    assert not camera.sees_any([410, 411])
    return camera


@pytest.mark.parametrize(("animation", "glides"), [("normal", True), ("none", False)])
def test_the_camera_goes_to_action_that_is_out_of_view(open_game, tmp_path, animation, glides):
    player = open_game(SMALL, animation=animation)
    camera = looking_away(player, tmp_path)
    player.wait(3.2)
    player.press("Right")
    seen = set()
    for _ in range(20):
        seen.add(camera.origin)
        player.frame(0.05)
    assert camera.sees_any([411])
    assert len(seen) > 4 if glides else len(seen) == 1


def test_the_camera_stays_where_the_player_has_just_put_it(watcher, tmp_path):
    camera = looking_away(watcher, tmp_path)
    origin = camera.origin
    watcher.press("Right")
    watcher.wait(1)
    assert camera.origin == origin


def test_a_drag_takes_the_camera_out_of_a_glide(watcher, tmp_path):
    camera = looking_away(watcher, tmp_path)
    watcher.wait(3.2)
    watcher.press("Right")
    watcher.drag((600, 400), (560, 400))
    origin = camera.origin
    watcher.wait(1)
    assert camera.origin == origin
    assert not camera.sees_any([411])
