"""Events played out one after another, a little behind the rules."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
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
from mythfire.ui.board.animation.effects import choice, death
from mythfire.ui.board.animation.effects.choice import Animation
from mythfire.ui.board.animation.effects.movement import ARRIVAL_SECONDS, Arrival, Walking
from mythfire.ui.sound import Cue

PACES = {"normal": 1.0, "fast": 2.2, "none": 0.0}


class AnimatedEvent(NamedTuple):
    event: Event
    units: dict[str, Unit]
    """As they stand while it plays."""
    paths: Mapping[str, tuple[Hex, ...]]
    """Of those that go somewhere, by id."""
    animation: Animation

    def cues(self, start: float, end: float) -> list[Cue]:
        return [cue for effect in self.animation.effects for at, cue in effect.sounds if start <= at < end]


class AnimationQueue:
    def __init__(self) -> None:
        self._events: deque[AnimatedEvent] = deque()
        self.now = 0.0
        """Seconds into the event."""

    @property
    def current(self) -> AnimatedEvent | None:
        return self._events[0] if self._events else None

    @property
    def hexes(self) -> list[Hex]:
        """Where all that is still to be shown happens."""
        found = [place for current in self._events for path in current.paths.values() for place in path]
        for event in (current.event for current in self._events):
            if isinstance(event, Rolled):
                found += [unit.hex for unit in (*event.roll.attackers, *event.roll.targets)]
            elif isinstance(event, Rallied | Bought):
                found.append(event.unit.hex)
        return found

    @property
    def unseen(self) -> int:
        """How many events are still to be given away."""
        return len(self._events) - bool(self._events and self.now >= self._events[0].animation.die_shows)

    @property
    def consequences(self) -> list[Event]:
        """The deaths and retreats that the roll in view leads to. Nothing while that would give a later roll away."""
        later = (current.event for current in islice(self._events, 1, None))
        return list(takewhile(lambda event: isinstance(event, Destroyed | Retreated | SetDown), later))

    def is_unseen(self, event: Event) -> bool:
        """Whether telling of it now would give it away."""
        for at, current in enumerate(self._events):
            if current.event is event:
                return at > 0 or self.now < current.animation.die_shows
        return False

    def show(self, before: Position, steps: Sequence[PlayedOrder]) -> None:
        """Moves that follow each other are shown all at once."""
        self.skip()
        for step in steps:
            for animated in _animated_events(before, step):
                if self._events and isinstance(animated.event, Moved) and isinstance(self._events[-1].event, Moved):
                    animated = _together(self._events.pop(), animated)
                self._events.append(animated)
            before = step.position

    def skip(self) -> None:
        self._events.clear()
        self.now = 0

    def advance(self, seconds: float) -> list[Cue]:
        """Gives the sounds that fell due."""
        start, cues = self.now, []
        self.now += seconds
        while self._events:
            cues += self._events[0].cues(start, self.now)
            if self.now < self._events[0].animation.seconds:
                return cues
            start, self.now = 0, self.now - self._events.popleft().animation.seconds
        self.now = 0
        return cues


def _animated_events(before: Position, step: PlayedOrder) -> Iterator[AnimatedEvent]:
    units = dict(before.forces.by_id)
    for event in step.events:
        paths: dict[str, tuple[Hex, ...]] = {}
        after, animation = dict(units), Animation()
        match event:
            case Moved(unit, arrived):
                path = paths[unit.id] = route_to(before, unit, arrived.hex, arrived.flying).hexes
                after = dict(step.position.forces.by_id)
                units = units | {unit.id: unit._replace(flying=arrived.flying, mount=None)}
                if unit.rider:
                    units[unit.rider] = units[unit.rider]._replace(flying=arrived.flying)
                animation = _march(units[unit.id], path)
            case Retreated(unit, path):
                paths[unit.id] = path
                after |= {each: units[each]._replace(hex=path[-1]) for each in (unit.id, unit.rider) if each}
                animation = _march(unit, path)
            case SetDown(unit, to):
                path = paths[unit.id] = (unit.hex, to)
                units = units | {unit.id: unit._replace(mount=None)}
                after[unit.id] = unit._replace(hex=to, flying=False, mount=None)
                animation = _march(after[unit.id], path)
            case Destroyed(unit):
                del after[unit.id]
                animation = Animation(death.SECONDS, (death.Shatter(unit),))
            case Bought(unit):
                units = after = units | {unit.id: unit}
                animation = Animation(ARRIVAL_SECONDS, (Arrival(unit),))
            case Rallied():
                animation = choice.rally_animation(event)
            case Rolled():
                animation = choice.attack_animation(event, _attack_parts(before, step.order))
        yield AnimatedEvent(event, units, paths, animation)
        units = after


def _together(first: AnimatedEvent, second: AnimatedEvent) -> AnimatedEvent:
    seconds = max(first.animation.seconds, second.animation.seconds)
    animation = Animation(seconds, first.animation.effects + second.animation.effects)
    return AnimatedEvent(second.event, first.units, {**first.paths, **second.paths}, animation)


def _march(unit: Unit, path: Sequence[Hex]) -> Animation:
    seconds = min(0.6, 0.1 + 0.07 * len(path))
    return Animation(seconds, (Walking(unit, seconds),))


def _attack_parts(before: Position, order: Order) -> list[AttackPart]:
    attackers = order.attackers if isinstance(order, Attack) else ()
    return [
        part for each in attackers if isinstance(part := attack_part_of(before.forces[each.unit], each), AttackPart)
    ]
