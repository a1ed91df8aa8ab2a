"""What an army lacks. The advice words it, and the recruiter mends it."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import add
from typing import NamedTuple

from mythfire.battle.model.tables import Creature, Result, Size, Tables
from mythfire.battle.rules.odds import odds_of

FOLLOWERS_A_HEX = 1.5
"""How many followers a leader keeps moving in a fight, for each hex that its command reaches."""


def follows(creature: Creature) -> bool:
    return not creature.leads and not creature.is_self_directed


def leads_anyone(creature: Creature) -> bool:
    """L1: false of a leader that starts on wax wings, and so leads only fliers."""
    return creature.leads > 0 and not (creature.fly and creature.has_wax_wings)


def cheapest_leader(tables: Tables) -> Creature | None:
    """Of those that lead anyone, and on foot if there is one."""
    leaders = filter(leads_anyone, tables.creatures.values())
    return min(leaders, key=lambda each: (each.fly > 0, each.cost), default=None)


@lru_cache(maxsize=256)
def best_strength(creature: Creature, *, against_air: bool = False) -> float:
    """The most that it can bring to one attack."""
    weapons = [weapon for weapon in creature.attacks if weapon.air or not against_air]
    return max((weapon.strength * weapon.most_against(size) for weapon in weapons for size in Size), default=0)


def air_strength(creature: Creature) -> float:
    return best_strength(creature, against_air=True)


class ArmyTotals(NamedTuple):
    """The sums that an army's needs follow from. Adding a creature to them is far quicker than counting afresh."""

    cost: float = 0
    leaders_of_anyone: int = 0
    command: int = 0
    """The leaders' ranges."""
    followers: int = 0
    walking_followers: int = 0
    air_strength: float = 0
    fliers_over_the_rest: int = 0
    weaklings: tuple[Creature, ...] = ()
    mounts: tuple[Creature, ...] = ()
    kinds: tuple[str, ...] = ()

    @classmethod
    def of(cls, creatures: Iterable[Creature]) -> "ArmyTotals":
        return reduce(cls.plus, creatures, cls())

    def plus(self, creature: Creature) -> "ArmyTotals":
        return ArmyTotals._make(map(add, self, _totals_of_one(creature)))

    def unled(self) -> float:
        """The followers that the leaders cannot be expected to keep in command."""
        return max(0, self.followers - FOLLOWERS_A_HEX * self.command)

    def walkers_unled(self) -> bool:
        return self.walking_followers > 0 and not self.leaders_of_anyone

    def air_strength_lacking(self, tables: Tables) -> float:
        """To make one attack on a flier (C4). Nothing lacks if the tables have no fliers."""
        return max(0, 1 - self.air_strength) if tables.has_fliers else 0

    def lone_weakling(self) -> Creature | None:
        """C4: the only unit whose half point of strength has no other half to join."""
        return self.weaklings[0] if len(self.weaklings) == 1 else None

    def unridden(self) -> list[Creature]:
        """Each kind of mount for which the army has no rider at all."""
        if not self.mounts:
            return []
        kinds = set(self.kinds)
        return [mount for mount in dict.fromkeys(self.mounts) if kinds.isdisjoint(mount.carries)]


@lru_cache(maxsize=256)
def _totals_of_one(creature: Creature) -> ArmyTotals:
    return ArmyTotals(
        cost=creature.cost,
        leaders_of_anyone=leads_anyone(creature),
        command=creature.leads,
        followers=follows(creature),
        walking_followers=follows(creature) and not creature.fly,
        air_strength=air_strength(creature),
        fliers_over_the_rest=1 if creature.fly else -1,
        weaklings=(creature,) if 0 < best_strength(creature) < 1 else (),
        mounts=(creature,) if creature.carries else (),
        kinds=(creature.kind,),
    )


def unled(creatures: Iterable[Creature]) -> float:
    return ArmyTotals.of(creatures).unled()


def walkers_unled(creatures: Iterable[Creature]) -> bool:
    return ArmyTotals.of(creatures).walkers_unled()


def air_strength_lacking(creatures: Iterable[Creature], tables: Tables) -> float:
    return ArmyTotals.of(creatures).air_strength_lacking(tables)


def fliers_out_of_reach(creatures: Iterable[Creature], tables: Tables) -> list[Creature]:
    """Those that no roll would destroy in the air, though the whole army joined in. The toughest come first."""
    counts, columns = Counter(creatures), tables.columns

    def could_fall(flier: Creature) -> bool:
        strength = int(sum(count * _strength_against(each, flier) for each, count in counts.items()))
        best = max(columns[0], min(columns[-1], odds_of(strength, flier.defense))) if strength else columns[0] - 1
        return any(Result.DX in tables.combat[column] for column in columns if column <= best)

    fliers = (each for each in tables.creatures.values() if each.fly and not could_fall(each))
    return sorted(fliers, key=lambda flier: (-flier.defense, bool(flier.walk)))


def _strength_against(creature: Creature, flier: Creature) -> float:
    """C1 and C2, against a target in the air."""
    return max(
        (
            weapon.strength * weapon.most_against(flier.size)
            for weapon in creature.attacks
            if weapon.air and flier.size in weapon.sizes and flier.kind not in weapon.spares
            if weapon.from_air or creature.walk
        ),
        default=0,
    )


def lone_weakling(creatures: Iterable[Creature]) -> Creature | None:
    return ArmyTotals.of(creatures).lone_weakling()


def unridden(creatures: Iterable[Creature]) -> list[Creature]:
    return ArmyTotals.of(creatures).unridden()
