"""One unit in hand, and where it would go."""

from functools import cache
from typing import NamedTuple

from mythfire.battle.model.orders import Move
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import leadership, movement, referee
from mythfire.battle.rules.pathfinding import Route
from mythfire.battle.rules.targeting import can_hit
from mythfire.geometry.hexes import Hex, distance
from mythfire.play.assist.course import as_far_as_it_can, place_to_strike
from mythfire.play.assist.outlook import Outlook, is_beyond_every_leader, outlook
from mythfire.ui.board.view import Pointing
from mythfire.ui.screens.battle.phases.phase_view import (
    Confirm,
    Intent,
    confirm_stranding,
)


class MovePreview(NamedTuple):
    route: Route
    arrived: Unit
    stopped_by: list[Unit]
    stranded: list[Unit]
    is_left_leaderless: bool
    outlook: Outlook


class UnitSelection:
    def __init__(self, position: Position, unit: Unit) -> None:
        self._position, self.unit = position, unit
        self.set_layer(unit.flying and not unit.mount)

    def set_layer(self, flying: bool) -> None:
        self.flying = flying
        may_move = leadership.may_move(self._position, self.unit)
        self.reach = frozenset(movement.ends(self._position, self.unit, flying) if may_move else ())
        self._destination, self._preview_of = cache(self._find_destination), cache(self._find_preview)

    def why_not_layer(self, flying: bool) -> Refusal | None:
        position, unit = self._position, self.unit
        return movement.why_not_set_out(position, unit) or movement.why_not_in_layer(position, unit, flying)

    def is_in_other_layers_reach(self, place: Hex) -> bool:
        ends = movement.end_mask(self._position, self.unit, not self.flying) if self.reach else 0
        return place != self.unit.hex and bool(ends & self._position.board.grid.bit[place])

    def preview(self, pointing: Pointing, *, is_dragged: bool = False) -> MovePreview | None:
        place = self._destination(pointing, is_dragged)
        return None if place is None else self._preview_of(place)

    def send(self, place: Hex, pointed: Unit | None, *, is_dragged: bool) -> Intent:
        if (destination := self._destination(Pointing(place, pointed), is_dragged)) is not None:
            return self.go(destination, self.flying)
        if pointed and pointed.side is not self.unit.side and self.reach and self._already_strikes(pointed):
            words = f"The {self.unit.name} can attack the {pointed.name} from where it is, once movement has ended."
            return Refusal("T1", words)
        return self.why_not_go(place, self.flying)

    def why_not_go(self, place: Hex, flying: bool) -> Refusal | None:
        refusal = referee.check(self._position, Move(self.unit.id, place, flying))
        if refusal and flying == self.flying and self.is_in_other_layers_reach(place):
            return Refusal(refusal.rule, f"{refusal.reason} It could {'walk' if flying else 'fly'} there: press F.")
        return refusal

    def go(self, place: Hex, flying: bool) -> Intent:
        if refusal := self.why_not_go(place, flying):
            return refusal
        position, unit = self._position, self.unit
        order, moved = Move(unit.id, place, flying), movement.move(position, unit, place, flying).position
        intent = confirm_stranding(order, leadership.stranded(position, moved))
        if unit.on_wax_wings and not flying:
            text = f"Once the {unit.name} lands, it can never fly again (rule M2)."
            also = f" {intent.text}" if isinstance(intent, Confirm) else ""
            return Confirm(order, f"Land the {unit.name} for good?", text + also, "Land")
        return intent

    def label_for(self, place: Hex) -> str:
        """Of a move to a hex within its reach."""
        if mount := self._preview_of(place).arrived.mount:
            return f"Mount the {self._position.forces[mount].name}"
        return "Fly to this hex" if self.flying else "Walk to this hex"

    def _find_destination(self, pointing: Pointing, is_dragged: bool) -> Hex | None:
        """The hex itself, or one to attack the enemy in it from, or one on the way."""
        (place, pointed), unit, position = pointing, self.unit, self._position
        if place is None or not self.reach:
            return None
        if place in self.reach:
            return place
        is_near = distance(unit.hex, place) <= movement.speed_of(unit, self.flying)
        if pointed and pointed.side is not unit.side:
            if self._already_strikes(pointed):
                return None
            if (station := place_to_strike(position, unit, pointed, self.flying)) is not None:
                return station
        elif pointed:
            # A click on a friend picks it.
            if is_near or not is_dragged:
                return None
        elif self.is_in_other_layers_reach(place) or (is_near and not (self.flying or position.board.can_stand(place))):
            return None
        return as_far_as_it_can(position, unit, place, self.flying)

    def _already_strikes(self, enemy: Unit) -> bool:
        unit = self.unit
        return unit.flying == self.flying and any(can_hit(unit, weapon, enemy) for weapon in unit.creature.attacks)

    def _find_preview(self, place: Hex) -> MovePreview:
        position, unit, flying = self._position, self.unit, self.flying
        moved = movement.move(position, unit, place, flying).position
        arrived = moved.forces[unit.id]
        return MovePreview(
            route=movement.route_to(position, unit, place, flying),
            arrived=arrived,
            stopped_by=movement.stopped_by(position, unit, place, flying),
            stranded=leadership.stranded(position, moved),
            is_left_leaderless=is_beyond_every_leader(moved, arrived),
            outlook=outlook(position, moved, arrived),
        )
