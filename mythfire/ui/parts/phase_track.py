"""The turn and its phases, in the top bar."""

from pygame import FRect

from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.turn import sequence
from mythfire.battle.text.chronicle import PHASE_VERBS
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import cut_left
from mythfire.ui.parts.chrome import Step, track

_WIDEST_STEP = 160
_NAMES_SIDES_FROM = 108


def draw_phase_track(ui: Canvas, area: FRect, position: Position) -> None:
    last = position.setup.last_turn
    spans = [("Turn ", theme.BODY.colored(theme.MUTED)), (str(position.turn), theme.NUMBER.sized(22))]
    spans.append((f" of {last}" if last else "", theme.BODY.colored(theme.MUTED)))
    rest = cut_left(area, max(76, ui.spans(spans, area.midleft, area.width) + 14))[1]
    parts = [part for part in sequence(position) if part[0] is not Phase.REPLACEMENT]
    closing = [Step("Replacements")] * position.setup.replacements + [Step("Victory")]
    now, is_roomy = (position.phase, position.side), rest.width >= _NAMES_SIDES_FROM * (len(parts) + len(closing))
    steps = [_step(*part, names_side=is_roomy or part == now) for part in parts] + closing
    current = parts.index(now) if now in parts else len(steps) - 1 if position.outcome else len(parts)
    track(ui, cut_left(rest, min(rest.width, _WIDEST_STEP * len(steps)))[0], steps, current)


def _step(phase: Phase, side: Side, *, names_side: bool) -> Step:
    verb = PHASE_VERBS[phase]
    return Step(f"{side.label} {verb}" if names_side else verb.capitalize(), side)
