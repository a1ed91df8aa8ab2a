"""One order being carried out: the position so far, what has happened, and the dice."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.draws import Draw
from mythfire.campaign.model.events import Fate, GeneralDied, TroopsLost, WarEnded, WarEvent
from mythfire.campaign.model.position import People, Readiness, WarOutcome, WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.model.troops import SHIP, Troop
from mythfire.common.frozen import FrozenDict

_Thing = TypeVar("_Thing")


class Resolution:
    """A single `end` sets off a dozen rules in turn. Each takes this, and leaves a new position in it."""

    def __init__(self, position: WarPosition, draw: Draw) -> None:
        self.position = position
        self.theatre, self.numbers = position.theatre, position.numbers
        self.events: list[WarEvent] = []
        self.rolls: list[int] = []
        self._draw = draw

    def tell(self, event: WarEvent) -> None:
        self.events.append(event)

    def roll(self, faces: int = 6) -> int:
        self.rolls.append(self._draw(faces))
        return self.rolls[-1]

    def pick(self, things: Sequence[_Thing]) -> _Thing:
        return things[self.roll(len(things)) - 1] if len(things) > 1 else things[0]

    def change(self, **fields: Any) -> None:
        self.position = self.position._replace(**fields)

    def change_side(self, side: Side, **fields: Any) -> None:
        sides = self.position.sides
        self.change(sides=FrozenDict({**sides, side: sides[side]._replace(**fields)}))

    def change_state(self, state: str, **fields: Any) -> None:
        states = self.position.states
        self.change(states=FrozenDict({**states, state: states[state]._replace(**fields)}))

    def change_people(self, cities: dict[str, People]) -> None:
        self.change(people=FrozenDict({**self.position.people, **cities}))

    def change_holder(self, spaces: Iterable[str], side: Side) -> None:
        self.change(holders=FrozenDict({**self.position.holders, **dict.fromkeys(spaces, side)}))

    def change_general(self, general: str, readiness: Readiness) -> None:
        self.change(generals=FrozenDict({**self.position.generals, general: readiness}))

    def add_influence(self, side: Side, amount: int) -> None:
        self.change_side(side, influence=self.position.sides[side].influence + amount)

    def add_successes(self, side: Side, successes: int) -> None:
        self.change_side(side, successes=self.position.sides[side].successes + successes)

    def add_troops(self, kinds: Iterable[str], space: str, owner: str = "") -> tuple[Troop, ...]:
        """E6: as many as there is room for."""
        troops, added = self.position.troops, []
        for kind in kinds:
            if len(troops) < self.numbers.most_units:
                points = 0 if kind == SHIP else self.position.setup.tables.creatures[kind].cost
                troops, troop = troops.with_new(kind, space, points, owner)
                added.append(troop)
        self.change(troops=troops)
        return tuple(added)

    def lose(self, side: Side, troops: Sequence[Troop], fate: Fate) -> None:
        if troops:
            self.change(troops=self.position.troops.without(troops))
            self.tell(TroopsLost(side, tuple(troops), fate))

    def kill(self, general: str) -> None:
        side = self.theatre.generals[general].side
        self.change_general(general, Readiness.DEAD)
        self.change_side(side, deaths=self.position.sides[side].deaths + 1)
        self.tell(GeneralDied(general))

    def end_war(self, outcome: WarOutcome) -> None:
        self.change(phase=WarPhase.OVER, outcome=outcome, march=None)
        self.tell(WarEnded(outcome))
