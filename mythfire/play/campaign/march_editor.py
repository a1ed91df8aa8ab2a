"""Planning a march: a force and a goal are picked, the rest is proposed, and each part can be changed."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from mythfire.battle.model.refusal import Refusal
from mythfire.campaign.model.orders import March
from mythfire.campaign.model.position import Readiness, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.model.troops import Troop, points_of
from mythfire.campaign.rules import holding
from mythfire.campaign.rules.legal_orders import as_many_as_fit, unmarched
from mythfire.campaign.rules.operations.marching import can_cross
from mythfire.campaign.rules.operations.routes import Paths, land_routes, sea_routes
from mythfire.campaign.rules.operations.sea_battles import interception_spaces
from mythfire.campaign.rules.operations.sieges import can_be_besieged
from mythfire.campaign.rules.paying import funds
from mythfire.campaign.rules.referee import check
from mythfire.campaign.rules.zones import sea_zones


class TroopGroup(NamedTuple):
    """Units that are all alike, in one space of the path."""

    troops: tuple[Troop, ...]
    taken: int


def forces_at_hand(position: WarPosition) -> set[str]:
    """The spaces with units that the side to act could still march."""
    return {troop.space for troop in unmarched(position, position.troops_of(position.side))}


class MarchEditor:
    def __init__(self, position: WarPosition, start: str, *, prefers_sea: bool) -> None:
        self.position, self.side, self.start = position, position.side, start
        self._host = unmarched(position, position.troops.host(start))
        self._ships = unmarched(position, position.troops.fleet(start))
        self.prefers_sea = bool(self._ships) and (prefers_sea or not self._host)
        self._by_land = land_routes(position, self.side, start) if self._host else {}
        by_sea = sea_routes(position, self.side, start) if self._ships else {}
        # Ships alone cannot end at a neutral space.
        self._by_sea = {
            goal: path for goal, path in by_sea.items() if position.holders[goal] or self._creatures_on(path[:-1])
        }
        self.march: March | None = None
        self.by_sea = self.prefers_sea
        self._general = ""
        """Once the player has picked one."""
        self._has_picked_units = False

    @classmethod
    def of(cls, position: WarPosition, march: March) -> "MarchEditor":
        editor = cls(position, march.path[0], prefers_sea=bool(position.party(march).ships))
        editor.march = march
        return editor

    @property
    def goals(self) -> frozenset[str]:
        return frozenset(self._by_sea if self.prefers_sea else self._by_land | self._by_sea)

    @property
    def refusal(self) -> Refusal | None:
        return check(self.position, self.march) if self.march else None

    @property
    def has_both_ways(self) -> bool:
        return self.march is not None and self.march.goal in self._by_land and self.march.goal in self._by_sea

    def way_to(self, goal: str) -> tuple[tuple[str, ...], bool]:
        """The path, and whether it is by sea."""
        by_sea = self.prefers_sea or goal not in self._by_land
        return (self._by_sea if by_sea else self._by_land)[goal], by_sea

    def aim(self, goal: str) -> Refusal | None:
        if goal not in self.goals:
            if self.prefers_sea and self.position.holders[goal] is None:
                return Refusal("O4", f"{named(goal)} is neutral, and only a fleet with a host aboard can end there.")
            if self.prefers_sea:
                return Refusal("O4", f"No sea path leads from {named(self.start)} to {named(goal)}.")
            return Refusal("O3", f"No open road leads to {named(goal)}: a fortress, a host or the sea bars the way.")
        self._propose(*self.way_to(goal))
        return None

    def go_by_sea(self, by_sea: bool) -> None:
        assert self.march
        self._propose((self._by_sea if by_sea else self._by_land)[self.march.goal], by_sea)

    def go_through(self, space: str) -> Refusal | None:
        assert self.march
        routes, goal = self._routes_from(self.start), self.march.goal
        is_open = self.by_sea or can_cross(self.position, self.side, space)
        if space in routes and is_open and goal not in routes[space]:
            onward = self._routes_from(space, avoiding=routes[space][:-1]).get(goal)
            if onward:
                self._propose(routes[space] + onward[1:], self.by_sea)
                return None
        return Refusal("O4" if self.by_sea else "O3", f"No way to {named(goal)} leads through {named(space)}.")

    def lead(self, general: str) -> None:
        assert self.march
        self.march, self._general = replace(self.march, general=general), general

    def groups(self) -> list[TroopGroup]:
        """Of all that could come along."""
        assert self.march
        alike: dict[tuple[str, str, str], list[Troop]] = {}
        for troop in (*(self._ships if self.by_sea else ()), *self._creatures_on(self.march.path[:-1])):
            alike.setdefault((troop.space, troop.kind, troop.owner), []).append(troop)
        units = set(self.march.units)
        return [TroopGroup(tuple(troops), sum(troop.id in units for troop in troops)) for troops in alike.values()]

    def why_not_change(self, group: TroopGroup, by: int) -> str:
        assert self.march
        if not 0 <= group.taken + by <= len(group.troops):
            return "There are no more." if by > 0 else "None is in the march."
        is_last_ship = group.troops[0].is_ship and len(self.position.party(self.march).ships) + by == 0
        return "A march by sea needs a ship." if is_last_ship else ""

    def change_count(self, group: TroopGroup, by: int) -> None:
        assert self.march
        ids = [troop.id for troop in group.troops]
        others = (unit for unit in self.march.units if unit not in ids)
        self.march, self._has_picked_units = replace(self.march, units=(*others, *ids[: group.taken + by])), True

    def leave_creatures(self) -> None:
        """For a raid by the ships alone."""
        assert self.march
        self.march = replace(self.march, units=tuple(ship.id for ship in self.position.party(self.march).ships))
        self._has_picked_units = True

    def _routes_from(self, space: str, avoiding: tuple[str, ...] = ()) -> Paths:
        return (sea_routes if self.by_sea else land_routes)(self.position, self.side, space, avoiding)

    def _creatures_on(self, spaces: Iterable[str]) -> list[Troop]:
        position = self.position
        hosts = (position.troops.host(space) for space in spaces if position.holders[space] is self.side)
        return unmarched(position, (troop for host in hosts for troop in host))

    def _propose(self, path: tuple[str, ...], by_sea: bool) -> None:
        """What the player has picked stays, as far as it can. Otherwise it is led by the least general that will do."""
        position, was = self.position, self.march if self._has_picked_units and by_sea == self.by_sea else None
        kept = tuple(unit for unit in was.units if position.troops[unit].space in path[:-1]) if was else ()
        march = March("", path, kept or tuple(troop.id for troop in self._party(path, by_sea)))
        takes_a_place = position.holders[march.goal] is not self.side and position.party(march).creatures
        pick = max if takes_a_place or interception_spaces(position, self.side, march) else min
        general = (
            self._general or pick(position.generals_of(self.side, Readiness.READY), key=lambda each: each.skill).name
        )
        self.march, self.by_sea = replace(march, general=general), by_sea

    def _party(self, path: tuple[str, ...], by_sea: bool) -> list[Troop]:
        """All that is at hand, as far as it can be paid for."""
        position, numbers = self.position, self.position.numbers
        is_attack, talents = position.holders[path[-1]] is not self.side, funds(position, self.side)
        creatures = self._gathered(path) if is_attack else [] if self.prefers_sea else self._host
        talents -= numbers.siege_cost * bool(creatures and can_be_besieged(position, self.side, path[-1]))
        a_full_ship = numbers.march_cost_a_ship + numbers.points_a_ship * numbers.march_cost_a_point * bool(creatures)
        ships = self._ships[: max(1, talents // max(1, a_full_ship))] if by_sea else []
        room = (talents - numbers.march_cost_a_ship * len(ships)) / max(1, numbers.march_cost_a_point)
        room = min(room, numbers.most_march_points, numbers.points_a_ship * len(ships) if by_sea else room)
        aboard = as_many_as_fit(creatures, room)
        is_changing_harbor = self.prefers_sea and not is_attack
        return [*(ships if is_changing_harbor else ships[: self._ships_needed(path, aboard)]), *aboard] or creatures[:1]

    def _ships_needed(self, path: tuple[str, ...], aboard: list[Troop]) -> int:
        """All, where the enemy could intercept. Otherwise enough to carry the creatures."""
        if not sea_zones(self.position, self.side.enemy).isdisjoint(path[1:]):
            return len(self._ships)
        return max(1, ceil(points_of(aboard) / max(1, self.position.numbers.points_a_ship)))

    def _gathered(self, path: tuple[str, ...]) -> list[Troop]:
        """The first host, and those on the way until the goal is overwhelmed."""
        position, creatures = self.position, list(self._host)
        enough = position.numbers.overwhelming * (position.troops.points(path[-1]) + position.numbers.fortress_strength)
        for space in path[1:-1]:
            if points_of(creatures) < enough and not self._needs_its_host(space):
                creatures += self._creatures_on([space])
        return creatures

    def _needs_its_host(self, space: str) -> bool:
        """A capital, and a tributary's seat that would rebel without one."""
        area = self.position.theatre.area_of(space)
        is_restless = area.seat == space and not area.serfs and holding.overlord(self.position, area) is not None
        return is_restless or space == self.position.theatre.capital(self.side)
