"""Events played out one after another, a little behind the rules."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from mythfire.battle.model.events import Bought, Destroyed, Event, Moved, Rallied, Retreated, Rolled, SetDown
from mythfire.battle.model.orders import Attack, Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.movement import route_to
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.rules.targeting import AttackPart, attack_part_of
from mythfire.geometry.hexes import Hex
from mythfire.ui.scene.effects import casting, death
from mythfire.ui.scene.effects.bearing import ARRIVAL_SECONDS, Arrival, Gait
from mythfire.ui.scene.effects.casting import Act
from mythfire.ui.sound import Cue

PACES = {"normal": 1.0, "fast": 2.2, "none": 0.0}


class Beat(NamedTuple):
    event: Event
    units: dict[str, Unit]
    """As they stand while it plays."""
    path: tuple[Hex, ...]
    act: Act

    def cues(self, start: float, end: float) -> list[Cue]:
        return [cue for effect in self.act.effects for at, cue in effect.sounds if start <= at < end]


class Stage:
    def __init__(self) -> None:
        self._beats: deque[Beat] = deque()
        self.now = 0.0
        """Seconds into the beat."""

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def hexes(self) -> list[Hex]:
        """Where all that is still to be shown happens."""
        found = [place for beat in self._beats for place in beat.path]
        for event in (beat.event for beat in self._beats):
            if isinstance(event, Rolled):
                found += [unit.hex for unit in (*event.roll.attackers, *event.roll.targets)]
            elif isinstance(event, Rallied | Bought):
                found.append(event.unit.hex)
        return found

    @property
    def unseen(self) -> int:
        """How many events are still to be given away."""
        return len(self._beats) - bool(self._beats and self.now >= self._beats[0].act.die_shows)

    @property
    def sequel(self) -> list[Event]:
        """The deaths and retreats that the roll in view leads to. Nothing while that would give a later roll away."""
        later = (beat.event for beat in islice(self._beats, 1, None))
        return list(takewhile(lambda event: isinstance(event, Destroyed | Retreated | SetDown), later))

    def is_unseen(self, event: Event) -> bool:
        """Whether telling of it now would give it away."""
        for at, beat in enumerate(self._beats):
            if beat.event is event:
                return at > 0 or self.now < beat.act.die_shows
        return False

    def show(self, before: Position, steps: Sequence[PlayedOrder]) -> None:
        self.skip()
        for step in steps:
            self._beats.extend(_beats(before, step))
            before = step.position

    def skip(self) -> None:
        self._beats.clear()
        self.now = 0

    def advance(self, seconds: float) -> list[Cue]:
        """Gives the sounds that fell due."""
        start, cues = self.now, []
        self.now += seconds
        while self._beats:
            cues += self._beats[0].cues(start, self.now)
            if self.now < self._beats[0].act.seconds:
                return cues
            start, self.now = 0, self.now - self._beats.popleft().act.seconds
        self.now = 0
        return cues


def _beats(before: Position, step: PlayedOrder) -> Iterator[Beat]:
    units = dict(before.forces.by_id)
    for event in step.events:
        path: tuple[Hex, ...] = ()
        after, act = dict(units), Act()
        match event:
            case Moved(unit, arrived):
                path = route_to(before, unit, arrived.hex, arrived.flying).hexes
                after = dict(step.position.forces.by_id)
                units = units | {unit.id: unit._replace(flying=arrived.flying, mount=None)}
                if unit.rider:
                    units[unit.rider] = units[unit.rider]._replace(flying=arrived.flying)
                act = _march(units[unit.id], path)
            case Retreated(unit, path):
                after |= {each: units[each]._replace(hex=path[-1]) for each in (unit.id, unit.rider) if each}
                act = _march(unit, path)
            case SetDown(unit, to):
                path = (unit.hex, to)
                units = units | {unit.id: unit._replace(mount=None)}
                after[unit.id] = unit._replace(hex=to, flying=False, mount=None)
                act = _march(after[unit.id], path)
            case Destroyed(unit):
                del after[unit.id]
                act = Act(death.SECONDS, (death.Shatter(unit),))
            case Bought(unit):
                units = after = units | {unit.id: unit}
                act = Act(ARRIVAL_SECONDS, (Arrival(unit),))
            case Rallied():
                act = casting.rallying(event)
            case Rolled():
                act = casting.attacking(event, _blows(before, step.order))
        yield Beat(event, units, path, act)
        units = after


def _march(unit: Unit, path: Sequence[Hex]) -> Act:
    seconds = min(0.6, 0.1 + 0.07 * len(path))
    return Act(seconds, (Gait(unit, seconds),))


def _blows(before: Position, order: Order) -> list[AttackPart]:
    attackers = order.attackers if isinstance(order, Attack) else ()
    return [
        blow for each in attackers if isinstance(blow := attack_part_of(before.forces[each.unit], each), AttackPart)
    ]
