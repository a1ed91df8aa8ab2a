"""What an army lacks. The counsel words it, and the recruiter mends it."""

from collections.abc import Sequence
from functools import lru_cache

from mythfire.rules.tables import Creature, Size, Tables, Trait

FOLLOWERS_A_HEX = 1.5
"""How many followers a leader keeps moving in a fight, for each hex that its command reaches."""


def follows(creature: Creature) -> bool:
    return not creature.leads and Trait.SELF_DIRECTED not in creature.traits


def leads_anyone(creature: Creature) -> bool:
    """L1: false of a leader that starts on wax wings, and so leads only fliers."""
    return creature.leads > 0 and not (creature.fly and Trait.WAX_WINGS in creature.traits)


def unled(creatures: Sequence[Creature]) -> float:
    """The followers that the leaders cannot be expected to keep in command."""
    return max(0, sum(map(follows, creatures)) - FOLLOWERS_A_HEX * sum(creature.leads for creature in creatures))


def walkers_unled(creatures: Sequence[Creature]) -> bool:
    return any(follows(each) and not each.fly for each in creatures) and not any(map(leads_anyone, creatures))


@lru_cache(maxsize=256)
def best_strength(creature: Creature, *, against_air: bool = False) -> float:
    """The most that it can bring to one attack."""
    weapons = [weapon for weapon in creature.attacks if weapon.air or not against_air]
    return max((weapon.strength * weapon.most_against(size) for weapon in weapons for size in Size), default=0)


def air_strength(creature: Creature) -> float:
    return best_strength(creature, against_air=True)


def air_strength_lacking(creatures: Sequence[Creature], tables: Tables) -> float:
    """To make one attack on a flier (C4). Nothing lacks if the tables have no fliers."""
    if not any(creature.fly for creature in tables.creatures.values()):
        return 0
    return max(0, 1 - sum(map(air_strength, creatures)))


def lone_weakling(creatures: Sequence[Creature]) -> Creature | None:
    """C4: the only unit whose half point of strength has no other half to join."""
    weak = [creature for creature in creatures if 0 < best_strength(creature) < 1]
    return weak[0] if len(weak) == 1 else None


def unridden(creatures: Sequence[Creature]) -> list[Creature]:
    """Each kind of mount for which the army has no rider at all."""
    kinds = {creature.kind: creature for creature in creatures}
    return [mount for mount in kinds.values() if mount.carries and not any(kind in kinds for kind in mount.carries)]


def spare_fliers(creatures: Sequence[Creature]) -> int:
    """A2: by how many the fliers outnumber the rest."""
    return max(0, sum(1 if creature.fly else -1 for creature in creatures))
