"""A whole turn's plan by rule of thumb: gang up on the best targets, take the places, then bring up the rest."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import starmap
from math import inf
from random import Random
from typing import NamedTuple

from mythfire.ai.battle.aiming import Aims
from mythfire.ai.battle.movement.command import command_area, commanded, leads_walkers, straying_cost
from mythfire.ai.battle.movement.evaluation import Area, Evaluator
from mythfire.ai.battle.situation import Piece, Placement, Plan
from mythfire.geometry.bitboards import Mask


class _Preferences:
    """Where each piece would like to stand, if it thought only of itself."""

    def __init__(self, evaluator: Evaluator, danger_weight: float, chance: Random) -> None:
        """`danger_weight` is the weight of a piece's danger if it stood alone."""
        self.evaluator = evaluator
        self._danger_weight, self._chance = danger_weight * evaluator.caution, chance
        self.areas = cache(self._ranked_areas)

    def score(self, area: Area) -> float:
        return area.progress - self._danger_weight * area.danger

    def regret(self, piece: Piece, area: Area) -> float:
        """How much worse placed the piece is there than it could be."""
        return self.score(self.areas(piece)[0]) - self.score(area)

    def score_at(self, piece: Piece, placement: Placement) -> float:
        evaluator = self.evaluator
        return evaluator.progress(piece, placement) - self._danger_weight * evaluator.danger.at(piece, placement)

    def any_placement(self, hexes: Mask, flying: bool) -> Placement:
        return Placement(self._chance.choice(self.evaluator.situation.board.grid.hexes(hexes)), flying)

    def _ranked_areas(self, piece: Piece) -> list[Area]:
        """The best first."""
        return sorted(self.evaluator.areas(piece), key=self.score, reverse=True)


_LEAST_GAIN_SHARE = 0.1
"""The share of its cost that a piece must add to an attack, while other targets may still want it."""


class _AttackGroup(NamedTuple):
    target: Piece
    plan: Plan
    group: Aims = ()
    net: float = 0
    """What its latest attackers add, less what it costs them to come."""


class ScriptStyle(NamedTuple):
    """What makes one scripted plan differ from another."""

    danger_weight: float
    """The weight of a piece's danger if it stood alone."""
    randomness: float = 0
    """How far chance may reorder the targets, from 0 to 1."""
    lapses: float = 0
    """The chance that a piece is left out of every attack."""


class ScriptedPlanner:
    def __init__(
        self, evaluator: Evaluator, style: ScriptStyle, chance: Random, should_stop: Callable[[], bool]
    ) -> None:
        self._evaluator, self._preferences = evaluator, _Preferences(evaluator, style.danger_weight, chance)
        self._randomness, self._chance, self._should_stop = style.randomness, chance, should_stop
        self._idle = dict.fromkeys(sorted(evaluator.situation.ours, key=lambda piece: -piece.creature.attack_points))
        self._overlooked = {piece for piece in evaluator.movers if style.lapses and chance.random() < style.lapses}

    def plan(self) -> Plan:
        return self._bring_up_the_rest(self._take_places(self._attack(Plan.standing_still(self._evaluator.situation))))

    def _attack(self, plan: Plan) -> Plan:
        trials = [self._reinforced(_AttackGroup(enemy, plan), least_gain_share=0) for enemy in plan.situation.theirs]
        priority = {
            attack.target: attack.net * (1 - self._randomness * self._chance.random())
            for attack in trials
            if attack.net > 0
        }
        attacks = [_AttackGroup(target, plan) for target in sorted(priority, key=lambda target: -priority[target])]
        for least_gain_share in (_LEAST_GAIN_SHARE, 0):
            for at, attack in enumerate(attacks):
                attacks[at] = self._reinforced(attack._replace(plan=plan), least_gain_share)
                plan = attacks[at].plan
                for aim in attacks[at].group:
                    self._idle.pop(aim.piece, None)
        return plan

    def _reinforced(self, attack: _AttackGroup, least_gain_share: float) -> _AttackGroup:
        at_hand = self._evaluator.within_reach(attack.target) - self._overlooked
        if not at_hand or self._should_stop():
            return attack
        return _with_more_attackers(
            attack, (piece for piece in self._idle if piece in at_hand), self._preferences, least_gain_share
        )

    def _take_places(self, plan: Plan) -> Plan:
        """Each place that no attacker stands in gets the idle piece that minds least, if it is worth that."""
        preferences, grid = self._preferences, plan.situation.board.grid
        for post in sorted(self._evaluator.destinations.posts, key=lambda post: -post.worth):
            busy = (at for piece, at in plan.placements.items() if piece not in self._idle and not at.flying)
            if post.hexes & grid.mask(at.hex for at in busy):
                continue
            offers = [
                (post.worth * post.chance_to_serve(piece, area.danger) - preferences.regret(piece, area), piece, room)
                for piece in self._evaluator.movers
                if piece in self._idle and not piece.unit.rider
                for area in preferences.areas(piece)
                if not area.flying and (room := area.hexes & post.hexes & plan.room_for(piece, False))
            ]
            if offers and (best := max(offers, key=lambda offer: offer[0]))[0] > 0:
                _, piece, room = best
                del self._idle[piece]
                plan = plan.with_piece(piece, preferences.any_placement(room, False))
        return plan

    def _bring_up_the_rest(self, plan: Plan) -> Plan:
        evaluator = self._evaluator
        waiting = [piece for piece in evaluator.movers if piece in self._idle]
        # Riders go last, to see where the mounts go. Leaders go first, and then the foremost, to make room.
        waiting.sort(
            key=lambda piece: (
                bool(evaluator.seats(piece)),
                not piece.creature.leads,
                -evaluator.progress(piece, plan.placements[piece]) / piece.creature.cost,
            )
        )
        for piece in waiting:
            if self._should_stop():
                break
            del self._idle[piece]
            plan = plan.with_piece(piece, _best_placement(plan, piece, self._idle, self._preferences))
        return plan


_MOST_ATTACKERS = 8
_MOST_GAIN = 0.85
"""The share of its worth that an attack on one target can be hoped to gain."""


def _with_more_attackers(
    attack: _AttackGroup, idle: Iterable[Piece], preferences: _Preferences, least_gain_share: float
) -> _AttackGroup:
    """Adds idle pieces in turn, and keeps as many as pay their way. Each must add `least_gain_share` times its cost."""
    best = attack._replace(net=0)
    spent = preferences.evaluator.attack_planner.estimate(attack.group).gain(attack.plan) if attack.group else 0
    room = _MOST_ATTACKERS - len({aim.piece for aim in attack.group})
    for piece in idle:
        # Nobody who joins now could make up for what the others have cost.
        if not room or _MOST_GAIN * attack.target.worth - spent <= best.net:
            break
        if ways := list(_ways_to_join(attack, piece, preferences)):
            regret, attack = max(ways, key=lambda way: way[1].net) if ways[1:] else ways[0]
            room -= 1
            spent += least_gain_share * piece.creature.cost
            if attack.net - spent > best.net:
                best = attack._replace(net=attack.net - spent)
            spent += regret
    return best


def _ways_to_join(
    attack: _AttackGroup, piece: Piece, preferences: _Preferences
) -> Iterator[tuple[float, _AttackGroup]]:
    attack_planner, target = preferences.evaluator.attack_planner, attack.target
    for placement, regret in _placements_in_range(attack, piece, preferences):
        if part := attack_planner.aimer.strongest(piece, placement, target):
            plan, group = attack.plan.with_piece(piece, placement), attack.group + part
            if (gain := attack_planner.estimate(group).gain(plan)) > -inf:
                yield regret, _AttackGroup(target, plan, group, gain - regret)


def _placements_in_range(
    attack: _AttackGroup, piece: Piece, preferences: _Preferences
) -> Iterator[tuple[Placement, float]]:
    """The best in each layer, with its regret."""
    plan, target, evaluator = attack.plan, attack.target.unit, preferences.evaluator
    in_range = 0
    for weapon in piece.creature.attacks:
        if weapon.air or not target.flying:
            in_range |= plan.situation.ring(target.hex, *weapon.range)
    now = plan.placements[piece]
    if (now.mount or piece not in evaluator.reach) and in_range & plan.situation.bit[now.hex]:
        yield now, 0
    reach = evaluator.reach.get(piece, (0, 0))
    open_to = [reach[flying] & in_range & plan.room_for(piece, flying) for flying in (False, True)]
    # C8: an archer that keeps its distance risks nothing.
    open_to = [hexes & ~plan.situation.ring(target.hex, 1, 1) or hexes for hexes in open_to]
    areas = preferences.areas(piece) if any(open_to) else []
    for area in areas:
        if hexes := area.hexes & open_to[area.flying]:
            open_to[area.flying] = 0
            yield preferences.any_placement(hexes, area.flying), preferences.regret(piece, area)


_Choices = Iterator[tuple[float, Placement]]
"""Placements, each after its score."""


def _best_placement(plan: Plan, piece: Piece, idle: Collection[Piece], preferences: _Preferences) -> Placement:
    """`idle` are the pieces that have yet to be given a task."""
    rider = plan.holder(Placement(piece.unit.hex, False, piece)) if piece.creature.carries else None
    if rider and rider not in idle and rider in preferences.evaluator.reach:
        # Its rider counts on it to stay.
        return plan.placements[piece]
    if leader := next((each for each in (piece, rider) if each and each.creature.leads), None):
        choices = _leading(plan, piece, leader, idle, preferences)
    else:
        choices = _following(plan, piece, preferences)
    return max(choices, key=lambda choice: choice[0], default=(0, plan.placements[piece]))[1]


def _following(plan: Plan, piece: Piece, preferences: _Preferences) -> _Choices:
    """The best placement in command, the best nearly so, and the best of all."""
    yield from _seats(plan, piece, preferences)
    areas_commanded = commanded(plan, winged=piece.creature.fly > 0)
    room = plan.room_for(piece, False), plan.room_for(piece, True)
    for allowed in (*(areas_commanded if piece.follows else ()), plan.situation.board.grid.everywhere):
        for area in preferences.areas(piece):
            if hexes := area.hexes & room[area.flying] & allowed:
                forfeit = straying_cost(piece, hexes, areas_commanded) if piece.follows else 0
                yield preferences.score(area) - forfeit, preferences.any_placement(hexes, area.flying)
                break


def _leading(plan: Plan, piece: Piece, leader: Piece, idle: Collection[Piece], preferences: _Preferences) -> _Choices:
    """Weighed by the followers that no other leader commands. `leader` is the piece or its rider."""
    situation = plan.situation
    on_foot = commanded(plan, winged=False, without=leader)
    others = on_foot, commanded(plan, winged=True, without=leader) if situation.has_wax_leader else on_foot
    wishes = [(each, _wish(plan, each, idle, preferences)) for each in situation.followers if each is not piece]
    needy = [(follower, wish) for follower, wish in wishes if not wish & others[follower.creature.fly > 0][0]]

    def weighed(score: float, placement: Placement) -> tuple[float, Placement]:
        areas_commanded = command_area(situation, leader, placement)
        leads_all = leader is not piece or leads_walkers(leader, placement)
        for follower, wish in needy:
            score -= straying_cost(follower, wish, areas_commanded if leads_all or follower.creature.fly else (0, 0))
        return score, placement

    yield from starmap(weighed, _seats(plan, piece, preferences))
    best = -inf
    for area in preferences.areas(piece):
        if (score := preferences.score(area)) <= best:
            return
        for place in situation.board.grid.hexes(area.hexes & plan.room_for(piece, area.flying)):
            yield (choice := weighed(score, Placement(place, area.flying)))
            best = max(best, choice[0])


def _wish(plan: Plan, follower: Piece, idle: Collection[Piece], preferences: _Preferences) -> Mask:
    """Where a follower will be, or would like to be."""
    if follower in idle and follower in preferences.evaluator.reach and (areas := preferences.areas(follower)):
        return areas[0].hexes
    return plan.situation.bit[plan.placements[follower].hex]


def _seats(plan: Plan, piece: Piece, preferences: _Preferences) -> _Choices:
    for seat in preferences.evaluator.seats(piece):
        if seat.mount and plan.holder(seat) in (None, piece):
            placement = plan.placements[seat.mount]._replace(mount=seat.mount)
            yield preferences.score_at(piece, placement), placement
