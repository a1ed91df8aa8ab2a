"""Moving several units toward one hex, as ordinary moves.

Each unit keeps to its layer and its mount, so nothing here lands an Icarus, and one out of command stays where it is.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from mythfire.ai.distances import within
from mythfire.battle.model.orders import Move
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit, commanded_hexes
from mythfire.battle.rules import leadership, movement
from mythfire.battle.rules.pathfinding import zone_of_control
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Axial, Hex, axial, distance, dot, line_between, minus, nearest_axial, plus
from mythfire.play.assist.course import Course, connected, nearest, striking_choices, waypoint, within_steps


class MoveMode(Enum):
    MARCH = "March"
    """In formation, at the pace of the slowest."""
    RUN = "Run"
    """Each as fast as it can, while it stays in command."""
    CHARGE = "Charge"
    """Also into enemies' zones and out of command, and round an enemy in the goal's hex."""


class GroupMove(NamedTuple):
    orders: list[Move]
    after: Position
    stops_short_of_a_zone: bool
    waits_for_a_leader: bool


@dataclass(eq=False)
class _Marcher:
    unit: Unit
    leaders: list[Unit]
    """Of itself and its rider, whichever leads."""
    room: Mask
    """Where it may end if its friends make way. Its own hex is always among them."""
    course: Course
    no_worse: Mask
    """The hexes that are not a step back."""


class GroupPlanner:
    def __init__(self, position: Position, units: Sequence[Unit]) -> None:
        """`units` ride nothing, and have not moved."""
        self._position, self._units, self._board = position, units, position.board
        forces, enemy = position.forces, position.side.enemy
        self._zones = [zone_of_control(self._board, forces, enemy, flying) for flying in (False, True)]
        self._reach = {
            unit.id: movement.passable_mask(position, unit, unit.flying) & ~forces.occupied(enemy) for unit in units
        }
        self._grounds = {unit.id: connected(self._board, unit.hex, unit.flying) for unit in units}
        able = [unit for unit in units if leadership.may_move(position, unit)] or units
        columns, rows = zip(*(axial(unit.hex) for unit in able), strict=True)
        middle = self._board.hex_at(nearest_axial(sum(columns) / len(able), sum(rows) / len(able)))
        self.center = able[0].hex if middle is None else middle
        """Of those that can move."""
        speeds = [movement.speed_of(unit, unit.flying) for unit in able]
        self.pace, self._top_speed = min(speeds), max(speeds)
        self._guide = min(able, key=lambda unit: (unit.flying, distance(unit.hex, self.center)))

    def plan(self, goal: Hex, mode: MoveMode, origin: Hex | None = None) -> GroupMove:
        """It is `origin`, or else the group's center, that is bound for the goal. The rest keep their places by it."""
        origin = self.center if origin is None else origin
        if mode is not MoveMode.CHARGE:
            origin, goal = self._leg(origin, goal, self.pace if mode is MoveMode.MARCH else self._top_speed)
        way = minus(axial(goal), axial(origin))
        front_first = sorted(self._units, key=lambda unit: -dot(axial(unit.hex), way))
        if mode is MoveMode.CHARGE:
            return self._charge(front_first, goal, way)
        length = distance(origin, goal)
        stride = min(self.pace, length) if mode is MoveMode.MARCH else None
        part = stride / length if stride else 1
        step = nearest_axial(way[0] * part, way[1] * part)
        farthest = self.pace if mode is MoveMode.MARCH else None
        bold = [self._marcher(unit, self._course(unit, goal, way, step, stride), farthest) for unit in front_first]
        careful = [replace(each, room=self._careful_room(each, way)) for each in bold]
        bit = self._board.grid.bit
        stops_short = any(
            each.room != other.room and not other.room & bit[each.course.best(each.room)]
            for each, other in zip(bold, careful, strict=True)
        )
        return self._in_command(careful)._replace(stops_short_of_a_zone=stops_short)

    def _leg(self, origin: Hex, goal: Hex, least: int) -> tuple[Hex, Hex]:
        """The part of the journey that lies straight ahead. Left to themselves, they would split round a lake."""
        guide = self._guide
        own_goal = self._board.hex_at(plus(axial(guide.hex), minus(axial(goal), axial(origin))))
        own_goal = goal if own_goal is None else own_goal
        turn = waypoint(self._board, guide, self._grounds[guide.id], own_goal, least)
        return (origin, goal) if turn == own_goal else (guide.hex, turn)

    def _marcher(self, unit: Unit, course: Course, farthest: int | None = None) -> _Marcher:
        no_worse = 0
        for hexes, _ in course.choices:
            no_worse |= hexes
        leaders = leadership.leaders_on(self._position.forces, unit)
        anywhere = self._board.grid.everywhere, course.choices[-1][1]
        # A follower may have to come back round something to stay with its leader.
        room = self._reach[unit.id] & (no_worse if leaders else -1)
        room &= self._board.grid.within(unit.hex, farthest) if farthest else -1
        return _Marcher(unit, leaders, room, Course(self._board, [*course.choices, anywhere]), no_worse)

    def _course(self, unit: Unit, goal: Hex, way: Axial, step: Axial, stride: int | None) -> Course:
        """To its own place at the goal, by so many steps. Counting steps and not costs keeps a line off the roads."""
        board, ground, here = self._board, self._grounds[unit.id], axial(unit.hex)
        # A place off the board or in a lake is given up for one nearer the goal.
        places = map(board.hex_at, line_between(plus(here, way), axial(goal)))
        end = next((bit for place in places if place is not None and (bit := board.grid.bit[place]) & ground), 0)
        steps = within_steps(board, end or nearest(board.grid, ground, goal), unit)
        wanted = steps if stride is None else steps[-1 - stride :]
        return Course(board, [(hexes, plus(here, step)) for hexes in wanted])

    def _careful_room(self, marcher: _Marcher, way: Axial) -> Mask:
        """Out of every zone. One that faces an enemy already leaves it only for the other way."""
        unit, zone = marcher.unit, self._zones[marcher.unit.flying]
        here = self._board.grid.bit[unit.hex]
        foes = movement.stopped_by(self._position, unit, unit.hex, unit.flying) if here & zone else ()
        is_facing = any(dot(minus(axial(foe.hex), axial(unit.hex)), way) > 0 for foe in foes)
        return here if is_facing else marcher.room & ~zone | here

    def _in_command(self, marchers: list[_Marcher]) -> GroupMove:
        """A follower can find all its places in command taken, and its leader must then be told.

        The follower is tied to where it got to, and if that fails to its own hex. At worst the leaders stay too.
        """
        forces, bit = self._position.forces, self._board.grid.bit
        followers = [each.unit for each in marchers if not (each.leaders or each.unit.creature.is_self_directed)]
        led = [unit for unit in followers if leadership.in_command(forces, unit)]
        tied: dict[Unit, Mask] = {}
        while True:
            trial = [replace(each, room=tied.get(each.unit, each.room)) for each in marchers]
            planned = _March(self._position, trial, led).carry_out()
            after = planned.after.forces
            if not (lost := [unit for unit in led if not leadership.in_command(after, after[unit.id])]):
                return planned
            tighter = tied | {unit: bit[unit.hex] | bit[after[unit.id].hex] * (unit not in tied) for unit in lost}
            tied = (
                tighter
                if tighter != tied
                else tied | {each.unit: bit[each.unit.hex] for each in marchers if each.leaders}
            )

    def _charge(self, units: Sequence[Unit], goal: Hex, way: Axial) -> GroupMove:
        position = self._position
        target = next((unit for unit in position.forces.at(goal) if unit.side is not position.side), None)
        marchers, stations = [], {}
        for unit in units:
            own_way = minus(axial(goal), axial(unit.hex)) if target else way
            striking = striking_choices(position, unit, target) if target else []
            if target and not striking:
                # It could never hit that enemy, and would only get in the way.
                continue
            onward = self._course(unit, goal, own_way, own_way, None).choices
            marchers.append(self._marcher(unit, Course(self._board, [*striking, *onward])))
            stations[unit.id] = max(((hexes & self._reach[unit.id]).bit_count() for hexes, _ in striking), default=0)
        # Whoever has the fewest places to strike from picks first, and whoever has none takes nobody's.
        marchers.sort(key=lambda each: (not stations[each.unit.id], stations[each.unit.id]))
        return _March(position, marchers, led=()).carry_out()


class _March:
    """Finds a sequence that the rules allow: each waits for its hex to clear, and a leader for its followers to go."""

    def __init__(self, position: Position, marchers: list[_Marcher], led: Collection[Unit]) -> None:
        """`led` are those who must end in command."""
        self._position, self._grid = position, position.board.grid
        self._waiting = sorted(marchers, key=lambda each: bool(each.leaders))
        self._led = [each for each in marchers if each.unit in led]
        self._orders: list[Move] = []
        self._waits_for_a_leader = False
        self._posts = {unit: unit for unit in position.forces.of(position.side) if unit.creature.leads}
        """Each of the side's leaders, where it is expected to end."""
        self._commanded = commanded_hexes(self._grid, self._posts.values())
        self._claimed: dict[_Marcher, Hex] = {}
        for marcher in marchers:
            if marcher.leaders and led:
                self._post(marcher, self._choose(marcher, patient=True))

    def carry_out(self) -> GroupMove:
        while self._waiting:
            went = [marcher for marcher in list(self._waiting) if self._try(marcher, patient=True)]
            if not went and not any(self._try(marcher, patient=False) for marcher in list(self._waiting)):
                break
        return GroupMove(self._orders, self._position, False, self._waits_for_a_leader)

    def _try(self, marcher: _Marcher, *, patient: bool) -> bool:
        """A patient one does not settle for less while it could get its way by waiting."""
        position, unit = self._position, marcher.unit
        if not leadership.may_move(position, unit):
            return False
        place = self._choose(marcher, patient=patient)
        if place != unit.hex:
            if position.forces.held(unit.side, unit.flying) & self._grid.bit[place]:
                return False
            after = movement.move(position, unit, place, unit.flying).position
            if patient and marcher.leaders and self._strands_any(after):
                return False
            self._position = after
            self._orders.append(Move(unit.id, place, unit.flying))
        self._waiting.remove(marcher)
        marcher.room = marcher.no_worse = self._grid.bit[place]
        if marcher.leaders:
            self._post(marcher, place)
        return True

    def _choose(self, marcher: _Marcher, *, patient: bool) -> Hex:
        unit, bit = marcher.unit, self._grid.bit
        leaving = bit[unit.hex]
        for other in self._waiting if patient else ():
            if other.unit.flying == unit.flying and other.room != bit[other.unit.hex]:
                leaving |= bit[other.unit.hex]
        room = marcher.room & (leaving | ~self._position.forces.held(unit.side, unit.flying))
        claims = (
            at for other, at in self._claimed.items() if other is not marcher and other.unit.flying == unit.flying
        )
        unclaimed = ~self._grid.mask(claims) | bit[unit.hex]
        if marcher.leaders:
            return marcher.course.best(room & unclaimed & self._commanding(marcher) or room & unclaimed)
        best = marcher.course.best(room & unclaimed)
        commanded = self._commanded[unit.creature.fly > 0]
        if bit[best] & commanded or marcher not in self._led:
            return best
        self._waits_for_a_leader = True
        return marcher.course.best(room & unclaimed & commanded or bit[best])

    def _commanding(self, marcher: _Marcher) -> Mask:
        """Where a leader must stand for all to be able to end in command."""
        by_others = commanded_hexes(
            self._grid, (post for unit, post in self._posts.items() if unit not in marcher.leaders)
        )
        hexes = self._grid.everywhere
        for follower in self._led:
            if not follower.room & follower.no_worse & by_others[follower.unit.creature.fly > 0]:
                ranges = (
                    each.creature.leads for each in marcher.leaders if leadership.would_follow(each, follower.unit)
                )
                # It must set out first, so the leader's own hex is not to be had.
                vacated = self._grid.bit[marcher.unit.hex] * (follower.unit.flying == marcher.unit.flying)
                hexes &= within(self._grid, follower.room & ~vacated, max(ranges, default=0))
        return hexes

    def _strands_any(self, after: Position) -> bool:
        stranded = leadership.stranded(self._position, after)
        return any(each.unit in stranded for each in self._waiting)

    def _post(self, marcher: _Marcher, place: Hex) -> None:
        self._claimed[marcher] = place
        self._posts |= {leader: leader.moved(place, leader.flying) for leader in marcher.leaders}
        self._commanded = commanded_hexes(self._grid, self._posts.values())
