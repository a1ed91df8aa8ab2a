"""Events played out one after another, a little behind the rules."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from mythfire.battle.model.events import (
    Bought,
    Destroyed,
    Entered,
    Event,
    Exited,
    GoalScored,
    GoalTaken,
    Moved,
    Rallied,
    Retreated,
    Rolled,
    SetDown,
)
from mythfire.battle.model.goals import HoldGoal, SlayGoal
from mythfire.battle.model.orders import Attack, Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.movement import route_to
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.rules.targeting import AttackPart, attack_part_of
from mythfire.common.words import number
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.animation.effects import choice, death, goals
from mythfire.ui.board.animation.effects.choice import Animation
from mythfire.ui.board.animation.effects.movement import ARRIVAL_SECONDS, ArrivalEffect, Walking
from mythfire.ui.board.goals.signs import heart_of, way_off
from mythfire.ui.sound import Cue

PACES = {"normal": 1.0, "fast": 2.2, "none": 0.0}
_SHOWN_TOGETHER = (Moved, Entered, Exited | GoalTaken | GoalScored)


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
            elif isinstance(event, Rallied | Bought | Entered | Exited):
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
        """Moves that follow each other are shown all at once, and so are entries, and exits and goals."""
        self.skip()
        for step in steps:
            for animated in _animated_events(before, step):
                if self._events and _are_alike(self._events[-1].event, animated.event):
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
            case Bought(unit) | Entered(unit):
                units = after = units | {unit.id: unit}
                animation = Animation(ARRIVAL_SECONDS, (ArrivalEffect(unit),))
            case Exited(unit):
                del after[unit.id]
                is_carried = unit.mount is not None and unit.mount not in units
                x, y = way_off(before.board, unit.hex) * (not is_carried)
                animation = Animation(goals.DEPARTURE_SECONDS, (goals.Departure(unit, (x, y)),))
            case GoalTaken() | GoalScored():
                animation = _of_goal(event, step.position)
            case Rallied():
                animation = choice.rally_animation(event)
            case Rolled():
                animation = choice.attack_animation(event, _attack_parts(before, step.order))
        yield AnimatedEvent(event, units, paths, animation)
        units = after


def _are_alike(first: Event, second: Event) -> bool:
    return any(isinstance(first, kind) and isinstance(second, kind) for kind in _SHOWN_TOGETHER)


def _of_goal(event: GoalTaken | GoalScored, after: Position) -> Animation:
    if isinstance(event, GoalTaken):
        return Animation(goals.GOAL_SECONDS, (goals.StandardRaised(heart_of(event.goal.hexes), event.side),))
    goal = event.goal
    if not (goal.wins or event.points):
        return Animation()
    if isinstance(goal, HoldGoal):
        place = heart_of(goal.hexes)
    else:
        place = (after.fallen if isinstance(goal, SlayGoal) else after.progress.departed)[-1].hex
    words = "Won" if goal.wins else f"+{number(event.points)}"
    return Animation(goals.GOAL_SECONDS, (goals.Laurels(place, event.side, words),))


def _together(first: AnimatedEvent, second: AnimatedEvent) -> AnimatedEvent:
    seconds = max(first.animation.seconds, second.animation.seconds)
    animation = Animation(seconds, first.animation.effects + second.animation.effects)
    return AnimatedEvent(second.event, second.units | first.units, {**first.paths, **second.paths}, animation)


def _march(unit: Unit, path: Sequence[Hex]) -> Animation:
    seconds = min(0.6, 0.1 + 0.07 * len(path))
    return Animation(seconds, (Walking(unit, seconds),))


def _attack_parts(before: Position, order: Order) -> list[AttackPart]:
    attackers = order.attackers if isinstance(order, Attack) else ()
    return [
        part for each in attackers if isinstance(part := attack_part_of(before.forces[each.unit], each), AttackPart)
    ]
