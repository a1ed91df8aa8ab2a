"""Winter: the ledger of each state, and what its talents buy."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from mythfire.ai.campaign.advisers import Counsel
from mythfire.art import palette
from mythfire.battle.model.orders import End
from mythfire.campaign.model.events import Ledger, LedgerLine, RevenueCollected, total
from mythfire.campaign.model.orders import Build, Horse, Recruit, Scrap, SetRate, WarOrder
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import Levy, State, named
from mythfire.campaign.rules import holding, paying
from mythfire.campaign.rules.referee import check
from mythfire.campaign.rules.year_end import spring
from mythfire.campaign.rules.year_end.fortunes import states_at_war
from mythfire.campaign.rules.year_end.winter import why_not_recruit_in
from mythfire.campaign.text.order_words import kinds_words, order_places, order_words
from mythfire.campaign.text.winter_words import rate_price, winter_warnings
from mythfire.common.words import counted
from mythfire.play.campaign.recruiting import recruit_offers
from mythfire.ui.chart.marks import ChartMarks, ChartTarget, Tag
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, choices, stepper
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.controls import Press
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, cut_left, cut_right, grid, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs.dialog import confirm
from mythfire.ui.screens.campaign.figures import talents
from mythfire.ui.screens.campaign.views import advice_list
from mythfire.ui.screens.campaign.views.advice_list import AdviceList
from mythfire.ui.screens.campaign.views.recruit_dialog import RecruitDialog
from mythfire.ui.screens.campaign.views.view import MomentView, WarContext


class WinterView(MomentView):
    def __init__(self, context: WarContext, position: WarPosition) -> None:
        super().__init__(context, position)
        self._given = [step.order for step in context.session.orders_of_this_phase()]
        self._cities = frozenset(city for offer in recruit_offers(position) for city in offer.cities)
        self._proposal: AdviceList | None = None
        collected = (event for step in reversed(context.session.record.steps) for event in step.events)
        self._ledgers: dict[str, Ledger] = {}
        for event in collected:
            if isinstance(event, RevenueCollected):
                self._ledgers.setdefault(event.state, event.lines)

    def take_advice(self, advice: Sequence[Counsel]) -> None:
        self._proposal = AdviceList(self, advice)

    def let_go(self) -> bool:
        had, self._proposal = bool(self._proposal), None
        return had

    def click(self, target: ChartTarget | None, press: Press) -> None:
        if target and not press.secondary and target.space in self.position.people:
            if refusal := why_not_recruit_in(self.position, target.space):
                self.app.messages.complain(refusal)
            else:
                self._recruit(target.space)

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        recruits = [order for order in self._given if isinstance(order, Recruit)]
        cities = {order.city for order in recruits}
        tags = {
            city: tuple(Tag(f"+{named(each.kind)}", self.side) for each in recruits if each.city == city)
            for city in cities
        }
        return ChartMarks(reach=self._cities, tags=tags)

    def guidance(self) -> str:
        if self._proposal:
            return advice_list.GUIDANCE
        return (
            "Winter brings talents: point at a line to see where from. Recruit the creatures that your cities breed "
            "(R), "
            "or build ships, but keep some for next year's marches."
        )

    def draw(self, ui: Canvas, column: Column) -> None:
        self.draw_title(ui, column, "’s winter")
        self._draw_funds(ui, column.take(34, 6))
        if self._proposal:
            self._proposal.draw(ui, column, self._end)
            return
        recruit, advisers = split(column.take_bottom(theme.BUTTON), 2)
        why_not = (
            not (self._cities or any(isinstance(order, Recruit) for order in self._given))
            and "No city of yours has the manpower, or is fit to recruit in (rule E6)."
        )
        recruits = sum(isinstance(order, Recruit) for order in self._given)
        button(
            ui,
            recruit,
            f"Recruits: {recruits}" if recruits else "Recruit",
            partial(self._recruit, None),
            "R",
            ButtonStyle.ACCENT,
            why_not=why_not,
        )
        self.advisers_button(ui, advisers)
        self.main_button(ui, column, "End the winter", self._end, "Enter")
        with scrolled(ui, "Winter", column.rest) as rows:
            for state in states_at_war(self.position, self.side):
                self._draw_state(ui, rows, state)
            self._draw_levies(ui, rows)
            self._draw_given(ui, rows)

    def _draw_funds(self, ui: Canvas, row: FRect) -> None:
        position, states = self.position, states_at_war(self.position, self.side)
        parts = (f"{named(state.name)} can spend {paying.spendable(position, state):,}." for state in states)
        self.figures.ask_why(ui, row, "funds", " ".join(parts), "Y3")
        funds = talents(paying.funds(position, self.side)), theme.NUMBER.sized(28).colored(palette.GOLD)
        ui.spans([funds, (" talents to spend", theme.BODY)], row.midleft, row.width * 0.7)
        if due := sum(len(spring.ships_to_keep(position, state)) for state in states) * position.numbers.ship_upkeep:
            ui.text(f"{due:,} due for ships", row.midright, theme.SMALL, RIGHT)

    def _draw_state(self, ui: Canvas, column: Column, state: State) -> None:
        position, lines = self.position, self._ledgers.get(state.name, ())
        heading(ui, column, f"{named(state.name)} · revenue {total(lines):,}")
        for line in lines:
            self.figures.line(ui, column, line, "E1", state.name)
        treasury, kept = position.states[state.name].treasury, paying.held_back(position, state)
        ui.rule(column.rest.move(0, 2).topleft, column.rest.move(0, 2).topright)
        column.skip(4)
        self.figures.line(
            ui, column, LedgerLine("Treasury", treasury, f"{kept:,} is a reserve" * bool(kept)), "Y3", state.name
        )
        column.skip(4)
        self._draw_ships(ui, column, state)
        if any(not area.serfs for area in holding.tributaries(position, state)):
            self._draw_rate(ui, column, state)
        column.skip(8)

    def _draw_ships(self, ui: Canvas, column: Column, state: State) -> None:
        position, numbers, build = self.position, self.position.numbers, Build(state.name)
        ships = position.troops.ships_of(state.name)
        words, count = cut_right(column.take(30, 4), 104, 8)
        price = f"  {numbers.ship_cost} to build, {numbers.ship_upkeep} a year"
        ui.spans([("Ships", theme.LABEL), (price, theme.SMALL)], words.midleft, words.width)

        def step(by: int) -> None:
            if by > 0:
                self.context.give(build)
            elif build in self._given:
                self.context.take_back(build, None)
            else:
                self.context.give(Scrap(ships[-1].id))

        why_not = {1: check(position, build), -1: not ships and "There is no ship to scrap."}
        stepper(ui, count, f"{named(state.name)}'s ships", str(len(ships)), step, why_not.get)
        gifts = [order for area in position.theatre.areas if not check(position, order := Build(state.name, area))]
        for cell, order in zip(grid(column, len(gifts), 2, 26, 4), gifts, strict=True):
            tip = (
                f"A ship for {named(order.area)}'s navy. It costs nothing to keep, and serves whoever holds its harbor."
            )
            button(
                ui,
                cell,
                f"{named(order.area)}: a ship, {numbers.ship_cost}",
                partial(self.context.give, order),
                name=str(order),
                tip=tip,
            )
            self.figures.point_to(str(order), order_places(order, position))

    def _draw_rate(self, ui: Canvas, column: Column, state: State) -> None:
        position, rate = self.position, self.position.states[state.name].rate
        words, buttons = cut_left(column.take(30, 4), 120)
        ui.text("Rate of tribute", words.midleft, theme.LABEL)
        rates = {each: str(each) for each in position.numbers.rates}
        choices(
            ui,
            buttons,
            f"{named(state.name)}'s rate",
            rates,
            rate,
            partial(self._set_rate, state),
            lambda each: each != rate and check(position, SetRate(state.name, each)),
            partial(rate_price, position, state),
        )
        prose(ui, column, rate_price(position, state, rate), theme.SMALL, 2)

    def _set_rate(self, state: State, rate: int) -> None:
        give, now = partial(self.context.give, SetRate(state.name, rate)), self.position.states[state.name].rate
        if rate > now:
            confirm(self.app, f"Raise the rate to {rate}?", rate_price(self.position, state, rate), "Raise it", give)
        elif rate < now:
            give()

    def _draw_levies(self, ui: Canvas, column: Column) -> None:
        if levies := [
            levy for levy in self.position.theatre.levies.values() if self.position.holders[levy.space] is self.side
        ]:
            heading(ui, column, "Levies, which cost nothing")
            for levy in levies:
                self._draw_levy(ui, column.take(26, 4), levy)
            column.skip(8)

    def _draw_levy(self, ui: Canvas, row: FRect, levy: Levy) -> None:
        name, rest = cut_left(row, 78)
        why_not, order = spring.why_no_levy(self.position, levy), Horse(levy.space)
        untouched = tuple(spring.untouched_spaces(self.position, levy))
        why = f"It needs {counted(levy.untouched, 'untouched space')}, and has {len(untouched)}."
        self.figures.ask_why(ui, row if why_not else name, f"levy {levy.space}", why, "E8", untouched)
        ui.fitted_text(named(levy.space), name.midleft, theme.NOTE.colored(palette.TEXT), name.width - 4)
        if why_not:
            ui.fitted_text(f"None: {why_not}", rest.midleft, theme.SMALL, rest.width)
            return
        is_horse = order in self._given

        def pick(horse: bool) -> None:
            if horse != is_horse:
                self.context.give(order) if horse else self.context.take_back(order, None)

        choices(
            ui,
            rest,
            f"Levy {levy.space}",
            {False: kinds_words(levy.foot), True: kinds_words(levy.horse)},
            is_horse,
            pick,
        )

    def _draw_given(self, ui: Canvas, column: Column) -> None:
        given: list[WarOrder] = [order for order in self._given if not isinstance(order, Horse)]
        if given:
            heading(ui, column, "Ordered this winter")
        for at, order in enumerate(given, start=1):
            words, cross = cut_right(column.take(24, 2), 24)
            ui.fitted_text(order_words(order), words.midleft, theme.NOTE.colored(palette.TEXT), words.width)
            strike = partial(self.context.take_back, order, None)
            button(
                ui,
                cross,
                "",
                strike,
                look=ButtonStyle.BARE,
                icon="cross",
                name=f"Strike out {at} of {len(given)}",
                tip="Strike it out",
            )

    def _recruit(self, city: str | None) -> None:
        self.app.push(RecruitDialog(self.context, city))

    def _end(self) -> None:
        end = partial(self.context.give, End())
        if warnings := winter_warnings(self.position):
            confirm(self.app, "End the winter?", " ".join(warnings), "End it", end)
        else:
            end()
