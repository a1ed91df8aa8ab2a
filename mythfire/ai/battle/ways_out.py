"""A quick proof that an attack on one target traps nobody. Most do not, and then need no sums over their retreats."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from mythfire.ai.battle.situation import Plan, Situation
from mythfire.battle.model.units import Unit
from mythfire.geometry.bitboards import Mask


class WaysOut(NamedTuple):
    """Between one attacker and its target, with the enemy where it stands, whatever our plan."""

    attacker: tuple[Mask, Mask] | None
    """Where it could end a retreat of one hex, and of two. None if it is safe (C8)."""
    target: tuple[Mask, Mask]
    """The open hexes that lie one hex farther from the attacker beside the target, and those farther still."""


def ways_out(situation: Situation, attacker: Unit, target: Unit, gap: int, *, is_safe: bool) -> WaysOut:
    """Leaves out roads over impassable ground, which only add to them."""
    own = None
    if not is_safe:
        near, farther = _away(situation, attacker, target, gap)
        far = situation.board.grid.grown(near & ~situation.enemy_layers[attacker.flying]) & farther
        own = near & ~situation.enemy_hexes, far & ~situation.enemy_hexes
    return WaysOut(own, _away(situation, target, attacker, gap))


def _away(situation: Situation, unit: Unit, foe: Unit, gap: int) -> tuple[Mask, Mask]:
    board, ring = situation.board, situation.ring
    passable = board.grid.everywhere if unit.flying else board.passable_mask
    return ring(unit.hex, 1, 1) & ring(foe.hex, gap + 1, gap + 1) & passable, ring(foe.hex, gap + 2, gap + 2) & passable


def target_has_room(nearest: Iterable[WaysOut], plan: Plan, flying: bool, steps: Collection[int]) -> bool:
    """Whether it could make a retreat of each of those lengths, from one of the nearest attackers."""
    situation = plan.situation
    room, blockers = ~(plan.ground | plan.air | situation.enemy_layers[flying]), plan.air if flying else plan.ground
    short, long = 1 not in steps, 2 not in steps
    for _, (near, farther) in nearest:
        short = short or near & room != 0
        long = long or situation.board.grid.grown(near & ~blockers) & farther & room != 0
        if short and long:
            return True
    return False


def attackers_have_room(at_risk: Sequence[tuple[Mask, Mask]], plan: Plan, steps: Iterable[int]) -> bool:
    """Whether each can have a hex of its own, after a retreat of each of those lengths. It errs toward False."""
    for length in steps:
        room = ~(plan.ground | plan.air)
        for ends in at_risk:
            if not (free := ends[length - 1] & room):
                return False
            room ^= free & -free
    return True
