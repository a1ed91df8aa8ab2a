import shutil

import pytest

from mythfire.battle.model.comments import Arrow, Comment
from mythfire.cli import main
from mythfire.files.formats.battle import open_battle
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, files_in, home
from tests.support import SAMPLES, battle_text, written
from tests.ui.screens.battle.helpers import set_up

ORDERS = ["walk hero1 1108", "end", "end", "walk man1 1211", "resign east"]


@pytest.fixture
def game(tmp_path):
    text = battle_text("hero 1107", "man 1111", title="Duel", orders=ORDERS)
    return written(tmp_path, f"# By hand\n{text}".replace("\n", "\r\n"))


@pytest.fixture
def viewer(player, game):
    player.app.navigation.replay_file(game)
    player.frame()
    return player


def comment(player, text):
    player.press("C")
    player.type(text)
    player.press("Enter")


def comments_in(path):
    return list(open_battle(path).comments)


def test_words_and_arrows_go_into_the_file_at_once_and_the_rest_stays_as_it_was(viewer, game):
    before, words = game.read_bytes(), "Ἀθηνᾶ: #1 “龍” می‌خواهم"
    viewer.press("Right", "C")
    viewer.drag(viewer.spot(1109), viewer.spot(1111))
    viewer.click_hex(1110)
    viewer.click_hex(1110)
    viewer.type(words)
    assert not viewer.layout_faults()
    viewer.press("Enter")
    assert comments_in(game) == [Comment(1, words, (Arrow(1109, 1111), Arrow(1110, 1110)))]
    viewer.press("Del")
    assert game.read_bytes() == before
    viewer.press("Z")
    assert len(comments_in(game)) == 1
    assert not (home() / "trash").exists()


def test_an_arrow_is_drawn_by_keys(viewer, game):
    viewer.press("C", "Ctrl+K", "Enter", "Down", "Enter", "Esc")
    [(_, _, [arrow])] = comments_in(game)
    assert arrow.end == arrow.start + 1


def test_keys_and_the_timeline_jump_between_them_and_playing_waits_for_the_reader(viewer):
    viewer.press("Right")
    comment(viewer, "A long thought. " * 5)
    viewer.press("End", "Left")
    comment(viewer, "Too late.")
    viewer.press("B")
    assert "A long thought" in viewer.text
    viewer.press("N")
    assert "COMMENT 2 OF 2 Too late." in viewer.text
    viewer.click("Comment at 1")
    viewer.press("Home", "F", "F", "Space")
    for _ in range(90):
        viewer.screen.update(0.05)
    assert viewer.screen.cursor.at == 1
    for _ in range(70):
        viewer.screen.update(0.05)
    assert viewer.screen.cursor.at == 4


def test_a_branch_keeps_those_before_it(viewer):
    comment(viewer, "Early")
    viewer.press("End")
    comment(viewer, "Late")
    viewer.press("Home", "Right", "P")
    assert comments_in(viewer.screen.kept_in) == [Comment(0, "Early")]


def test_in_a_battle_under_way_they_are_autosaved_and_outlast_an_undo(player):
    set_up(player, "hero 1107, man 1007", "ogre 1111")
    session = player.screen.session
    session.play("walk hero1 1108")
    player.app.navigation.show_replay(session.record, at=1)
    player.frame()
    comment(player, "Bold")
    assert comments_in(session.storage.path) == [Comment(1, "Bold")]
    player.press("Esc", "Z")
    assert comments_in(player.screen.kept_in) == [Comment(0, "Bold")]


def test_a_file_that_cannot_be_written_gets_a_copy_and_the_player_is_told_where(viewer, game, monkeypatch):
    write, before = disk._write, game.read_bytes()

    def refusing(path, *rest, **named):
        if path == game:
            raise PermissionError(13, "The file is read-only")
        write(path, *rest, **named)

    monkeypatch.setattr(disk, "_write", refusing)
    comment(viewer, "First")
    assert "“Duel, with comments”, among your battles" in viewer.text
    viewer.press("End")
    comment(viewer, "Second")
    [copy] = files_in(Folder.SAVES.path)
    assert (len(comments_in(copy)), game.read_bytes()) == (2, before)


def test_a_shipped_file_is_left_alone(player):
    shipped = Folder.SCENARIOS.shipped()["the-ford"]
    player.app.navigation.replay_file(shipped)
    player.frame()
    player.press("C")
    assert "kept in a copy" in player.text


def test_one_written_in_another_window_meanwhile_is_kept(viewer, game):
    game.write_bytes(game.read_bytes().replace(b"orders:", b"comments: {order: 2, text: Theirs}\r\norders:"))
    comment(viewer, "Ours")
    assert [each.text for each in comments_in(game)] == ["Ours", "Theirs"]


def test_the_text_lists_the_armies_and_the_comments(player, tmp_path):
    player.app.navigation.replay_file(shutil.copytree(SAMPLES, tmp_path / "all") / "commented.yaml")
    player.frame()
    player.click("Save text")
    [text] = (path.read_text("utf-8") for path in home().glob("exports/*.txt"))
    assert "points: 1 Hero.\nEast, " in text
    assert "    Comment: Now the Ogre cannot slip past. [1107 to 1110, 1111]\n" in text


@pytest.mark.parametrize(
    ("entry", "cause"),
    [({"text": "x" * 501}, "limit of 500"), ({"arrows": "1107 -> 9999"}, "no hex 9999"), ({"arrows": "up"}, "0910 to")],
)
def test_a_faulty_comment_is_told_with_its_line(tmp_path, capsys, entry, cause):
    path = written(tmp_path, battle_text("hero 1107", "ogre 1111", comments=[{"order": 0} | entry]))
    assert main(["check", str(path)]) == 1
    told = "".join(capsys.readouterr())
    assert ("line 7" in told, cause in told) == (True, True)
