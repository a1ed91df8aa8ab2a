"""The arrivals that are due, and the one of them that is in hand."""

from functools import cached_property

from mythfire.battle.model.orders import Enter
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import referee
from mythfire.battle.rules.arrivals import entry_hexes, units_due
from mythfire.geometry.hexes import Hex
from mythfire.play.assist.comings_and_goings import Passage, entering_together
from mythfire.ui.screens.battle.phases.phase_view import Intent


class ArrivalSelection:
    def __init__(self, position: Position) -> None:
        self._position = position
        self.due = [unit for unit in units_due(position) if entry_hexes(position, unit)]
        self.unit: Unit | None = None
        self.places: list[Hex] = []

    @cached_property
    def all_at_once(self) -> Passage:
        return entering_together(self._position)

    def pick(self, unit: Unit | None) -> None:
        self.unit, self.places = unit, entry_hexes(self._position, unit) if unit else []

    def place(self, unit: Unit, place: Hex) -> Intent:
        order = Enter(unit.id, place)
        return referee.check(self._position, order) or order
