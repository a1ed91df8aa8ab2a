"""The movement phase: what is selected, and what a click means."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from mythfire.battle.model.orders import End, Move, Prayer, Rally
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import leadership, movement, referee
from mythfire.battle.rules.legal_orders import movement_orders
from mythfire.battle.rules.pathfinding import Route
from mythfire.battle.rules.targeting import can_hit
from mythfire.battle.text.chronicle import names_of
from mythfire.geometry.hexes import Hex, distance
from mythfire.play.assist.course import as_far_as_it_can, place_to_strike
from mythfire.play.assist.outlook import Outlook, is_beyond_every_leader, outlook
from mythfire.ui.board.view import Pointing
from mythfire.ui.screens.battle.phases.group_selection import GroupPreview, GroupSelection
from mythfire.ui.screens.battle.phases.phase_view import (
    AmbiguousClick,
    Confirm,
    Intent,
    StandingOrders,
    confirm_stranding,
    next_unit,
)


class MovePreview(NamedTuple):
    route: Route
    arrived: Unit
    stopped_by: list[Unit]
    stranded: list[Unit]
    is_left_leaderless: bool
    outlook: Outlook


class MovementSelection:
    """In hand is one unit, or a group, or nothing."""

    def __init__(self, position: Position, standing: StandingOrders) -> None:
        self.position, self._holding, self._stayed = position, standing.holding, standing.stayed_with_group
        # A unit holds until it is moved or driven off.
        for unit in position.forces:
            if self._holding.get(unit.id, unit.hex) != unit.hex:
                del self._holding[unit.id]
        self.own = sorted(position.forces.of(position.side), key=lambda unit: bool(self._leaders_on(unit)))
        """In the order that they had best move: leaders last."""
        self.able = [unit for unit in self.own if movement_orders(position, unit)]
        """Those that can still move or rally."""
        self.leaderless = {
            unit.id
            for unit in self.own
            if unit.id not in position.done.moved and not leadership.may_move(position, unit)
        }
        self.selected: Unit | None = None
        self.group: GroupSelection | None = None
        self.carried: Unit | None = None
        """The one whose counter is being dragged."""
        self.just_moved: Unit | None = None
        self.flying = False
        self.reach: frozenset[Hex] = frozenset()
        self._previews: dict[Hex, MovePreview] = {}
        self._destinations: dict[Pointing, Hex | None] = {}
        self._last_leader: Unit | None = None

    @property
    def in_hand(self) -> list[Unit]:
        return list(self.group.members) if self.group else [self.selected] if self.selected else []

    @property
    def waiting(self) -> list[Unit]:
        """Those that want an order. A rider is content to be carried."""
        now, moved = self.position.turn, self.position.done.moved
        placed = {unit_id for unit_id, (turn, mover) in self._stayed.items() if turn == now and mover in moved}
        return [unit for unit in self.able if not (unit.mount or self.is_holding(unit) or unit.id in placed)]

    def is_holding(self, unit: Unit) -> bool:
        return unit.id in self._holding and unit.id not in self.position.done.moved

    def is_finished(self, unit: Unit) -> bool:
        """It has moved, or has been carried to where it cannot dismount."""
        moved = self.position.done.moved
        return unit.id in moved or (unit.mount in moved and unit not in self.able)

    def select(self, unit: Unit | None) -> Refusal | None:
        """Says what keeps the unit from moving, if anything does."""
        self.selected, self.group, self.carried = unit, None, None
        self.set_layer(bool(unit and unit.flying and not unit.mount))
        return self.why_not_layer(self.flying) if unit else None

    def select_several(self, units: Iterable[Unit]) -> None:
        """A rider stands for its mount, and those that have moved are left out."""
        wanted = {unit.mount or unit.id for unit in units} - self.position.done.moved
        members = [unit for unit in self.own if unit.id in wanted]
        self.select(members[0] if len(members) == 1 else None)
        if len(members) > 1:
            self.group = GroupSelection(self.position, members)

    def add(self, units: Iterable[Unit]) -> None:
        """Those that are holding go on holding."""
        free = [unit for unit in units if not (unit.mount or self.is_holding(unit))]
        self.select_several([*self.in_hand, *free])

    def toggle(self, unit: Unit) -> Refusal | None:
        unit = self.position.forces[unit.mount or unit.id]
        if unit.id in self.position.done.moved:
            return movement.why_not_set_out(self.position, unit)
        others = [each for each in self.in_hand if each != unit]
        self.select_several(others if unit in self.in_hand else [*others, unit])
        return None

    def select_all(self) -> None:
        self.select(None)
        self.add(self.own)

    def select_followers(self) -> Refusal | None:
        """Those of the leader in hand, or else of the next leader, along with it."""
        bands = {unit: band for unit in self.own if not unit.mount and (band := self._band_of(unit))}
        in_hand = self.selected and self.position.forces[self.selected.mount or self.selected.id]
        leader = in_hand if in_hand in bands else next_unit(self._last_leader, list(bands))
        if leader is None:
            return Refusal("L1", "No leader has a follower in range that has yet to move.")
        self._last_leader = leader
        self.select(None)
        self.add([leader, *bands[leader]])
        return None

    def hold(self) -> None:
        """Or, if all that are in hand are holding, lets them go on."""
        units = self.in_hand
        if all(map(self.is_holding, units)):
            for unit in units:
                del self._holding[unit.id]
        else:
            self._holding |= {unit.id: unit.hex for unit in units}
            self.select(None)
            self.just_moved = units[-1]

    def set_layer(self, flying: bool) -> None:
        self.flying, self._previews, self._destinations = flying, {}, {}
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
        last, offered = self.selected or self.just_moved, self.waiting or self.able
        in_turn = [unit for unit in self.own[::step] if unit in offered or unit == last]
        self.select(next_unit(last, in_turn) if offered else None)

    def select_next_in_stack(self) -> None:
        if self.selected:
            self.select(next_unit(self.selected, self.position.forces.at(self.selected.hex)))

    def click(self, pointing: Pointing, *, shift: bool = False) -> Intent:
        place, unit = pointing
        if place is None or (unit is None and not self.in_hand):
            return self.select(None)
        if unit is None or unit.side is not self.position.side:
            return self._send(pointing) if self.in_hand or unit is None else self._why_not_theirs(unit)
        if shift:
            return self.toggle(unit)
        if unit == self.selected:
            others = self.position.forces.at(place)
            return self.select(next_unit(unit, others) if len(others) > 1 else None)
        if self.selected and place in self.reach:
            go = partial(self.go, place, self.flying)
            return AmbiguousClick(
                [(self._click_label(place), go), (f"Select the {unit.name}", partial(self.select, unit))]
            )
        return self.select(unit)

    def pick_up(self, unit: Unit) -> bool:
        if unit.side is not self.position.side or self.is_finished(unit):
            return False
        if self.group and (unit.mount or unit.id) in self.group.ids:
            unit = self.position.forces[unit.mount or unit.id]
        elif unit != self.selected:
            self.select(unit)
        self.carried, self._destinations = unit, {}
        return True

    def put_down(self, pointing: Pointing) -> Intent:
        """Off the board, or where it came from, the unit stays in hand."""
        is_sent = self.carried and pointing.place not in (None, self.carried.hex)
        intent = self._send(pointing) if is_sent else None
        self.carried, self._destinations = None, {}
        return intent

    def preview(self, pointing: Pointing) -> MovePreview | None:
        unit, place = self.selected, self._destination(pointing)
        if unit is None or place is None:
            return None
        if place not in self._previews:
            self._previews[place] = _preview(self.position, unit, place, self.flying)
        return self._previews[place]

    def group_preview(self, pointing: Pointing) -> GroupPreview | None:
        place, unit = pointing
        would_select = unit and unit.side is self.position.side and not self.carried
        return (
            self.group.preview(place, self.carried) if self.group and place is not None and not would_select else None
        )

    def is_in_other_layers_reach(self, place: Hex) -> bool:
        unit = self.selected
        ends = movement.end_mask(self.position, unit, not self.flying) if unit and self.reach else 0
        return bool(unit and place != unit.hex and ends & self.position.board.grid.bit[place])

    def why_not_go(self, place: Hex, flying: bool) -> Refusal | None:
        if self.selected is None:
            return None
        refusal = referee.check(self.position, Move(self.selected.id, place, flying))
        if refusal and flying == self.flying and self.is_in_other_layers_reach(place):
            return Refusal(refusal.rule, f"{refusal.reason} It could {'walk' if flying else 'fly'} there: press F.")
        return refusal

    def go(self, place: Hex, flying: bool) -> Intent:
        unit, position = self.selected, self.position
        if unit is None or (refusal := self.why_not_go(place, flying)):
            return refusal if unit else None
        order = Move(unit.id, place, flying)
        intent = confirm_stranding(
            order, leadership.stranded(position, movement.move(position, unit, place, flying).position)
        )
        if unit.on_wax_wings and not flying:
            text = f"Once the {unit.name} lands, it can never fly again (rule M2)."
            also = f" {intent.text}" if isinstance(intent, Confirm) else ""
            return Confirm(order, f"Land the {unit.name} for good?", text + also, "Land")
        return intent

    def pray_for(self, unit: Unit) -> Intent:
        text = f"The {unit.name} rallies without a roll. The gods answer your side only once in a battle (rule S2)."
        return Confirm(Rally(unit.id, Prayer(max(leadership.RALLY_FACES))), "Call on the gods?", text, "Pray")

    def end(self) -> Intent:
        if not (waiting := self.waiting):
            return End()
        text = f"Your {names_of(waiting)} could still move or rally."
        return Confirm(End(), "End movement?", text, "End movement", is_reminder=True)

    def _send(self, pointing: Pointing) -> Intent:
        place, enemy = pointing
        if place is None:
            return None
        if self.group:
            preview = self.group.preview(place, self.carried)
            for order in preview.plan.orders[:1]:
                self._stayed |= {unit.id: (self.position.turn, order.unit) for unit in preview.in_place}
            return self.group.go(place, self.carried)
        if (destination := self._destination(pointing)) is not None:
            return self.go(destination, self.flying)
        if self.selected and enemy and self.reach and self._already_strikes(self.selected, enemy):
            words = f"The {self.selected.name} can attack the {enemy.name} from where it is, once movement has ended."
            return Refusal("T1", words)
        return self.why_not_go(place, self.flying)

    def _destination(self, pointing: Pointing) -> Hex | None:
        if pointing not in self._destinations:
            self._destinations[pointing] = self._find_destination(pointing)
        return self._destinations[pointing]

    def _find_destination(self, pointing: Pointing) -> Hex | None:
        """Of the one unit in hand: the hex itself, or one to attack the enemy in it from, or one on the way."""
        (place, pointed), unit, position = pointing, self.selected, self.position
        if unit is None or place is None or not self.reach:
            return None
        if place in self.reach:
            return place
        is_near = distance(unit.hex, place) <= movement.speed_of(unit, self.flying)
        if pointed and pointed.side is not unit.side:
            if self._already_strikes(unit, pointed):
                return None
            if (station := place_to_strike(position, unit, pointed, self.flying)) is not None:
                return station
        elif pointed:
            if is_near or not self.carried:
                return None
        elif self.is_in_other_layers_reach(place) or (is_near and not (self.flying or position.board.can_stand(place))):
            return None
        return as_far_as_it_can(position, unit, place, self.flying)

    def _already_strikes(self, unit: Unit, enemy: Unit) -> bool:
        return unit.flying == self.flying and any(can_hit(unit, weapon, enemy) for weapon in unit.creature.attacks)

    def _leaders_on(self, unit: Unit) -> list[Unit]:
        pair = (self.position.forces[each] for each in (unit.id, unit.rider) if each)
        return [each for each in pair if each.creature.leads]

    def _band_of(self, unit: Unit) -> list[Unit]:
        """Those that it or its rider commands, and that are still to be moved."""
        return [
            follower
            for leader in self._leaders_on(unit)
            for follower in self.waiting
            if not (follower.creature.is_self_directed or self._leaders_on(follower))
            and leadership.would_follow(leader, follower)
            and distance(leader.hex, follower.hex) <= leader.creature.leads
        ]

    def _why_not_theirs(self, unit: Unit) -> Refusal | None:
        return referee.check(self.position, Move(unit.id, unit.hex))

    def _click_label(self, place: Hex) -> str:
        preview, forces = self.preview(Pointing(place)), self.position.forces
        if preview and preview.arrived.mount:
            return f"Mount the {forces[preview.arrived.mount].name}"
        return "Fly to this hex" if self.flying else "Walk to this hex"


def _preview(position: Position, unit: Unit, place: Hex, flying: bool) -> MovePreview:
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
