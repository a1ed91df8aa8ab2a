"""What the goals are worth as things stand. The planner, the hint and the review all judge goals by this.

`expected_lead` is the score that counts. The rest says how it would change if a unit fell or a place changed hands.
"""

from collections import defaultdict
from functools import cache, cached_property, lru_cache
from math import ceil, fsum, inf, prod
from typing import NamedTuple

from mythfire.ai.distances import walking_distances
from mythfire.battle.model.board import Board
from mythfire.battle.model.goals import ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.position import Ending, Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.arrivals import own_hexes
from mythfire.battle.rules.victory.endings import turns_left, units_in_play
from mythfire.battle.rules.victory.exits import exits_for
from mythfire.battle.rules.victory.goals import sole_occupier
from mythfire.battle.rules.victory.score import score
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Hex, distance

_VICTORY = 0.6
"""What a goal that wins is worth, as a share of all the points in play."""

_TENURE = 0.3
"""How much holding a place still tells after one more move of a challenger that is there to fight for it."""

_FORESIGHT = 0.7
"""The weight of each check against the one before, in the worth of taking a place now."""

_NEARNESS = 0.85
"""What a unit counts for in the fight for a place, for each move that it is away."""

_PERIL = 0.2
"""The chance that a hunted unit falls in a turn, if the enemy has all the strength."""

_HORIZON = 20
"""Turns. A place that scores for longer than this is reckoned as if it did not."""


class PlaceValue(NamedTuple):
    goal: HoldGoal
    hexes: Mask
    holder: Side | None
    stake: float
    """What the side to act gains by holding it at the next check, rather than its enemy."""
    total: float
    """The same for holding it to the end."""


class Runner(NamedTuple):
    """A unit that can still reach an exit."""

    goal: ExitGoal
    gain: float
    spare_moves: int


class GoalValues:
    def __init__(self, position: Position) -> None:
        self._position = position
        self.places: list[PlaceValue] = []
        self.runners: dict[str, Runner] = {}
        self.bounties: defaultdict[str, float] = defaultdict(float)
        """By unit: what its enemy gains by its death, beyond its cost."""
        self.at_stake = 0.0
        """The points that the goals could still bring."""
        self._wests_lead = self._lead_so_far = score(position, Side.WEST) - score(position, Side.EAST)
        if position.setup.goals:
            self._weigh_goals()

    def expected_lead(self, side: Side) -> float:
        """In points as the battle ends: the scores so far, and what is to be expected of the goals."""
        return self._wests_lead if side is Side.WEST else -self._wests_lead

    def runner_in(self, unit: Unit) -> Runner | None:
        """Its rider, or else the unit itself."""
        return self.runners.get(unit.rider or "") or self.runners.get(unit.id)

    def moves_left(self, side: Side) -> int:
        """Its movement phases to come. One that is under way counts."""
        position = self._position
        is_past = position.phase is not Phase.MOVEMENT if side is position.side else side is position.first
        return turns_left(position)[0] - (is_past or position.phase is Phase.REPLACEMENT)

    def moves_to(self, unit: Unit, hexes: tuple[Hex, ...]) -> int:
        """With nothing in its way. An arrival must first wait for its turn."""
        position, start, wait = self._position, unit.hex, 0
        approach = _approach_to(position.board, hexes)
        if unit.id not in position.forces:
            turn, entries = self._arrivals[unit.id]
            start, wait = approach.nearest_of(entries), 1 + max(0, turn - position.turn)
        mover = (position.forces[unit.mount] if unit.mount else unit).creature
        walk = approach.march[start] / mover.walk if mover.walk else inf
        can_fly = mover.fly and (unit.flying or not mover.has_wax_wings)
        flight = approach.flight(start) / mover.fly if can_fly else inf
        return wait + ceil(min(walk, flight, _HORIZON * _HORIZON))

    @cached_property
    def _arrivals(self) -> dict[str, tuple[int, frozenset[Hex]]]:
        """By unit: its turn and its hexes."""
        setup = self._position.setup
        terms = ((arrival, own_hexes(setup, arrival)) for arrival in setup.arrivals)
        return {unit.id: (arrival.turn, hexes) for arrival, hexes in terms for unit in arrival.units}

    def _weigh_goals(self) -> None:
        position = self._position
        self._units = {side: units_in_play(position, side) for side in Side}
        self._points = {side: cost_of(unit.creature for unit in units) for side, units in self._units.items()}
        for goal, claim in zip(position.setup.goals, position.progress.claims, strict=True):
            if outcome := position.outcome:
                if goal.wins and claim and claim is outcome.winner and outcome.cause is Ending.GOAL:
                    self._credit(claim, self._prize(goal))
            elif isinstance(goal, HoldGoal):
                self._weigh_place(goal, claim)
            elif claim is None and isinstance(goal, SlayGoal):
                self._weigh_hunt(goal)
            elif claim is None and isinstance(goal, ExitGoal):
                self._weigh_exit(goal)

    def _prize(self, goal: Goal) -> float:
        return _VICTORY * sum(self._points.values()) + abs(self._lead_so_far) if goal.wins else goal.points

    def _credit(self, side: Side, points: float) -> None:
        self._wests_lead += points if side is Side.WEST else -points

    def _weigh_place(self, goal: HoldGoal, holder: Side | None) -> None:
        position, prize = self._position, self._prize(goal)
        left = min(_HORIZON, turns_left(position)[0])
        checks = range(left) if goal.each_turn and not goal.wins else [0] if goal.each_turn else [left - 1]
        claims = {side: self._claim(side, goal) for side in Side}
        weights = fsum(strength**2 for strength, _ in claims.values())
        next_holder = sole_occupier(position, goal) or holder
        delay = min(wait for side, (_, wait) in claims.items() if side is not next_holder)
        for side in filter(goal.is_open_to, Side):
            now = side is next_holder
            later = claims[side][0] ** 2 / weights if weights else now
            chances = (later + (now - later) * _TENURE ** max(0, check + 1 - delay) for check in checks)
            self._credit(side, prize * fsum(chances))
        self.at_stake += prize * len(checks)
        swing = prize * (1 if goal.side else 2)
        can_answer = position.side is position.first and claims[position.side.enemy][1] == 0
        stake = swing * fsum(_FORESIGHT ** (check + can_answer) for check in checks)
        self.places.append(PlaceValue(goal, position.board.grid.mask(goal.hexes), holder, stake, swing * len(checks)))

    def _claim(self, side: Side, goal: HoldGoal) -> tuple[float, float]:
        """A side's strength for a place, and the checks that must pass before it can stand there."""
        left = self.moves_left(side)
        walkers = (unit for unit in self._units[side] if unit.creature.walk)
        trips = [(unit, moves) for unit in walkers if (moves := self.moves_to(unit, goal.hexes)) <= left]
        soonest = min((max(1, moves) for _, moves in trips), default=inf)
        strength = fsum(unit.creature.cost * _NEARNESS**moves for unit, moves in trips)
        return strength, soonest - 1 + turns_left(self._position)[0] - left

    def _survival(self, side: Side, turns: float) -> float:
        """Of a hunted unit of that side."""
        theirs = self._points[side.enemy] / sum(self._points.values())
        return float((1 - _PERIL * theirs) ** min(turns, _HORIZON))

    def _weigh_hunt(self, goal: SlayGoal) -> None:
        position = self._position
        named = {unit.id for unit in position.setup.units_named(goal)}
        living = [unit for side in Side for unit in self._units[side] if unit.id in named]
        if not living or any(unit.id in named for unit in position.progress.departed):
            return
        hunter = goal.side or living[0].side.enemy
        falls = {unit.id: 1 - self._survival(unit.side, self.moves_left(hunter)) for unit in living}
        prize = self._prize(goal)
        self.at_stake += prize
        self._credit(hunter, expected := prize * prod(falls.values()))
        for unit in living:
            if unit.side is not hunter:
                # Each of several counts for its share at least, or none would be worth being the first.
                rest = prize * prod(chance for other, chance in falls.items() if other != unit.id)
                self.bounties[unit.id] += max(rest - expected, (prize - expected) / len(living))

    def _weigh_exit(self, goal: ExitGoal) -> None:
        position = self._position
        if any(unit.id in goal.units for unit in position.fallen):
            return
        units = [
            unit
            for side in Side
            for unit in self._units[side]
            if (unit.id in goal.units if goal.units else goal in exits_for(position, unit))
        ]
        trips = {unit: self.moves_to(unit, goal.hexes) for unit in units}
        spare = {unit: self.moves_left(unit.side) - max(1, moves) for unit, moves in trips.items()}
        # Running the gauntlet is twice as dangerous as being hunted.
        chances = {unit: self._survival(unit.side, 2 * moves) * (spare[unit] >= 0) for unit, moves in trips.items()}
        together = self._prize(goal) * prod(chances.values())
        self.at_stake += (
            fsum(each.creature.cost for each in units) if not goal.units else together and self._prize(goal)
        )
        if goal.units and units:
            self._credit(units[0].side, together)
        for unit in units:
            if goal.units and together:
                self.bounties[unit.id] += together
                self.runners[unit.id] = Runner(goal, self._prize(goal), spare[unit])
            elif not goal.units and chances[unit] and unit.id not in self.runners:
                self._credit(unit.side, gain := unit.creature.cost * chances[unit])
                self.bounties[unit.id] += gain
                self.runners[unit.id] = Runner(goal, 2 * unit.creature.cost, spare[unit])


class _Approach:
    """How far a goal's hexes are. Every position asks again for every unit, so the answers are kept."""

    def __init__(self, board: Board, hexes: tuple[Hex, ...]) -> None:
        self.march = walking_distances(board, board.grid.mask(hexes))
        self.flight = cache(lambda start: min(distance(start, place) for place in hexes))
        self.nearest_of = cache(lambda starts: min(sorted(starts), key=lambda start: distance(start, hexes[0])))


_approach_to = lru_cache(maxsize=32)(_Approach)
