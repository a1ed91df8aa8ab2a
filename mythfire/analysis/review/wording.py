"""A review in a player's words. The window and the command say the same."""

from mythfire.ai.battle.win_probability import for_side
from mythfire.analysis.review.mistakes import CourseOfAction, Mistake
from mythfire.analysis.review.preview import CoursePreview
from mythfire.analysis.review.review import KeyMoment, Review
from mythfire.analysis.review.swings import Activity, ChanceSwing
from mythfire.battle.model.events import Bought, Destroyed, Ended, Exited, GoalTaken, Retreated, Rolled, SetDown
from mythfire.battle.model.orders import Attack, Enter, Exit, Move, Retreat
from mythfire.battle.model.position import Ending
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.combat import check_attack
from mythfire.battle.text.order_words import order_words
from mythfire.battle.text.outcome_words import outcome_reason
from mythfire.battle.text.unit_names import names_of
from mythfire.common.words import counted, percent, signed, whole_percent

NOTHING_YET = "No order has been given, so there is nothing to review."

_CLEAR_CAUSE = 2
"""A cause that is so many times the other is the one to name."""

_MOST_NAMED = 3

_WORTH_TELLING = 0.2
"""In points."""

_ENDINGS = {
    Ending.RESIGNATION: "Resigned",
    Ending.TRUCE: "A truce",
    Ending.LAST_TURN: "Time ran out",
    Ending.QUIET: "Time ran out",
    Ending.STALEMATE: "Stalemate",
    Ending.GOAL: "A goal was met",
    Ending.DEPARTURE: "An army left the field",
    Ending.BREAKING: "An army broke",
}


def split_for(side: Side, swing: ChanceSwing) -> tuple[int, int]:
    """What the swing's own decisions and dice gave a side. With `retreats_for`, they add up to the change shown."""
    before, then = (whole_percent(for_side(side, chance)) for chance in (swing.before, swing.after))
    dice = round(100 * swing.dice) * (1 if side is Side.WEST else -1)
    return then - before - dice - retreats_for(side, swing), dice


def retreats_for(side: Side, turn: ChanceSwing) -> int:
    """What a side got from the retreats that were chosen against the one whose turn it was."""
    return round(100 * turn.enemy_decisions) * (1 if side is Side.WEST else -1)


def split_words(side: Side, swing: ChanceSwing) -> str:
    decisions, dice = split_for(side, swing)
    words = f"decisions {signed(decisions)}, dice {signed(dice)}"
    retreats = retreats_for(side, swing)
    return f"{words}, {swing.side.enemy.label}'s retreats {signed(retreats)}" if retreats else words


def swing_words(side: Side, swing: ChanceSwing) -> str:
    return f"{percent(for_side(side, swing.before))} to {percent(for_side(side, swing.after))}"


def swing_cause(record: Record, turn: ChanceSwing) -> str:
    """What made a turn a turning point, for the side that played it."""
    if ending := _ending(record, turn):
        return ending
    gained = (turn.change > 0) == (turn.side is Side.WEST)
    if turn.activity is Activity.BUYING:
        return "Replacements"
    shares = turn.decisions - turn.enemy_decisions, turn.dice, turn.enemy_decisions
    decisions, dice, retreats = (share / turn.change for share in shares)
    if retreats > max(decisions, dice):
        return "The enemy's retreat"
    if dice > _CLEAR_CAUSE * decisions:
        return "Lucky dice" if gained else "Unlucky dice"
    if turn.is_faultless and not gained:
        return "A hard position"
    if decisions > _CLEAR_CAUSE * dice:
        return "Strong play" if gained else "Costly play"
    return "Play and luck" if gained else "Play and bad luck"


def turn_story(record: Record, turn: ChanceSwing) -> str:
    events = [event for step in record.steps[turn.start : turn.end] for event in step.events]
    if bought := [event.unit for event in events if isinstance(event, Bought)]:
        return f"{record.setup.name_of(turn.side)} bought the {names_of(bought)}."
    dead = [event.unit for event in events if isinstance(event, Destroyed)]
    told = [
        f"{record.setup.name_of(side)} lost the {names_of(lost)}."
        for side in Side
        if (lost := [unit for unit in dead if unit.side is side])
    ]
    told += [
        f"{record.setup.name_of(event.side)} took “{event.goal.name}”."
        for event in events
        if isinstance(event, GoalTaken)
    ]
    if left := [event.unit for event in events if isinstance(event, Exited)]:
        told.append(f"The {names_of(left)} left the board.")
    told += [
        outcome_reason(record.position, event.outcome) for event in events if isinstance(event, Ended) and not told
    ]
    attacks = sum(isinstance(event, Rolled) and not event.roll.is_extra for event in events)
    return " ".join(told) or (f"{counted(attacks, 'attack')}, and nobody fell." if attacks else "Nobody attacked.")


def part_words(record: Record, part: ChanceSwing) -> str:
    match record.steps[part.start].events[0]:
        case Rolled(roll):
            return f"Attack: {names_of(roll.targets)}"
        case Retreated(unit) | SetDown(unit):
            return f"{unit.side.label}'s retreat: {unit.name}"
    return _ending(record, part) or (
        f"{part.side.label} buys" if part.activity is Activity.BUYING else part.activity.capitalize()
    )


def _ending(record: Record, swing: ChanceSwing) -> str | None:
    """How the battle ended there, unless by the sword."""
    last = record.steps[swing.end - 1].events[-1]
    return _ENDINGS.get(last.outcome.cause) if isinstance(last, Ended) else None


def course_words(mistake: Mistake, course: CourseOfAction) -> list[str]:
    """A sentence for each order that the other course lacks."""
    position = mistake.position
    if orders := mistake.only_in(course):
        return [order_words(position, order) for order in orders]
    if mistake.unit:
        return [f"Leave the {position.forces[mistake.unit].name} where it is"]
    return ["Move nobody else" if course.orders else "Move nobody"]


def reasons(preview: CoursePreview) -> list[str]:
    course, unit = preview.course, preview.unit
    told = [f"Expect to destroy {course.destroys:.1f} points and lose {course.loses:.1f}."]
    if unit and (threats := preview.threats):
        foes = f"The {names_of(threats)}" if len(threats) <= _MOST_NAMED else f"{len(threats)} enemies"
        told.append(f"{foes} can reach the {unit.name}.")
    elif unit:
        told.append(f"No enemy can reach the {unit.name}.")
    for position, order in preview.steps:
        if isinstance(order, Attack) and not isinstance(plan := check_attack(position, order), Refusal):
            roll = plan.rolls[0]
            told.insert(0, f"That is {roll.attack} against {roll.defense}, at {signed(roll.column)}.")
    return told


def mistake_topic(mistake: Mistake) -> str:
    """What the decision was about."""
    forces, first = mistake.position.forces, (mistake.played.orders or mistake.better.orders)[0]
    if isinstance(first, Attack):
        return f"The attack on the {names_of(forces[target] for target in first.targets)}"
    if mistake.unit is None:
        return "The army's moves" if isinstance(first, Move | Enter | Exit) else "An attack was left unmade"
    name = forces[mistake.unit].name
    if isinstance(first, Retreat):
        return f"The {name}'s retreat"
    return f"The {name}'s move" if mistake.only_in(mistake.played) else f"The {name} stood still"


def mistake_cause(mistake: Mistake) -> str:
    played, better = mistake.played, mistake.better
    missed, risked = better.destroys - played.destroys, played.loses - better.loses
    if any(isinstance(order, Attack) and order.prayer for order in played.orders) and missed < 0:
        return "The prayer was worth keeping."
    if max(missed, risked) < _WORTH_TELLING:
        return f"Another way left the army better placed{' for the goals' * bool(mistake.position.setup.goals)}."
    return "It risked more than it had to." if risked > missed else "There was more to be won."


def headline(record: Record, moment: KeyMoment) -> str:
    what = (
        f"{moment.grade.label}. {mistake_topic(moment)}" if isinstance(moment, Mistake) else swing_cause(record, moment)
    )
    return f"Turn {moment.turn}, {record.setup.name_of(moment.side)}: {what}"


def chance_breakdown(review: Review, side: Side) -> list[tuple[str, int]]:
    """What took a side's chance from the opening to the close, in whole percents that add up."""
    name, way = review.record.setup.name_of, 1 if side is Side.WEST else -1
    start, end = (whole_percent(for_side(side, chance)) for chance in (review.opening, review.closing))
    dice, theirs = (round(100 * way * share) for share in (review.dice, review.decisions[side.enemy]))
    own = end - start - dice - theirs
    return [(f"{name(side)}'s decisions", own), (f"{name(side.enemy)}'s decisions", theirs), ("The dice", dice)]


def point_of_view(record: Record) -> Side:
    """That of the side which a person held for longer, or else West's."""
    places = range(len(record.steps) or 1)
    return max(Side, key=lambda side: sum(record.seat_at(side, at) is Seat.PERSON for at in places))
