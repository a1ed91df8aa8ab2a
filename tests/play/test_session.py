"""One session runs any battle, with whatever seats, dice, storage and use for the result it is handed."""

import threading
from dataclasses import replace
from itertools import count

import pytest

import mythfire
from mythfire.ai.battle.players import make_player
from mythfire.battle.model.orders import Move, Resign
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.text.notation import parse_order
from mythfire.files.formats.battle import open_battle
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder
from mythfire.play.autosaved import autosaved_session
from mythfire.play.seats import ProgramSeats, SeatsAtScreen
from mythfire.play.session import Session, Storage
from tests.support import record


def at_screen(battle, **handed):
    return Session(battle, SeatsAtScreen(give_way=lambda: None), **handed)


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

    def keep(self, record):
        self.orders = orders_of(record)

    def keep_orders(self, record, first):
        self.keep(record)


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
    assert session.make_sure() is None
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
    assert notebook.orders == ["walk man1 1010", "end", "end"]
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
    setup = record("hero 0910, ogre 0911", "man 1210, giant 1211").setup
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
    assert session.make_sure() is None
    assert mythfire.load(session.storage.path).orders == ["walk man2 1012"]
