"""The exact chances of an attack, found by playing each face through the code that resolves it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from mythfire.rules.aftermath import choose, suffer
from mythfire.rules.dice import FACES
from mythfire.rules.events import Change, Destroyed
from mythfire.rules.position import Fall, Position, Rout
from mythfire.rules.retreat import ways_out
from mythfire.rules.rolls import Effect, Harm, Roll, Twist
from mythfire.rules.units import Unit

MOST_COMBINATIONS = 1500
"""Of results of one attack's rolls. Past this, every retreat is called one that may be trapped."""

MOST_CHOICES = 4000
"""Of retreats tried for one forecast, since they multiply with each unit that retreats. What is left may be trapped."""

_ENDS_BEHIND_ONE_HEX = 3


class Trapped(Enum):
    NO = "no"
    MAYBE = "maybe"
    """It hangs on another roll's result, or on a player's choice."""
    YES = "yes"


class Fate(NamedTuple):
    unit: Unit
    harm: Harm
    trapped: Trapped

    @property
    def dies(self) -> bool:
        return self.harm is Harm.DESTROYED or self.trapped is Trapped.YES


@dataclass(frozen=True)
class Prospect:
    """The faces of a roll that come to the same thing."""

    faces: tuple[int, ...]
    ways: int
    out_of: int
    fates: tuple[Fate, ...]
    twists: tuple[tuple[int, Unit, Twist], ...]
    """Each face on which a special rule changes what the table says of a unit."""

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.out_of)


_Harms = tuple[Effect, ...]
_Sightings = dict[tuple[int, _Harms, str], set[bool]]
"""For a roll's index, one of its results and a unit: whether the unit was ever trapped, and ever not."""


def forecast(position: Position, rolls: Sequence[Roll]) -> list[list[Prospect]]:
    """For each roll, what may come of it, from its lowest face to its highest."""
    sightings = _try_every_result(position, rolls)
    return [_prospects(roll, index, sightings) for index, roll in enumerate(rolls)]


def face_ways(roll: Roll) -> Counter[int]:
    """In how many of the equally likely throws each face is the one kept."""
    return Counter(roll.keep.face(thrown) for thrown in product(FACES, repeat=roll.keep.dice))


def _prospects(roll: Roll, index: int, sightings: _Sightings) -> list[Prospect]:
    faces_by_fates: dict[tuple[Fate, ...], list[int]] = {}
    for face in FACES:
        harms = _harms(roll, face)
        fates = tuple(_fate(effect, sightings.get((index, harms, effect.unit.id))) for effect in harms)
        faces_by_fates.setdefault(fates, []).append(face)
    ways = face_ways(roll)
    return [
        Prospect(
            faces=tuple(faces),
            ways=sum(ways[face] for face in faces),
            out_of=ways.total(),
            fates=fates,
            twists=tuple((face, each.unit, each.twist) for face in faces for each in roll.effects(face) if each.twist),
        )
        for fates, faces in faces_by_fates.items()
    ]


def _fate(effect: Effect, seen: set[bool] | None) -> Fate:
    if effect.harm is Harm.DESTROYED or seen == {False}:
        return Fate(effect.unit, effect.harm, Trapped.NO)
    if seen == {True}:
        # One step or two, it ends the same.
        return Fate(effect.unit, Harm.DESTROYED, Trapped.YES)
    return Fate(effect.unit, effect.harm, Trapped.MAYBE)


def _harms(roll: Roll, face: int) -> _Harms:
    return tuple(effect._replace(twist=None) for effect in roll.effects(face) if effect.harm)


def _try_every_result(position: Position, rolls: Sequence[Roll]) -> _Sightings:
    results = [list(dict.fromkeys(_harms(roll, face) for face in FACES)) for roll in rolls]
    seen: dict[tuple[int, int, str], set[bool]] = {}
    if prod(map(len, results)) > MOST_COMBINATIONS:
        return {}
    tries = iter(range(MOST_CHOICES))
    for picks in product(*(range(len(each)) for each in results)):
        effects = [effect for each, pick in zip(results, picks, strict=True) for effect in each[pick]]
        slain = {effect.unit.id for effect in effects if effect.harm is Harm.DESTROYED}
        change = suffer(position, effects)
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
    for place in ways_out(position, position.unsettled[0]):
        if next(tries, None) is None:
            return {False, True}
        found |= _ever_trapped(choose(position, place), unit_id, tries)
        if len(found) == 2:
            break
    return found


def _surely_gets_away(position: Position, unit_id: str) -> bool:
    """Whether it has gone already, or has more ways out than all who go before it could block."""
    unit = position.forces[unit_id]
    blockable = 0
    for task in position.unsettled:
        if task == Fall(unit_id):
            return False
        if isinstance(task, Rout) and unit_id in task.struck:
            return len(ways_out(position, task)) > blockable
        other = position.forces[task.unit]
        if other.side is not unit.side:
            blockable += _ENDS_BEHIND_ONE_HEX
        elif other.flying == unit.flying or other.rider or isinstance(task, Fall):
            blockable += 1
    return True
