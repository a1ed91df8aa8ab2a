"""O7: who takes the field for a side."""

from typing import NamedTuple

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.numbers import Numbers
from mythfire.campaign.model.position import Encounter
from mythfire.campaign.model.troops import Troop
from mythfire.common import limits


class FieldArmy(NamedTuple):
    retinue: tuple[str, ...]
    """The kinds of the general, who comes first, and of his soldiers. Empty without a general."""
    troops: tuple[Troop, ...]

    @property
    def kinds(self) -> tuple[str, ...]:
        return (*self.retinue, *[troop.kind for troop in self.troops])


def field_army(numbers: Numbers, encounter: Encounter, side: Side) -> FieldArmy:
    """Of more units than a battle holds, the cheapest stay out of it."""
    general, troops = encounter.generals[side], encounter.hosts[side]
    retinue = (numbers.general_kind, *[numbers.soldier_kind] * general.skill) if general else ()
    retinue = retinue[: limits.UNITS_A_SIDE]
    if len(troops) > (room := limits.UNITS_A_SIDE - len(retinue)):
        troops = tuple(sorted(troops, key=lambda troop: -troop.points)[:room])
    return FieldArmy(retinue, troops)
