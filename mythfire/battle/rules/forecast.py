"""The exact chances of an attack, found by playing each face through the code that resolves it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from itertools import chain, product
from math import prod
from typing import NamedTuple

from mythfire.battle.model.dice import FACES
from mythfire.battle.model.events import Change, Destroyed
from mythfire.battle.model.position import PendingFall, PendingRetreat, Position
from mythfire.battle.model.rolls import CombatEffect, Harm, Roll, SpecialRule
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Result
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.retreats import apply_effects, make_retreat, retreat_paths
from mythfire.geometry.bitboards import Mask

MOST_COMBINATIONS = 1500
"""Of results of one attack's rolls. Past this, `traps` alone tells which retreats get away."""

MOST_CHOICES = 4000
"""Of retreats tried for one forecast, since they multiply with each unit that retreats. The rest go to `traps`."""


class Trapped(Enum):
    NO = "no"
    MAYBE = "maybe"
    """It hangs on another roll's result, or on a player's choice."""
    YES = "yes"


class UnitResult(NamedTuple):
    unit: Unit
    harm: Harm
    trapped: Trapped

    @property
    def dies(self) -> bool:
        return self.harm is Harm.DESTROYED or self.trapped is Trapped.YES


@dataclass(frozen=True)
class PossibleResult:
    """The faces of a roll that come to the same thing."""

    faces: tuple[int, ...]
    ways: int
    out_of: int
    unit_results: tuple[UnitResult, ...]
    special_rules: tuple[tuple[int, Unit, SpecialRule], ...]
    """Each face on which a special rule changes what the table says of a unit."""

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.out_of)


_Harms = tuple[CombatEffect, ...]
_TrapFindings = dict[tuple[int, _Harms, str], set[bool]]
"""For a roll's index, one of its results and a unit: whether the unit was ever trapped, and ever not."""


def forecast(position: Position, rolls: Sequence[Roll]) -> list[list[PossibleResult]]:
    """For each roll, what may come of it, from its lowest face to its highest."""
    results = [list(dict.fromkeys(_harms(roll, face) for face in FACES)) for roll in rolls]
    findings = _try_every_result(position, results)
    _settle_the_rest(position, results, findings)
    return [_possible_results(roll, index, findings) for index, roll in enumerate(rolls)]


def face_ways(roll: Roll) -> Counter[int]:
    """In how many of the equally likely throws each face is the one kept."""
    return Counter(roll.keep.face(thrown) for thrown in product(FACES, repeat=roll.keep.dice))


def chance_to_destroy(results: Sequence[PossibleResult], side: Side) -> Fraction:
    """That some unit of `side` dies."""
    fatal = (
        each
        for each in results
        if any(unit_result.dies and unit_result.unit.side is side for unit_result in each.unit_results)
    )
    return sum((each.chance for each in fatal), Fraction())


def outright_chance(roll: Roll) -> Fraction:
    """That the table itself destroys the targets, with no retreat blocked."""
    ways = face_ways(roll)
    return Fraction(sum(ways[face] for face in FACES if roll.result(face) is Result.DX), ways.total())


def _possible_results(roll: Roll, index: int, findings: _TrapFindings) -> list[PossibleResult]:
    faces_by_results: dict[tuple[UnitResult, ...], list[int]] = {}
    for face in FACES:
        harms = _harms(roll, face)
        unit_results = tuple(_unit_result(effect, findings.get((index, harms, effect.unit.id))) for effect in harms)
        faces_by_results.setdefault(unit_results, []).append(face)
    ways = face_ways(roll)
    return [
        PossibleResult(
            faces=tuple(faces),
            ways=sum(ways[face] for face in faces),
            out_of=ways.total(),
            unit_results=unit_results,
            special_rules=tuple(
                (face, each.unit, each.special_rule)
                for face in faces
                for each in roll.effects(face)
                if each.special_rule
            ),
        )
        for unit_results, faces in faces_by_results.items()
    ]


def _unit_result(effect: CombatEffect, seen: set[bool] | None) -> UnitResult:
    if effect.harm is Harm.DESTROYED or seen == {False}:
        return UnitResult(effect.unit, effect.harm, Trapped.NO)
    if seen == {True}:
        # One step or two, it ends the same.
        return UnitResult(effect.unit, Harm.DESTROYED, Trapped.YES)
    return UnitResult(effect.unit, effect.harm, Trapped.MAYBE)


def _harms(roll: Roll, face: int) -> _Harms:
    return tuple(effect._replace(special_rule=None) for effect in roll.effects(face) if effect.harm)


def _settle_the_rest(position: Position, results: list[list[_Harms]], findings: _TrapFindings) -> None:
    """The retreats that were too many to try."""
    for index, own in enumerate(results):
        earlier, later = (list(chain(*chain(*each))) for each in (results[:index], results[index + 1 :]))
        for harms in own:
            retreats = (effect for effect in harms if effect.harm is not Harm.DESTROYED)
            if unsure := [each for each in retreats if len(findings.get((index, harms, each.unit.id), ())) != 1]:
                traps = _TrapAnalysis(position, [*earlier, *harms, *later])
                for effect in unsure:
                    if (is_trapped := traps.is_trapped(effect)) is not None:
                        findings[index, harms, effect.unit.id] = {is_trapped}


def _try_every_result(position: Position, results: list[list[_Harms]]) -> _TrapFindings:
    seen: dict[tuple[int, int, str], set[bool]] = {}
    if prod(map(len, results)) > MOST_COMBINATIONS:
        return {}
    tries = iter(range(MOST_CHOICES))
    for picks in product(*(range(len(each)) for each in results)):
        effects = [effect for each, pick in zip(results, picks, strict=True) for effect in each[pick]]
        slain = {effect.unit.id for effect in effects if effect.harm is Harm.DESTROYED}
        change = apply_effects(position, effects)
        for index, pick in enumerate(picks):
            for effect in results[index][pick]:
                if effect.unit.id not in slain:
                    found = seen.setdefault((index, pick, effect.unit.id), set())
                    found |= _ever_trapped(change, effect.unit.id, tries) if len(found) < 2 else found
    return {(index, results[index][pick], unit): found for (index, pick, unit), found in seen.items()}


def _ever_trapped(change: Change, unit_id: str, tries: Iterator[int]) -> set[bool]:
    """Over every choice that the players could still make."""
    position = change.position
    if any(isinstance(event, Destroyed) and event.unit.id == unit_id for event in change.events):
        return {True}
    if _surely_gets_away(position, unit_id):
        return {False}
    found: set[bool] = set()
    for place in retreat_paths(position, position.pending[0]):
        if next(tries, None) is None:
            return {False, True}
        found |= _ever_trapped(make_retreat(position, place), unit_id, tries)
        if len(found) == 2:
            break
    return found


def _surely_gets_away(position: Position, unit_id: str) -> bool:
    """Whether it has gone already, or has more ways out than all who go before it could block."""
    unit = position.forces[unit_id]
    blockable = 0
    for task in position.pending:
        if task == PendingFall(unit_id):
            return False
        if isinstance(task, PendingRetreat) and unit_id in task.struck:
            return len(retreat_paths(position, task)) > blockable
        other = position.forces[task.unit]
        if other.side is not unit.side:
            blockable += _ENDS_BEHIND_ONE_HEX
        elif other.flying == unit.flying or other.rider or isinstance(task, PendingFall):
            blockable += 1
    return True


_ENDS_BEHIND_ONE_HEX = 3


class _Claim(NamedTuple):
    """A unit that may be moved by the attack, and the hexes where it could end."""

    unit: Unit
    hexes: Mask
    place: int
    """The earliest that it could have in R1's order."""


class _TrapAnalysis:
    """Whether a retreat is sure to get away, or sure not to, told from the ground alone, without trying the cases."""

    def __init__(self, position: Position, possible: Sequence[CombatEffect]) -> None:
        """`possible` is every harm that some face of some roll could do, roll by roll."""
        self._position, self._possible = position, possible
        forces = position.forces
        self._struck = {effect.unit.id for effect in possible}
        loose = [unit for unit in forces if self._struck & {unit.id, unit.mount, unit.rider}]
        self._cleared = forces.changed(removed=loose)
        self._claims = [claim for unit in loose for claim in self._claims_of(unit)]

    def is_trapped(self, effect: CombatEffect) -> bool | None:
        """For a retreat. None if others could block its way, or clear it."""
        unit = effect.unit
        if unit.flying and unit.mount in self._struck:
            # It may have to set out from wherever it falls.
            return None
        retreats = self._retreats(unit, least=effect.harm)
        if all(self._has_room(unit, retreat, place) for retreat, place in retreats.items()):
            return False
        return None if any(self._ends_if_alone(unit, retreat) for retreat in retreats) else True

    def _retreats(self, unit: Unit, least: Harm) -> dict[PendingRetreat, int]:
        """R1, R3: each retreat that it could have to make, with the latest place in the order that it could have."""
        return {
            PendingRetreat(unit.id, int(effect.harm), effect.away_from, (unit.id,)): place
            for place, effect in self._on_pair(unit)
            if least <= effect.harm < Harm.DESTROYED
        }

    def _on_pair(self, unit: Unit) -> Iterator[tuple[int, CombatEffect]]:
        pair = unit.id, unit.mount, unit.rider
        return ((place, effect) for place, effect in enumerate(self._possible) if effect.unit.id in pair)

    def _ends_if_alone(self, unit: Unit, retreat: PendingRetreat) -> Mask:
        alone = self._cleared.changed(unit._replace(mount=None, rider=None))
        return alone.grid.mask(retreat_paths(self._position._replace(forces=alone), retreat))

    def _claims_of(self, unit: Unit) -> Iterator[_Claim]:
        grid, ends = self._position.board.grid, 0
        for retreat in self._retreats(unit, least=Harm.RETREAT_1):
            ends |= self._ends_if_alone(unit, retreat)
        if not unit.mount or unit.mount in self._struck:
            yield _Claim(unit, ends, next(self._on_pair(unit))[0])
        if unit.flying and unit.mount in self._struck:
            yield _Claim(unit._replace(flying=False), grid.everywhere, place=-1)

    def _has_room(self, unit: Unit, retreat: PendingRetreat, place: int) -> bool:
        """Whether it has more ways out, with everyone still in place, than all who go first could block."""
        grid, ways = self._position.board.grid, retreat_paths(self._position, retreat)
        ends, steps = grid.mask(ways), grid.mask(step for path in ways.values() for step in path[1:])
        blockable = 0
        for other, hexes, other_place in self._claims:
            if other_place > place or other.id in (unit.id, unit.mount, unit.rider):
                continue
            if other.side is not unit.side and hexes & steps:
                blockable += _ENDS_BEHIND_ONE_HEX if retreat.steps > 1 else 1
            elif other.flying == unit.flying and hexes & ends:
                blockable += 1
        return len(ways) > blockable
