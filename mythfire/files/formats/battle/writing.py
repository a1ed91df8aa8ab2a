"""Writing a battle's save."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace

from mythfire.battle.model.comments import Comment
from mythfire.battle.model.events import Note, SeatChanged, TakenUp
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.files.formats.battle.comments import comments_data
from mythfire.files.formats.battle.goals import (
    arrival_data,
    goal_data,
)
from mythfire.files.formats.battle.match import match_data
from mythfire.files.formats.battle.unit_list import unit_entries
from mythfire.files.formats.map import map_data
from mythfire.files.formats.tables_writing import tables_data
from mythfire.files.formats.versions import FileKind
from mythfire.files.yaml.writing import Data, Inline, to_yaml, without_empty

_LONGEST_LINE = 71
"""Mail wraps longer ones."""


def save_text(record: Record) -> str:
    """A save holds the whole map and tables and every die, so it replays the same whatever is retuned."""
    return save_head(record.setup, record.notes, record.comments) + "".join(map(_order_line, record.steps))


def seedless_save_text(record: Record) -> str:
    """A seed would tell a player the dice to come."""
    return save_head(replace(record.setup, seed=None), record.notes, record.comments) + "".join(
        map(_order_line, record.steps)
    )


class GrowingSave:
    """`seedless_save_text`, again and again. Wording thousands of old orders anew would take time from the frames."""

    def __init__(self) -> None:
        self._head: tuple[Setup, object, str] | None = None
        self._worded: Sequence[PlayedOrder] = ()
        self._lines: list[str] = []

    def text(
        self, setup: Setup, steps: Sequence[PlayedOrder], notes: Sequence[Note], comments: Sequence[Comment] = ()
    ) -> str:
        if self._head is None or self._head[0] is not setup or self._head[1] != (notes, comments):
            self._head = setup, (notes, comments), save_head(replace(setup, seed=None), notes, comments)
        known = min(len(steps), len(self._worded))
        while known and steps[known - 1] is not self._worded[known - 1]:
            known -= 1
        self._lines[known:] = map(_order_line, steps[known:])
        self._worded = steps
        return self._head[2] + "".join(self._lines)


def save_head(setup: Setup, notes: Sequence[Note], comments: Sequence[Comment] = ()) -> str:
    return to_yaml(head_data(setup, notes) | comments_data(comments)) + "orders:\n"


def head_data(setup: Setup, notes: Sequence[Note]) -> Data:
    data = whole_setup_data(setup)
    for side in Side:
        earlier = {note.at: str(note.was) for note in notes if isinstance(note, SeatChanged) and note.side is side}
        data[side] |= without_empty(seat_until=Inline(earlier))
    return data | without_empty(taken_up=tuple(note.at for note in notes if isinstance(note, TakenUp)))


def whole_setup_data(setup: Setup) -> Data:
    seed = {} if setup.seed is None else {"seed": setup.seed}
    advice = {} if setup.advice else {"advice": False}
    match = without_empty(match=setup.match and match_data(setup.match))
    return (
        setup_data(setup)
        | seed
        | advice
        | match
        | {"tables": tables_data(setup.tables), "map": map_data(setup.board.map)}
    )


def order_line(order: object, margin: str = "") -> str:
    # An order is letters, digits and single spaces, so it needs no quoting and may be folded at any space.
    line = f"{margin}  - {order}"
    if len(line) > _LONGEST_LINE:
        line = textwrap.fill(
            line, _LONGEST_LINE, subsequent_indent=margin + "    ", break_long_words=False, break_on_hyphens=False
        )
    return line + "\n"


def _order_line(step: PlayedOrder) -> str:
    return order_line(step.order)


def setup_data(setup: Setup) -> Data:
    """All but the map, the tables, the seed and the terms of the match."""
    sides = {
        str(side): without_empty(
            name=player.side_name,
            person=player.person,
            points=player.points,
            seat=player.is_computer and str(player.seat),
            units=unit_entries(setup.units, side),
            identities={unit.id: unit.identity for unit in setup.units if unit.identity and unit.side is side},
        )
        for side, player in setup.players.items()
    }
    return without_empty(
        mythfire=FileKind.BATTLE.header,
        rules=setup.rules,
        title=setup.title,
        briefing=setup.briefing,
        replacements=setup.replacements,
        quiet_turns=setup.quiet_turns,
        last_turn=setup.last_turn,
        breaks_at=setup.breaks_at,
        first=setup.first and str(setup.first),
        first_roll=setup.first_roll,
        **sides,
        goals=list(map(goal_data, setup.goals)),
        arrivals=list(map(arrival_data, setup.arrivals)),
    )
