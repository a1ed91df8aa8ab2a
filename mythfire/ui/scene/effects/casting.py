"""Which effects a die's event gets. The tables decide, by what a weapon does, so house rules get theirs too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mythfire.battle.model.events import Rallied, Rolled
from mythfire.battle.model.tables import Size
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.targeting import AttackPart
from mythfire.geometry.hexes import beyond
from mythfire.ui.scene.effects.bearing import Daunted, Heartened
from mythfire.ui.scene.effects.blows import Dread, Lunge
from mythfire.ui.scene.effects.effect import Effect, Sounds
from mythfire.ui.scene.effects.fire import Blaze, Breath
from mythfire.ui.scene.effects.lightning import Lightning
from mythfire.ui.scene.effects.missiles import Boulder, Volley
from mythfire.ui.scene.effects.snatch import Snatch
from mythfire.ui.sound import Cue

TUMBLING_SECONDS = 0.6
_BLOWS_SECONDS = 0.9
_READING_SECONDS = 0.8
_LATEST_START = 0.22
_STAGGER = 0.11


class Act(NamedTuple):
    seconds: float = 0
    effects: tuple[Effect, ...] = ()
    die_shows: float = 0


@dataclass(frozen=True)
class Rattle(Effect):
    die_shows: float

    @property
    def sounds(self) -> Sounds:
        return ((self.die_shows - TUMBLING_SECONDS * 0.9, Cue.DICE),)


def rallying(event: Rallied) -> Act:
    shows = TUMBLING_SECONDS
    chance = Lightning(event.unit, shows) if event.prayed else Rattle(shows)
    return Act(shows + 0.7, (chance, (Heartened if event.succeeded else Daunted)(event.unit, shows)), shows)


def attacking(event: Rolled, blows: Sequence[AttackPart]) -> Act:
    targets = event.roll.targets
    shows = TUMBLING_SECONDS if event.roll.is_extra else _BLOWS_SECONDS
    seconds = shows + _READING_SECONDS
    chance = Rattle(shows) if event.thrown else Lightning(targets[0], shows)
    if event.roll.is_extra:
        return Act(seconds, (Blaze(targets[0].hex, 0, seconds), chance), shows)
    return Act(seconds, (*_strikes(blows, targets, seconds), chance), shows)


def _strikes(blows: Sequence[AttackPart], targets: Sequence[Unit], seconds: float) -> Iterator[Effect]:
    """The attackers go one just after another, and share out the targets of a spread attack."""
    stagger = min(_STAGGER, _LATEST_START / len(blows))
    is_seized = False
    for n, blow in enumerate(blows):
        unit, weapon, target, start = blow.unit, blow.weapon, targets[n % len(targets)], n * stagger
        if weapon.fire:
            yield from _fire(blow, target, start, seconds)
        elif weapon.range[0] > 1 or (weapon.range[1] > 1 and unit.creature.size is Size.LARGE):
            yield Boulder(unit, target, start)
        elif weapon.range[1] > 1:
            yield Volley(unit, target, start)
        elif unit.flying and set(weapon.sizes) != set(Size) and not (target.flying or is_seized):
            is_seized = True
            yield Snatch(unit, target, start, _BLOWS_SECONDS + 0.15)
        else:
            yield Lunge(unit, target, start, blow.heads)
        if weapon.fear:
            yield Dread(unit, target, start)


def _fire(blow: AttackPart, target: Unit, start: float, seconds: float) -> Iterator[Effect]:
    behind = beyond(blow.unit.hex, target.hex) if blow.weapon.beyond else None
    for n, place in enumerate((target.hex, behind)):
        if place is not None:
            yield Blaze(place, start + 0.55 + 0.1 * n, seconds)
    yield Breath(blow.unit, target, start, behind)
