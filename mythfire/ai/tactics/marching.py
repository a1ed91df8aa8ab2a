"""Turning a plan into orders, in a sequence that the rules allow."""

from collections.abc import Callable, Iterator

from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Piece
from mythfire.rules.leadership import may_move, why_not_rally
from mythfire.rules.movement import end_mask, move
from mythfire.rules.orders import Move, Rally
from mythfire.rules.position import Position


def next_rally(position: Position) -> Rally | None:
    """A rally costs nothing, so all are rolled before any plan is made."""
    units = position.forces.of(position.side)
    return next((Rally(unit.id) for unit in units if not why_not_rally(position, unit)), None)


def march(plan: Plan, should_stop: Callable[[], bool]) -> Iterator[tuple[Move, Position]]:
    """Each move with the position after it. A move whose hex never clears, or whose leader has left, is dropped."""
    position = plan.scene.position
    pending = _moves(plan)
    while piece := next((piece for piece in pending if _is_ready(plan, position, piece, pending)), None):
        order = pending.pop(piece)
        position = move(position, position.forces[order.unit], order.to, order.flying).position
        yield order, position
        if should_stop():
            return


def _moves(plan: Plan) -> dict[Piece, Move]:
    """Leaders last, so that their followers set out while still in command."""
    starts, moves = plan.scene.starts, {}
    for piece in sorted(plan.posts, key=lambda piece: _bears_a_leader(plan, piece)):
        post, start = plan.posts[piece], starts[piece]
        if post.mount and post.mount is not start.mount:
            moves[piece] = Move(piece.unit.id, starts[post.mount].hex)
        elif not post.mount and post != start:
            moves[piece] = Move(piece.unit.id, post.hex, post.flying)
    return moves


def _bears_a_leader(plan: Plan, piece: Piece) -> bool:
    rider = piece.unit.rider
    return bool(piece.creature.leads or (rider and plan.scene.by_id[rider].creature.leads))


def _is_ready(plan: Plan, position: Position, piece: Piece, pending: dict[Piece, Move]) -> bool:
    order, scene = pending[piece], plan.scene
    unit = position.forces[order.unit]
    # A mount waits for its rider to get on or off.
    if piece.creature.carries and any(piece in (plan.posts[each].mount, scene.starts[each].mount) for each in pending):
        return False
    # Walking into the hex of a mount that has yet to leave would mount it.
    if not plan.posts[piece].mount and position.forces.held(unit.side, order.flying) & scene.bit[order.to]:
        return False
    return may_move(position, unit) and bool(end_mask(position, unit, order.flying) & scene.bit[order.to])
