"""Both sides' home ground, marked on a board that has no units yet."""

from mythfire.battle.model.board import Board
from mythfire.battle.model.sides import Side
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.stamps import Wash
from mythfire.ui.kit import theme


def draw_zone(pen: Pen, board: Board, side: Side) -> None:
    zone, livery = sorted(board.zones[side]), theme.LIVERY[side]
    pen.wash(zone, Wash[side.name])
    if zone:
        xs, ys = zip(*map(pen.spot, zone), strict=True)
        pen.tag(side.label, (sum(xs) / len(xs), sum(ys) / len(ys)), livery.ground, livery.figure, livery.figure)
