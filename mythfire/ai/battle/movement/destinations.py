"""Where each piece is bound: for its prey, a place or an exit. And what standing in the places is worth."""

from math import fsum, prod
from typing import NamedTuple

from mythfire.ai.battle.danger import Danger
from mythfire.ai.battle.goal_value import PlaceValue
from mythfire.ai.battle.situation import Piece, Plan, Situation
from mythfire.ai.distances import within
from mythfire.battle.rules.arrivals import arrival_of, own_hexes
from mythfire.battle.rules.targeting import why_not_aim
from mythfire.geometry.bitboards import Mask

IMPATIENCE = 0.2
"""What the weights' `advance` grows by as the clock runs out."""

_DASH = 0.5
"""The share of a goal's worth that one more move toward it is worth, with no move to spare."""

_MOST_HASTE = 0.06
"""The most that a place adds to the weights' `advance`."""

_POINTS_A_POINT = 3
"""The buy points that are sent to a place, at most, for each point that it is worth."""

_GUARDS_LEEWAY = 1
"""Hexes from a place of ours that are near enough. Only one piece need stand in it."""

_HUNTED = 0.3
"""The share of its eagerness that is left to a piece with a price on its head."""

_FOOTHOLD = 0.3
_GUARD = 0.7
"""Of a place's stake: for standing in it beside its holder, and in one of ours that an enemy could reach."""

_DRIVEN_OUT = 0.3
"""The chance that one piece in a place is not enough, even if no enemy can strike it yet."""

_KILLED_OR_DRIVEN = 1.4
"""The chance that a piece is gone from its hex, for each unit of its chance of dying."""

_BARRING = (0.8, 0.25)
"""Of a runner's bounty, for barring its exit when that is one move away for it, or two."""


class Destination(NamedTuple):
    hexes: Mask
    pull: float
    """The points that each hex nearer is worth."""


class Post(NamedTuple):
    """Hexes that are worth standing in."""

    hexes: Mask
    worth: float
    must_last: float
    """How much of that worth is lost if the enemy's next turn clears them."""

    def chance_to_serve(self, piece: Piece, danger: float) -> float:
        return (1 - _DRIVEN_OUT) * (1 - self.must_last * min(1, _KILLED_OR_DRIVEN * danger / piece.worth))


class Destinations:
    def __init__(self, situation: Situation, danger: Danger, advance: float) -> None:
        self._situation, self._goals = situation, situation.goals
        self._pace = advance + IMPATIENCE * situation.haste**2
        self.posts = [post for post in map(self._post_in, self._goals.places) if post.worth] + self._exits_to_bar()
        self._danger = danger
        self._bound_for_places = self._shared_among_places()

    def of(self, piece: Piece) -> Destination:
        unit, cost, grid = piece.unit, piece.creature.cost, self._situation.board.grid
        if runner := self._goals.runner_in(unit):
            dash = runner.gain * _DASH / (1 + runner.spare_moves) / piece.speed
            hexes = grid.mask(runner.goal.hexes)
            if piece.creature.leads and self._situation.followers and runner.spare_moves and not runner.goal.units:
                # It will wait for its followers, and must not stand in their way.
                hexes = within(grid, hexes, 1) & ~hexes or hexes
            return Destination(hexes, cost * self._pace + dash)
        bound = self._bound_for_places.get(piece) or Destination(self._prey(piece), cost * self._pace)
        return bound._replace(pull=bound.pull * _HUNTED) if self._goals.bounties[unit.id] > cost else bound

    def standing(self, plan: Plan) -> float:
        """What the plan's pieces in the places are worth."""
        bit, total = self._situation.bit, 0.0
        for post in self.posts:
            if plan.ground & post.hexes:
                failure = prod(
                    1 - post.chance_to_serve(piece, self._danger.at(piece, at))
                    for piece, at in plan.placements.items()
                    if bit[at.hex] & post.hexes and not at.flying
                )
                total += post.worth * (1 - failure)
        return total

    def _post_in(self, place: PlaceValue) -> Post:
        """The first side's pieces must outlast the enemy's turn (G2). But nobody advances into a hex that it clears."""
        position = self._situation.position
        if place.holder is position.side:
            must_last = 0.5 * (len(place.goal.hexes) > 1)
        else:
            must_last = 1 if position.side is position.first else 0.25
        return Post(place.hexes, self._worth_to_stand(place), must_last)

    def _exits_to_bar(self) -> list[Post]:
        """Each hex of an exit that a named enemy is near, with what standing there is worth."""
        situation, goals, found = self._situation, self._goals, []
        for enemy in situation.theirs:
            if (runner := goals.runners.get(enemy.unit.id)) and runner.goal.units:
                hexes = runner.goal.hexes
                if (moves := max(1, goals.moves_to(enemy.unit, hexes))) <= len(_BARRING):
                    worth = _BARRING[moves - 1] * goals.bounties[enemy.unit.id] / len(hexes)
                    found += [Post(situation.bit[place], worth, must_last=0) for place in hexes]
        return found

    def _prey(self, piece: Piece) -> Mask:
        """In range of the enemies that it can attack, or of all if there is none. Those with a bounty come first."""
        situation, weapons = self._situation, piece.creature.attacks
        position, grid = situation.position, situation.board.grid
        enemies = [enemy.unit for enemy in situation.theirs]
        prey = [unit for unit in enemies if any(not why_not_aim(piece.unit, weapon, unit) for weapon in weapons)]
        hunted = [unit for unit in prey if self._goals.bounties[unit.id]]
        hexes = grid.mask(unit.hex for unit in hunted or prey or enemies)
        for unit in () if enemies else position.progress.to_come:
            if unit.side is not position.side:
                hexes |= grid.mask(own_hexes(position.setup, arrival_of(position.setup, unit)))
        return within(grid, hexes, piece.creature.longest_range or 1)

    def _enemys_moves_to(self, place: PlaceValue) -> int | None:
        walkers = (enemy.unit for enemy in self._situation.theirs if enemy.creature.walk)
        return min((self._goals.moves_to(unit, place.goal.hexes) for unit in walkers), default=None)

    def _worth_to_stand(self, place: PlaceValue) -> float:
        situation = self._situation
        is_ours, is_contested = place.holder is situation.position.side, situation.enemy_layers[False] & place.hexes
        if is_contested:
            return place.stake * (1 if is_ours or not place.holder else _FOOTHOLD)
        return place.stake * (_GUARD * (self._enemys_moves_to(place) == 1) if is_ours else 1)

    def _need(self, place: PlaceValue) -> float:
        """A place of ours needs guards only as the enemy nears it, and can spare them if we must attack."""
        if place.holder is not self._situation.position.side:
            return place.total
        moves = self._enemys_moves_to(place)
        if moves is None or moves > self._goals.moves_left(self._situation.position.side.enemy):
            return 0
        return place.total * self._situation.prudence / max(1, moves - 1)

    def _shared_among_places(self) -> dict[Piece, Destination]:
        """The nearest go first, until each place has its share of the army."""
        situation, goals = self._situation, self._goals
        needs = [(place, need) for place in goals.places if (need := self._need(place))]
        if not needs:
            return {}
        pieces = [piece for piece in situation.ours if piece.unit.id not in goals.runners]
        army, all_needs = fsum(piece.creature.cost for piece in pieces), fsum(need for _, need in needs)
        room = [min(army * need / all_needs, _POINTS_A_POINT * place.total) for place, need in needs]
        trips = sorted(
            (goals.moves_to(piece.unit, place.goal.hexes), not piece.creature.walk, piece.rank, at)
            for piece in pieces
            for at, (place, _) in enumerate(needs)
        )
        left, bound = goals.moves_left(situation.position.side), dict[Piece, Destination]()
        for moves, _, rank, at in trips:
            piece, place = situation.ours[rank], needs[at][0]
            if piece not in bound and room[at] > 0 and moves <= left:
                room[at] -= piece.creature.cost
                a_move = place.total / left if place.goal.each_turn else place.total * _DASH / (2 + left - moves)
                haste = min(_MOST_HASTE, a_move / army / piece.speed)
                near = _GUARDS_LEEWAY if place.holder is situation.position.side else 0
                bound[piece] = Destination(
                    within(situation.board.grid, place.hexes, near), piece.creature.cost * (self._pace + haste)
                )
        return bound
