"""The counters on the board, with whatever the stage is playing."""

from collections import defaultdict
from dataclasses import replace

from pygame import Vector2

from mythfire.battle.model.events import Moved, Rallied, Retreated, Rolled, SetDown
from mythfire.battle.model.position import Position
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.pieces import Marks, Piece, draw_pieces, lay_out
from mythfire.ui.board.stamps import Line
from mythfire.ui.kit.layout import Point
from mythfire.ui.scene.dice_tray import draw_tray
from mythfire.ui.scene.effects.brush import Brush
from mythfire.ui.scene.effects.effect import Pose, eased, share
from mythfire.ui.scene.stage import Beat, Stage


def draw_units(pen: Pen, position: Position, stage: Stage, marks: Marks) -> list[Piece]:
    """Gives the counters in their places at rest, each with the height to which an effect has raised it."""
    if stage.beat is None:
        pieces = lay_out(position.forces, pen.camera)
        draw_pieces(pen.ui, pieces, marks)
    else:
        pieces = _draw_players(pen, stage.beat, stage.now, marks)
    pen.keep_clear += [piece.rect for piece in pieces]
    return pieces


def draw_happening(pen: Pen, stage: Stage, pieces: list[Piece]) -> None:
    """The blows, the deaths and the dice, over everything else on the board."""
    if beat := stage.beat:
        brush = Brush(pen, pieces)
        for effect in beat.act.effects:
            effect.draw(brush, stage.now)
        if isinstance(beat.event, Rolled | Rallied) and stage.now > 0:
            draw_tray(pen, beat.event, stage.sequel, stage.now - beat.act.die_shows)


def _draw_players(pen: Pen, beat: Beat, now: float, marks: Marks) -> list[Piece]:
    under_way = _under_way(pen, beat, now)
    pieces = lay_out(beat.units.values(), pen.camera, under_way)
    if isinstance(beat.event, Rolled):
        pen.outline({target.hex for target in beat.event.roll.targets}, Line.TARGET)
    brush = Brush(pen, pieces)
    poses: dict[str, Pose] = defaultdict(Pose)
    for effect in beat.act.effects:
        effect.draw_under(brush, now)
        for unit_id, pose in effect.poses(brush, now).items():
            poses[unit_id] = poses[unit_id].plus(pose)
            if rider := beat.units[unit_id].rider:
                poses[rider] = poses[rider].plus(pose._replace(opacity=1))
    marks = replace(
        marks,
        spent=set(marks.spent) - set(poses),
        leaderless=set(marks.leaderless) - {unit_id for unit_id, pose in poses.items() if not pose.opacity},
        opacity={unit_id: pose.opacity for unit_id, pose in poses.items() if pose.opacity < 1},
    )
    in_layers = sorted(pieces, key=lambda piece: poses[piece.unit.id].layer)
    draw_pieces(pen.ui, [_posed(piece, poses[piece.unit.id], brush.hex_height) for piece in in_layers], marks)
    return [piece._replace(height=poses[piece.unit.id].lift * brush.hex_height) for piece in pieces]


def _posed(piece: Piece, pose: Pose, hex_height: float) -> Piece:
    x, y = piece.center + pose.shift * hex_height
    return Piece(piece.unit, (x, y - pose.lift * hex_height), piece.size, pose.lift * hex_height)


def _under_way(pen: Pen, beat: Beat, now: float) -> dict[str, Point]:
    if not isinstance(beat.event, Moved | Retreated | SetDown) or len(beat.path) < 2:
        return {}
    unit = beat.event.before if isinstance(beat.event, Moved) else beat.event.unit
    along = eased(share(now, 0, beat.act.seconds)) * (len(beat.path) - 1)
    step = min(int(along), len(beat.path) - 2)
    x, y = Vector2(pen.spot(beat.path[step])).lerp(pen.spot(beat.path[step + 1]), min(1, along - step))
    return {each: (x, y) for each in (unit.id, unit.rider) if each}
