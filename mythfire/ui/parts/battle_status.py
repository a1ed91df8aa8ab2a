"""Where a battle stands: the turn and its phases in the top bar, and the players and the clock over the board."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.turn import sequence
from mythfire.battle.rules.victory.score import losses, score
from mythfire.battle.text.chronicle import PHASE_VERBS
from mythfire.common.words import counted, number
from mythfire.ui.board.counter_art import token
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import cut_left
from mythfire.ui.parts.chrome import TrackStep, track

_WIDEST_STEP = 160
_NAMES_SIDES_FROM = 108


def draw_phase_track(ui: Canvas, area: FRect, position: Position) -> None:
    last = position.setup.last_turn
    spans = [("Turn ", theme.BODY.colored(palette.MUTED)), (str(position.turn), theme.NUMBER.sized(22))]
    spans.append((f" of {last}" if last else "", theme.BODY.colored(palette.MUTED)))
    rest = cut_left(area, max(76, ui.spans(spans, area.midleft, area.width) + 14))[1]
    parts = [part for part in sequence(position) if part[0] is not Phase.REPLACEMENT]
    closing = [TrackStep("Replacements")] * position.setup.replacements + [TrackStep("Victory")]
    now, is_roomy = (position.phase, position.side), rest.width >= _NAMES_SIDES_FROM * (len(parts) + len(closing))
    steps = [_step(*part, names_side=is_roomy or part == now) for part in parts] + closing
    current = parts.index(now) if now in parts else len(steps) - 1 if position.outcome else len(parts)
    track(ui, cut_left(rest, min(rest.width, _WIDEST_STEP * len(steps)))[0], steps, current)


def _step(phase: Phase, side: Side, *, names_side: bool) -> TrackStep:
    verb = PHASE_VERBS[phase]
    return TrackStep(f"{side.label} {verb}" if names_side else verb.capitalize(), side)


_SHOWS_THROUGH = 205
_NAME = theme.NAME.sized(21)


def draw_players(ui: Canvas, area: FRect, position: Position, setup: Setup, keep_clear: Sequence[FRect] = ()) -> None:
    """`setup` is the record's, which knows who has each seat now. A plate that lies over `keep_clear` is faint."""
    for side, player in setup.players.items():
        about = _about(position, side, player)
        width = min(area.width * 0.36, max(ui.width_of(player.name, _NAME) + 50, ui.width_of(about, theme.SMALL) + 24))
        plate = FRect(area.left + 12 if side is Side.WEST else area.right - 12 - width, area.top + 12, width, 56)
        is_acting = side is position.chooser and not position.outcome
        with _faint(ui, plate) if plate.collidelist(keep_clear) >= 0 else nullcontext():
            ui.box(
                plate, palette.PANEL, palette.GOLD if is_acting else palette.LINE, radius=8, width=2 if is_acting else 1
            )
            ui.image(token(side, ui.px(20)), (plate.left + 22, plate.top + 20))
            ui.fitted_text(player.name, (plate.left + 38, plate.top + 20), _NAME, width - 48)
            style = theme.SMALL.colored(palette.LIVERY[side].text)
            ui.fitted_text(about, (plate.left + 12, plate.top + 42), style, width - 22)


def draw_banner(pen: Pen, side: Side, name: str, words: str) -> None:
    """In the side's own colors, so that it is plain who is meant."""
    ui, area, livery = pen.ui, pen.camera.area, palette.LIVERY[side]
    style = theme.ROW.sized(19).colored(livery.figure)
    name_width = min(ui.width_of(name, style), area.width - 70 - ui.width_of(words, style))
    width = name_width + ui.width_of(words, style) + 44
    plate = pen.clear_place((width, 44))
    ui.box(plate, livery.ground, livery.figure, radius=8, width=2)
    x = plate.left + 22 + ui.text(name, (plate.left + 22, plate.centery), style, most=name_width)
    ui.text(words, (x, plate.centery), style)


def _about(position: Position, side: Side, player: Player) -> str:
    parts = [f"Computer, {player.seat}" if player.is_computer else side.label]
    parts.append(counted(len(position.forces.of(side)), "unit"))
    if position.setup.goals:
        parts.append(f"score {number(score(position, side))}")
    elif lost := losses(position, side):
        parts.append(f"{counted(lost, 'point')} lost")
    return " · ".join(parts)


@contextmanager
def _faint(ui: Canvas, area: FRect) -> Iterator[None]:
    """What lay in the area shows through what is drawn there."""
    pixels = ui.px_rect(area).clip(ui.surface.get_clip())
    beneath = ui.surface.subsurface(pixels).copy()
    yield
    beneath.set_alpha(_SHOWS_THROUGH)
    ui.surface.blit(beneath, pixels)
