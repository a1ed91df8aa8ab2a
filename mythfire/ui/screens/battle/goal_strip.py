"""The status strip's second row: a chip for each goal and for the arrivals to come."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from mythfire.art import emblems, palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Setup
from mythfire.ui.board.counter_art import token
from mythfire.ui.board.emblem_art import draw_emblem
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.goals.signs import GoalSign, SignKind
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action, Control
from mythfire.ui.kit.layout import cut_left, cut_right, inset
from mythfire.ui.screens.battle.goals_dialog import KEY

HEIGHT = 32
_GAP, _EMBLEM, _MARK, _MORE = 4, 26, 18, 34
_NARROWEST_NAME = 34
_NAME = theme.BODY.sized(13)


def has_goal_strip(setup: Setup) -> bool:
    return bool(setup.goals or setup.arrivals)


def draw_goal_strip(
    ui: Canvas, area: FRect, position: Position, show: Callable[[GoalSign], object], open_all: Action
) -> None:
    """As room runs out, the chips lose their stakes, their states, then their names, and the last are only counted."""
    row, corner = cut_right(inset(area.move(0, -2), 6, 3), 84, _GAP)
    button(ui, corner, "Goals", open_all, KEY, tip="Every goal's terms and state")
    signs = _with_next_arrivals(goal_overlay(position).signs)
    room = row.width - sum(_bare_width(sign) + _GAP for sign in signs)
    for labels in _wordings(signs):
        if sum(widths := [ui.width_of(label, _NAME) + 8 for label in labels]) <= room:
            break
    most = _fair_share(widths, room)
    for at, (sign, label, width) in enumerate(zip(signs, labels, widths, strict=True)):
        words = min(width, most) if most >= _NARROWEST_NAME else 0
        if room < 0 and _bare_width(sign) + _GAP + _MORE > row.width:
            more = cut_left(row, _MORE)[0]
            button(ui, more, f"+{len(signs) - at}", open_all, look=ButtonStyle.BARE, name="More goals")
            return
        chip, row = cut_left(row, _bare_width(sign) + words, _GAP)
        tip = f"{sign.name}\n{sign.terms}.\n{sign.state}."
        _draw_chip(ui, Control(f"Goal {at + 1}", chip, partial(show, sign), tip=tip, is_aside=True), sign, label, words)


def _with_next_arrivals(signs: list[GoalSign]) -> list[GoalSign]:
    """The goals, and each side's next arrival."""
    arrivals = [sign for sign in signs if sign.kind is SignKind.ARRIVAL]
    soonest = {sign.side: sign for sign in reversed(arrivals)}
    return [sign for sign in signs if sign.kind is not SignKind.ARRIVAL] + sorted(soonest.values(), key=arrivals.index)


def _wordings(signs: list[GoalSign]) -> Iterator[list[str]]:
    """Of all the chips, from the fullest to the shortest."""
    yield [f"{_name(sign)} · {sign.stake or _brief_state(sign)}" for sign in signs]
    states = [(sign, sign.short_name or _brief_state(sign)) for sign in signs]
    yield [f"{_name(sign)} · {sign.stake or state}" for sign, state in states]
    yield [f"{_name(sign)} · {sign.prize if sign.stake else state}" for sign, state in states]
    yield [_name(sign) for sign in signs]
    yield [_without_article(_name(sign)) for sign in signs]


def _name(sign: GoalSign) -> str:
    return sign.prize if sign.kind is SignKind.ARRIVAL else sign.name


def _without_article(name: str) -> str:
    """Cut short, every name would read "The…"."""
    rest = name.removeprefix("The ")
    return rest[:1].upper() + rest[1:]


def _brief_state(sign: GoalSign) -> str:
    if sign.kind is SignKind.ARRIVAL:
        return sign.name
    return sign.prize if sign.kind is SignKind.PLACE and sign.prize else sign.state


def _bare_width(sign: GoalSign) -> float:
    return _EMBLEM + _MARK * bool(sign.is_contested or sign.challenger or _is_met(sign))


def _is_met(sign: GoalSign) -> bool:
    return sign.claim is not None and sign.kind is not SignKind.PLACE


def _fair_share(widths: list[float], room: float) -> float:
    """The most that any may take, when the short ones leave what they do not need to the others."""
    for taken, width in enumerate(sorted(widths)):
        if width * (len(widths) - taken) > room:
            return room / (len(widths) - taken)
        room -= width
    return max([_NARROWEST_NAME, *widths])


def _draw_chip(ui: Canvas, control: Control, sign: GoalSign, label: str, words: float) -> None:
    chip, color = control.rect, emblems.colors_of(sign.claim).text
    ui.box(chip, palette.CARD_LIT if ui.add(control) else palette.CARD, color if sign.claim else None)
    ui.focus_ring(control)
    draw_emblem(ui, sign.emblem, (chip.left + _EMBLEM / 2, chip.centery), 18)
    if words:
        ui.text(label, (chip.left + _EMBLEM, chip.centery), _NAME.colored(color), most=words - 6)
    mark = chip.right - _MARK / 2 - 3, chip.centery
    if sign.is_contested:
        draw_emblem(ui, emblems.CROSSED_SWORDS, mark, 15)
    elif sign.challenger:
        ui.image(token(sign.challenger, ui.px(13)), mark)
    elif _is_met(sign):
        ui.icon("tick", mark, 15, color)
