"""Recruiting in winter, on the army builder's cards."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.campaign.model.orders import Recruit
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.paying import funds
from mythfire.campaign.rules.referee import check
from mythfire.campaign.rules.year_end.winter import recruit_cost
from mythfire.common.words import listed
from mythfire.play.campaign.recruiting import RecruitOffer, recruit_offers
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, card, choices, stepper
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, cut_left, cut_right, grid
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.creature_card import ability_lines, draw_card_face
from mythfire.ui.parts.dialogs.dialog import Answer, Dialog
from mythfire.ui.screens.campaign.figures import talents
from mythfire.ui.screens.campaign.views.view import WarContext

_CARD = (262, 196)
_MOST_ACROSS = 4


class RecruitDialog(Dialog):
    def __init__(self, context: WarContext, city: str | None) -> None:
        """With a `city`, only what that one raises."""
        super().__init__(context.app)
        self._context, self._city, self._session = context, city, context.session
        # Cards stay while their cities' manpower is used up, so that a recruit can be taken back.
        winter = len(self._session.record.steps) - len(self._session.orders_of_this_phase())
        self._offers = recruit_offers(self._session.record.position_after(winter), city)
        self._across = max(3, min(_MOST_ACROSS, len(self._offers)))
        self.width = self._across * (_CARD[0] + theme.GAP) + 48
        self._to_capital = city is None

    def fill(self, ui: Canvas, column: Column) -> None:
        position = self._session.position
        row = column.take(34, 4)
        ui.text(f"Recruit in {named(self._city)}" if self._city else "Recruit", row.midleft, theme.TITLE)
        used = ui.text(" talents to spend", row.midright, theme.BODY, RIGHT)
        style = theme.NUMBER.colored(palette.GOLD)
        ui.text(talents(funds(position, position.side)), (row.right - used, row.centery), style, RIGHT)
        words, where = cut_right(column.take(32, 12), 360, 16)
        prose(ui, Column(words.move(0, 6)), "Each recruit takes manpower from a city that breeds its kind.")
        labels = {True: f"Send to {named(position.theatre.capital(position.side))}", False: "Leave where raised"}
        choices(ui, where, "Recruits", labels, self._to_capital, partial(setattr, self, "_to_capital"))
        rows = -(-len(self._offers) // self._across)
        with scrolled(ui, "Recruits", column.take(min(rows * (_CARD[1] + theme.GAP), ui.rect.height - 270))) as cards:
            for cell, offer in zip(grid(cards, len(self._offers), self._across, _CARD[1]), self._offers, strict=True):
                self._draw_offer(ui, cell, offer)
        self.answers(ui, column, [Answer("Done", None, "Enter Esc", ButtonStyle.MAIN)])

    def _draw_offer(self, ui: Canvas, area: FRect, offer: RecruitOffer) -> None:
        position, creature = self._session.position, offer.creature
        given = (step.order for step in self._session.orders_of_this_phase())
        raised = [
            each
            for each in given
            if isinstance(each, Recruit) and each.kind == creature.kind and each.city in offer.cities
        ]
        order = offer.order(position, to_capital=self._to_capital)
        why_not, recruit = check(position, order), partial(self._context.give, order)
        tip = "\n".join([*ability_lines(creature), f"Raised in {listed(map(named, offer.cities), 'or')}."])
        card(ui, area, creature.name, recruit, chosen=bool(raised), tip=tip, why_not=why_not)
        foot = draw_card_face(
            ui, area, creature, position.side, position.setup.tables, is_dim=bool(why_not and not raised)
        )
        price, count = cut_left(foot, foot.width - 90)
        spans = [
            (talents(recruit_cost(position, creature.kind)), theme.NUMBER.sized(20)),
            (f"  {named(order.city)}", theme.NOTE),
        ]
        ui.spans(spans, price.midleft, price.width - 4)

        def step(by: int) -> None:
            recruit() if by > 0 else self._context.take_back(raised[-1], None)

        stepper(
            ui, count, creature.name, str(len(raised)), step, {1: why_not, -1: not raised and "None is recruited."}.get
        )
