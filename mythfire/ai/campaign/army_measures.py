"""An army of the war summed up in a few numbers, by what its creatures can do."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import NamedTuple, TypeVar

from mythfire.ai.army import needs
from mythfire.battle.model.tables import Creature, Size, Tables
from mythfire.common.bounded_cache import BoundedCache

_Kept = TypeVar("_Kept")

_SWIFT = 6
"""A speed on foot."""


class ArmyMeasures(NamedTuple):
    """Each is a sum over the units. From `fliers` on, they are the points of those that fit the name."""

    points: float
    units: float
    air_strength: float
    heroes: float
    command: float
    """The ranges of those that lead anyone."""
    fliers: float
    shooters: float
    swift: float
    large: float
    weaklings: float
    followers: float


_NOBODY = ArmyMeasures._make(0.0 for _ in ArmyMeasures._fields)


def kept_per_tables(work_out: Callable[[Tables], _Kept]) -> Callable[[Tables], _Kept]:
    """By identity. `lru_cache` would compare tables with equal ones, which takes longer than an estimate."""
    kept: BoundedCache[int, tuple[Tables, _Kept]] = BoundedCache(most=4)

    @wraps(work_out)
    def for_tables(tables: Tables) -> _Kept:
        # The tables are kept too, so that no others can come to have their id.
        return (kept.get(id(tables)) or kept.keep(id(tables), (tables, work_out(tables))))[1]

    return for_tables


@kept_per_tables
def scales_for(tables: Tables) -> Callable[[tuple[str, ...]], ArmyMeasures]:
    """Measures an army by the kinds of its units."""
    by_kind = {kind: _measured(creature) for kind, creature in tables.creatures.items()}

    @lru_cache(maxsize=4096)
    def measure(kinds: tuple[str, ...]) -> ArmyMeasures:
        return ArmyMeasures._make(map(sum, zip(_NOBODY, *map(by_kind.__getitem__, kinds), strict=True)))

    return measure


def _measured(creature: Creature) -> ArmyMeasures:
    cost = creature.cost
    return ArmyMeasures(
        points=cost,
        units=1,
        air_strength=needs.air_strength(creature),
        heroes=creature.is_hero,
        command=creature.leads * needs.leads_anyone(creature),
        fliers=cost * (creature.fly > 0),
        shooters=cost * (creature.longest_range > 1),
        swift=cost * (creature.walk >= _SWIFT),
        large=cost * (creature.size is Size.LARGE),
        weaklings=cost * (needs.best_strength(creature) < 1),
        followers=cost * needs.follows(creature),
    )
