"""The movement phase: what is selected, and what a click means."""

from collections.abc import Iterable, Sequence
from functools import cache, partial

from mythfire.battle.model.orders import End, Move, Prayer, Rally
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import leadership, movement, referee
from mythfire.battle.rules.legal_orders import movement_orders
from mythfire.battle.rules.victory.exits import exits_for, may_exit
from mythfire.battle.text.unit_names import names_of
from mythfire.geometry.hexes import distance
from mythfire.play.assist.comings_and_goings import Passage, leaving_together
from mythfire.ui.board.view import Pointing
from mythfire.ui.screens.battle.phases.arrival_selection import ArrivalSelection
from mythfire.ui.screens.battle.phases.group_selection import GroupPreview, GroupSelection
from mythfire.ui.screens.battle.phases.phase_view import (
    AmbiguousClick,
    Confirm,
    Intent,
    StandingOrders,
    confirm_stranding,
    next_unit,
)
from mythfire.ui.screens.battle.phases.unit_selection import MovePreview, UnitSelection


class MovementSelection:
    """In hand is one unit, or a group, or an arrival, or nothing."""

    def __init__(self, position: Position, standing: StandingOrders) -> None:
        self.position, self._holding, self._stayed = position, standing.holding, standing.stayed_with_group
        # A unit holds until it is moved or driven off.
        for unit in position.forces:
            if self._holding.get(unit.id, unit.hex) != unit.hex:
                del self._holding[unit.id]
        self.own = sorted(
            position.forces.of(position.side), key=lambda unit: bool(leadership.leaders_on(position.forces, unit))
        )
        """In the order that they had best move: leaders last."""
        self.able = [unit for unit in self.own if movement_orders(position, unit)]
        """Those that can still move or rally."""
        self.leaderless = {
            unit.id
            for unit in self.own
            if unit.id not in position.done.moved and not leadership.may_move(position, unit)
        }
        self.single: UnitSelection | None = None
        self.group: GroupSelection | None = None
        self.carried: Unit | None = None
        """The one whose counter is being dragged."""
        self.just_moved: Unit | None = None
        self._last_leader: Unit | None = None
        self.on_exits = [unit for unit in self.own if may_exit(position, unit)] if position.setup.goals else []
        self.just_on_exits: list[Unit] = []
        """Those that the last order brought there."""
        self._leaving = cache(partial(leaving_together, position))
        self.arrivals = ArrivalSelection(position)
        if not position.done.moved:
            self.select_next_arrival()

    @property
    def selected(self) -> Unit | None:
        return self.single.unit if self.single else None

    @property
    def in_hand(self) -> list[Unit]:
        return list(self.group.members) if self.group else [self.selected] if self.selected else []

    @property
    def waiting(self) -> list[Unit]:
        """Those that want an order. A rider is content to be carried."""
        now, moved = self.position.turn, self.position.done.moved
        placed = {unit_id for unit_id, (turn, mover) in self._stayed.items() if turn == now and mover in moved}
        return [unit for unit in self.able if not (unit.mount or self.is_holding(unit) or unit.id in placed)]

    @property
    def leaving(self) -> Passage | None:
        """Of those in hand, or else of those that have just come to an exit, or else of all that stand on one."""
        if not self.position.setup.goals:
            return None
        units = self.in_hand or [unit for unit in self.just_on_exits or self.on_exits if not unit.mount]
        return passage if (passage := self._leaving(tuple(units))).orders else None

    def leave(self, passage: Passage) -> Intent:
        stranded = [] if passage.after.outcome else leadership.stranded(self.position, passage.after)
        return confirm_stranding(passage.orders, stranded)

    def leave_alone(self, unit: Unit) -> Intent:
        return self.leave(self._leaving((unit,)))

    def select_arrival(self, unit: Unit | None) -> None:
        self.select(None)
        self.arrivals.pick(unit)

    def select_next_arrival(self) -> None:
        self.select_arrival(next_unit(self.arrivals.unit, self.arrivals.due))

    def is_holding(self, unit: Unit) -> bool:
        return unit.id in self._holding and unit.id not in self.position.done.moved

    def is_finished(self, unit: Unit) -> bool:
        """It has moved, or has been carried to where it cannot dismount."""
        moved = self.position.done.moved
        return unit.id in moved or (unit.mount in moved and unit not in self.able)

    def select(self, unit: Unit | None) -> Refusal | None:
        """Says what keeps the unit from moving, if anything does."""
        self.single, self.group, self.carried = UnitSelection(self.position, unit) if unit else None, None, None
        self.arrivals.pick(None)
        return self.single.why_not_layer(self.single.flying) if self.single and unit not in self.on_exits else None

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

    def select_next(self, step: int = 1) -> None:
        """It goes on from the last move, so that a unit that was passed over is not offered again at once."""
        if self.arrivals.due and not self.waiting:
            self.select_next_arrival()
            return
        last, offered = self.selected or self.just_moved, self.waiting or self.able
        in_turn = [unit for unit in self.own[::step] if unit in offered or unit == last]
        self.select(next_unit(last, in_turn) if offered else None)

    def select_next_in_stack(self) -> None:
        if self.selected:
            self.select(next_unit(self.selected, self.position.forces.at(self.selected.hex)))

    def click(self, pointing: Pointing, *, shift: bool = False) -> Intent:
        place, unit = pointing
        if (arrival := self.arrivals.unit) and place is not None and (unit is None or place in self.arrivals.places):
            return self.arrivals.place(arrival, place)
        if place is None or (unit is None and not self.in_hand):
            return self.select(None)
        if unit is None or unit.side is not self.position.side:
            return self._send(pointing) if self.in_hand or unit is None else self._why_not_theirs(unit)
        if shift:
            return self.toggle(unit)
        if unit == self.selected:
            others = self.position.forces.at(place)
            return self.select(next_unit(unit, others) if len(others) > 1 else None)
        if (single := self.single) and place in single.reach:
            go, pick = partial(single.go, place, single.flying), partial(self.select, unit)
            return AmbiguousClick([(single.label_for(place), go), (f"Select the {unit.name}", pick)])
        return self.select(unit)

    def pick_up(self, unit: Unit) -> bool:
        if unit.side is not self.position.side or self.is_finished(unit):
            return False
        if self.group and (unit.mount or unit.id) in self.group.ids:
            unit = self.position.forces[unit.mount or unit.id]
        elif unit != self.selected:
            self.select(unit)
        self.carried = unit
        return True

    def put_down(self, pointing: Pointing) -> Intent:
        """Off the board, or where it came from, the unit stays in hand."""
        is_sent = self.carried and pointing.place not in (None, self.carried.hex)
        intent = self._send(pointing) if is_sent else None
        self.carried = None
        return intent

    def preview(self, pointing: Pointing) -> MovePreview | None:
        return self.single.preview(pointing, is_dragged=bool(self.carried)) if self.single else None

    def group_preview(self, pointing: Pointing) -> GroupPreview | None:
        place, unit = pointing
        would_select = unit and unit.side is self.position.side and not self.carried
        return (
            self.group.preview(place, self.carried) if self.group and place is not None and not would_select else None
        )

    def pray_for(self, unit: Unit) -> Intent:
        text = f"The {unit.name} rallies without a roll. The gods answer your side only once in a battle (rule S2)."
        return Confirm(Rally(unit.id, Prayer(max(leadership.RALLY_FACES))), "Call on the gods?", text, "Pray")

    def end(self) -> Intent:
        """What a goal or an arrival hangs on is asked about, whatever the settings say."""
        on_exits = [unit for unit in self.on_exits if not self._is_staying(unit)]
        named = [unit for unit in on_exits if any(unit.id in goal.units for goal in exits_for(self.position, unit))]
        undone: list[tuple[Sequence[Unit], str]] = [
            (self.arrivals.due, "could enter the board now"),
            (named or on_exits, "could leave the board now"),
            (self.waiting, "could still move or rally"),
        ]
        if not (text := " ".join(f"Your {names_of(units)} {words}." for units, words in undone if units)):
            return End()
        return Confirm(End(), "End movement?", text, "End movement", is_reminder=not (self.arrivals.due or named))

    def _is_staying(self, unit: Unit) -> bool:
        return self.is_holding(unit) or (unit.mount is not None and self.is_holding(self.position.forces[unit.mount]))

    def _send(self, pointing: Pointing) -> Intent:
        place, pointed = pointing
        if place is None:
            return None
        if self.group:
            preview = self.group.preview(place, self.carried)
            for order in preview.plan.orders[:1]:
                self._stayed |= {unit.id: (self.position.turn, order.unit) for unit in preview.in_place}
            return self.group.go(place, self.carried)
        return self.single.send(place, pointed, is_dragged=bool(self.carried)) if self.single else None

    def _band_of(self, unit: Unit) -> list[Unit]:
        """Those that it or its rider commands, and that are still to be moved."""
        return [
            follower
            for leader in leadership.leaders_on(self.position.forces, unit)
            for follower in self.waiting
            if not (follower.creature.is_self_directed or leadership.leaders_on(self.position.forces, follower))
            and leadership.would_follow(leader, follower)
            and distance(leader.hex, follower.hex) <= leader.creature.leads
        ]

    def _why_not_theirs(self, unit: Unit) -> Refusal | None:
        return referee.check(self.position, Move(unit.id, unit.hex))
