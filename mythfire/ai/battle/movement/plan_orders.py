"""Turning a plan into orders, in a sequence that the rules allow."""

from collections.abc import Callable, Iterator

from mythfire.ai.battle.situation import Piece, Plan
from mythfire.battle.model.orders import Move
from mythfire.battle.model.position import Position
from mythfire.battle.rules.leadership import may_move
from mythfire.battle.rules.movement import end_mask, move


def moves_of_plan(plan: Plan, should_stop: Callable[[], bool]) -> Iterator[tuple[Move, Position]]:
    """Each move with the position after it. A move whose hex never clears, or whose leader has left, is dropped."""
    position = plan.situation.position
    pending = _moves(plan)
    while piece := next((piece for piece in pending if _is_ready(plan, position, piece, pending)), None):
        order = pending.pop(piece)
        position = move(position, position.forces[order.unit], order.to, order.flying).position
        yield order, position
        if should_stop():
            return


def _moves(plan: Plan) -> dict[Piece, Move]:
    """Leaders last, so that their followers set out while still in command."""
    starts, moves = plan.situation.starts, {}
    for piece in sorted(plan.placements, key=lambda piece: _bears_a_leader(plan, piece)):
        placement, start = plan.placements[piece], starts[piece]
        if placement.mount and placement.mount is not start.mount:
            moves[piece] = Move(piece.unit.id, starts[placement.mount].hex)
        elif not placement.mount and placement != start:
            moves[piece] = Move(piece.unit.id, placement.hex, placement.flying)
    return moves


def _bears_a_leader(plan: Plan, piece: Piece) -> bool:
    rider = piece.unit.rider
    return bool(piece.creature.leads or (rider and plan.situation.by_id[rider].creature.leads))


def _is_ready(plan: Plan, position: Position, piece: Piece, pending: dict[Piece, Move]) -> bool:
    order, situation = pending[piece], plan.situation
    unit = position.forces[order.unit]
    # A mount waits for its rider to get on or off.
    if piece.creature.carries and any(
        piece in (plan.placements[each].mount, situation.starts[each].mount) for each in pending
    ):
        return False
    # Walking into the hex of a mount that has yet to leave would mount it.
    if not plan.placements[piece].mount and position.forces.held(unit.side, order.flying) & situation.bit[order.to]:
        return False
    return may_move(position, unit) and bool(end_mask(position, unit, order.flying) & situation.bit[order.to])
