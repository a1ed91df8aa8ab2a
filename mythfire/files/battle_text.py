"""Writing the battle format."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace

from mythfire.files.document import Kind
from mythfire.files.map_file import map_data
from mythfire.files.tables_file import tables_data
from mythfire.files.unit_list import unit_entries
from mythfire.files.writing import Data, Inline, to_yaml, without_empty
from mythfire.rules.record import Note, Record, SeatChanged, TakenUp
from mythfire.rules.referee import Played
from mythfire.rules.setup import RULES_VERSION, Setup
from mythfire.rules.sides import Side

_LONGEST_LINE = 71
"""Mail wraps longer ones."""


def save_text(record: Record) -> str:
    """A save holds the whole map and tables and every die, so it replays the same whatever is retuned."""
    return save_head(record.setup, record.notes) + "".join(map(_order_line, record.steps))


def seedless_save_text(record: Record) -> str:
    """A seed would tell a player the dice to come."""
    return save_head(replace(record.setup, seed=None), record.notes) + "".join(map(_order_line, record.steps))


class GrowingSave:
    """`seedless_save_text`, again and again. Wording thousands of old orders anew would take time from the frames."""

    def __init__(self) -> None:
        self._head: tuple[Setup, Sequence[Note], str] | None = None
        self._worded: Sequence[Played] = ()
        self._lines: list[str] = []

    def text(self, setup: Setup, steps: Sequence[Played], notes: Sequence[Note]) -> str:
        if self._head is None or self._head[0] is not setup or self._head[1] != notes:
            self._head = setup, notes, save_head(replace(setup, seed=None), notes)
        known = min(len(steps), len(self._worded))
        while known and steps[known - 1] is not self._worded[known - 1]:
            known -= 1
        self._lines[known:] = map(_order_line, steps[known:])
        self._worded = steps
        return self._head[2] + "".join(self._lines)


def save_head(setup: Setup, notes: Sequence[Note]) -> str:
    data = whole_setup_data(setup)
    for side in Side:
        earlier = {note.at: str(note.was) for note in notes if isinstance(note, SeatChanged) and note.side is side}
        data[side] |= without_empty(seat_until=Inline(earlier))
    data |= without_empty(taken_up=tuple(note.at for note in notes if isinstance(note, TakenUp)))
    return to_yaml(data) + "orders:\n"


def whole_setup_data(setup: Setup) -> Data:
    seed = {} if setup.seed is None else {"seed": setup.seed}
    return setup_data(setup) | seed | {"tables": tables_data(setup.tables), "map": map_data(setup.board.map)}


def _order_line(step: Played) -> str:
    # An order is letters, digits and single spaces, so it needs no quoting and may be folded at any space.
    line = f"  - {step.order}"
    if len(line) > _LONGEST_LINE:
        line = textwrap.fill(
            line, _LONGEST_LINE, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
        )
    return line + "\n"


def setup_data(setup: Setup) -> Data:
    """All but the map, the tables and the seed."""
    sides = {
        str(side): without_empty(
            name=player.name,
            points=player.points,
            seat=player.is_computer and str(player.seat),
            units=unit_entries(setup.units, side),
        )
        for side, player in setup.players.items()
    }
    return without_empty(
        mythfire=Kind.BATTLE.header,
        rules=RULES_VERSION,
        title=setup.title,
        briefing=setup.briefing,
        replacements=setup.replacements,
        quiet_turns=setup.quiet_turns,
        last_turn=setup.last_turn,
        first=setup.first and str(setup.first),
        first_roll=setup.first_roll,
        **sides,
    )
