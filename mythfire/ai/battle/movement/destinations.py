"""Where each piece is bound: for its prey, a place or an exit. And what standing in the places is worth."""

from math import fsum
from typing import NamedTuple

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

_HUNTED = 0.3
"""The share of its eagerness that is left to a piece with a price on its head."""

_FOOTHOLD = 0.3
_GUARD = 0.7
"""Of a place's stake: for standing in it beside its holder, and in one of ours that an enemy could reach."""

_DRIVEN_OUT = 0.3
"""The chance that one piece in a place is not enough."""


class Destination(NamedTuple):
    hexes: Mask
    pull: float
    """The points that each hex nearer is worth."""


class Destinations:
    def __init__(self, situation: Situation, advance: float) -> None:
        self._situation, self._goals = situation, situation.goals
        self._pace = advance + IMPATIENCE * situation.haste**2
        self.places = [(place.hexes, worth) for place in self._goals.places if (worth := self._worth_to_stand(place))]
        self._posts = self._shared_among_places()

    def of(self, piece: Piece) -> Destination:
        unit, cost, grid = piece.unit, piece.creature.cost, self._situation.board.grid
        if runner := self._goals.runners.get(unit.rider or "") or self._goals.runners.get(unit.id):
            dash = runner.gain * _DASH / (1 + runner.spare_moves) / piece.speed
            hexes = grid.mask(runner.goal.hexes)
            if piece.creature.leads and self._situation.followers and runner.spare_moves and not runner.goal.units:
                # It will wait for its followers, and must not stand in their way.
                hexes = within(grid, hexes, 1) & ~hexes or hexes
            return Destination(hexes, cost * self._pace + dash)
        bound = self._posts.get(piece) or Destination(self._prey(piece), cost * self._pace)
        return bound._replace(pull=bound.pull * _HUNTED) if self._goals.bounties[unit.id] > cost else bound

    def standing(self, plan: Plan) -> float:
        """What the plan's pieces in the places are worth."""
        return fsum(worth * (1 - _DRIVEN_OUT ** (plan.ground & hexes).bit_count()) for hexes, worth in self.places)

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
        left, posts = goals.moves_left(situation.position.side), dict[Piece, Destination]()
        for moves, _, rank, at in trips:
            piece, place = situation.ours[rank], needs[at][0]
            if piece not in posts and room[at] > 0 and moves <= left:
                room[at] -= piece.creature.cost
                a_move = place.total / left if place.goal.each_turn else place.total * _DASH / (2 + left - moves)
                haste = min(_MOST_HASTE, a_move / army / piece.speed)
                posts[piece] = Destination(place.hexes, piece.creature.cost * (self._pace + haste))
        return posts
