"""Keeping an army together, and its followers near their leaders (L1)."""

from collections.abc import Iterable, Sequence
from math import fsum
from statistics import median_low

from mythfire.ai.battle.situation import Piece, Placement, Plan, Situation
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Hex, axial, distance

STRAY = 0.1
"""The share of its worth that a follower forfeits by ending out of command, and again if far out."""

_FAR = 2
"""Hexes beyond a leader's range from which it no longer pays the leader to fetch a follower."""


def leads_walkers(leader: Piece, placement: Placement) -> bool:
    return not (placement.flying and not placement.mount and leader.creature.has_wax_wings)


def command_area(situation: Situation, leader: Piece, placement: Placement) -> tuple[Mask, Mask]:
    """The hexes that a leader would command, and those that it nearly would."""
    leads = leader.creature.leads
    return situation.ring(placement.hex, 0, leads), situation.ring(placement.hex, 0, leads + _FAR)


def commanded(plan: Plan, *, winged: bool, without: Piece | None = None) -> tuple[Mask, Mask]:
    """The command area of all the leaders together, over followers with wings or without."""
    inside = nearly = 0
    for leader in plan.situation.leaders:
        placement = plan.placements[leader]
        if leader is not without and (winged or leads_walkers(leader, placement)):
            near, far = command_area(plan.situation, leader, placement)
            inside, nearly = inside | near, nearly | far
    return inside, nearly


def straying_cost(follower: Piece, hexes: Mask, areas_commanded: tuple[Mask, Mask]) -> float:
    """What a follower forfeits in the best of `hexes`."""
    inside, nearly = areas_commanded
    return 0 if hexes & inside else STRAY * follower.worth * (1 if hexes & nearly else 2)


def total_straying_cost(plan: Plan) -> float:
    """What all the followers forfeit."""
    situation, placements = plan.situation, plan.placements
    on_foot = commanded(plan, winged=False)
    winged = commanded(plan, winged=True) if situation.has_wax_leader else on_foot
    forfeits = []
    for piece in situation.followers:
        areas_commanded = winged if piece.creature.fly else on_foot
        if not (bit := situation.bit[placements[piece].hex]) & areas_commanded[0]:
            forfeits.append(straying_cost(piece, bit, areas_commanded))
    return fsum(forfeits)


def dispersion(plan: Plan) -> float:
    """The hexes from each piece to the army's middle, times its cost."""
    points = [(piece.creature.cost, axial(placement.hex)) for piece, placement in plan.placements.items()]
    total = middle_q = middle_r = spread = 0.0
    for cost, (q, r) in points:
        total, middle_q, middle_r = total + cost, middle_q + cost * q, middle_r + cost * r
    for cost, (q, r) in points:
        across, down = q - middle_q / total, r - middle_r / total
        spread += cost * (abs(across) + abs(down) + abs(across + down))
    return spread / 2


def remoteness(army: Iterable[Piece], place: Hex) -> float:
    return fsum(piece.creature.cost * distance(piece.unit.hex, place) for piece in army)


def main_body(army: Sequence[Piece]) -> Piece:
    """The piece to keep to: the most central of the slower half."""
    usual = median_low(piece.speed for piece in army)
    return min((piece for piece in army if piece.speed <= usual), key=lambda piece: remoteness(army, piece.unit.hex))
