import pytest

from mythfire.cli import main
from mythfire.files.storage.folders import Folder, home
from tests.support import battle_text, written
from tests.ui.screens.battle.helpers import click_unit, orders, position, set_up

ARMIES = "hero 1107, ogre 1007", "minotaur 1111, man 1211"
PLAYED = [
    *("walk ogre1 1010", "walk hero1 1110", "end", "attack minotaur1 with hero1 rolls 2 4", "end"),
    *("walk man1 1210", "end", "attack hero1 with minotaur1 man1 rolls 1 2"),
    *("retreat man1 1309", "end", "walk ogre1 1011", "end", "attack minotaur1 with hero1 pray 6", "resign east"),
]


@pytest.fixture
def saved(tmp_path):
    return written(tmp_path, battle_text(*ARMIES, title="Duel", seed=1, orders=PLAYED))


@pytest.fixture
def viewer(player, saved):
    player.drop(saved)
    return player


def at(player):
    return player.screen.cursor.at


def test_keys_and_buttons_step_by_order_phase_and_turn_both_ways(viewer):
    for key, button, wanted in [
        ("Right", "On one order", [1, 2]),
        ("Shift+Right", "On one phase", [3, 5]),
        ("Down", "On one turn", [10, 14]),
        ("Left", "Back one order", [13, 12]),
        ("Shift+Left", "Back one phase", [10, 7]),
        ("Up", "Back one turn", [0, 0]),
    ]:
        viewer.press(key)
        by_key = at(viewer)
        viewer.click(button)
        assert [by_key, at(viewer)] == wanted


def test_it_plays_pauses_and_runs_faster(open_game, saved):
    player = open_game(animation="normal")
    player.drop(saved)
    player.click("Play or pause")
    player.wait(1)
    player.press("Space")
    paused = at(player)
    player.wait(1)
    assert 0 < at(player) == paused < 5
    player.press("F", "F", "F", "Space")
    player.wait(3)
    assert at(player) == len(PLAYED)


def test_the_timeline_is_dragged_and_the_chronicle_clicked(viewer):
    line = viewer.control("Timeline").rect
    viewer.drag(line.center, (line.right - 2, line.centery))
    assert at(viewer) == len(PLAYED)
    viewer.wheel(viewer.control("Chronicle").rect.center, 9)
    viewer.click("Line 2")
    assert at(viewer) == 2
    assert viewer.screen.cursor.position.forces["hero1"].hex == 1110


def test_an_attack_shows_its_odds_chances_and_dice_and_any_unit_can_be_inspected(viewer):
    viewer.press("Shift+Right", "Right")
    assert "2 Attack : 3 Defense = −1 Odds" in viewer.text
    assert "Hero attacked Minotaur. Minotaur unmoved" in viewer.text
    assert "Minotaur destroyed 30.6% 11 in 36" in viewer.text
    viewer.point_at(viewer.spot("1211"))
    assert "Man East · clear · 1211" in viewer.text


def test_playing_on_branches_with_fresh_dice_and_leaves_the_original(viewer, saved):
    before = saved.read_bytes()
    viewer.press("Shift+Right", "Shift+Right")
    viewer.click("Play on from here")
    assert (orders(viewer), position(viewer).setup.seed) == (PLAYED[:5], None)
    click_unit(viewer, "man1")
    viewer.click_hex("1212")
    viewer.screen.session.storage.autosave.flush()
    assert len(Folder.AUTOSAVES.own()) == 1
    assert saved.read_bytes() == before


def test_one_key_replays_the_opponents_last_turn_and_comes_back_to_an_unchanged_game(player):
    set_up(player, *ARMIES, orders=PLAYED[:10])
    click_unit(player, "ogre1")
    before = position(player)
    player.press("L")
    seen = set()
    while hasattr(player.screen, "cursor"):
        seen.add(at(player))
        player.frame(0.05)
    assert seen == set(range(6, 11))
    assert position(player) is before
    assert "the Ogre will move there" in player.text


def test_the_summary_gives_losses_and_luck_and_leads_to_the_moment(viewer):
    viewer.click("Summary")
    viewer.wait_for("LUCK")
    assert "Minotaur By the Hero" in viewer.text
    # A 6 on the higher of two dice kills 2.5 points, 11 times in 36; the prayer was certain.
    assert "Points killed 2.5, expected 3.3" in viewer.text
    assert "Dice rolled 2, average 3.00" in viewer.text
    assert viewer.layout_faults() == []
    viewer.click("Loss of minotaur1")
    assert at(viewer) == 13


def test_the_window_exports_the_picture_that_render_draws_and_the_chronicle(viewer, saved, tmp_path):
    viewer.press("Shift+Right")
    viewer.click("Save picture")
    assert "Drawing the picture" in viewer.text
    viewer.wait_for("Saved as")
    viewer.click("Save text")
    assert main(["render", str(saved), "--at", "3", "-o", str(tmp_path / "at.png")]) == 0
    assert (home() / "exports" / "Duel, order 3.png").read_bytes() == (tmp_path / "at.png").read_bytes()
    assert "Minotaur is destroyed." in (home() / "exports" / "Duel, chronicle.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("size", [(1024, 640), (2560, 1440)])
def test_nothing_is_cut_off_or_overlaps(open_game, saved, size):
    player = open_game(size)
    player.drop(saved)
    for _ in range(len(PLAYED) + 1):
        assert player.layout_faults() == [], f"at {at(player)}"
        player.press("Right")


def test_real_dice_are_entered_by_click_or_key(open_game):
    player = set_up(open_game(dice="real"), "hero 1109, ogre 0505", "unicorn 1110, man 2007")
    player.click("Rally ogre1")
    player.press("Enter")
    assert "Every die needs its face." in player.text
    player.press("2", "Enter", "Enter", "Enter")
    click_unit(player, "unicorn1")
    player.click("Roll")
    player.click("Die 2: 6")
    player.press("5", "Backspace", "Backspace", "3", "6")
    player.click("Done")
    assert orders(player)[:3] == ["rally ogre1 rolls 2", "end", "attack unicorn1 with hero1 rolls 3 6"]


def test_a_real_die_picks_who_starts(open_game):
    player = set_up(open_game(dice="real"), "man 1109", "man 1511", first=None)
    player.press("5", "Enter")
    assert "The die shows 5, so East goes first." in player.text
