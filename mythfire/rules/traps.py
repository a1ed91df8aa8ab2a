"""Whether a retreat is sure to get away, or sure not to, told from the ground alone. `forecast` tries the cases."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mythfire.rules.bits import Mask
from mythfire.rules.position import Position, Rout
from mythfire.rules.retreat import ways_out
from mythfire.rules.rolls import Effect, Harm
from mythfire.rules.units import Unit

ENDS_BEHIND_ONE_HEX = 3


class _Claim(NamedTuple):
    """A unit that may be moved by the attack, and the hexes where it could end."""

    unit: Unit
    hexes: Mask
    place: int
    """The earliest that it could have in R1's order."""


class Traps:
    def __init__(self, position: Position, possible: Sequence[Effect]) -> None:
        """`possible` is every harm that some face of some roll could do, roll by roll."""
        self._position, self._possible = position, possible
        forces = position.forces
        self._struck = {effect.unit.id for effect in possible}
        loose = [unit for unit in forces if self._struck & {unit.id, unit.mount, unit.rider}]
        self._cleared = forces.changed(removed=loose)
        self._claims = [claim for unit in loose for claim in self._claims_of(unit)]

    def is_trapped(self, effect: Effect) -> bool | None:
        """For a retreat. None if others could block its way, or clear it."""
        unit = effect.unit
        if unit.flying and unit.mount in self._struck:
            # It may have to set out from wherever it falls.
            return None
        routs = self._routs(unit, least=effect.harm)
        if all(self._has_room(unit, rout, place) for rout, place in routs.items()):
            return False
        return None if any(self._ends_if_alone(unit, rout) for rout in routs) else True

    def _routs(self, unit: Unit, least: Harm) -> dict[Rout, int]:
        """R1, R3: each retreat that it could have to make, with the latest place in the order that it could have."""
        return {
            Rout(unit.id, int(effect.harm), effect.away_from, (unit.id,)): place
            for place, effect in self._on_pair(unit)
            if least <= effect.harm < Harm.DESTROYED
        }

    def _on_pair(self, unit: Unit) -> Iterator[tuple[int, Effect]]:
        pair = unit.id, unit.mount, unit.rider
        return ((place, effect) for place, effect in enumerate(self._possible) if effect.unit.id in pair)

    def _ends_if_alone(self, unit: Unit, rout: Rout) -> Mask:
        alone = self._cleared.changed(unit._replace(mount=None, rider=None))
        return alone.grid.mask(ways_out(self._position._replace(forces=alone), rout))

    def _claims_of(self, unit: Unit) -> Iterator[_Claim]:
        grid, ends = self._position.board.grid, 0
        for rout in self._routs(unit, least=Harm.RETREAT_1):
            ends |= self._ends_if_alone(unit, rout)
        if not unit.mount or unit.mount in self._struck:
            yield _Claim(unit, ends, next(self._on_pair(unit))[0])
        if unit.flying and unit.mount in self._struck:
            yield _Claim(unit._replace(flying=False), grid.everywhere, place=-1)

    def _has_room(self, unit: Unit, rout: Rout, place: int) -> bool:
        """Whether it has more ways out, with everyone still in place, than all who go first could block."""
        grid, ways = self._position.board.grid, ways_out(self._position, rout)
        ends, steps = grid.mask(ways), grid.mask(step for path in ways.values() for step in path[1:])
        blockable = 0
        for other, hexes, other_place in self._claims:
            if other_place > place or other.id in (unit.id, unit.mount, unit.rider):
                continue
            if other.side is not unit.side and hexes & steps:
                blockable += ENDS_BEHIND_ONE_HEX if rout.steps > 1 else 1
            elif other.flying == unit.flying and hexes & ends:
                blockable += 1
        return len(ways) > blockable
