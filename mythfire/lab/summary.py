"""What a battle came to: who fell to whom, each side's strength, and its luck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from mythfire.rules.army import cost_of
from mythfire.rules.events import Destroyed, Rolled
from mythfire.rules.forecast import forecast
from mythfire.rules.orders import dice_of
from mythfire.rules.position import Position
from mythfire.rules.record import Record
from mythfire.rules.rolls import Harm
from mythfire.rules.sides import Side
from mythfire.rules.units import Unit


class Loss(NamedTuple):
    unit: Unit
    order: int
    """Counted from 1."""
    turn: int
    by: tuple[Unit, ...]
    was_attacking: bool
    trapped: bool


@dataclass
class Luck:
    """Of one side's own rolls. Points are buy points."""

    faces: Counter[int] = field(default_factory=Counter)
    killed: float = 0
    expected_killed: float = 0
    lost: float = 0
    expected_lost: float = 0

    @property
    def average(self) -> float | None:
        return sum(self.faces.elements()) / self.faces.total() if self.faces else None

    @property
    def fortune(self) -> float:
        """Points that the dice gave beyond expectation."""
        return self.killed - self.expected_killed - self.lost + self.expected_lost


class Summary(NamedTuple):
    losses: list[Loss]
    strength: dict[Side, list[float]]
    """Points on the board, at the start and after each order."""
    luck: dict[Side, Luck]


def summarize(record: Record) -> Summary:
    summary = Summary([], {side: [] for side in Side}, {side: Luck() for side in Side})
    rolls: list[Rolled] = []
    for done, step in enumerate(record.steps):
        before = record.position_after(done)
        _note_strength(summary, before)
        luck = summary.luck[before.side]
        luck.faces.update(dice_of(step.order))
        if fresh := [event for event in step.events if isinstance(event, Rolled)]:
            rolls = fresh
            luck.expected_killed += expected_losses(before, rolls, before.side.enemy)
            luck.expected_lost += expected_losses(before, rolls, before.side)
        for event in step.events:
            if isinstance(event, Destroyed):
                summary.losses.append(_loss(event, rolls, done + 1, before.turn))
                luck.lost += event.unit.creature.cost * (event.unit.side is before.side)
                luck.killed += event.unit.creature.cost * (event.unit.side is not before.side)
    _note_strength(summary, record.position)
    return summary


def _note_strength(summary: Summary, position: Position) -> None:
    for side, points in summary.strength.items():
        points.append(cost_of(unit.creature for unit in position.forces.of(side)))


def expected_losses(position: Position, rolls: Sequence[Rolled], side: Side) -> float:
    """A face that the gods named is certain. A retreat that only may be trapped counts as getting away."""
    survives: dict[Unit, Fraction] = {}
    for event, prospects in zip(rolls, forecast(position, [event.roll for event in rolls]), strict=True):
        dies: Counter[Unit] = Counter()
        for prospect in prospects:
            ways = prospect.ways if event.thrown else prospect.out_of * (event.face in prospect.faces)
            dies.update({fate.unit: ways for fate in prospect.fates if fate.dies and fate.unit.side is side})
        for unit, ways in dies.items():
            survives[unit] = survives.get(unit, Fraction(1)) * (1 - Fraction(ways, prospects[0].out_of))
    return sum(unit.creature.cost * float(1 - chance) for unit, chance in survives.items())


def _loss(event: Destroyed, rolls: Sequence[Rolled], order: int, turn: int) -> Loss:
    def harm_from(rolled: Rolled) -> Harm:
        effects = rolled.roll.effects(rolled.face)
        return max((effect.harm for effect in effects if effect.unit.id == event.unit.id), default=Harm.NONE)

    roll = max(rolls, key=harm_from).roll
    was_attacking = any(unit.id == event.unit.id for unit in roll.attackers)
    return Loss(
        event.unit, order, turn, roll.targets if was_attacking else roll.attackers, was_attacking, event.trapped
    )
