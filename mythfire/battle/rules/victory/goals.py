"""Taking places, and meeting goals (G2 to G4). Whether that ends the battle is for `endings` to say."""

from mythfire.battle.model.events import Change, GoalScored, GoalTaken
from mythfire.battle.model.goals import ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.victory.score import places_due


def occupiers(position: Position, goal: HoldGoal) -> list[Side]:
    """The sides that have units on the ground there."""
    place = position.board.grid.mask(goal.hexes)
    return [side for side in Side if position.forces.held(side, flying=False) & place]


def sole_occupier(position: Position, goal: HoldGoal) -> Side | None:
    """G2: who would come to hold the place at a victory check now."""
    there = occupiers(position, goal)
    return there[0] if len(there) == 1 else None


def check_places(position: Position) -> Change:
    """G2, at the victory check."""
    change = Change(position)
    for at, goal in enumerate(position.setup.goals):
        if not isinstance(goal, HoldGoal):
            continue
        holder = position.progress.claims[at]
        if (taker := sole_occupier(position, goal)) and taker is not holder:
            holder = taker
            change = change.then(Change(_claimed(change.position, at, taker), (GoalTaken(goal, taker),)))
        if holder and goal.each_turn and goal.is_open_to(holder):
            change = change.then(scored(change.position, goal, holder, goal.points))
    return change


def score_places_due(position: Position) -> Change:
    """G2, as the battle ends by V3."""
    change = Change(position)
    for goal, holder in places_due(position):
        change = change.then(scored(change.position, goal, holder, goal.points))
    return change


def check_named_units(position: Position) -> Change:
    """G3 and G4: meets each goal whose units have all fallen, or all left."""
    change = Change(position)
    for at, goal in enumerate(position.setup.goals):
        if isinstance(goal, HoldGoal) or position.progress.claims[at]:
            continue
        if side := _met_by(position, goal):
            change = change.then(scored(_claimed(change.position, at, side), goal, side, goal.points))
    return change


def scored(position: Position, goal: Goal, side: Side, points: float) -> Change:
    points = 0 if goal.wins else points
    after = position._replace(progress=position.progress.with_points_added(side, points))
    return Change(after, (GoalScored(goal, side, points),))


def winners(change: Change) -> set[Side]:
    """G1: the sides that it has given a goal that wins."""
    return {event.side for event in change.events if isinstance(event, GoalScored) and event.goal.wins}


def _met_by(position: Position, goal: SlayGoal | ExitGoal) -> Side | None:
    """A goal that is open to both goes by the last of its units: to that one's enemy if it fell, else to its side."""
    named = {unit.id for unit in position.setup.units_named(goal)}
    is_slay = isinstance(goal, SlayGoal)
    gone = [unit for unit in (position.fallen if is_slay else position.progress.departed) if unit.id in named]
    if not named or len(gone) < len(named):
        return None
    return goal.side or (gone[-1].side.enemy if is_slay else gone[-1].side)


def _claimed(position: Position, at: int, side: Side) -> Position:
    return position._replace(progress=position.progress.claimed(at, side))
