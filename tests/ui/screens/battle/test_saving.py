import os
import shutil

import pygame
import pytest

import mythfire
from mythfire.files.storage.folders import Folder, home
from mythfire.ui.app import loop
from mythfire.ui.app.launch import recover_from_error
from mythfire.ui.screens.battle.phases.movement_selection import MovementSelection
from tests.support import battle_text, written
from tests.ui.driver import Player
from tests.ui.screens.battle.helpers import battle_screen, click_unit, orders, position, set_up

ARMIES = "man 1109, man 0505, man 0707", "man 1110, man 2007"


def move(player, unit_id, place):
    click_unit(player, unit_id)
    player.click_hex(place)
    battle_screen(player).session.storage.autosave.flush()


def autosaves():
    return sorted(mythfire.load(path).orders for path in Folder.AUTOSAVES.own().values())


def test_every_order_is_autosaved_and_continue_brings_the_battle_back(open_game):
    first = set_up(open_game(), *ARMIES)
    move(first, "man2", "0506")
    assert autosaves() == [["walk man2 0506"]]
    later = open_game()
    later.click("Continue")
    assert position(later)[1:] == position(first)[1:]
    move(later, "man3", "0708")
    assert autosaves() == [["walk man2 0506", "walk man3 0708"]]


def test_the_autosave_follows_an_undo_and_the_order_given_instead(player):
    set_up(player, *ARMIES)
    move(player, "man2", "0506")
    move(player, "man3", "0708")
    player.press("Z")
    move(player, "man3", "0709")
    assert autosaves() == [["walk man2 0506", "walk man3 0709"]]


def test_two_windows_on_one_battle_keep_both_lines_of_play(open_game):
    first = set_up(open_game(), *ARMIES)
    move(first, "man2", "0506")
    second = open_game()
    second.click("Continue")
    move(first, "man3", "0708")
    move(second, "man3", "0709")
    assert autosaves() == [["walk man2 0506", "walk man3 0708"], ["walk man2 0506", "walk man3 0709"]]


def test_a_finished_battle_is_not_offered_to_continue(open_game):
    player = set_up(open_game(), *ARMIES)
    for name in ("Menu", "West resigns", "Resign", "Title screen"):
        player.click(name)
    assert player.has("Quick battle")
    assert not player.has("Continue")


@pytest.mark.parametrize("name", ["No", "a: b", "../x", "Ясон и Ἀργώ", "ж" * 60, "con", "100%41", "漢字"])
def test_a_typed_name_is_saved_listed_and_loaded_whole(player, name):
    set_up(player, *ARMIES)
    move(player, "man2", "0506")
    player.click("Save")
    player.type(name)
    player.press("Enter")
    assert [path.parent for path in home().rglob("*.yaml") if "saves" in path.parts] == [Folder.SAVES.path]
    move(player, "man3", "0708")
    player.click("Menu")
    player.click("Load")
    player.wait_for(name[:20])
    player.click("Continue saves/")
    assert orders(player) == ["walk man2 0506"]


def test_saving_over_a_save_asks_first(player):
    set_up(player, *ARMIES)
    player.press("Ctrl+S", "Enter")
    move(player, "man2", "0506")
    player.press("Ctrl+S", "Enter")
    assert "There is already a file called “Battle, turn 1”" in player.text
    player.press("Esc")
    assert mythfire.load("battle, turn 1").orders == []


def test_an_unwritable_folder_gives_one_warning_and_play_goes_on(player):
    Folder.AUTOSAVES.path.write_text("a file where the folder should be")
    set_up(player, *ARMIES)
    move(player, "man2", "0506")
    player.frame()
    assert "The battle is not being saved" in player.text
    player.click("OK")
    move(player, "man3", "0708")
    player.frame()
    assert player.has("End movement")
    assert len(orders(player)) == 2


def test_a_file_that_cannot_be_read_is_named_with_its_line_and_cause(player, tmp_path):
    player.drop(written(tmp_path, battle_text("ogr 1109", "man 1110")))
    assert "line 5: Unknown creature 'ogr'. Did you mean 'ogre'?" in player.text


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (b"  - walk man2 0507", "Order 2 is refused. The Man has already moved"),
        (b"  - walk ma", "Order 2 is refused. 'walk ma' should have the form"),
        (b"  - [walk man3", "A bracket or quote that opens here is not closed"),
        (b"  - walk: man3", "'orders' should hold plain text"),
        (b"  - walk \0\0\0", "There is a control character here"),
        (b"  - walk \xff\xfe", "This is not plain text in UTF-8"),
    ],
)
def test_a_save_with_a_damaged_or_illegal_order_opens_up_to_it_and_is_left_alone(player, line, said):
    Folder.AUTOSAVES.path.mkdir()
    content = battle_text(*ARMIES).encode() + b"orders:\n  - walk man2 0506\n" + line + b"\n  - end\n"
    (path := Folder.AUTOSAVES.path / "damaged.yaml").write_bytes(content)
    player.drop(path)
    assert f"line 9: {said}" in player.text
    player.click("OK")
    move(player, "man3", "0708")
    assert orders(player) == ["walk man2 0506", "walk man3 0708"]
    assert path.read_bytes() == content


def test_a_home_folder_may_have_any_letters(open_game, tmp_path, monkeypatch):
    monkeypatch.setenv("MYTHFIRE_HOME", str(tmp_path / "Ιάσων é 家"))
    move(set_up(open_game(), *ARMIES), "man2", "0506")
    assert autosaves() == [["walk man2 0506"]]


def test_an_unexpected_error_keeps_the_battle_writes_a_log_and_returns_to_the_title(player, monkeypatch):
    set_up(player, *ARMIES)
    move(player, "man2", "0506")
    monkeypatch.setattr(MovementSelection, "click", lambda *_, **__: 1 / 0)
    player.post_click(player.spot("0707"))

    def recover_and_stop(app, error, is_stuck):
        recover_from_error(app, error, is_stuck)
        player.frame()
        said.append(player.text)
        player.click("OK")
        said.append(player.has("Continue"))
        app.quit()

    said = []
    player.app.router.now += 1
    loop.run(player.app, on_error=recover_and_stop)
    (log,) = (home() / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert "Your battle is kept in" in said[0]
    assert "The details are in" in said[0]
    assert said[1] is True
    assert autosaves() == [["walk man2 0506"]]


def test_leaving_a_battle_that_could_not_be_saved_asks_first_and_tries_once_more(player):
    Folder.AUTOSAVES.path.write_text("a file where the folder should be")
    set_up(player, *ARMIES)
    move(player, "man2", "0506")
    player.frame()
    player.click("OK")
    player.post(pygame.QUIT)
    player.frame()
    assert "The battle could not be autosaved" in player.text
    player.click("Cancel")
    Folder.AUTOSAVES.path.unlink()
    player.click("Menu")
    player.click("Title screen")
    assert autosaves() == [["walk man2 0506"]]


def test_an_unforeseen_error_in_one_autosave_is_told_and_the_next_is_still_written(player, monkeypatch):
    set_up(player, *ARMIES)
    with monkeypatch.context() as broken:
        broken.setattr("mythfire.files.formats.battle.writing.save_head", lambda *_, **__: 1 / 0)
        move(player, "man2", "0506")
    player.frame()
    player.click("OK")
    move(player, "man3", "0708")
    assert autosaves() == [["walk man2 0506", "walk man3 0708"]]


@pytest.mark.parametrize(
    ("name", "text", "actions"),
    [
        ("settings.yaml", "mythfire: settings 2\n", ["OK", "Settings", "Animation: Fast"]),
        ("editor/draft.yaml", "mythfire: battle 2\n", ["Map editor", "OK"]),
    ],
)
def test_a_file_from_a_newer_release_is_left_alone(name, text, actions):
    (home() / "editor").mkdir()
    path, player = written(home(), text, name), Player()
    said = player.text
    for action in actions:
        player.click(action)
        said += player.text
    player.close()
    assert "from a newer release" in said
    assert path.read_text() == text


def test_a_battle_that_reaches_the_limit_of_orders_ends_in_a_truce_and_still_fits_its_file(player, monkeypatch):
    monkeypatch.setattr("mythfire.common.limits.ORDERS", 4)
    set_up(player, "man 1009", "man 1511")
    player.press(*["Enter"] * 4)
    assert orders(player) == ["end", "end", "end", "truce"]


def test_a_name_is_one_save_in_any_letter_case_and_what_it_replaces_is_in_the_trash(player):
    set_up(player, *ARMIES)
    for name, unit_id, place in (("troy", "man2", "0506"), ("Troy", "man3", "0708")):
        move(player, unit_id, place)
        player.press("Ctrl+S")
        player.type(name)
        player.press("Enter")
    player.click("Replace")
    assert len(list(Folder.SAVES.path.iterdir())) == 1
    assert len(mythfire.load("troy").orders) == 2
    assert [mythfire.load(path).orders for path in home().glob("trash/*/*")] == [["walk man2 0506"]]


@pytest.mark.parametrize("name", ["the-ford", "The-Ford", "1-moving"])
def test_a_save_cannot_take_the_name_of_a_scenario_or_a_lesson(player, name):
    set_up(player, *ARMIES).press("Ctrl+S")
    player.type(name)
    player.press("Enter")
    assert "has that name" in player.text
    assert not Folder.SAVES.own()


def test_saving_over_a_file_that_has_changed_says_so_and_keeps_both(player):
    set_up(player, *ARMIES).press("Ctrl+S", "Enter")
    (path,) = Folder.SAVES.own().values()
    path.write_text(edited := "# my notes\n" + path.read_text())
    player.press("Ctrl+S", "Enter")
    assert "The file has changed" in player.text
    player.press("Enter")
    assert path.read_text() == edited
    assert len(Folder.SAVES.own()) == 2


@pytest.mark.parametrize("is_continued", [False, True])
def test_an_autosave_that_is_deleted_under_the_battle_is_written_again(open_game, is_continued):
    player = set_up(open_game(), *ARMIES)
    move(player, "man2", "0506")
    if is_continued:
        player.app.quit()
        player = open_game()
        player.click("Continue")
    shutil.rmtree(Folder.AUTOSAVES.path)
    player.click("Menu")
    player.click("Title screen")
    assert autosaves() == [["walk man2 0506"]]


def test_an_autosave_that_someone_edits_is_left_to_them(player):
    move(set_up(player, *ARMIES), "man2", "0506")
    (path,) = Folder.AUTOSAVES.own().values()
    path.write_text(edited := "# my notes\n" + path.read_text())
    move(player, "man3", "0708")
    assert path.read_text() == edited
    assert autosaves() == [["walk man2 0506"], ["walk man2 0506", "walk man3 0708"]]


def test_continue_offers_the_battle_played_last_whatever_the_dates_and_passes_over_an_empty_file(open_game):
    player, paths = open_game(), []
    for title in ("Oldest", "Middle", "Newest"):
        move(set_up(player, *ARMIES, title=title), "man2", "0506")
        paths.append(battle_screen(player).session.storage.autosave.path)
        os.utime(paths[0], (2**32, 2**32))
    player.app.quit()
    assert "Newest · turn 1" in open_game().text
    paths[2].write_bytes(b"")
    assert "Middle · turn 1" in open_game().text


@pytest.mark.parametrize("actions", [["Title screen"], ["Rematch"], ["Replay", "Play on from here"]])
def test_every_way_out_of_a_finished_battle_that_could_not_be_saved_asks_first(player, actions):
    Folder.AUTOSAVES.path.write_text("a file where the folder should be")
    move(set_up(player, *ARMIES), "man2", "0506")
    player.frame()
    for name in ("OK", "Menu", "West resigns", "Resign", *actions):
        player.click(name)
    assert "Leave without saving?" in player.text


def test_the_victory_screen_shows_every_unit_however_many(player, monkeypatch):
    men = ", ".join(f"man {column:02}{row:02}" for column in range(7, 15) for row in range(5, 13))
    shown = set()
    monkeypatch.setattr(
        "mythfire.ui.screens.battle.victory_dialog.draw_badge", lambda _, unit, *__, **___: shown.add(unit.id)
    )
    set_up(player, men, "ogre 2007")
    for name in ("Menu", "East resigns", "Resign"):
        player.click(name)
    player.wheel(player.control("West's units").rect.center, -5)
    assert len(shown) == 65
