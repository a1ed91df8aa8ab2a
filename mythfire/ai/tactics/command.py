"""Keeping an army together, and its followers near their leaders (L1)."""

from math import fsum

from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Piece, Post, Scene
from mythfire.rules.bits import Mask
from mythfire.rules.hexes import axial
from mythfire.rules.tables import Trait

STRAY = 0.1
"""The share of its worth that a follower forfeits by ending out of command, and again if far out."""

_FAR = 2
"""Hexes beyond a leader's range from which it no longer pays the leader to fetch a follower."""


def leads_walkers(leader: Piece, post: Post) -> bool:
    return not (post.flying and not post.mount and Trait.WAX_WINGS in leader.creature.traits)


def sway(scene: Scene, leader: Piece, post: Post) -> tuple[Mask, Mask]:
    """The hexes that a leader would command, and those that it nearly would."""
    leads = leader.creature.leads
    return scene.ring(post.hex, 0, leads), scene.ring(post.hex, 0, leads + _FAR)


def commanded(plan: Plan, *, winged: bool, without: Piece | None = None) -> tuple[Mask, Mask]:
    """The sway of all the leaders together, over followers with wings or without."""
    inside = nearly = 0
    for leader, post in plan.posts.items():
        if leader.creature.leads and leader is not without and (winged or leads_walkers(leader, post)):
            near, far = sway(plan.scene, leader, post)
            inside, nearly = inside | near, nearly | far
    return inside, nearly


def straying(follower: Piece, hexes: Mask, swayed: tuple[Mask, Mask]) -> float:
    """What a follower forfeits in the best of `hexes`."""
    inside, nearly = swayed
    return 0 if hexes & inside else STRAY * follower.worth * (1 if hexes & nearly else 2)


def disorder(plan: Plan) -> float:
    """What all the followers forfeit."""
    swayed = commanded(plan, winged=False), commanded(plan, winged=True)
    bit = plan.scene.bit
    return fsum(
        straying(piece, bit[post.hex], swayed[piece.creature.fly > 0])
        for piece, post in plan.posts.items()
        if piece.follows
    )


def scatter(plan: Plan) -> float:
    """The hexes from each piece to the army's middle, times its cost."""
    points = [(piece.creature.cost, *axial(post.hex)) for piece, post in plan.posts.items()]
    total = middle_q = middle_r = 0.0
    for cost, q, r in points:
        total, middle_q, middle_r = total + cost, middle_q + cost * q, middle_r + cost * r
    offsets = ((cost, q - middle_q / total, r - middle_r / total) for cost, q, r in points)
    return fsum(cost * (abs(across) + abs(down) + abs(across + down)) for cost, across, down in offsets) / 2
