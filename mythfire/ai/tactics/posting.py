"""Finding a post for a piece that attacks nobody."""

from collections.abc import Collection, Iterator
from itertools import starmap
from math import inf

from mythfire.ai.tactics.command import commanded, leads_walkers, straying, sway
from mythfire.ai.tactics.leanings import Leanings
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Piece, Post
from mythfire.rules.bits import Mask

_Choices = Iterator[tuple[float, Post]]
"""Posts, each after its merit."""


def best_post(plan: Plan, piece: Piece, idle: Collection[Piece], leanings: Leanings) -> Post:
    """`idle` are the pieces that have yet to be given a task."""
    rider = plan.holder(Post(piece.unit.hex, False, piece)) if piece.creature.carries else None
    if rider and rider not in idle and rider in leanings.outlook.reach:
        # Its rider counts on it to stay.
        return plan.posts[piece]
    if leader := next((each for each in (piece, rider) if each and each.creature.leads), None):
        choices = _leading(plan, piece, leader, idle, leanings)
    else:
        choices = _following(plan, piece, leanings)
    return max(choices, key=lambda choice: choice[0], default=(0, plan.posts[piece]))[1]


def _following(plan: Plan, piece: Piece, leanings: Leanings) -> _Choices:
    """The best post in command, the best nearly so, and the best of all."""
    yield from _seats(plan, piece, leanings)
    swayed = commanded(plan, winged=piece.creature.fly > 0)
    room = plan.room_for(piece, False), plan.room_for(piece, True)
    for allowed in (*(swayed if piece.follows else ()), plan.scene.board.grid.everywhere):
        for area in leanings.areas(piece):
            if hexes := area.hexes & room[area.flying] & allowed:
                forfeit = straying(piece, hexes, swayed) if piece.follows else 0
                yield leanings.merit(area) - forfeit, leanings.any_post(hexes, area.flying)
                break


def _leading(plan: Plan, piece: Piece, leader: Piece, idle: Collection[Piece], leanings: Leanings) -> _Choices:
    """The likely posts, weighed by the followers that no other leader commands. `leader` is the piece or its rider."""
    scene = plan.scene
    others = commanded(plan, winged=False, without=leader), commanded(plan, winged=True, without=leader)
    wishes = [(each, _wish(plan, each, idle, leanings)) for each in scene.ours if each.follows and each is not piece]
    needy = [(follower, wish) for follower, wish in wishes if not wish & others[follower.creature.fly > 0][0]]

    def weighed(merit: float, post: Post) -> tuple[float, Post]:
        swayed = sway(scene, leader, post)
        leads_all = leader is not piece or leads_walkers(leader, post)
        for follower, wish in needy:
            merit -= straying(follower, wish, swayed if leads_all or follower.creature.fly else (0, 0))
        return merit, post

    yield from starmap(weighed, _seats(plan, piece, leanings))
    best = -inf
    for area in leanings.areas(piece):
        if (merit := leanings.merit(area)) <= best:
            return
        for place in scene.board.grid.hexes(area.hexes & plan.room_for(piece, area.flying)):
            yield (choice := weighed(merit, Post(place, area.flying)))
            best = max(best, choice[0])


def _wish(plan: Plan, follower: Piece, idle: Collection[Piece], leanings: Leanings) -> Mask:
    """Where a follower will be, or would like to be."""
    if follower in idle and follower in leanings.outlook.reach and (areas := leanings.areas(follower)):
        return areas[0].hexes
    return plan.scene.bit[plan.posts[follower].hex]


def _seats(plan: Plan, piece: Piece, leanings: Leanings) -> _Choices:
    for seat in leanings.outlook.seats(piece):
        if seat.mount and plan.holder(seat) in (None, piece):
            post = plan.posts[seat.mount]._replace(mount=seat.mount)
            yield leanings.merit_at(piece, post), post
