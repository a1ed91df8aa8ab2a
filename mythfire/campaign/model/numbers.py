"""The figures of the campaign's rules. A theatre changes any of them under its `numbers` key."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from mythfire.common.frozen import freeze_mappings

Positive = Annotated[int, "positive"]
"""A divisor, or the faces of a die."""


class Group(StrEnum):
    """The kind of people who live in a city."""

    RICH = "rich"
    MIDDLE = "middle"
    WORKERS = "workers"
    PEASANTS = "peasants"
    POOR = "poor"


class Works(StrEnum):
    MAJOR = "major"
    MINOR = "minor"
    PUBLIC = "public"


class Vocation(StrEnum):
    POLITICIAN = "politician"
    PRIEST = "priest"
    GENERAL = "general"
    ROGUE = "rogue"


@dataclass(frozen=True)
class Aptitudes:
    """What a vocation is good at."""

    own_income: int  # I8
    assassination_needs: int = 6  # I2
    garrison_bonus: int = 0  # I5
    turning_share: Fraction = Fraction(2, 3)  # I7
    extorts: bool = False  # I8
    investment_bonus: int = 0  # I8
    least_manpower: Fraction = Fraction(0)  # I9


_VOCATIONS = {
    Vocation.POLITICIAN: Aptitudes(4, turning_share=Fraction(3, 5), investment_bonus=2),
    Vocation.PRIEST: Aptitudes(4, investment_bonus=1, least_manpower=Fraction(1)),
    Vocation.GENERAL: Aptitudes(3, garrison_bonus=1),
    Vocation.ROGUE: Aptitudes(3, assassination_needs=5, extorts=True, investment_bonus=3),
}
_YIELDS = dict(zip(Group, (7, 4, 2, 2, 1), strict=True))
_MANPOWER = dict(zip(Group, map(Fraction, ("0", "1/2", "1", "1", "2")), strict=True))
_WORKS_DICE = {Works.MAJOR: (10, 10), Works.MINOR: (6, 6), Works.PUBLIC: ()}


@dataclass(frozen=True)
class Numbers:
    """A list of `..._steps` parts a scale into one more stretch than it has entries."""

    vocations: Mapping[Vocation, Aptitudes] = field(default_factory=_VOCATIONS.copy)
    # I1
    most_orders: int = 10
    most_investments: int = 3
    renown_a_rank: Positive = 50
    highest_rank: Positive = 6
    # I2
    assassination_cost: int = 4
    renown_lost_a_rank: int = 20
    # I3
    guard_cost: int = 2
    most_guard: int = 2
    repair_cost: int = 3
    sabotage_cost: int = 4
    sabotage_beats: int = 3
    # I4
    sway_steps: tuple[int, ...] = (10, 20)
    sway_counts: tuple[Fraction, ...] = (Fraction(1), Fraction(2, 3), Fraction(1, 2))
    # I5
    garrison_steps: tuple[int, ...] = (4, 8)
    garrison_years: tuple[int, ...] = (5, 15)
    # I6
    stability_years: tuple[int, ...] = (5, 10)
    stake_fades_above: int = 40
    stake_fades_by: Fraction = Fraction(1, 4)
    holder_stake: Fraction = Fraction(2)
    old_order_stake: Fraction = Fraction(1, 2)
    # I7
    usual_price: int = 30
    # I8
    yields: Mapping[Group, int] = field(default_factory=_YIELDS.copy)
    works_dice: Mapping[Works, tuple[Positive, ...]] = field(default_factory=_WORKS_DICE.copy)
    network_income: int = 3
    points_an_upkeep: Positive = 10
    investment_cost: int = 5
    investment_die: Positive = 20
    investment_steps: tuple[int, ...] = (4, 8, 11, 16, 19, 22)
    investment_returns: tuple[int, ...] = (0, 3, 5, 7, 10, 15, 20)
    # I9
    manpower: Mapping[Group, Fraction] = field(default_factory=_MANPOWER.copy)
    most_manpower: int = 2
    # O2, O4
    most_march_points: int = 40
    march_cost_a_point: int = 10
    march_cost_a_ship: int = 50
    siege_cost: int = 200
    points_a_ship: int = 4
    # O5
    interceptor_skill: int = 1
    ships_a_bonus: Positive = 2
    # O7
    general_kind: str = "hero"
    soldier_kind: str = "man"
    # O8
    fortress_strength: int = 4
    overwhelming: Fraction = Fraction(2)
    siege_overwhelming_bonus: int = 1
    siege_weak_penalty: int = 2
    siege_people_bonus: int = 1
    siege_supplied_penalty: int = 2
    siege_needs: int = 6
    # F
    most_will: Positive = 12
    starting_will: int = 10
    land_successes: int = 2
    sea_successes: int = 1
    siege_successes: int = 1
    withdrawal_successes: int = 1
    most_will_lost: int = 3
    margin_to_gain_will: Positive = 2
    will_gained: int = 1
    will_lost_at_home: int = 1
    helot_spaces: Positive = 2
    decline_will: int = 2
    # E1, E2
    home_tribute: int = 500
    broken_home_tribute: int = 250
    serf_tribute: int = 300
    broken_serf_tribute: int = 150
    will_lost_without_trade: int = 1
    # E4, E7
    rates: tuple[int, ...] = (100, 200, 300)
    resentments: tuple[int, ...] = (0, 1, 2)
    resentment_shed: int = 1
    garrison_points: int = 4
    rebel_soldiers: int = 2
    # E5 to E9
    ship_cost: int = 300
    most_ships_built: int = 3
    ship_upkeep: Positive = 50
    recruit_cost_a_point: int = 100
    recruit_manpower: int = 1
    most_units: int = 660
    levy_host_limit: int = 40
    deaths_for_late_generals: int = 3
    fewest_generals: int = 4

    def __post_init__(self) -> None:
        freeze_mappings(self, "vocations", "yields", "works_dice", "manpower")
