"""The movement phase: what is selected, and what a click means."""

from functools import partial
from typing import NamedTuple

from mythfire.battle.model.orders import End, Move, Prayer, Rally
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import leadership, movement, referee
from mythfire.battle.rules.legal_orders import movement_orders
from mythfire.battle.rules.pathfinding import Route
from mythfire.battle.text.chronicle import names_of
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.view import Pointing
from mythfire.ui.screens.battle.phases.phase_view import AmbiguousClick, Confirm, Intent, next_unit


class MovePreview(NamedTuple):
    route: Route
    arrived: Unit
    stopped_by: list[Unit]
    stranded: list[Unit]


class MovementSelection:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.own = sorted(position.forces.of(position.side), key=self._takes_a_leader)
        """In the order that they had best move: leaders last."""
        self.able = [unit for unit in self.own if movement_orders(position, unit)]
        """Those that can still move or rally."""
        self.leaderless = {
            unit.id
            for unit in self.own
            if unit.id not in position.done.moved and not leadership.may_move(position, unit)
        }
        self.selected: Unit | None = None
        self.just_moved: Unit | None = None
        self.flying = False
        self.reach: frozenset[Hex] = frozenset()
        self._previews: dict[Hex, MovePreview] = {}

    def is_finished(self, unit: Unit) -> bool:
        """It has moved, or has been carried to where it cannot dismount."""
        moved = self.position.done.moved
        return unit.id in moved or (unit.mount in moved and unit not in self.able)

    def select(self, unit: Unit | None) -> Refusal | None:
        """Says what keeps the unit from moving, if anything does."""
        self.selected = unit
        self.set_layer(bool(unit and unit.flying and not unit.mount))
        return self.why_not_layer(self.flying) if unit else None

    def set_layer(self, flying: bool) -> None:
        self.flying, self._previews = flying, {}
        unit = self.selected
        may_move = unit and leadership.may_move(self.position, unit)
        self.reach = frozenset(movement.ends(self.position, unit, flying) if unit and may_move else ())

    def why_not_layer(self, flying: bool) -> Refusal | None:
        unit = self.selected
        if unit is None:
            return None
        return movement.why_not_set_out(self.position, unit) or movement.why_not_in_layer(self.position, unit, flying)

    def select_next(self, step: int = 1) -> None:
        """It goes on from the last move, so that a unit that was passed over is not offered again at once."""
        last = self.selected or self.just_moved
        in_turn = [unit for unit in self.own[::step] if unit in self.able or unit == last]
        self.select(next_unit(last, in_turn) if self.able else None)

    def select_next_in_stack(self) -> None:
        if self.selected:
            self.select(next_unit(self.selected, self.position.forces.at(self.selected.hex)))

    def click(self, pointing: Pointing) -> Intent:
        place, unit = pointing
        if place is None or (unit is None and self.selected is None):
            return self.select(None)
        if unit is None or unit.side is not self.position.side:
            return self.go(place, self.flying) if self.selected or unit is None else self._why_not_theirs(unit)
        if unit == self.selected:
            others = self.position.forces.at(place)
            return self.select(next_unit(unit, others) if len(others) > 1 else None)
        if self.selected and place in self.reach:
            go = partial(self.go, place, self.flying)
            return AmbiguousClick(
                [(self._click_label(place), go), (f"Select the {unit.name}", partial(self.select, unit))]
            )
        return self.select(unit)

    def preview(self, place: Hex | None) -> MovePreview | None:
        position, unit = self.position, self.selected
        if unit is None or place is None or place not in self.reach:
            return None
        if place not in self._previews:
            self._previews[place] = _preview(position, unit, place, self.flying)
        return self._previews[place]

    def why_not_go(self, place: Hex, flying: bool) -> Refusal | None:
        if self.selected is None:
            return None
        refusal = referee.check(self.position, Move(self.selected.id, place, flying))
        if (
            refusal
            and place != self.selected.hex
            and not referee.check(self.position, Move(self.selected.id, place, not flying))
        ):
            return Refusal(refusal.rule, f"{refusal.reason} It could {'walk' if flying else 'fly'} there: press F.")
        return refusal

    def go(self, place: Hex, flying: bool) -> Intent:
        unit = self.selected
        if unit is None or (refusal := self.why_not_go(place, flying)):
            return refusal if unit else None
        order, warnings = Move(unit.id, place, flying), []
        if is_for_good := unit.on_wax_wings and not flying:
            warnings.append(f"Once the {unit.name} lands, it can never fly again (rule M2).")
        if stranded := _preview(self.position, unit, place, flying).stranded:
            warnings.append(
                f"This leaves the {names_of(stranded)} out of command before moving (rule L1)."
                " Followers usually move first, and their leader last."
            )
        if not warnings:
            return order
        headline = "Leave followers behind?" if stranded else f"Land the {unit.name} for good?"
        yes = "Move anyway" if stranded else "Land"
        return Confirm(order, headline, " ".join(warnings), yes, is_reminder=not is_for_good)

    def pray_for(self, unit: Unit) -> Intent:
        text = f"The {unit.name} rallies without a roll. The gods answer your side only once in a battle (rule S2)."
        return Confirm(Rally(unit.id, Prayer(max(leadership.RALLY_FACES))), "Call on the gods?", text, "Pray")

    def end(self) -> Intent:
        if not self.able:
            return End()
        text = f"Your {names_of(self.able)} could still move or rally."
        return Confirm(End(), "End movement?", text, "End movement", is_reminder=True)

    def _takes_a_leader(self, unit: Unit) -> bool:
        return any(self.position.forces[each].creature.leads for each in (unit.id, unit.rider) if each)

    def _why_not_theirs(self, unit: Unit) -> Refusal | None:
        return referee.check(self.position, Move(unit.id, unit.hex))

    def _click_label(self, place: Hex) -> str:
        preview, forces = self.preview(place), self.position.forces
        if preview and preview.arrived.mount:
            return f"Mount the {forces[preview.arrived.mount].name}"
        return "Fly to this hex" if self.flying else "Walk to this hex"


def _preview(position: Position, unit: Unit, place: Hex, flying: bool) -> MovePreview:
    moved = movement.move(position, unit, place, flying).position
    return MovePreview(
        route=movement.route_to(position, unit, place, flying),
        arrived=moved.forces[unit.id],
        stopped_by=movement.stopped_by(position, unit, place, flying),
        stranded=leadership.stranded(position, moved),
    )
