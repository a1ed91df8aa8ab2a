"""One session runs any battle, with whatever seats, dice, storage and use for the result it is handed."""

import threading
from dataclasses import replace
from itertools import count

import pytest

import mythfire
from mythfire.ai.battle.players import make_player
from mythfire.battle.model.events import TakenUp
from mythfire.battle.model.orders import End, Move, Resign
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.text.notation import parse_order
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, files_in
from mythfire.play.screen_session import AutosaveStorage, autosaved_session
from mythfire.play.seats import ProgramSeats, SeatsAtScreen
from mythfire.play.session import Session, Storage
from tests.support import record
from tests.trials.random_battles import endless_battle


def at_screen(battle, **handed):
    return Session(battle, SeatsAtScreen(yield_to_frames=lambda: None), **handed)


def programs():
    return ProgramSeats({side: make_player("easy", seed=1) for side in Side})


def named(battle):
    setup = battle.setup
    return Record(replace(setup, units=tuple(unit._replace(identity=f"Old {unit.id}") for unit in setup.units)))


def orders_of(battle):
    return [str(step.order) for step in battle.steps]


class Notebook(Storage):
    def __init__(self):
        self.orders = []

    def save(self, record):
        self.orders = orders_of(record)

    def save_orders(self, record, first):
        self.save(record)


def test_the_result_is_handed_back_with_every_units_identity():
    battle = named(record("hero 0910, centaur 0911, amazon on centaur1, dragon 0810", "man 1210, ogre 1211"))
    results = []
    result = Session(battle, programs(), on_result=results.append).play_to_the_end()
    assert results == [result]
    assert result.outcome.winner is Side.WEST
    assert {unit.identity for unit in result.fallen} >= {"Old man1", "Old ogre1"}
    assert sorted(unit.identity for unit in result.survivors + result.fallen) == sorted(
        f"Old {unit.id}" for unit in battle.setup.units
    )


def test_an_identity_outlasts_the_autosave():
    session = autosaved_session(named(record("hero 0910", "man 1210")))
    session.play(Move("hero1", 1010))
    assert session.ensure_saved() is None
    results = []
    reopened, _ = open_battle(session.storage.path).replay()
    at_screen(reopened, on_result=results.append).play(Resign(Side.EAST))
    assert [(unit.identity, unit.hex) for unit in results[0].survivors] == [("Old hero1", 1010), ("Old man1", 1210)]


def test_a_result_comes_only_at_the_end_and_again_if_that_is_undone():
    results = []
    session = at_screen(record("hero 0910, man 0911", "man 1210"), on_result=results.append)
    session.play(Move("hero1", 1010))
    assert results == []
    session.play(Resign(Side.EAST))
    session.undo()
    session.play(Resign(Side.WEST))
    assert [result.outcome.winner for result in results] == [Side.WEST, Side.EAST]


@pytest.mark.parametrize("face", [1, 6])
def test_it_rolls_the_dice_that_it_is_handed(face):
    session = at_screen(record("ogre 1109", "ogre 1110", orders=["end"]), dice=lambda count: (face,) * count)
    assert session.play(parse_order("attack ogre2 with ogre1"))[0].order.rolls == (face,)


def test_it_keeps_the_battle_only_where_it_is_told_to():
    notebook = Notebook()
    session = at_screen(record("man 0910", "man 1510"), storage=notebook)
    assert isinstance(session.play(Move("man1", 1510)), Refusal)
    session.play(Move("man1", 1010))
    assert notebook.orders == ["walk man1 1010"]
    session.undo()
    assert (notebook.orders, Folder.AUTOSAVES.own()) == ([], {})


def test_the_computer_plays_its_seat_without_a_window_and_holds_when_asked_to():
    session = at_screen(record("man 0910", "man 1510"))
    assert session.let_computer_play() == ()
    session.reseat(Side.WEST, Seat.EASY)
    while not session.seats.computer_order(session.record):
        assert session.let_computer_play(hold=True) == ()
    assert session.let_computer_play(hold=True) == ()
    assert isinstance(session.let_computer_play()[0].order, Move)
    assert session.is_persons_turn(session.position)


def test_a_lazy_record_is_the_same_battle():
    setup = record("hero 0510, ogre 0511", "man 1610, giant 1611").setup
    eager, lazy = Record(setup), Record(setup, lazy=True)
    for battle in (eager, lazy):
        Session(battle, programs()).play_to_the_end()
    assert lazy.order_count == len(eager.steps) > 10
    assert (lazy.copy().steps, lazy.steps, lazy.position) == (eager.steps, eager.steps, eager.position)


def test_an_undo_and_a_new_order_that_share_one_write_leave_no_stale_line(monkeypatch):
    writing, go_on, writes, overwrite = threading.Event(), threading.Event(), count(), disk.overwrite

    def slow_at_first(path, content):
        if next(writes) == 0:
            writing.set()
            go_on.wait()
        overwrite(path, content)

    monkeypatch.setattr(disk, "overwrite", slow_at_first)
    session = autosaved_session(record("man 0910, man 0912", "man 1510"))
    session.play(Move("man1", 1010))
    writing.wait()
    session.undo()
    session.play(Move("man2", 1012))
    go_on.set()
    assert session.ensure_saved() is None
    assert mythfire.load(session.storage.path).orders == ["walk man2 1012"]


def test_going_on_after_another_window_did_is_a_taking_up_even_by_way_of_an_undo():
    first = autosaved_session(record("man 0910, man 0912", "man 1510"))
    first.play(Move("man1", 1010))
    first.ensure_saved()
    reopened, _ = open_battle(first.storage.path).replay()
    second = autosaved_session(reopened, AutosaveStorage(reopened, continues=first.storage.path))
    second.play(Move("man2", 1012))
    second.ensure_saved()
    first.undo()
    first.ensure_saved()
    assert (first.record.notes, second.record.notes) == ((TakenUp(0),), ())


def test_undoing_all_that_the_computer_did_leaves_no_change_of_seat():
    session = at_screen(record("man 0910, man 0912, man 0914", "man 1510"))
    session.play(Move("man1", 1010))
    session.reseat(Side.WEST, Seat.EASY)
    session.play(Move("man2", 1012))
    session.reseat(Side.WEST, Seat.PERSON)
    assert len(session.record.notes) == 2
    session.undo()
    assert session.record.notes == ()


def test_no_battle_outgrows_its_file_by_an_undo_or_between_programs(monkeypatch):
    monkeypatch.setattr("mythfire.common.limits.ORDERS", 2)
    armies = "man 0910, man 0912", "man 1510"
    session = at_screen(record(*armies))
    session.play(Move("man1", 1010))
    session.undo()
    session.play(Move("man2", 1012))
    assert orders_of(session.record) == ["walk man2 1012", "truce"]
    Session(battle := record(*armies), programs()).play_to_the_end()
    assert orders_of(battle)[1:] == ["truce"]


def test_orders_given_together_are_undone_and_redone_together():
    session = at_screen(record("man 0910, man 0912, man 0914", "man 1510"))
    moves = Move("man2", 1012), Move("man3", 1014)
    session.play(Move("man1", 1010))
    session.play(*moves)
    session.undo()
    assert (orders_of(session.record), session.orders_to_redo) == (["walk man1 1010"], moves)
    for move in moves:
        session.play(move)
    session.undo()
    assert orders_of(session.record) == ["walk man1 1010", "walk man2 1012"]


@pytest.mark.parametrize(
    ("earlier", "last", "keys"),
    [
        (["end", "attack man2 with man1 rolls 2"], "retreat man1 1108", {}),
        (["end"] * 4 + ["buy man 0106"], "buy man 0107", {"replacements": True}),
    ],
)
def test_no_turn_is_handed_over_while_its_last_choice_could_be_taken_back(earlier, last, keys):
    session = at_screen(record("man 1109", "man 1110", orders=earlier, **keys))
    session.play(parse_order(last))
    assert (orders_of(session.record)[-1], session.position.side, session.why_not_undo()) == (last, Side.WEST, None)


def test_closing_a_window_whose_battle_went_on_in_another_brings_nothing_back():
    first = autosaved_session(endless_battle())
    first.play(End())
    first.ensure_saved()
    record = open_battle(first.storage.path).replay()[0]
    second = autosaved_session(record, AutosaveStorage(record, first.storage.path))
    second.play(End())
    second.ensure_saved()
    assert first.ensure_saved() is None
    assert files_in(Folder.AUTOSAVES.path) == [second.storage.path]
