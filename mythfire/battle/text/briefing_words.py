"""What a battle is fought for, as it is told before the first order."""

import re

from mythfire.battle.model.goals import LEADER, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.text.goal_words import arrival_words, breaking_words, goal_terms
from mythfire.common.words import listed

_MOST_NAMED = 3


def goal_briefing(setup: Setup) -> str:
    """A line for each goal and arrival, and one for breaking. Nothing for a plain battle."""
    lines = [f"{goal.name}: {goal_terms(setup, goal)}" for goal in setup.goals]
    lines += [arrival_words(setup, arrival) for arrival in setup.arrivals]
    lines += [breaking_words(setup.breaks_at)] if setup.breaks_at else []
    return "\n".join(f"{line}." for line in lines)


def goals_in_a_line(setup: Setup) -> str:
    """As in "Goals: the bridge and the boar"."""
    names = list(dict.fromkeys(re.sub(r"^The ", "the ", goal.name) for goal in setup.goals))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    parts = [f"Goal{'s' * (len(names) > 1)}: {listed(names)}"] if names else []
    if _is_to_kill_the_leader(setup):
        parts = ["Whoever slays the enemy's leader wins"]
    parts += ["More units arrive"] * bool(setup.arrivals)
    parts += [f"An army breaks at {setup.breaks_at}%"] * bool(setup.breaks_at)
    return " · ".join(parts)


def aim_in_a_line(setup: Setup, side: Side) -> str:
    """How that side wins, where that is short enough to spell out. Nothing for a battle to the death."""
    own = [goal for goal in setup.goals if goal.is_open_to(side)]
    if _is_to_kill_the_leader(setup) and not setup.breaks_at:
        return "Slay the enemy's leader, and guard your own: your dearest unit that leads"
    if len(own) == 1 and not setup.breaks_at:
        return f"{own[0].name}: {goal_terms(setup, own[0])}"
    if setup.breaks_at and not setup.goals:
        return breaking_words(setup.breaks_at)
    return goals_in_a_line(setup) if setup.goals else ""


def kinds_of_goal(setup: Setup) -> str:
    """As in "hold, escape"."""
    return ", ".join(dict.fromkeys(map(_verb, setup.goals)))


def _is_to_kill_the_leader(setup: Setup) -> bool:
    """For both sides, and nothing else."""
    return {goal.side for goal in setup.goals} == set(Side) and all(
        isinstance(goal, SlayGoal) and goal.wins and goal.units == (LEADER,) for goal in setup.goals
    )


def _verb(goal: Goal) -> str:
    return "hold" if isinstance(goal, HoldGoal) else "slay" if isinstance(goal, SlayGoal) else "escape"
