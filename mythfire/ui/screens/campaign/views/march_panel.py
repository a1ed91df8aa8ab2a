"""A march before it is confirmed: its general, units, way and cost, and what it may meet."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.campaign.model.events import total
from mythfire.campaign.model.orders import March
from mythfire.campaign.model.position import Readiness
from mythfire.campaign.model.theatre import named
from mythfire.campaign.model.troops import Troop
from mythfire.campaign.rules.operations.marching import march_cost
from mythfire.campaign.rules.paying import funds
from mythfire.campaign.text.chronicle import party_words
from mythfire.common.words import number
from mythfire.play.campaign.march_editor import MarchEditor, TroopGroup
from mythfire.play.campaign.march_outlook import MarchOutlook
from mythfire.ui.board.counter_art import CounterDetail, counter
from mythfire.ui.chart.pieces import ship_picture
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, choices, stepper
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, Point, cut_left, cut_right, grid, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.screens.campaign.figures import talents
from mythfire.ui.screens.campaign.views.march_chances import draw_at_sea, draw_on_arrival
from mythfire.ui.screens.campaign.views.view import MomentView, draw_reason


def draw_troop(ui: Canvas, at: Point, troop: Troop, side: Side, tables: Tables, *, spent: bool = False) -> None:
    if troop.is_ship:
        ui.image(ship_picture(side, ui.px(32)), at)
    else:
        ui.image(counter(tables.creatures[troop.kind], side, ui.px(26), CounterDetail.FIGURE_ONLY, spent=spent), at)


class MarchPanel:
    def __init__(self, view: MomentView, editor: MarchEditor) -> None:
        self._view, self.editor = view, editor
        self.picks_a_way = False
        """Whether the next click names a space to go through."""
        self._known: MarchOutlook | None = None

    def threatened(self) -> frozenset[str]:
        if not (self.editor.march and self.editor.march.units):
            return frozenset()
        outlook = self._outlook(self.editor.march)
        return frozenset((*outlook.ravages, *(each.space for each in outlook.at_sea)))

    def draw(self, ui: Canvas, column: Column, march: March) -> None:
        view, editor = self._view, self.editor
        title(ui, column, f"{named(march.path[0])} to {named(march.goal)}")
        other_way, cancel = split(column.take_bottom(theme.BUTTON), [3, 2])
        look = ButtonStyle.ACCENT if self.picks_a_way else ButtonStyle.PLAIN
        tip = "Then click a place to go through. Shift and a click does the same."
        button(ui, other_way, "By way of…", self._pick_a_way, "W", look, tip=tip)
        button(ui, cancel, "Cancel", view.let_go, "Esc")
        cost = march_cost(view.position, view.side, march)
        label = f"{'Sail' if editor.by_sea else 'March'} for {talents(total(cost))}"
        view.main_button(ui, column, label, partial(view.context.give, march), "Space Enter", editor.refusal)
        if refusal := editor.refusal:
            style = theme.NOTE.colored(palette.WARNING)
            ui.paragraph(refusal.reason, column.take_bottom(ui.height_of(refusal.reason, style, column.width)), style)
        with scrolled(ui, "March", column.rest) as rows:
            if view.advice and view.advice[0].order == march:
                draw_reason(ui, rows, view.advice[0].reason)
            self._draw_way(ui, rows, march)
            if march.units:
                self._draw_chances(ui, rows, march)
            self._draw_party(ui, rows, march)
            heading(ui, rows, f"Cost · you have {talents(funds(view.position, view.side))}")
            for line in cost:
                view.figures.line(ui, rows, line, "O2", "cost")

    def _pick_a_way(self) -> None:
        self.picks_a_way = not self.picks_a_way

    def _outlook(self, march: March) -> MarchOutlook:
        if self._known is None or self._known.march != march:
            self._known = MarchOutlook(self._view.position, self._view.side, march)
        return self._known

    def _draw_way(self, ui: Canvas, column: Column, march: March) -> None:
        through = ", ".join(map(named, march.path[1:-1]))
        prose(ui, column, "Click a place to go through." if self.picks_a_way else through and f"By {through}.", gap=6)
        if self.editor.has_both_ways:
            choices(
                ui,
                column.take(28),
                "Way",
                {False: "By land", True: "By sea"},
                self.editor.by_sea,
                self.editor.go_by_sea,
            )

    def _draw_chances(self, ui: Canvas, column: Column, march: March) -> None:
        view, outlook = self._view, self._outlook(march)
        if outlook.at_sea:
            heading(ui, column, f"If intercepted off {named(outlook.at_sea[0].space)}")
            draw_at_sea(ui, column, view, outlook.at_sea[0], view.side)
            if others := ", ".join(named(each.space) for each in outlook.at_sea[1:]):
                prose(ui, column, f"Other fleets, no stronger, could come out at {others}.", theme.SMALL)
        elif self.editor.by_sea:
            prose(ui, column, "No enemy ship watches this way.", theme.NOTE.colored(palette.GOOD))
        draw_on_arrival(ui, column, view, outlook)

    def _draw_party(self, ui: Canvas, column: Column, march: March) -> None:
        position = self._view.position
        heading(ui, column, "General, and his skill")
        ready = position.generals_of(position.side, Readiness.READY)
        for cell, general in zip(grid(column, len(ready), 2, 28, 4), ready, strict=True):
            look = ButtonStyle.ACCENT if general.name == march.general else ButtonStyle.PLAIN
            label = f"{named(general.name)} {general.skill}"
            button(ui, cell, label, partial(self.editor.lead, general.name), look=look, name=f"General {general.name}")
        column.skip(6)
        party, words = position.party(march), column.take(24, 4)
        if party.ships and party.creatures:
            words, alone = cut_right(words, 96, 8)
            button(ui, alone, "Ships alone", self.editor.leave_creatures, tip="Leave every creature ashore.")
        heading(ui, Column(words), party_words(party))
        for group in self.editor.groups():
            self._draw_group(ui, column.take(30, 3), group)
        column.skip(6)

    def _draw_group(self, ui: Canvas, row: FRect, group: TroopGroup) -> None:
        view, troop = self._view, group.troops[0]
        picture, rest = cut_left(row, 30, 8)
        words, count = cut_right(rest, 120, 6)
        draw_troop(ui, picture.center, troop, view.side, view.setup.tables, spent=not group.taken)
        name = "Ships" if troop.is_ship else named(troop.kind)
        note = f"of {named(troop.owner)}" if troop.is_ship else f"{number(troop.points)} · {named(troop.space)}"
        ui.spans([(name, theme.LABEL.sized(14)), (f"  {note}", theme.SMALL)], words.midleft, words.width)
        change, why_not = partial(self.editor.change_count, group), partial(self.editor.why_not_change, group)
        stepper(
            ui,
            count.inflate(0, -2),
            f"{troop.kind} {troop.owner or troop.space}",
            f"{group.taken} of {len(group.troops)}",
            change,
            why_not,
        )
