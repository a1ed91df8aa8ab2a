"""The strip above the board: how each side stands, how the battle is won, and how long it has left."""

from collections.abc import Iterator

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.position import Ending, Position
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.prayer import why_not_pray
from mythfire.battle.rules.victory.endings import turns_left
from mythfire.battle.rules.victory.score import final_score, losses, score, share_lost
from mythfire.battle.text.goal_words import breaking_words
from mythfire.battle.text.outcome_words import outcome_words
from mythfire.battle.text.standing_words import imminent_end, lead_words, percent_lost, score_of
from mythfire.common.words import counted, number
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import rule_link
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.layout import cut_left, cut_right, inset

HEIGHT = 56
_WIDEST_SIDE = 300
_URGENT_FROM = 5
_URGENT_WITH_GOALS_FROM = 2
_NEAR_TO_BREAKING = 0.75
_GOAL = "Destroy the enemy, or lose fewer points"


def draw_status(ui: Canvas, area: FRect, position: Position, setup: Setup) -> None:
    """`setup` is the record's, which knows who has each seat now."""
    ui.fill(area, palette.PANEL)
    ui.rule((area.left, area.bottom - 1.3), (area.right, area.bottom - 1.3))
    inside = inset(FRect(area.topleft, (area.width, HEIGHT)), 6, 4)
    width = min(_WIDEST_SIDE, inside.width * 0.325)
    west, rest = cut_left(inside, width, 6)
    middle, east = cut_right(rest, width, 6)
    for plate, side in ((west, Side.WEST), (east, Side.EAST)):
        _draw_side(ui, plate, position, side, setup.players[side])
    _draw_terms(ui, middle, position)


def _draw_side(ui: Canvas, plate: FRect, position: Position, side: Side, player: Player) -> None:
    is_acting = side is position.chooser and not position.outcome
    facts = dict(_facts(position, side))
    ui.add(Control(f"{side.label}'s standing", plate, tip=" ".join(facts.values())))
    ui.box(plate, palette.CARD, palette.GOLD if is_acting else None, radius=7, width=1.5)
    ui.image(token(side, ui.px(16)), (plate.left + 17, plate.top + 15))
    match, room = position.setup.match, plate.width - 38
    wins = match.wins_after(position.outcome.winner if position.outcome else None) if match and match.is_series else {}
    series = f"Series {wins[side]}–{wins[side.enemy]}" if wins else ""
    seat = " · ".join(filter(None, [f"Computer, {player.seat}" * player.is_computer, series]))
    seat_width = ui.text(seat, (plate.right - 8, plate.top + 16), theme.SMALL.sized(12), RIGHT)
    ui.fitted_text(player.name, (plate.left + 30, plate.top + 15), theme.NAME.sized(18), room - seat_width - 4)
    style = theme.SMALL.colored(palette.LIVERY[side].text)
    ui.fitted_text(" · ".join(facts), (plate.left + 9, plate.top + 35), style, plate.width - 16)
    if percent := position.setup.breaks_at:
        _draw_breaking(ui, FRect(plate.left + 9, plate.bottom - 5, plate.width - 18, 3), position, side, percent)


def _draw_breaking(ui: Canvas, bar: FRect, position: Position, side: Side, percent: int) -> None:
    """It is full when the army has lost enough to break."""
    part = min(1, float(share_lost(position, side)) * 100 / percent)
    ui.fill(bar, palette.LINE)
    color = palette.WARNING if part >= _NEAR_TO_BREAKING else palette.LIVERY[side].text
    ui.fill(cut_left(bar, bar.width * part)[0], color)


def _facts(position: Position, side: Side) -> Iterator[tuple[str, str]]:
    """Each in short, and in a sentence."""
    lost, fallen = losses(position, side), sum(unit.side is side for unit in position.fallen)
    setup, told = position.setup, f"Has lost {counted(fallen, 'unit')}, worth {counted(lost, 'point')}."
    if setup.goals:
        due = final_score(position, side) - score(position, side)
        short = f"Score {number(score(position, side))}" + f" +{number(due)}" * bool(due)
        yield short, f"It {score_of(position, side)}" + f" {told}" * (not setup.breaks_at)
    if setup.breaks_at:
        share = percent_lost(position, side)
        yield f"Lost {share}", f"{told} That is {share}. {breaking_words(setup.breaks_at)}."
    elif not setup.goals:
        yield f"Lost {number(lost)}", told
    if side in position.prayed:
        yield "Prayer spent", "The gods have answered it once, and will not again."
    elif why_not_pray(position, side):
        yield "No prayer", "Without a Hero, it cannot call on the gods."
    else:
        yield "Prayer ready", "Once in the battle, it may name the face of a die."
    if position.setup.replacements:
        saved = position.saved_points(side)
        yield f"Saved {number(saved)}", f"Has {counted(saved, 'point')} saved for replacements."


def _aim(setup: Setup) -> str:
    return f"An army breaks at {setup.breaks_at}% lost" if setup.breaks_at else _GOAL


def _draw_terms(ui: Canvas, area: FRect, position: Position) -> None:
    if position.outcome:
        ui.fitted_text(outcome_words(position, position.outcome), area.center, theme.LABEL, area.width, CENTER)
        return
    setup = position.setup
    is_lit = rule_link(ui, area, "G1" if setup.goals else "G6" if setup.breaks_at else "V3", "how it is won")
    color = palette.GOLD if is_lit else palette.WARNING if imminent_end(position) else palette.TEXT
    style = theme.BODY.sized(14).colored(color)
    name, rest = lead_words(position) if setup.goals or (setup.breaks_at and position.fallen) else ("", _aim(setup))
    headline = (name and ui.elided(name, style, area.width * 1.2 - ui.width_of(rest, style))) + rest
    ui.fitted_text(headline, (area.centerx, area.top + 15), style, area.width, CENTER)
    left, clock = turns_left(position)
    words = ("Last turn" if left == 1 else f"{left} turns left") + " unless a unit falls" * (clock is Ending.QUIET)
    if setup.breaks_at and clock is Ending.LAST_TURN and (setup.goals or position.fallen):
        words += f" · breaks at {setup.breaks_at}%"
    is_urgent = left <= (_URGENT_WITH_GOALS_FROM if setup.goals else _URGENT_FROM)
    style = theme.LABEL.sized(13).colored(palette.WARNING) if is_urgent else theme.SMALL
    ui.fitted_text(words, (area.centerx, area.top + 35), style, area.width, CENTER)
