"""Events played out one after another, a little behind the rules."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mythfire.rules.events import Bought, Destroyed, Event, Moved, Rallied, Retreated, Rolled, SetDown
from mythfire.rules.hexes import Hex
from mythfire.rules.movement import route_to
from mythfire.rules.position import Position
from mythfire.rules.referee import Played
from mythfire.rules.units import Unit

PACES = {"normal": 1.0, "fast": 2.2, "none": 0.0}
TUMBLING_SHARE = 0.36
"""Of a die's time on stage, before it shows its face."""

_SECONDS: dict[type, float] = {Rolled: 1.5, Rallied: 1.1, Destroyed: 0.55, Bought: 0.25}


class Beat(NamedTuple):
    event: Event
    position: Position
    """Before the order that the event belongs to."""
    units: dict[str, Unit]
    """As they stand while it plays."""
    path: tuple[Hex, ...]
    seconds: float


class Stage:
    def __init__(self) -> None:
        self._beats: deque[Beat] = deque()
        self._elapsed = 0.0

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def progress(self) -> float:
        return min(1, self._elapsed / self._beats[0].seconds) if self._beats and self._beats[0].seconds else 1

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

    def is_unseen(self, event: Event) -> bool:
        """Whether telling of it now would give it away."""
        for at, beat in enumerate(self._beats):
            if beat.event is event:
                return at > 0 or (isinstance(event, Rolled | Rallied) and self.progress < TUMBLING_SHARE)
        return False

    def show(self, before: Position, steps: Sequence[Played]) -> None:
        self.skip()
        for step in steps:
            self._beats.extend(_beats(before, step))
            before = step.position

    def skip(self) -> None:
        self._beats.clear()
        self._elapsed = 0

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._beats and self._elapsed >= self._beats[0].seconds:
            self._elapsed -= self._beats.popleft().seconds


def _beats(before: Position, step: Played) -> Iterator[Beat]:
    units = dict(before.forces.by_id)
    for event in step.events:
        path: tuple[Hex, ...] = ()
        after = dict(units)
        match event:
            case Moved(unit, arrived):
                path = route_to(before, unit, arrived.hex, arrived.flying).hexes
                after = dict(step.position.forces.by_id)
                units = units | {unit.id: unit._replace(flying=arrived.flying, mount=None)}
                if unit.rider:
                    units[unit.rider] = units[unit.rider]._replace(flying=arrived.flying)
            case Retreated(unit, path):
                after |= {each: units[each]._replace(hex=path[-1]) for each in (unit.id, unit.rider) if each}
            case SetDown(unit, to):
                path = (unit.hex, to)
                units = units | {unit.id: unit._replace(mount=None)}
                after[unit.id] = unit._replace(hex=to, flying=False, mount=None)
            case Destroyed(unit):
                del after[unit.id]
            case Bought(unit):
                units = after = units | {unit.id: unit}
        seconds = min(0.6, 0.1 + 0.07 * len(path)) if path else _SECONDS.get(type(event), 0)
        yield Beat(event, before, units, path, seconds)
        units = after
