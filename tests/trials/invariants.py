"""What must hold after every order of every battle. The soak and the tests both check these."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from mythfire.battle.model.board import Board
from mythfire.battle.model.events import Bought, Destroyed
from mythfire.battle.model.position import PendingFall, Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.battle.text import chronicle
from mythfire.battle.text.notation import parse_order
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.battle.writing import save_text


def check_step(before: Position, step: PlayedOrder) -> None:
    """Raises AssertionError at the first invariant that is broken."""
    _check_stacks(step.position)
    _check_progress(before, step.position)
    _check_roll_call(before, step)
    _check_words(before, step)


def check_save(record: Record, path: Path) -> None:
    """Saves the battle at `path`, and replays it from there to the same events and positions."""
    path.write_text(save_text(record), encoding="utf-8")
    reloaded, stop = open_battle(path).replay()
    assert stop is None, stop
    # A file may lay the same tiles elsewhere on the table, which no rule can tell.
    assert _ground(reloaded.setup.board) == _ground(record.setup.board)
    assert replace(reloaded.setup, board=record.setup.board) == record.setup
    for again, step in zip(reloaded.steps, record.steps, strict=True):
        assert PlayedOrder(again.order, again.position._replace(setup=record.setup), again.events) == step


def _ground(board: Board) -> tuple[object, ...]:
    return board.terrain, board.road_links, board.river_links, board.edges, board.zones


def _check_stacks(position: Position) -> None:
    """M2, M5 and M6."""
    forces = position.forces
    falling = {task.unit for task in position.pending if isinstance(task, PendingFall)}
    assert max(Counter((unit.hex, unit.flying) for unit in forces if not unit.mount).values(), default=1) == 1
    assert len({(unit.hex, unit.side) for unit in forces}) == len({unit.hex for unit in forces})
    for unit in forces:
        if unit.mount:
            mount = forces[unit.mount]
            assert (mount.rider, mount.side, mount.hex, mount.flying) == (unit.id, unit.side, unit.hex, unit.flying)
            assert unit.creature.kind in mount.creature.carries
        elif unit.flying:
            assert unit.creature.fly or unit.id in falling or position.outcome
        else:
            assert unit.creature.walk
            assert position.board.can_stand(unit.hex)
        assert not unit.rider or forces[unit.rider].mount == unit.id
    for side in Side:
        assert forces.of(side) == [unit for unit in forces if unit.side is side]
        for flying in (False, True):
            held = (unit.hex for unit in forces.of(side) if unit.flying == flying)
            assert forces.held(side, flying) == position.board.grid.mask(held)


def _check_progress(before: Position, after: Position) -> None:
    assert after.turn - before.turn in (0, 1)
    assert after.turn <= (after.setup.last_turn or after.turn)
    assert (after.phase is Phase.OVER) == (after.outcome is not None)
    assert after.prayed >= before.prayed
    assert min(after.savings) >= 0
    if after.pending:
        # R4: the battle waits only for a real choice.
        assert after.phase is Phase.COMBAT
        assert len(retreat_paths(after, after.pending[0])) > 1
    elif not after.outcome:
        # V1.
        assert all(after.forces.of(side) for side in Side)


def _check_roll_call(before: Position, step: PlayedOrder) -> None:
    """Nobody comes or goes without an event, and no id is given twice."""
    after = step.position
    bought = [event.unit.id for event in step.events if isinstance(event, Bought)]
    destroyed = tuple(event.unit for event in step.events if isinstance(event, Destroyed))
    ever = sorted(unit.id for unit in after.ever_fielded())
    assert after.fallen == before.fallen + destroyed
    assert ever == sorted({*(unit.id for unit in before.ever_fielded()), *bought})


def _check_words(before: Position, step: PlayedOrder) -> None:
    assert parse_order(str(step.order)) == step.order
    lines = [str(entry) for entry in chronicle.entries(before, step)]
    assert len(lines) == len(step.events) > 0
    assert all(line[0].isalnum() and line.endswith(".") and "None" not in line for line in lines), lines
