"""Which effects a die's event gets. The tables decide, by what a weapon does, so house rules get theirs too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mythfire.battle.model.events import Rallied, Rolled
from mythfire.battle.model.tables import Size
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.targeting import AttackPart
from mythfire.geometry.hexes import beyond
from mythfire.ui.board.animation.effects.effect import Sounds, VisualEffect
from mythfire.ui.board.animation.effects.fire import Blaze, Breath
from mythfire.ui.board.animation.effects.lightning import Lightning
from mythfire.ui.board.animation.effects.melee import Fear, Lunge, Snatch
from mythfire.ui.board.animation.effects.missiles import Boulder, Volley
from mythfire.ui.board.animation.effects.movement import RallyFailure, RallySuccess
from mythfire.ui.sound import Cue

TUMBLING_SECONDS = 0.6
_BLOWS_SECONDS = 0.9
_READING_SECONDS = 0.8
_LATEST_START = 0.22
_STAGGER = 0.11


class Animation(NamedTuple):
    seconds: float = 0
    effects: tuple[VisualEffect, ...] = ()
    die_shows: float = 0


@dataclass(frozen=True)
class DiceSound(VisualEffect):
    die_shows: float

    @property
    def sounds(self) -> Sounds:
        return ((self.die_shows - TUMBLING_SECONDS * 0.9, Cue.DICE),)


def rally_animation(event: Rallied) -> Animation:
    shows = TUMBLING_SECONDS
    chance = Lightning(event.unit, shows) if event.prayed else DiceSound(shows)
    return Animation(
        shows + 0.7, (chance, (RallySuccess if event.succeeded else RallyFailure)(event.unit, shows)), shows
    )


def attack_animation(event: Rolled, parts: Sequence[AttackPart]) -> Animation:
    targets = event.roll.targets
    shows = TUMBLING_SECONDS if event.roll.is_extra else _BLOWS_SECONDS
    seconds = shows + _READING_SECONDS
    chance = DiceSound(shows) if event.thrown else Lightning(targets[0], shows)
    if event.roll.is_extra:
        return Animation(seconds, (Blaze(targets[0].hex, 0, seconds), chance), shows)
    return Animation(seconds, (*_strikes(parts, targets, seconds), chance), shows)


def _strikes(parts: Sequence[AttackPart], targets: Sequence[Unit], seconds: float) -> Iterator[VisualEffect]:
    """The attackers go one just after another, and share out the targets of a spread attack."""
    stagger = min(_STAGGER, _LATEST_START / len(parts))
    is_seized = False
    for n, part in enumerate(parts):
        unit, weapon, target, start = part.unit, part.weapon, targets[n % len(targets)], n * stagger
        if weapon.fire:
            yield from _fire(part, target, start, seconds)
        elif weapon.range[0] > 1 or (weapon.range[1] > 1 and unit.creature.size is Size.LARGE):
            yield Boulder(unit, target, start)
        elif weapon.range[1] > 1:
            yield Volley(unit, target, start)
        elif unit.flying and set(weapon.sizes) != set(Size) and not (target.flying or is_seized):
            is_seized = True
            yield Snatch(unit, target, start, _BLOWS_SECONDS + 0.15)
        else:
            yield Lunge(unit, target, start, part.heads)
        if weapon.fear:
            yield Fear(unit, target, start)


def _fire(part: AttackPart, target: Unit, start: float, seconds: float) -> Iterator[VisualEffect]:
    behind = beyond(part.unit.hex, target.hex) if part.weapon.beyond else None
    for n, place in enumerate((target.hex, behind)):
        if place is not None:
            yield Blaze(place, start + 0.55 + 0.1 * n, seconds)
    yield Breath(part.unit, target, start, behind)
