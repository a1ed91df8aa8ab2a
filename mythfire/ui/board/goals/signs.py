"""What there is to show of each goal and arrival in a position: its emblem, its colors, its words and its place."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import Vector2

from mythfire.art import emblems
from mythfire.battle.model.board import Board
from mythfire.battle.model.goals import LEADER, Arrival, ExitGoal, Goal, HoldGoal
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.arrivals import own_hexes
from mythfire.battle.rules.victory.goals import occupiers, sole_occupier
from mythfire.battle.text.goal_words import can_yet_be_met, goal_state, goal_terms
from mythfire.battle.text.standing_words import scores_this_turn
from mythfire.battle.text.unit_names import names_of
from mythfire.common.words import counted, number
from mythfire.geometry.hexes import STEPS, Hex, axial, plus
from mythfire.ui.board.hex_layout import HexLayout

_UNIT = HexLayout(1)
_ALIKE = 0.7


class SignKind(Enum):
    PLACE = auto()
    QUARRY = auto()
    EXIT = auto()
    ARRIVAL = auto()


class GoalSign(NamedTuple):
    kind: SignKind
    emblem: str
    name: str
    prize: str
    """In a word or two, for its banner."""
    terms: str
    state: str
    rule: str
    side: Side | None
    """Whose colors it wears: its holder's, or those of the one side that can use it."""
    hexes: tuple[Hex, ...] = ()
    units: tuple[str, ...] = ()
    """The ids of those that it still names."""
    claim: Side | None = None
    challenger: Side | None = None
    """Who takes the place at the end of the turn, as things stand."""
    is_contested: bool = False
    stake: str = ""
    """Who stands to gain what by it, as in "Hector +2 this turn"."""
    short_name: str = ""
    """For where the name is too long, if there is a better way than to cut it."""


def goal_signs(position: Position) -> list[GoalSign]:
    """The goals in their order, and then the arrivals that are still to come, the soonest first."""
    setup, waiting = position.setup, set(position.progress.to_come)
    late = sorted((each for each in setup.arrivals if not waiting.isdisjoint(each.units)), key=lambda each: each.turn)
    signs = [_of_goal(position, at) for at in range(len(setup.goals))]
    due = {event.goal: f"{setup.name_of(event.side)} +{number(event.points)}" for event in scores_this_turn(position)}
    for at, goal in enumerate(setup.goals):
        if goal in due:
            signs[at] = signs[at]._replace(stake=f"{due[goal]} this turn")
        elif goal.wins and goal.side and can_yet_be_met(position, at):
            signs[at] = signs[at]._replace(stake=f"wins for {setup.name_of(goal.side)}")
    return signs + [_of_arrival(position, each) for each in late]


def _of_goal(position: Position, at: int) -> GoalSign:
    setup, claim = position.setup, position.progress.claims[at]
    goal = setup.goals[at]
    is_met = claim and not isinstance(goal, HoldGoal)
    words = goal.name, "Met" if is_met else _prize(goal), goal_terms(setup, goal), goal_state(position, at)
    if isinstance(goal, HoldGoal):
        place = GoalSign(SignKind.PLACE, emblems.standard(claim), *words, "G2", claim, goal.hexes, claim=claim)
        return place if position.outcome else _with_prospects(place, position, goal)
    named = setup.units_named(goal)
    units = () if claim else tuple(unit.id for unit in named)
    if isinstance(goal, ExitGoal):
        owners = {unit.side for unit in named}
        side = goal.side or (owners.pop() if len(owners) == 1 else None)
        return GoalSign(SignKind.EXIT, emblems.way_out(side), *words, "G4", side, goal.hexes, units, claim)
    emblem = emblems.CROWN if goal.units == (LEADER,) else emblems.QUARRY
    return GoalSign(SignKind.QUARRY, emblem, *words, "G3", goal.side, (), units, claim)


def _with_prospects(sign: GoalSign, position: Position, goal: HoldGoal) -> GoalSign:
    if len(occupiers(position, goal)) > 1:
        return sign._replace(state=f"{sign.state}, and contested", is_contested=True)
    if (taker := sole_occupier(position, goal)) and taker is not sign.claim:
        state = f"{sign.state}. {position.setup.name_of(taker)} takes it if the turn ends so"
        return sign._replace(state=state, challenger=taker)
    return sign


def _prize(goal: Goal) -> str:
    if goal.wins:
        return "Wins"
    if isinstance(goal, HoldGoal) and goal.each_turn:
        return f"{number(goal.points)} a turn"
    return counted(goal.points, "point") if goal.points else ""


def _of_arrival(position: Position, arrival: Arrival) -> GoalSign:
    setup, side, wait = position.setup, arrival.side, arrival.turn - position.turn
    units = [unit for unit in arrival.units if unit in position.progress.to_come]
    state = "Never came" if position.outcome else f"Due in {counted(wait, 'turn')}" if wait > 0 else "Due now"
    terms = f"{setup.name_of(side)} may bring {'it' if len(units) == 1 else 'them'} on from turn {arrival.turn}"
    words = names_of(units), f"Turn {arrival.turn}" if wait > 0 or position.outcome else "Now", terms, state
    hexes, count = tuple(sorted(own_hexes(setup, arrival))), counted(len(units), "unit")
    return GoalSign(SignKind.ARRIVAL, emblems.hourglass(side), *words, "G5", side, hexes, short_name=count)


def heart_of(hexes: Sequence[Hex]) -> Hex:
    """The one nearest to their middle."""
    middle = sum(map(_center, hexes), Vector2()) / len(hexes)
    return min(hexes, key=lambda place: _center(place).distance_squared_to(middle))


def ways_off(board: Board, hexes: Sequence[Hex]) -> dict[Hex, Vector2]:
    """Hexes that lie along one side of the board all point the same way."""
    ways = {place: way_off(board, place) for place in hexes}
    common = sum(ways.values(), Vector2()) / len(ways)
    return dict.fromkeys(ways, common.normalize()) if common.length() > _ALIKE else ways


def way_off(board: Board, place: Hex) -> Vector2:
    """The direction in which the board ends there, or else that away from its middle."""
    open_sides = (step for step in STEPS if board.hex_at(plus(axial(place), step)) is None)
    out = sum((Vector2(_UNIT.center(step)) for step in open_sides), Vector2())
    if out.length() < 0.1:
        out = _center(place) - (_center(board.hexes[0]) + _center(board.hexes[-1])) / 2
    return out.normalize() if out.length() > 0.1 else Vector2(1, 0)


def _center(place: Hex) -> Vector2:
    return Vector2(_UNIT.center(axial(place)))
