"""A whole turn's plan by rule of thumb: gang up on the best targets, then bring up the rest."""

from collections.abc import Callable, Iterator
from math import inf
from random import Random
from typing import NamedTuple

from mythfire.ai.tactics.assault import Group
from mythfire.ai.tactics.command import commanded, leads_walkers, straying, sway
from mythfire.ai.tactics.outlook import Area, Outlook
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Piece, Post
from mythfire.rules.bits import Mask

THRIFT = 0.1
"""The share of its cost that a piece must add to an attack, while other targets may still want it."""

_MOST_ATTACKERS = 8


class Temper(NamedTuple):
    """What makes one scripted plan differ from another."""

    wariness: float
    """The weight of a piece's danger if it stood alone."""
    whim: float = 0
    """How far chance may reorder the targets, from 0 to 1."""


class _Raid(NamedTuple):
    net: float
    plan: Plan
    group: Group


class Script:
    def __init__(self, outlook: Outlook, temper: Temper, chance: Random, should_stop: Callable[[], bool]) -> None:
        self._outlook, self._scene = outlook, outlook.scene
        self._whim, self._chance, self._should_stop = temper.whim, chance, should_stop
        self._wariness = temper.wariness * outlook.caution
        self._ranked: dict[Piece, list[Area]] = {}
        self._idle = dict.fromkeys(sorted(self._scene.ours, key=lambda piece: -piece.creature.attack_points))

    def plan(self) -> Plan:
        plan = self._attack(Plan.standing_still(self._scene))
        waiting = [piece for piece in self._outlook.movers if piece in self._idle]
        # Leaders go first to show the rest where to stand; riders last, to see where the mounts go.
        waiting.sort(
            key=lambda piece: (
                bool(self._outlook.seats(piece)),
                not piece.creature.leads,
                -self._outlook.progress(piece, plan.posts[piece]) / piece.creature.cost,
            )
        )
        for piece in waiting:
            if self._should_stop():
                break
            del self._idle[piece]
            plan = plan.with_piece(piece, self._best_post(plan, piece))
        return plan

    def _attack(self, plan: Plan) -> Plan:
        trials = {enemy: self._raid(plan, enemy, (), thrift=0).net for enemy in self._scene.theirs}
        keenness = {enemy: net * (1 - self._whim * self._chance.random()) for enemy, net in trials.items() if net > 0}
        groups: dict[Piece, Group] = dict.fromkeys(sorted(keenness, key=lambda enemy: -keenness[enemy]), ())
        for thrift in (THRIFT, 0):
            for enemy, group in groups.items():
                _, plan, groups[enemy] = self._raid(plan, enemy, group, thrift)
                for strike in groups[enemy]:
                    self._idle.pop(strike.piece, None)
        return plan

    def _raid(self, plan: Plan, enemy: Piece, group: Group, thrift: float) -> _Raid:
        """Adds idle pieces to an attack, the strongest first, and keeps as many as pay their way."""
        best = _Raid(0, plan, group)
        if self._should_stop():
            return best
        spent = self._outlook.offense.assault(group).gain(plan) if group else 0
        for piece in self._idle:
            if len({strike.piece for strike in group}) == _MOST_ATTACKERS:
                break
            if ways := list(self._ways_to_join(plan, group, piece, enemy)):
                regret, (net, plan, group) = max(ways, key=lambda way: way[1].net)
                spent += thrift * piece.creature.cost
                if net - spent > best.net:
                    best = _Raid(net - spent, plan, group)
                spent += regret
        return best

    def _ways_to_join(self, plan: Plan, group: Group, piece: Piece, enemy: Piece) -> Iterator[tuple[float, _Raid]]:
        """Each with its regret: how much worse placed the piece is than it could be."""
        offense = self._outlook.offense
        for post, regret in self._posts_in_range(plan, piece, enemy):
            if strikes := [
                each for arm in offense.arms_at(piece, post) for each in arm.singles if enemy in each.targets
            ]:
                strongest = max(strikes, key=lambda strike: strike.weapon.strength)
                heads = min(strikes.count(strongest), strongest.weapon.most_against(enemy.creature.size))
                joined, larger = plan.with_piece(piece, post), group + (strongest,) * heads
                if (gain := offense.assault(larger).gain(joined)) > -inf:
                    yield regret, _Raid(gain - regret, joined, larger)

    def _posts_in_range(self, plan: Plan, piece: Piece, enemy: Piece) -> Iterator[tuple[Post, float]]:
        scene, in_range = self._scene, 0
        for weapon in piece.creature.attacks:
            if weapon.air or not enemy.unit.flying:
                in_range |= scene.ring(enemy.unit.hex, *weapon.range)
        now = plan.posts[piece]
        if (now.mount or piece not in self._outlook.reach) and in_range & scene.bit[now.hex]:
            yield now, 0
        reach = self._outlook.reach.get(piece, (0, 0))
        open_to = [reach[flying] & in_range & self._vacant(plan, piece, flying) for flying in (False, True)]
        # C8: an archer that keeps its distance risks nothing.
        open_to = [hexes & ~scene.ring(enemy.unit.hex, 1, 1) or hexes for hexes in open_to]
        if any(open_to):
            areas = self._areas(piece)
            for area in areas:
                if hexes := area.hexes & open_to[area.flying]:
                    open_to[area.flying] = 0
                    post = Post(self._chance.choice(scene.board.grid.hexes(hexes)), area.flying)
                    yield post, self._merit(areas[0]) - self._merit(area)

    def _best_post(self, plan: Plan, piece: Piece) -> Post:
        rider = plan.holder(Post(piece.unit.hex, False, piece)) if piece.creature.carries else None
        if rider and rider not in self._idle and rider in self._outlook.reach:
            # Its rider attacks from where they are.
            return plan.posts[piece]
        leader = next((each for each in (piece, rider) if each and each.creature.leads), None)
        choices = self._leaders_choices(plan, piece, leader) if leader else self._followers_choices(plan, piece)
        return max(choices, key=lambda choice: choice[0], default=(0, plan.posts[piece]))[1]

    def _followers_choices(self, plan: Plan, piece: Piece) -> Iterator[tuple[float, Post]]:
        yield from self._seats(plan, piece)
        swayed = commanded(plan, winged=piece.creature.fly > 0)
        vacant = self._vacant(plan, piece, False), self._vacant(plan, piece, True)
        for allowed in (*swayed, ~0) if piece.follows else (~0,):
            for area in self._areas(piece):
                if hexes := area.hexes & vacant[area.flying] & allowed:
                    merit = self._merit(area) - (straying(piece, hexes, swayed) if piece.follows else 0)
                    yield merit, Post(self._chance.choice(self._scene.board.grid.hexes(hexes)), area.flying)
                    break

    def _leaders_choices(self, plan: Plan, piece: Piece, leader: Piece) -> Iterator[tuple[float, Post]]:
        scene = self._scene
        others = commanded(plan, winged=False, without=leader), commanded(plan, winged=True, without=leader)
        wishes = [(each, self._wish(plan, each)) for each in scene.ours if each.follows and each is not piece]
        needy = [(each, hexes) for each, hexes in wishes if not hexes & others[each.creature.fly > 0][0]]
        choices = list(self._seats(plan, piece))
        for area in self._areas(piece):
            hexes = scene.board.grid.hexes(area.hexes & self._vacant(plan, piece, area.flying))
            choices += [(self._merit(area), Post(place, area.flying)) for place in hexes]
        for merit, post in choices:
            swayed = sway(scene, leader, post)
            leads_all = leader is not piece or leads_walkers(leader, post)
            for follower, wish in needy:
                merit -= straying(follower, wish, swayed if leads_all or follower.creature.fly else (0, 0))
            yield merit, post

    def _wish(self, plan: Plan, follower: Piece) -> Mask:
        """Where a follower will be, or would like to be."""
        if follower in self._idle and follower in self._outlook.reach and (areas := self._areas(follower)):
            return areas[0].hexes
        return self._scene.bit[plan.posts[follower].hex]

    def _seats(self, plan: Plan, piece: Piece) -> Iterator[tuple[float, Post]]:
        for seat in self._outlook.seats(piece):
            if seat.mount and plan.has_room(piece, seat):
                post = plan.posts[seat.mount]._replace(mount=seat.mount)
                _, loss = next(self._outlook.danger.alone(piece, post.flying, self._scene.bit[post.hex]))
                yield self._outlook.progress(piece, post) - self._wariness * loss, post

    def _vacant(self, plan: Plan, piece: Piece, flying: bool) -> Mask:
        now = plan.posts[piece]
        return ~plan.held(flying) | (self._scene.bit[now.hex] if now.flying == flying and not now.mount else 0)

    def _areas(self, piece: Piece) -> list[Area]:
        """The best first."""
        if piece not in self._ranked:
            self._ranked[piece] = sorted(self._outlook.areas(piece), key=self._merit, reverse=True)
        return self._ranked[piece]

    def _merit(self, area: Area) -> float:
        return area.progress - self._wariness * area.danger
