"""What a battle came to: who fell to whom, each side's strength, and its luck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mythfire.ai.battle.win_probability import after_retreats
from mythfire.analysis.review.expected_value import after_orders, dice_outcomes
from mythfire.battle.model.events import Destroyed, Rolled
from mythfire.battle.model.orders import Retreat, dice_of
from mythfire.battle.model.position import Position
from mythfire.battle.model.rolls import Harm
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.victory.score import losses

MOST_THROWS = 1500
"""Fire among many units can end in more ways than this. So many are then drawn, by their chances."""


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


class BattleSummary(NamedTuple):
    losses: list[Loss]
    strength: dict[Side, list[float]]
    """Points on the board or safely off it, at the start and after each order."""
    luck: dict[Side, Luck]


def summarize(record: Record) -> BattleSummary:
    summary = BattleSummary([], {side: [] for side in Side}, {side: Luck() for side in Side})
    rolls: list[Rolled] = []
    for done, step in enumerate(record.steps):
        before = record.position_after(done)
        _note_strength(summary, before)
        luck = summary.luck[before.side]
        luck.faces.update(dice_of(step.order))
        if fresh := [event for event in step.events if isinstance(event, Rolled)]:
            rolls = fresh
            expected = _expected_losses(record, done)
            luck.expected_killed += expected[before.side.enemy]
            luck.expected_lost += expected[before.side]
        for event in step.events:
            if isinstance(event, Destroyed):
                summary.losses.append(_loss(event, rolls, done + 1, before.turn))
                luck.lost += event.unit.creature.cost * (event.unit.side is before.side)
                luck.killed += event.unit.creature.cost * (event.unit.side is not before.side)
    _note_strength(summary, record.position)
    return summary


def _note_strength(summary: BattleSummary, position: Position) -> None:
    for side, points in summary.strength.items():
        alive = (*position.forces, *position.progress.departed)
        points.append(cost_of(unit.creature for unit in alive if unit.side is side))


def _expected_losses(record: Record, at: int) -> dict[Side, float]:
    """Of the attack at that place. Retreats go as the players chose, or after other dice as the computer would."""
    before, attack, end = record.position_after(at), record.steps[at], at + 1
    while end < len(record.steps) and isinstance(record.steps[end].order, Retreat):
        end += 1
    expected = dict.fromkeys(Side, 0.0)
    for thrown, chance in dice_outcomes(before, attack.order, MOST_THROWS):
        struck = after_orders(before, [thrown])
        came = record.position_after(end) if struck == attack.position else after_retreats(struck)
        for side in Side:
            expected[side] += chance * (losses(came, side) - losses(before, side))
    return expected


def _loss(event: Destroyed, rolls: Sequence[Rolled], order: int, turn: int) -> Loss:
    def harm_from(rolled: Rolled) -> Harm:
        effects = rolled.roll.effects(rolled.face)
        return max((effect.harm for effect in effects if effect.unit.id == event.unit.id), default=Harm.NONE)

    roll = max(rolls, key=harm_from).roll
    was_attacking = any(unit.id == event.unit.id for unit in roll.attackers)
    return Loss(
        event.unit, order, turn, roll.targets if was_attacking else roll.attackers, was_attacking, event.trapped
    )
