"""The counters on the board, with whatever animation is playing."""

from collections import defaultdict
from dataclasses import replace

from pygame import Vector2

from mythfire.battle.model.events import Rallied, Rolled
from mythfire.battle.model.position import Position
from mythfire.ui.board.animation.dice_tray import draw_tray
from mythfire.ui.board.animation.effects.effect import Brush, Pose, eased, share
from mythfire.ui.board.animation.queue import AnimatedEvent, AnimationQueue
from mythfire.ui.board.counters import CounterMarks, PlacedCounter, draw_counters, lay_out_counters
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit.layout import Point


def draw_units(pen: Pen, position: Position, animations: AnimationQueue, marks: CounterMarks) -> list[PlacedCounter]:
    """Gives the counters in their places at rest, each with the height to which an effect has raised it."""
    if goals := goal_overlay(position).emblems:
        marks = replace(marks, emblems=goals)
    if animations.current is None:
        counters = lay_out_counters(position.forces, pen.camera)
        draw_counters(pen.ui, counters, marks)
    else:
        counters = _draw_animated(pen, animations.current, animations.now, marks)
    pen.keep_clear += [placed.rect for placed in counters]
    return counters


def draw_effects(pen: Pen, animations: AnimationQueue, counters: list[PlacedCounter]) -> None:
    """The blows, the deaths and the dice, over everything else on the board."""
    if current := animations.current:
        brush = Brush(pen, counters)
        for effect in current.animation.effects:
            effect.draw(brush, animations.now)
        if isinstance(current.event, Rolled | Rallied) and animations.now > 0:
            draw_tray(pen, current.event, animations.consequences, animations.now - current.animation.die_shows)


def _draw_animated(pen: Pen, current: AnimatedEvent, now: float, marks: CounterMarks) -> list[PlacedCounter]:
    under_way = _under_way(pen, current, now)
    counters = lay_out_counters(current.units.values(), pen.camera, under_way)
    if isinstance(current.event, Rolled):
        pen.outline({target.hex for target in current.event.roll.targets}, LineStyle.TARGET)
    brush = Brush(pen, counters)
    poses: dict[str, Pose] = defaultdict(Pose)
    for effect in current.animation.effects:
        effect.draw_under(brush, now)
        for unit_id, pose in effect.poses(brush, now).items():
            poses[unit_id] = poses[unit_id].plus(pose)
            if rider := current.units[unit_id].rider:
                poses[rider] = poses[rider].plus(pose._replace(opacity=1))
    marks = replace(
        marks,
        spent=set(marks.spent) - set(poses),
        leaderless=set(marks.leaderless) - {unit_id for unit_id, pose in poses.items() if not pose.opacity},
        opacity={unit_id: pose.opacity for unit_id, pose in poses.items() if pose.opacity < 1},
    )
    in_layers = sorted(counters, key=lambda placed: poses[placed.unit.id].layer)
    draw_counters(pen.ui, [_posed(placed, poses[placed.unit.id], brush.hex_height) for placed in in_layers], marks)
    return [placed._replace(height=poses[placed.unit.id].lift * brush.hex_height) for placed in counters]


def _posed(placed: PlacedCounter, pose: Pose, hex_height: float) -> PlacedCounter:
    x, y = placed.center + pose.shift * hex_height
    return PlacedCounter(placed.unit, (x, y - pose.lift * hex_height), placed.size, pose.lift * hex_height)


def _under_way(pen: Pen, current: AnimatedEvent, now: float) -> dict[str, Point]:
    spots: dict[str, Point] = {}
    for unit_id, path in current.paths.items():
        if len(path) > 1:
            along = eased(share(now, 0, current.animation.seconds)) * (len(path) - 1)
            step = min(int(along), len(path) - 2)
            x, y = Vector2(pen.spot(path[step])).lerp(pen.spot(path[step + 1]), min(1, along - step))
            spots |= {each: (x, y) for each in (unit_id, current.units[unit_id].rider) if each}
    return spots
