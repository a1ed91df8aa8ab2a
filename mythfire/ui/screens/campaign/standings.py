"""How the two sides stand: their will in the top bar, a small table in the left panel, and all of it in a dialog."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import total
from mythfire.campaign.model.position import Readiness, WarPosition
from mythfire.campaign.model.setup import WarPhase, WarSetup
from mythfire.campaign.model.theatre import State, named
from mythfire.campaign.rules import holding, paying
from mythfire.campaign.rules.year_end import revenue
from mythfire.campaign.text.vocations import vocation_words
from mythfire.common.words import signed
from mythfire.play.campaign.council_outlook import expected_income
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.controls import Action, Control
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, cut_left, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs.dialog import Answer, Dialog
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.campaign.figures import Figures, side_color, talents

_MOST_PIPS = 20


def draw_will(ui: Canvas, area: FRect, position: WarPosition, setup: WarSetup, side: Side, show_all: Action) -> None:
    state, will, most = position.theatre.leader(side), position.will(side), position.numbers.most_will
    coming = revenue.coming_will_changes(position, state) if position.phase is WarPhase.OPERATIONS else []
    lines = [f"{named(state.name)}'s will to fight. A side whose will is gone has lost."]
    lines += [f"{signed(line.amount)} at the year's end: {line.why}." for line in coming]
    control = Control(f"{side.label}'s will", area, show_all, tip="\n".join(lines), is_aside=True)
    if ui.add(control):
        ui.box(area.inflate(10, 8), palette.CARD_LIT)
    ui.focus_ring(control)
    y = area.top + 9
    ui.image(token(side, ui.px(14)), (area.left + 7, y))
    used = 0.0
    if change := total(tuple(coming)):
        style = theme.LABEL.sized(13).colored(palette.GOOD if change > 0 else palette.WARNING)
        used = ui.text(signed(change), (area.right, y), style, RIGHT) + 4
    used += ui.text(str(will), (area.right - used, y), theme.NUMBER.sized(19), RIGHT)
    used += ui.text("will ", (area.right - used, y + 1), theme.SMALL, RIGHT)
    ui.text(
        setup.name_of(side), (area.left + 19, y), theme.LABEL.colored(side_color(side)), most=area.width - used - 24
    )
    pips = min(most, _MOST_PIPS)
    for at, pip in enumerate(split(FRect(area.left, area.bottom - 8, area.width, 7), pips, 2)):
        ui.box(pip, side_color(side) if at * most < will * pips else palette.LINE, radius=1)


def draw_will_changes(ui: Canvas, column: Column, setup: WarSetup, before: WarPosition, after: WarPosition) -> None:
    for cell, side in zip(split(column.take(62, 14), 2), Side, strict=True):
        ui.box(cell, radius=8)
        style, will = theme.LABEL.colored(side_color(side)), after.will(side)
        ui.text(setup.name_of(side), (cell.left + 14, cell.top + 17), style, most=cell.width - 28)
        spans = [(str(will), theme.NUMBER.sized(26)), (" will  ", theme.NOTE)]
        if change := will - before.will(side):
            spans.append((signed(change), theme.ROW.colored(palette.GOOD if change > 0 else palette.WARNING)))
        ui.spans(spans, (cell.left + 14, cell.top + 42), cell.width - 28)


def _figures(position: WarPosition) -> dict[str, tuple[Callable[[Side], int], str]]:
    return {
        "Influence": (lambda side: position.sides[side].influence, "Spent in the council. Cities and works bring it."),
        "Talents": (
            partial(paying.funds, position),
            "What its states can spend on marches, ships and recruits, without any reserve.",
        ),
        "Successes": (
            lambda side: position.sides[side].successes,
            "This year's battles won, and the like. The side with fewer loses will.",
        ),
        "Generals": (
            lambda side: len(position.generals_of(side, Readiness.READY)),
            "Those who are ready. Each leads one march a year.",
        ),
        "Renown": (
            lambda side: position.sides[side].renown,
            "All the influence it has earned. It decides a tie in will.",
        ),
    }


def draw_standings(ui: Canvas, column: Column, position: WarPosition, show_all: Action) -> None:
    head = split(column.take(16, 2), [1.4, 1, 1], 0)
    ui.text("THE SIDES", head[0].midleft, theme.HEAD)
    for cell, side in zip(head[1:], Side, strict=True):
        ui.image(token(side, ui.px(13)), (cell.right - 7, cell.centery))
    for label, (figure, why) in _figures(position).items():
        row = column.take(20, 0)
        control = Control(
            f"Standing: {label}", row, show_all, tip=f"{why}\nClick for the whole account (S).", is_aside=True
        )
        if ui.add(control):
            ui.box(row.inflate(8, 0), palette.CARD_LIT, radius=4)
        ui.focus_ring(control)
        name, *cells = split(row, [1.4, 1, 1], 0)
        ui.text(label, name.midleft, theme.NOTE)
        for cell, side in zip(cells, Side, strict=True):
            ui.fitted_text(
                talents(figure(side)), cell.midright, theme.LABEL.sized(14).colored(side_color(side)), cell.width, RIGHT
            )
    column.skip(12)


class StandingsDialog(Dialog):
    width = 980

    def __init__(self, app: App, position: WarPosition, setup: WarSetup) -> None:
        super().__init__(app)
        self._position, self._setup, self._figures = position, setup, Figures()

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "The two sides")
        for half, side in zip(split(column.take(ui.rect.height - 250), 2, 44), Side, strict=True):
            rest = Column(half)
            mark, name = cut_left(rest.take(28, 4), 26)
            ui.image(token(side, ui.px(18)), (mark.left + 9, mark.centery))
            ui.text(self._setup.name_of(side), name.midleft, theme.NAME.colored(side_color(side)), most=name.width)
            with scrolled(ui, f"{side} account", rest.rest) as rows:
                self._draw_side(ui, rows, side)
        self.answers(ui, column, [Answer("Close", None, "Esc Enter S", ButtonStyle.MAIN)])

    def _draw_side(self, ui: Canvas, column: Column, side: Side) -> None:
        position, figures, vocation = self._position, self._figures, self._setup.sides[side].vocation
        prose(ui, column, f"A {vocation} of rank {position.rank(side)}. {vocation_words(position.numbers, vocation)}")
        for state in position.theatre.states_of[side]:
            self._draw_state(ui, column, state)
        income = expected_income(position, side)
        heading(ui, column, f"Influence · about {total(income)} a year")
        for line in income:
            figures.line(ui, column, line, "I8", side)
        column.skip(12)
        heading(ui, column, "Generals")
        for general in position.generals_of(side, *Readiness):
            why = "Skill helps at sea and at the walls, and brings him as many soldiers in a battle."
            figures.row(
                ui, column, f"{named(general.name)}, skill {general.skill}", position.generals[general.name], why, "E9"
            )

    def _draw_state(self, ui: Canvas, column: Column, state: State) -> None:
        position, figures, standing = self._position, self._figures, self._position.states[state.name]
        name = named(state.name)
        has_declined = position.theatre.leader(state.side) is state and not holding.is_dominant(position, state)
        heading(ui, column, name + " · at peace" * standing.at_peace + " · in decline" * has_declined)
        if standing.at_peace:
            return
        figures.row(
            ui, column, f"{name}'s will", str(standing.will), "Successes, its home and its trade move it.", "F1"
        )
        for line in revenue.coming_will_changes(position, state) if position.phase is not WarPhase.WINTER else ():
            figures.line(ui, column, line, "F1", state.name, is_signed=True)
        kept = paying.held_back(position, state)
        figures.row(
            ui,
            column,
            f"{name}'s treasury" + f", {kept:,} of it a reserve" * bool(kept),
            talents(standing.treasury),
            "A reserve is spent only in an emergency." * bool(kept),
            "Y3",
        )
        if holding.tributaries(position, state):
            why = "When resentment is greater than will, a tributary rebels each winter."
            figures.row(ui, column, f"{name}'s rate of tribute", str(standing.rate), "What each tributary pays.", "E4")
            figures.row(ui, column, f"Resentment of {name}", str(standing.resentment), why, "E7")
        lines = revenue.revenue(position, state)
        figures.row(ui, column, f"{name}'s revenue, as things stand", talents(total(lines)), "", "E1")
        for line in lines:
            figures.line(ui, column, line, "E1", state.name)
        column.skip(12)
