"""As much of a position as a march can change, cheap to copy and to alter."""

from collections.abc import Iterable
from dataclasses import dataclass

from mythfire.ai.campaign.judgment.atlas import Atlas, atlas_of
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.troops import Troop, points_of


@dataclass(slots=True)
class Holdings:
    """One side's, or the neutrals'."""

    spaces: int
    hosts: dict[str, float]
    """Points, for each space that has any."""
    fleets: dict[str, float]
    successes: int = 0

    def copy(self) -> "Holdings":
        return Holdings(self.spaces, self.hosts.copy(), self.fleets.copy(), self.successes)

    def lift(self, troops: Iterable[Troop]) -> None:
        for troop in troops:
            if troop.owner:
                add(self.fleets, troop.space, -1)
            else:
                add(self.hosts, troop.space, -troop.points)


def add(forces: dict[str, float], space: str, amount: float) -> None:
    if (total := forces.get(space, 0) + amount) > 0:
        forces[space] = total
    else:
        forces.pop(space, None)


@dataclass(slots=True)
class Sketch:
    """From one side's point of view."""

    atlas: Atlas
    own: Holdings
    enemy: Holdings
    neutral: Holdings
    """Shared between copies, so it is never altered."""
    ravaged: int

    @classmethod
    def of(cls, position: WarPosition, side: Side) -> "Sketch":
        atlas, holders = atlas_of(position.theatre), position.holders
        parts = {holder: Holdings(0, {}, {}) for holder in (side, side.enemy, None)}
        for space, holder in holders.items():
            parts[holder].spaces |= atlas.bit[space]
        for space, host in position.troops.hosts.items():
            parts[holders[space]].hosts[space] = points_of(host)
        for space, fleet in position.troops.fleets.items():
            parts[holders[space]].fleets[space] = len(fleet)
        for each, standing in position.sides.items():
            parts[each].successes = standing.successes
        return cls(atlas, parts[side], parts[side.enemy], parts[None], atlas.mask(position.ravaged))

    def copy(self) -> "Sketch":
        return Sketch(self.atlas, self.own.copy(), self.enemy.copy(), self.neutral, self.ravaged)

    def covering(self, side: Holdings, space: str) -> float:
        """Y4: its ships whose zones hold the space."""
        zone, bit = self.atlas.sea_zone[space], self.atlas.bit
        return sum([ships for at, ships in side.fleets.items() if bit[at] & zone])

    def join(self, area: str, joined: Holdings) -> None:
        """Y6."""
        spaces = self.atlas.area[area] & ~(self.own.spaces | self.enemy.spaces)
        joined.spaces |= spaces
        for forces, theirs in ((joined.hosts, self.neutral.hosts), (joined.fleets, self.neutral.fleets)):
            forces.update((space, amount) for space, amount in theirs.items() if self.atlas.bit[space] & spaces)

    def hand_over(self, space: str, loser: Holdings, port: str) -> None:
        """Y6, where `port` is the loser's."""
        bit = self.atlas.bit[space]
        self.own.spaces ^= bit
        self.enemy.spaces ^= bit
        loser.hosts.pop(space, None)
        if (ships := loser.fleets.pop(space, 0)) and loser.spaces & self.atlas.bit[port]:
            add(loser.fleets, port, ships)
