"""Which unit of an army that is being deployed will be its leader (G3)."""

from mythfire.battle.model.goals import LEADER, SlayGoal
from mythfire.battle.model.setup import Setup, leader_among
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.deployment import Deployment, renumbering


def goals_on_the_leader(setup: Setup, side: Side) -> list[SlayGoal]:
    return [
        goal
        for goal in setup.goals
        if isinstance(goal, SlayGoal) and goal.units == (LEADER,) and goal.side is side.enemy
    ]


def as_listed(setup: Setup, deployment: Deployment) -> tuple[Unit, ...]:
    """The placed units, in the order that the battle gets them."""
    is_hunted = goals_on_the_leader(setup, deployment.roster[0].side)
    return _leader_first(deployment, list(deployment.forces)) if is_hunted else tuple(deployment.forces)


def leader_to_be(deployment: Deployment) -> str:
    """By its id in the deployment. The battle numbers the units anew, with each rider after its mount."""
    listed = renumbering(_leader_first(deployment, [*deployment.forces, *deployment.waiting]))
    leader = leader_among(listed.values(), deployment.roster[0].side)
    return next(unit_id for (_, unit_id), unit in listed.items() if unit is leader)


def _leader_first(deployment: Deployment, units: list[Unit]) -> tuple[Unit, ...]:
    """Of two Heroes the first listed leads, and that must not change each time that one of them is moved."""
    leader = leader_among(deployment.roster, deployment.roster[0].side)
    return tuple(sorted(units, key=lambda unit: not leader or leader.id not in (unit.id, unit.rider)))
