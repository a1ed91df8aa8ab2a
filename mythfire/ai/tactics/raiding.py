"""Gathering pieces around one target."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from mythfire.ai.tactics.assault import Group
from mythfire.ai.tactics.leanings import Leanings
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Piece, Post

_MOST_ATTACKERS = 8


class Raid(NamedTuple):
    target: Piece
    plan: Plan
    group: Group = ()
    net: float = 0
    """What its latest attackers add, less what it costs them to come."""


def reinforced(raid: Raid, idle: Iterable[Piece], leanings: Leanings, thrift: float) -> Raid:
    """Adds idle pieces in turn, and keeps as many as pay their way. Each must add `thrift` times its cost."""
    best = raid._replace(net=0)
    spent = leanings.outlook.offense.assault(raid.group).gain(raid.plan) if raid.group else 0
    for piece in idle:
        if len({strike.piece for strike in raid.group}) == _MOST_ATTACKERS:
            break
        if ways := list(_ways_to_join(raid, piece, leanings)):
            regret, raid = max(ways, key=lambda way: way[1].net)
            spent += thrift * piece.creature.cost
            if raid.net - spent > best.net:
                best = raid._replace(net=raid.net - spent)
            spent += regret
    return best


def _ways_to_join(raid: Raid, piece: Piece, leanings: Leanings) -> Iterator[tuple[float, Raid]]:
    offense, target = leanings.outlook.offense, raid.target
    for post, regret in _posts_in_range(raid, piece, leanings):
        if blow := offense.hardest_blow(piece, post, target):
            plan, group = raid.plan.with_piece(piece, post), raid.group + blow
            if (gain := offense.assault(group).gain(plan)) > -inf:
                yield regret, Raid(target, plan, group, gain - regret)


def _posts_in_range(raid: Raid, piece: Piece, leanings: Leanings) -> Iterator[tuple[Post, float]]:
    """The best in each layer, with its regret: how much worse placed the piece is there than it could be."""
    plan, target, outlook = raid.plan, raid.target.unit, leanings.outlook
    in_range = 0
    for weapon in piece.creature.attacks:
        if weapon.air or not target.flying:
            in_range |= plan.scene.ring(target.hex, *weapon.range)
    now = plan.posts[piece]
    if (now.mount or piece not in outlook.reach) and in_range & plan.scene.bit[now.hex]:
        yield now, 0
    reach = outlook.reach.get(piece, (0, 0))
    open_to = [reach[flying] & in_range & plan.room_for(piece, flying) for flying in (False, True)]
    # C8: an archer that keeps its distance risks nothing.
    open_to = [hexes & ~plan.scene.ring(target.hex, 1, 1) or hexes for hexes in open_to]
    areas = leanings.areas(piece) if any(open_to) else []
    for area in areas:
        if hexes := area.hexes & open_to[area.flying]:
            open_to[area.flying] = 0
            yield leanings.any_post(hexes, area.flying), leanings.merit(areas[0]) - leanings.merit(area)
