"""Buying and deploying an army for each side that has none."""

from mythfire.ai.army.formation import formation
from mythfire.ai.army.recruiting import suggest_army, why_no_army
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.deployment import Deployment, with_units


def with_computer_armies(setup: Setup, seed: int) -> Setup | Refusal:
    """With an army bought and deployed for each side that has no units. Neither looks at the other."""
    units = list(setup.units)
    for side in setup.sides_without_units:
        army = _deployed(setup, side, 2 * seed + (side is Side.EAST))
        if isinstance(army, Refusal):
            return army
        units += army.forces
    return with_units(setup, units) if setup.sides_without_units else setup


def _deployed(setup: Setup, side: Side, seed: int) -> Deployment | Refusal:
    points = setup.players[side].points
    if refusal := why_no_army(points, setup.tables):
        return refusal
    creatures = suggest_army((), points, setup.tables, seed)
    deployment = Deployment.begin(setup.board, side, creatures, (unit.hex for unit in setup.units))
    return deployment if isinstance(deployment, Refusal) else formation(deployment, seed)
