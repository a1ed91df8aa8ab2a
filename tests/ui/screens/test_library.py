import os

import pytest

from mythfire.files import saved_battles
from mythfire.files.storage.folders import Folder
from tests.support import battle_text, written
from tests.ui.screens.battle.helpers import orders


def keep(name, age, **keys):
    Folder.AUTOSAVES.path.mkdir(exist_ok=True)
    path = written(Folder.AUTOSAVES.path, battle_text("man 1109, man 0505", "man 1511", **keys), f"{name}.yaml")
    os.utime(path, (1_700_000_000 - age, 1_700_000_000 - age))
    return path


@pytest.fixture
def shelf(player):
    keep("a", 1, title="Troy", orders=["walk man1 1110"])
    keep("b", 2, title="Thebes", orders=["resign west"])
    keep("c", 3, title="Argos", orders=["walk man9 1110"])
    player.click("Your battles")
    player.wait_for("Order 1 is refused")
    return player


def test_battles_are_listed_newest_first_with_players_turn_and_result(shelf):
    assert "Troy West against East Turn 1 · West to play · 14 Nov 2023" in shelf.text.replace("15 Nov", "14 Nov")
    assert "Turn 1 · East wins a major victory" in shelf.text
    assert shelf.text.index("Troy") < shelf.text.index("Thebes") < shelf.text.index("Argos")
    assert shelf.layout_faults() == []


def test_search_narrows_the_list(shelf):
    shelf.click("Search")
    shelf.type("MAJOR east")
    assert "Thebes" in shelf.text
    assert "Troy" not in shelf.text


def test_a_battle_is_continued_or_replayed(shelf):
    shelf.click("Replay battles/b")
    assert "Before the first of 1 order" in shelf.text
    shelf.press("Esc")
    shelf.click("Continue battles/a")
    assert orders(shelf) == ["walk man1 1110"]


def test_a_battle_is_renamed_in_its_place(shelf):
    shelf.click("Rename battles/b")
    shelf.type("a: b")
    shelf.press("Enter")
    shelf.wait_for("a: b")
    assert shelf.text.index("Troy") < shelf.text.index("a: b") < shelf.text.index("Argos")


def test_a_damaged_battle_is_not_rewritten_by_renaming(shelf):
    before = Folder.AUTOSAVES.own()["c"].read_bytes()
    shelf.click("Rename battles/c")
    shelf.press("Enter")
    assert "It could not be renamed" in shelf.text
    assert Folder.AUTOSAVES.own()["c"].read_bytes() == before


def test_delete_can_be_undone(shelf):
    shelf.click("Delete battles/a")
    assert "Troy" not in shelf.text
    shelf.click("Undo delete")
    assert "Troy" in shelf.text
    assert list(Folder.AUTOSAVES.own()) == ["a", "b", "c"]


def test_a_thousand_battles_are_listed_before_any_is_read(player, monkeypatch):
    for number in range(1000):
        keep(f"{number:04d}", number)
    read, examine = [], saved_battles.summarize_save
    monkeypatch.setattr(saved_battles, "summarize_save", lambda kept: read.append(kept) or examine(kept))
    player.click("Your battles")
    assert "1000 battles" in player.text
    assert len(read) <= 1


def test_summaries_are_remembered_and_a_spoiled_cache_is_made_again(shelf):
    shelf.press("Esc")
    (kept, *_) = saved_battles.saved_battles()
    assert saved_battles.SummaryCache().get(kept).title == "Troy"
    (Folder.AUTOSAVES.path.parent / "cache" / "battles.json").write_text('{"x": [1, 2]')
    assert saved_battles.SummaryCache().get(kept) is None
    shelf.click("Your battles")
    shelf.wait_for("Troy")


def test_reopening_a_finished_battle_asks_and_keeps_its_result(shelf):
    before = Folder.AUTOSAVES.own()["b"].read_bytes()
    shelf.click("Open battles/b")
    shelf.press("Esc", "Z")
    assert "Undo the result?" in shelf.text
    shelf.press("Enter")
    shelf.screen.session.storage.autosave.flush()
    assert Folder.AUTOSAVES.own()["b"].read_bytes() == before
