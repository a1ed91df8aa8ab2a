import threading
from contextlib import contextmanager
from unittest.mock import patch

from pypdf import PdfReader

from mythfire.files.storage import disk
from mythfire.files.storage.folders import home
from tests.ui.screens.editor.helpers import enter_with_tiles


@contextmanager
def until_its_threads_end():
    before = set(threading.enumerate())
    yield
    for worker in set(threading.enumerate()) - before:
        worker.join(60)


def test_the_editor_prints_its_draft_beside_an_earlier_one_and_says_where(player):
    disk.create(earlier := home() / "exports" / "Untitled.pdf", "earlier")
    enter_with_tiles(player, [(0, 0)])
    player.click("Print")
    assert player.layout_faults() == []
    with until_its_threads_end():
        player.click("Letter paper")
    player.wait_for("Ready to print")
    assert "Untitled 2.pdf" in player.text
    assert PdfReader(earlier.with_stem("Untitled 2")).pages[0].mediabox.width == 612
    assert earlier.read_text() == "earlier"
    with patch("mythfire.ui.parts.file_actions._hand_to_the_system") as opener:
        player.click("Show the folder")
    opener.assert_called_once_with(earlier.parent)


def test_printing_a_scenario_can_be_stopped_and_leaves_no_file(player):
    player.app.navigation.show_scenarios("the-ford")
    player.wait_for("Fight")
    player.press("Ctrl+P")
    assert "“The Ford”" in player.text
    stopped = threading.Event()
    with until_its_threads_end(), patch.object(player.app, "wait_for_frame", stopped.wait):
        player.click("A4 paper")
        shown = player.text
        player.click("Stop")
        stopped.set()
    assert "Making the pages" in shown
    assert "Fight" in player.text
    assert not (home() / "exports").exists()
