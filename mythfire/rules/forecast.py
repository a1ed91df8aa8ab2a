"""The exact chances of an attack, found by playing each face through the code that resolves it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from itertools import chain, product
from math import prod
from typing import NamedTuple

from mythfire.rules.aftermath import choose, suffer
from mythfire.rules.dice import FACES
from mythfire.rules.events import Change, Destroyed
from mythfire.rules.position import Fall, Position, Rout
from mythfire.rules.retreat import ways_out
from mythfire.rules.rolls import Effect, Harm, Roll, Twist
from mythfire.rules.traps import ENDS_BEHIND_ONE_HEX, Traps
from mythfire.rules.units import Unit

MOST_COMBINATIONS = 1500
"""Of results of one attack's rolls. Past this, `traps` alone tells which retreats get away."""

MOST_CHOICES = 4000
"""Of retreats tried for one forecast, since they multiply with each unit that retreats. The rest go to `traps`."""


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
    results = [list(dict.fromkeys(_harms(roll, face) for face in FACES)) for roll in rolls]
    sightings = _try_every_result(position, results)
    _settle_the_rest(position, results, sightings)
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


def _settle_the_rest(position: Position, results: list[list[_Harms]], sightings: _Sightings) -> None:
    """The retreats that were too many to try."""
    for index, own in enumerate(results):
        earlier, later = (list(chain(*chain(*each))) for each in (results[:index], results[index + 1 :]))
        for harms in own:
            retreats = (effect for effect in harms if effect.harm is not Harm.DESTROYED)
            if unsure := [each for each in retreats if len(sightings.get((index, harms, each.unit.id), ())) != 1]:
                traps = Traps(position, [*earlier, *harms, *later])
                for effect in unsure:
                    if (is_trapped := traps.is_trapped(effect)) is not None:
                        sightings[index, harms, effect.unit.id] = {is_trapped}


def _try_every_result(position: Position, results: list[list[_Harms]]) -> _Sightings:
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
            blockable += ENDS_BEHIND_ONE_HEX
        elif other.flying == unit.flying or other.rider or isinstance(task, Fall):
            blockable += 1
    return True
