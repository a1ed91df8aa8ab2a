"""Writing the battle format."""

from collections.abc import Sequence

from mythfire.files.document import Kind
from mythfire.files.map_file import map_data
from mythfire.files.tables_file import tables_data
from mythfire.files.unit_list import unit_entries
from mythfire.files.writing import Data, to_yaml, without_empty
from mythfire.rules.referee import Played
from mythfire.rules.setup import RULES_VERSION, Setup


def save_text(setup: Setup, steps: Sequence[Played]) -> str:
    """A save holds the whole map and tables and every die, so it replays the same whatever is retuned."""
    return save_head(setup) + order_lines(steps)


class GrowingSave:
    """A save's text, again and again. Wording thousands of old orders anew would take time from the frames."""

    def __init__(self) -> None:
        self._head: tuple[Setup, str] | None = None
        self._worded: Sequence[Played] = ()
        self._lines: list[str] = []

    def text(self, setup: Setup, steps: Sequence[Played]) -> str:
        if self._head is None or self._head[0] is not setup:
            self._head = setup, save_head(setup)
        known = min(len(steps), len(self._worded))
        while known and steps[known - 1] is not self._worded[known - 1]:
            known -= 1
        self._lines[known:] = [order_lines([step]) for step in steps[known:]]
        self._worded = steps
        return self._head[1] + "".join(self._lines)


def save_head(setup: Setup) -> str:
    return to_yaml(whole_setup_data(setup)) + "orders:\n"


def whole_setup_data(setup: Setup) -> Data:
    whole = {"seed": setup.seed, "tables": tables_data(setup.tables), "map": map_data(setup.board.map)}
    return setup_data(setup) | whole


def order_lines(steps: Sequence[Played]) -> str:
    # An order is letters, digits and single spaces, so it needs no quoting.
    return "".join(f"  - {step.order}\n" for step in steps)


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
