"""The council: a side fills its slots with secret orders."""

from collections.abc import Sequence
from functools import cached_property, partial

from pygame import FRect

from mythfire.ai.campaign.advisers import Counsel
from mythfire.art import palette
from mythfire.battle.model.orders import End
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import total
from mythfire.campaign.model.orders import CouncilOrder, Deed, Scheme, Sway
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.council.orders import influence_cost
from mythfire.campaign.text.order_words import order_words
from mythfire.play.campaign.council_outlook import SwayOutlook, expected_income
from mythfire.ui.chart.marks import ChartMarks, ChartTarget
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.controls import Press
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, cut_right, grid, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs.dialog import confirm
from mythfire.ui.screens.campaign.order_marks import order_tags
from mythfire.ui.screens.campaign.views import advice_list
from mythfire.ui.screens.campaign.views.advice_list import AdviceList
from mythfire.ui.screens.campaign.views.scheme_cards import draw_scheme, schemes_at
from mythfire.ui.screens.campaign.views.sway_card import SwayCard
from mythfire.ui.screens.campaign.views.view import MomentView, WarContext


class CouncilView(MomentView):
    def __init__(self, context: WarContext, position: WarPosition) -> None:
        super().__init__(context, position)
        self._given = position.sides[self.side].council
        self._space: str | None = None
        self._sway: SwayCard | None = None
        self._proposal: AdviceList | None = None

    def take_advice(self, advice: Sequence[Counsel]) -> None:
        self.let_go()
        self._proposal = AdviceList(self, advice)

    def let_go(self) -> bool:
        had = bool(self._space or self._proposal)
        self._space = self._sway = self._proposal = None
        return had

    def click(self, target: ChartTarget | None, press: Press) -> None:
        self._choose(None if target is None or press.secondary else target.space)

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        proposed = [each for each in self._proposal.orders if isinstance(each, CouncilOrder)] if self._proposal else []
        return ChartMarks(
            chosen=ChartTarget(self._space) if self._space else None,
            tags=order_tags((self.side, order) for order in (*self._given, *proposed)),
        )

    def guidance(self) -> str:
        if self._proposal:
            return advice_list.GUIDANCE
        if self._sway:
            return (
                "The greatest stake controls a city's people, who then pay you influence every year. A far greater "
                "one turns a neutral city to your side. Pick an amount, and press Space."
            )
        if self._given:
            return (
                "Sway more cities, or press H for your advisers' ideas. What you keep is kept for next year. Enter "
                "ends the council."
            )
        bargain = self._bargain
        return (
            "Break the enemy's will, or have more of it when the last year ends. A year opens with a secret council, "
            f"where influence wins cities. Click one{f', such as {named(bargain)}' if bargain else ''}."
        )

    def draw(self, ui: Canvas, column: Column) -> None:
        self.draw_title(ui, column, "’s council")
        self._draw_influence(ui, column.take(34, 6))
        if self._proposal:
            self._proposal.draw(ui, column, partial(self.context.give, End()))
            return
        if self._sway:
            button(ui, column.take_bottom(theme.BUTTON), "Cancel", self.let_go, "Esc")
            self._sway.draw_button(ui, column)
        else:
            self.advisers_button(ui, column.take_bottom(theme.BUTTON))
            self.main_button(ui, column, "End the council", self._end, "Enter")
            if self.side is Side.EAST and len(self.context.session.people) > 1:
                words = "Ending it reveals both councils: call the other player back."
                ui.fitted_text(words, column.take_bottom(18).midleft, theme.SMALL, column.width)
        with scrolled(ui, "Council", column.rest) as rows:
            self._draw_choice(ui, rows)
            self._draw_slots(ui, rows)

    def _choose(self, space: str | None) -> None:
        self.let_go()
        if space in self.position.people or (space and schemes_at(self.position, space)):
            self._space = space
            self._sway = SwayCard(self, space) if space and space in self.position.people else None
        elif space:
            self.app.messages.complain(f"{named(space)} has no people to sway, and no works that you could touch.")

    @cached_property
    def _bargain(self) -> str | None:
        """The neutral city whose people come cheapest for what they give."""
        position = self.position
        neutral = (city for city, people in position.people.items() if not people.controller)
        prices = {city: price for city in neutral if (price := SwayOutlook(position, self.side, city).to_win)}
        return max(prices, key=lambda city: position.theatre.yields[city] / prices[city], default=None)

    def _draw_influence(self, ui: Canvas, row: FRect) -> None:
        income = total(expected_income(self.position, self.side))
        why = "Your cities, works and vocation pay after this council. S shows every line."
        self.figures.ask_why(ui, row, "influence", why, "I8")
        left = str(self.position.sides[self.side].influence), theme.NUMBER.sized(28).colored(palette.GOLD)
        ui.spans([left, (" influence to spend", theme.BODY)], row.midleft, row.width * 0.65)
        ui.text(f"about {income} to come", row.midright, theme.SMALL, RIGHT)

    def _draw_choice(self, ui: Canvas, column: Column) -> None:
        if self._sway:
            self._sway.draw(ui, column)
        elif self._space:
            ui.text(named(self._space), column.take(28, 4).midleft, theme.NAME)
        else:
            prose(ui, column, "Click a city to sway its people, or works to guard or to sabotage them.", theme.BODY, 10)
        schemes = (
            schemes_at(self.position, self._space) if self._space else [Scheme(Deed.INVEST), Scheme(Deed.ASSASSINATE)]
        )
        for scheme in schemes:
            draw_scheme(ui, column, self, scheme)

    def _draw_slots(self, ui: Canvas, column: Column) -> None:
        most = self.position.numbers.most_orders
        column.skip(4)
        heading(ui, column, f"Secret orders · {len(self._given)} of {most}")
        for at, cell in enumerate(grid(column, most, 2, 30, 5)):
            if at < len(self._given):
                self._draw_slot(ui, cell, at, self._given[at])
            else:
                ui.box(cell, None, palette.LINE)

    def _draw_slot(self, ui: Canvas, cell: FRect, at: int, order: CouncilOrder) -> None:
        name, tip = f"Order {at + 1}", f"{order_words(order)}."
        card(ui, cell, name, partial(self._choose, order.space or None), tip=tip)
        self.figures.point_to(name, (order.space,) if order.space else ())
        words, cross = cut_right(cell.inflate(-10, 0).move(5, 0), 26)
        label, cost = split(words, [4, 1], 0)
        short = named(order.space) if isinstance(order, Sway) else f"{order.deed.title()} {named(order.space)}"
        ui.fitted_text(short, label.midleft, theme.LABEL.sized(14), label.width)
        spent = influence_cost(self.position.numbers, order)
        ui.text(str(spent or ""), cost.midright, theme.LABEL.sized(14).colored(palette.GOLD), RIGHT)
        strike = partial(self.context.take_back, order, None)
        button(
            ui,
            cross,
            "",
            strike,
            look=ButtonStyle.BARE,
            icon="cross",
            name=f"Strike out {at + 1} of {len(self._given)}",
            tip="Strike it out",
        )

    def _end(self) -> None:
        end, influence = partial(self.context.give, End()), self.position.sides[self.side].influence
        if self._given or not influence or self.app.settings.confirmations != "all":
            end()
        else:
            text = f"You have given no order. Your {influence} influence would be kept for next year."
            confirm(self.app, "End the council?", text, "End it", end)
