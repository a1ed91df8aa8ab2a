"""What the user's own player is shown of a battle. It is public (docs/computer.md): add to it, never change it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import TypeVar

from mythfire.battle.model.goals import ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.orders import Order, Resign, Truce, dice_of
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Size, Tables, Weapon
from mythfire.battle.rules import referee
from mythfire.battle.rules.arrivals import arrival_of, own_hexes
from mythfire.battle.rules.legal_orders import legal_orders
from mythfire.battle.rules.prayer import why_not_pray
from mythfire.battle.rules.replacements import income
from mythfire.battle.rules.victory.endings import quiet_turns_left
from mythfire.battle.rules.victory.score import final_score, losses, points_fielded, score
from mythfire.battle.text.notation import parse_order
from mythfire.common.frozen import FrozenDict
from mythfire.geometry import hexes
from mythfire.geometry.tile_joining import link

_Value = TypeVar("_Value")

_GOAL_KINDS = {HoldGoal: "hold", SlayGoal: "slay", ExitGoal: "exit"}


@dataclass(frozen=True)
class UnitView:
    id: str
    kind: str
    side: str
    hex: str
    flying: bool
    riding: str | None


@dataclass(frozen=True)
class GoalView:
    name: str
    kind: str
    side: str | None
    hexes: tuple[str, ...]
    units: tuple[str, ...]
    points: float
    wins: bool
    each_turn: bool
    held_by: str | None
    met_by: str | None


@dataclass(frozen=True)
class ArrivalView:
    id: str
    kind: str
    side: str
    turn: int
    hexes: tuple[str, ...]


@dataclass(frozen=True)
class AttackView:
    name: str
    strength: float
    count: int
    range: tuple[int, int]
    air: bool
    from_air: bool
    spread: bool
    fire: bool
    beyond: int
    fear: bool
    sizes: tuple[str, ...]
    spares: tuple[str, ...]
    most_on: Mapping[str, int]


@dataclass(frozen=True)
class CreatureView:
    kind: str
    cost: float
    size: str
    defense: int
    walk: int
    fly: int
    leads: int
    traits: tuple[str, ...]
    carries: tuple[str, ...]
    attacks: tuple[AttackView, ...]


class PlayerView:
    """A new one is made for every order, so nothing is worked out until it is asked for."""

    def __init__(self, position: Position, chance: Random) -> None:
        self._position = position._replace(setup=replace(position.setup, seed=0))
        self.side = str(position.chooser)
        self.turn = position.turn
        self.phase = str(position.phase)
        self.last_turn = position.setup.last_turn
        self.breaks_at = position.setup.breaks_at
        self.random = chance

    @property
    def units(self) -> dict[str, UnitView]:
        return {
            unit.id: UnitView(
                unit.id, unit.creature.kind, str(unit.side), hexes.hex_name(unit.hex), unit.flying, unit.mount
            )
            for unit in self._position.forces
        }

    @property
    def creatures(self) -> Mapping[str, CreatureView]:
        return _creature_views(self._position.setup.tables)

    @property
    def goals(self) -> tuple[GoalView, ...]:
        setup, claims = self._position.setup, self._position.progress.claims
        return tuple(_goal_view(setup, goal, claim) for goal, claim in zip(setup.goals, claims, strict=True))

    @property
    def arrivals(self) -> tuple[ArrivalView, ...]:
        setup = self._position.setup
        late = ((unit, arrival_of(setup, unit)) for unit in self._position.progress.to_come)
        return tuple(
            ArrivalView(unit.id, unit.creature.kind, str(unit.side), arrival.turn, _names(own_hexes(setup, arrival)))
            for unit, arrival in late
        )

    @property
    def exited(self) -> tuple[str, ...]:
        return tuple(unit.id for unit in self._position.progress.departed)

    @property
    def quiet_turns_left(self) -> int | None:
        return None if self._position.setup.goals else quiet_turns_left(self._position)

    @property
    def score(self) -> Mapping[str, float]:
        return self._by_side(score)

    @property
    def score_if_ended(self) -> Mapping[str, float]:
        return self._by_side(final_score)

    @property
    def points_lost(self) -> Mapping[str, float]:
        return self._by_side(losses)

    @property
    def points_fielded(self) -> Mapping[str, float]:
        return self._by_side(points_fielded)

    @property
    def points_saved(self) -> Mapping[str, float]:
        return self._by_side(Position.saved_points)

    @property
    def income(self) -> Mapping[str, int]:
        return self._by_side(lambda position, side: income(position, side) if position.setup.replacements else 0)

    @property
    def prayed(self) -> Mapping[str, bool]:
        return self._by_side(lambda position, side: side in position.prayed)

    @property
    def may_pray(self) -> Mapping[str, bool]:
        return self._by_side(lambda position, side: why_not_pray(position, side) is None)

    def legal_orders(self) -> list[str]:
        """Every order but attacks and giving up, and for each target the one attack by all who can join."""
        return [str(order) for order in legal_orders(self._position) if not isinstance(order, Resign | Truce)]

    def check(self, order: str) -> Refusal | None:
        """Why `order` would be refused, or None if it can be given."""
        verdict = checked_order(self._position, order)
        return verdict if isinstance(verdict, Refusal) else None

    def terrain(self, place: str) -> str:
        return self._position.board.terrain[self._hex(place)].name

    def neighbors(self, place: str) -> tuple[str, ...]:
        return _names(self._position.board.neighbors[self._hex(place)])

    def roads(self, place: str) -> tuple[str, ...]:
        """The neighbors that a road leads to."""
        board, start = self._position.board, self._hex(place)
        return _names(
            near for near in board.neighbors[start] if link(hexes.axial(start), hexes.axial(near)) in board.road_links
        )

    def distance(self, first: str, second: str) -> int:
        return hexes.distance(self._hex(first), self._hex(second))

    def _hex(self, name: str) -> hexes.Hex:
        place = hexes.parse_hex(name)
        if place is None or place not in self._position.board:
            raise ValueError(f"There is no hex {name!r} on this board.")
        return place

    def _by_side(self, measure: Callable[[Position, Side], _Value]) -> Mapping[str, _Value]:
        return FrozenDict({str(side): measure(self._position, side) for side in Side})


def checked_order(position: Position, text: str) -> Order | Refusal:
    """The referee's check, and a bar on what a file may say but a player may not."""
    order = parse_order(text)
    if isinstance(order, Refusal):
        return order
    if dice_of(order):
        return Refusal("T2", "A player may not say what its dice roll.")
    if order in (Truce(), Resign(position.chooser.enemy)):
        return Refusal("T2", "A player may not end the battle on its opponent's behalf.")
    return referee.check(position, order) or order


def _names(places: Iterable[hexes.Hex]) -> tuple[str, ...]:
    return tuple(map(hexes.hex_name, sorted(places)))


def _goal_view(setup: Setup, goal: Goal, claim: Side | None) -> GoalView:
    claimant = str(claim) if claim else None
    return GoalView(
        name=goal.name,
        kind=_GOAL_KINDS[type(goal)],
        side=str(goal.side) if goal.side else None,
        hexes=() if isinstance(goal, SlayGoal) else _names(goal.hexes),
        units=() if isinstance(goal, HoldGoal) else tuple(unit.id for unit in setup.units_named(goal)),
        points=goal.points,
        wins=goal.wins,
        each_turn=isinstance(goal, HoldGoal) and goal.each_turn,
        held_by=claimant if isinstance(goal, HoldGoal) else None,
        met_by=None if isinstance(goal, HoldGoal) else claimant,
    )


@lru_cache(maxsize=2)
def _creature_views(tables: Tables) -> Mapping[str, CreatureView]:
    return FrozenDict({kind: _creature_view(creature) for kind, creature in tables.creatures.items()})


def _creature_view(creature: Creature) -> CreatureView:
    return CreatureView(
        kind=creature.kind,
        cost=creature.cost,
        size=str(creature.size),
        defense=creature.defense,
        walk=creature.walk,
        fly=creature.fly,
        leads=creature.leads,
        traits=tuple(sorted(map(str, creature.traits))),
        carries=creature.carries,
        attacks=tuple(map(_attack_view, creature.attacks)),
    )


def _attack_view(weapon: Weapon) -> AttackView:
    return AttackView(
        name=weapon.name,
        strength=weapon.strength,
        count=weapon.count,
        range=weapon.range,
        air=weapon.air,
        from_air=weapon.from_air,
        spread=weapon.spread,
        fire=weapon.fire,
        beyond=weapon.beyond,
        fear=weapon.fear,
        sizes=tuple(map(str, weapon.sizes)),
        spares=weapon.spares,
        most_on=FrozenDict({str(size): weapon.most_against(size) for size in Size}),
    )
