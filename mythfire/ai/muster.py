"""Everything that the computer does before the first move."""

from dataclasses import replace

from mythfire.ai.formation import formation
from mythfire.ai.recruiting import suggest, why_no_army
from mythfire.rules.deployment import Deployment, numbered
from mythfire.rules.refusal import Refusal
from mythfire.rules.setup import Setup
from mythfire.rules.sides import Side


def mustered(setup: Setup, seed: int) -> Setup | Refusal:
    """With an army bought and deployed for each side that has no units. Neither looks at the other."""
    units = list(setup.units)
    for side in setup.sides_without_units:
        army = _deployed(setup, side, 2 * seed + (side is Side.EAST))
        if isinstance(army, Refusal):
            return army
        units += army.forces
    return replace(setup, units=numbered(units)) if setup.sides_without_units else setup


def _deployed(setup: Setup, side: Side, seed: int) -> Deployment | Refusal:
    points = setup.players[side].points
    if refusal := why_no_army(points, setup.tables):
        return refusal
    creatures = suggest((), points, setup.tables, seed)
    deployment = Deployment.begin(setup.board, side, creatures, (unit.hex for unit in setup.units))
    return deployment if isinstance(deployment, Refusal) else formation(deployment, seed)
