"""The lessons, played through the real screens."""

import pygame
import pytest

from mythfire.art import palette
from mythfire.files.formats.progress import lessons_done, progress_path
from mythfire.files.storage.folders import Folder, home
from mythfire.geometry.hexes import column_of, parse_hex
from mythfire.ui.kit.layout import centered
from tests.support import SAMPLES, written
from tests.ui.screens.battle.helpers import agree, click_unit, orders, position

# An action is a unit to pick, a hex to pick or a button to press.
SOLUTIONS = {
    1: "man1, 0402, amazon1, 0401, centaur1, 0703, minotaur1, 0404",
    2: "giant1, 0500, ogre1, 0401, End movement, goblin1, Roll, ogre2, Roll, skeleton1, skeleton2, Roll",
    3: "0303, giant1, 0403, goblin1, 0602, End movement, ogre1, Roll",
    4: "ogre1, 0303, man1, 0405, minotaur1, 0603, cyclops1, Rally, 0501",
    5: "pegasus1, Layer: Fly, 0803, hippogriff1, Layer: Fly, 0501, End movement, harpy1, Roll, ogre1, Roll",
    6: "amazon1, Mount the Centaur, centaur1, 0502, cyclops1, 0504, End movement, minotaur1, Roll",
    7: "hero1, 0401, End movement, ogre1, Roll, hero2, Call on the gods, Face 6",
    8: "dragon1, 0402, End movement, skeleton1, Roll, man2, Roll, ogre1, Roll",
    9: "hero1, 0402, skeleton1, Roll, End combat, 0103, hero1, 0405, Leave the board, End combat",
}
MISTAKES = {
    1: ("man1, 0402, amazon1, 0401, centaur1, 0405", "next to the Ogre stops"),
    2: ("giant1, 0500, ogre1, 0401, End movement, goblin1, Roll, ogre2, Roll, skeleton1, Roll", "Woods shelter"),
    3: ("0303, giant1, 0403, goblin1, 0500", "still has a way out"),
    4: ("man1, 0405, Move anyway", "The Ogre is out of command"),
    5: ("pegasus1, Layer: Fly, 0803, hippogriff1, 0302", "only the Hippogriff"),
    6: ("amazon1, Mount the Centaur, centaur1, 0603", "exactly 2 hexes"),
    7: ("hero1, 0401, End movement, ogre1, Call on the gods, Face 6", "The gods answer only once"),
    8: ("dragon1, 0402, End movement, ogre1, hydra1: 5, Roll", "keep a head for him"),
    9: ("hero1, 0402, skeleton1, Roll, End combat, 0103, hero1, 0404", "only from an exit"),
}


@pytest.fixture(autouse=True)
def _frozen_tables():
    """Lessons quote the shipped tables, so they are played by those."""


@pytest.fixture
def player(open_game):
    return open_game((1024, 640))


def start(player, number):
    player.click("Lessons")
    player.click(f"Lesson {number}")
    return player


def click(player, action):
    if action in position(player).forces:
        click_unit(player, action)
    elif action.isdigit():
        player.click_hex(action)
    else:
        player.click(action)


def type_in(player, action):
    forces, board = position(player).forces, player.app.screens[1].board
    if action not in forces and not action.isdigit():
        player.press(*["K"] * (player.app.router.focus == "Board"))
        player.press(
            "F" if action == "Layer: Fly" else next(iter(player.control(action).keys), None) or tab_to(player, action)
        )
        return
    goal = forces[action].hex if action in forces else parse_hex(action)
    player.press(*["K"] * (player.app.router.focus != "Board"))
    while (here := board.cursor.place(board.board, board.camera)) != goal:
        across = column_of(goal) - column_of(here)
        down = goal % 100 - here % 100
        if down and here + (1 if down > 0 else -1) in board.board:
            player.press("Down" if down > 0 else "Up")
        else:
            player.press("Right" if across > 0 else "Left")
    player.press("Enter")


def tab_to(player, name):
    while player.app.router.focus != player.control(name).id:
        player.press("Shift+Tab")
    return "Enter"


def do(player, actions, by=click):
    for action in actions.split(", "):
        by(player, action)
    return player


def is_ringed(player, rect):
    surface = player.window.get_surface()
    (x, top), (_, bottom) = player.pixel(rect.midtop), player.pixel(rect.center)
    return any(surface.get_at((x, y)) == pygame.Color(palette.LESSON) for y in range(top - 10, bottom))


def is_hex_ringed(player, place):
    height = player.screen.board.camera.hex_height
    return is_ringed(player, centered(player.spot(place), height, height))


@pytest.mark.parametrize("number", SOLUTIONS)
def test_by_mouse_alone_every_prompt_is_shown_whole_and_the_lesson_is_passed(open_game, number):
    player = start(open_game((1024, 640), dice="real", west="hard", east="hard"), number)
    lesson, read = player.screen.in_play.lesson, []
    for action in SOLUTIONS[number].split(", "):
        read += [prompt for prompt in lesson.prompts if prompt.text in player.text and prompt not in read]
        assert player.layout_faults() == []
        click(player, action)
    assert read == list(lesson.prompts)
    assert "Well done!" in player.text
    assert lesson.praise in player.text
    assert player.layout_faults() == []


def test_by_keys_alone_a_newcomer_goes_from_the_title_through_every_lesson_to_a_first_battle(open_game):
    player = open_game((1024, 640))
    assert "New here?" in player.text
    for number, actions in SOLUTIONS.items():
        player.press("Enter")
        assert f"LESSON {number} OF 9" in player.text
        assert "Well done!" in do(player, actions, type_in).text
    player.press("Enter")
    assert "Computer, easy" in player.text
    assert player.screen.session.record.setup.title == "The Ford"
    assert len(lessons_done()) == 9


@pytest.mark.parametrize("number", MISTAKES)
def test_a_mistake_is_explained_and_does_not_pass_and_a_retry_by_the_hints_does(player, number):
    actions, explanation = MISTAKES[number]
    do(start(player, number), actions)
    assert "Not quite" in player.text
    assert explanation in player.text
    assert lessons_done() == set()
    player.click("Start again")
    for _ in player.screen.in_play.status.way:
        player.press("H", "H")
    assert "Well done!" in player.text


def test_taking_back_crosses_a_die_and_keeps_the_earlier_orders(player):
    do(start(player, 2), MISTAKES[2][0])
    player.press("Enter")
    assert orders(player)[-1].startswith("attack ogre2")
    assert "Well done!" in do(player, "skeleton2, Roll").text


def test_the_prompts_and_rings_follow_the_player_forward_and_back(player):
    start(player, 1)
    assert (is_hex_ringed(player, "0103"), is_hex_ringed(player, "0402")) == (True, False)
    do(player, "man1")
    assert (is_hex_ringed(player, "0103"), is_hex_ringed(player, "0402")) == (False, True)
    player.press("Esc")
    assert "Welcome!" in player.text
    assert "Now click your Amazon" in do(player, "man1, 0402").text
    player.press("Z")
    assert "Welcome!" in player.text
    player.press("Y")
    assert "Now click your Amazon" in player.text
    player.click("Retry")
    assert "Welcome!" in player.text


def test_a_prompt_rings_its_button_and_leads_to_its_rule(player):
    do(start(player, 7), "hero1, 0401")
    assert is_ringed(player, player.control("End movement").rect)
    assert not is_ringed(player, player.control("Hint").rect)
    do(player, "End movement, ogre1")
    player.press("F1")
    assert "two dice" in player.text
    assert not player.has("Retry")


def test_f1_after_a_refusal_leads_to_the_rule_that_was_broken(player):
    assert "(rule T2)" in do(start(player, 1), "ogre1").text
    player.press("F1")
    assert "Whose order" in player.text


def test_ending_the_turn_early_is_asked_about_and_can_be_taken_back(player):
    do(start(player, 7), "hero1, 0401, End movement, End combat")
    agree(player, "End combat")
    assert "Not quite" in player.text
    assert "Click the blue Ogre" in do(player, "Take it back").text


def test_undo_stops_where_the_lesson_began(player):
    do(start(player, 3), "0303").press("Z", "Z")
    assert "nothing to undo" in player.text
    assert "friends block a retreat" in player.text


def test_the_verdict_waits_for_the_dice_to_be_seen(open_game):
    player = start(open_game(animation="fast"), 3)
    for action in SOLUTIONS[3].split(", "):
        player.wait(0.6)
        click(player, action)
    assert "Well done!" not in player.text
    player.wait_for("Well done!")


def test_a_finished_lesson_is_remembered_and_leaves_no_battle_behind(open_game):
    do(start(open_game(), 1), SOLUTIONS[1]).app.quit()
    player = open_game()
    assert "Start lesson 2" in player.text
    assert not player.has("Continue")
    assert not Folder.AUTOSAVES.path.exists()
    player.press("T")
    assert "1 of 9 done" in player.text
    player.press("Enter")
    assert "LESSON 2 OF 9" in player.text


def test_someone_who_has_fought_a_battle_is_not_pressed_to_learn(open_game):
    Folder.AUTOSAVES.path.mkdir()
    written(Folder.AUTOSAVES.path, (SAMPLES / "save.yaml").read_text(encoding="utf-8"))
    player = open_game()
    assert "New here?" not in player.text
    assert player.has("Lessons")


def test_a_damaged_progress_file_is_reported_and_left_alone_and_play_goes_on(open_game):
    progress_path().write_text("mythfire: progress 1\ndone: {a: b}\n")
    player = open_game((1024, 640))
    player.press("T")
    assert "line 2: 'done' should be a list" in player.text
    assert player.layout_faults() == []
    player.press("1")
    assert "mend or remove" in do(player, SOLUTIONS[1]).text
    assert "LESSON 2 OF 9" in do(player, "Next lesson").text
    assert "{a: b}" in progress_path().read_text()


def test_a_home_that_cannot_be_written_stops_no_lesson(player, monkeypatch):
    monkeypatch.setenv("MYTHFIRE_HOME", str(written(home(), "", "a file") / "home"))
    assert "could not be remembered" in do(start(player, 1), SOLUTIONS[1]).text
    assert "LESSON 2 OF 9" in do(player, "Next lesson").text


def test_the_players_own_lessons_follow_the_shipped_ones_and_a_bad_one_says_why(player):
    text = (SAMPLES / "lesson.yaml").read_text().replace("plain.yaml", "open-plain").replace("tables.yaml", "standard")
    Folder.LESSONS.path.mkdir(parents=True)
    written(Folder.LESSONS.path, text, "ambush.yaml")
    written(Folder.LESSONS.path, text.replace("pick: ogre1", "pick: ogre9"), "broken.yaml")
    assert "line 17: There is no unit 'ogre9'" in start(player, 11).text
    player.click("OK")
    player.click("Lesson 10")
    do(player, "ogre1, 1111, End movement, cyclops1, Roll")
    assert lessons_done() == {"own/ambush"}


def test_a_lesson_dropped_on_the_window_is_played(player):
    player.drop(SAMPLES / "lesson.yaml")
    assert "Click your Ogre." in player.text


@pytest.mark.parametrize("place", ["0403", "0203", "0505"])
def test_the_minotaur_can_be_led_from_any_hex_in_range(player, place):
    assert "Well done!" in do(start(player, 4), SOLUTIONS[4].replace("0405", place)).text


@pytest.mark.parametrize(
    ("number", "actions", "place"),
    [(1, "man1, 0203", "0402"), (1, "man1, 0402, amazon1, 0202", "0401"), (4, "ogre1, 0303, man1, 0104", "0405")],
)
def test_a_correction_shows_the_ring_that_it_speaks_of(player, number, actions, place):
    do(start(player, number), actions)
    agree(player, "Move anyway")
    assert "Not quite" in player.text
    assert "ringed" in player.text
    assert is_hex_ringed(player, place)


def test_the_second_lesson_quotes_the_chances_that_the_panel_shows(player):
    do(start(player, 2), "giant1, 0500, ogre1, 0401, End movement, goblin1")
    assert "−1 · 0% to destroy" in player.text
    assert "to lose a unit" not in player.text
    assert "+3 · 83.3% to destroy" in do(player, "Roll, ogre2").text
    assert "+4 · 100% to destroy" in do(player, "Roll, skeleton2").text


@pytest.mark.parametrize(
    ("number", "actions", "quoted", "shown"),
    [
        (3, 7, "five faces in six", "+1 · 83.3% to destroy"),
        (5, 10, "At +1", "+1 · 50% to destroy"),
        (6, 8, "7 against 3", "+2 · 66.7% to destroy"),
        (7, 4, "to 75%", "+1 · 75% to destroy"),
        (7, 6, "only 25%", "+1 · 25% to destroy"),
        (8, 6, "3 against 2", "+1 · 50% to destroy"),
        (8, 8, "12 against the Ogre's 4", "12 against 4 is +3"),
        (9, 4, "scored 3½", "Score 3½"),
        (9, 9, "makes 10½", "Score 10½"),
        (9, 10, "12½ points", "Score 12½"),
    ],
)
def test_what_the_coach_quotes_is_what_the_battle_shows(player, number, actions, quoted, shown):
    do(start(player, number), ", ".join(SOLUTIONS[number].split(", ")[:actions]))
    assert quoted in player.text
    assert shown in player.text


def test_the_last_lesson_rings_its_buttons_and_takes_the_short_ways_on_and_off(player):
    do(start(player, 9), "hero1, 0402, skeleton1, Roll")
    assert is_ringed(player, player.control("End combat").rect)
    do(player, "End combat, Bring all on, hero1, 0405")
    assert is_ringed(player, player.control("Leave the board").rect)
    player.press("Z")
    assert "Well done!" in do(player, "hero1, Leave the board, End combat").text
