"""Where a battle stands, in the JSON form that scripts read (docs/commands.md)."""

from typing import Any

from mythfire.battle.model.events import Rolled
from mythfire.battle.model.goals import HoldGoal
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.leadership import may_move
from mythfire.battle.rules.movement import ends
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.battle.rules.victory.score import score
from mythfire.geometry.hexes import hex_name


def state_json(record: Record) -> dict[str, Any]:
    position = record.position
    outcome = position.outcome
    return {
        "turn": position.turn,
        "phase": str(position.phase),
        "side": None if outcome else str(position.side),
        "units": {
            unit.id: {
                "side": str(unit.side),
                "hex": hex_name(unit.hex),
                "flying": unit.flying,
                "riding": unit.mount,
            }
            for unit in position.forces
        },
        "moves": _moves(position),
        "waiting": _waiting(position),
        "rolls": [_roll(event) for step in record.steps for event in step.events if isinstance(event, Rolled)],
        "points": {str(side): plain_number(position.saved_points(side)) for side in Side},
        "prayed": {str(side): side in position.prayed for side in Side},
        "score": {str(side): plain_number(score(position, side)) for side in Side},
        "goals": [
            {"name": goal.name, "held_by" if isinstance(goal, HoldGoal) else "met_by": claim and str(claim)}
            for goal, claim in zip(position.setup.goals, position.progress.claims, strict=True)
        ],
        "left": [unit.id for unit in position.progress.departed],
        "to_come": [unit.id for unit in position.progress.to_come],
        "outcome": outcome and {"winner": outcome.winner and str(outcome.winner), "kind": str(outcome.kind)},
        "refused": None,
    }


def _moves(position: Position) -> dict[str, dict[str, list[str]]]:
    if position.phase is not Phase.MOVEMENT:
        return {}
    return {
        unit.id: {
            verb: [hex_name(place) for place in ends(position, unit, flying)]
            for verb, flying in (("walk", False), ("fly", True))
        }
        for unit in position.forces.of(position.side)
        if may_move(position, unit)
    }


def _waiting(position: Position) -> dict[str, Any] | None:
    if not position.pending:
        return None
    task = position.pending[0]
    return {"unit": task.unit, "options": [hex_name(place) for place in retreat_paths(position, task)]}


def _roll(event: Rolled) -> dict[str, Any]:
    roll = event.roll
    return {
        "targets": [target.id for target in roll.targets],
        "attack": roll.attack,
        "defense": roll.defense,
        "odds": roll.odds,
        "column": roll.column,
        "die": event.die,
        "result": str(event.result),
    }


def plain_number(value: float) -> float:
    return int(value) if value == int(value) else value
