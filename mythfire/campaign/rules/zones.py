"""Y4: the spaces that ships and hosts watch."""

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.troops import Troop


def ships_covering(position: WarPosition, side: Side, space: str) -> list[Troop]:
    """That side's ships whose zones hold the space."""
    near = (space, *position.theatre.by_sea[space])
    return [ship for each in near if position.holders[each] is side for ship in position.troops.fleet(each)]


def sea_zones(position: WarPosition, side: Side | None) -> set[str]:
    by_sea = position.theatre.by_sea
    return {near for at in position.troops.fleets if position.holders[at] is side for near in (at, *by_sea[at])}


def land_zones(position: WarPosition, side: Side | None) -> set[str]:
    by_land = position.theatre.by_land
    return {near for at in position.troops.hosts if position.holders[at] is side for near in (at, *by_land[at])}
