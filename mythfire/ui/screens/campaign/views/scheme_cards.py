"""The council's orders other than sway, each with its price and its chances."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.campaign.model.orders import Deed, Scheme
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.rules.council import income, plots
from mythfire.campaign.rules.council.orders import influence_cost, why_not_there
from mythfire.campaign.rules.referee import check
from mythfire.campaign.text.order_words import order_words
from mythfire.common.words import number, percent
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.screens.campaign.views.view import MomentView


def schemes_at(position: WarPosition, space: str) -> list[Scheme]:
    """Those that make sense there, whether or not the side can now afford them."""
    schemes = (Scheme(deed, space) for deed in (Deed.SEARCH, Deed.EXTORT, Deed.GUARD, Deed.REPAIR, Deed.SABOTAGE))
    return [scheme for scheme in schemes if not why_not_there(position, scheme)]


def draw_scheme(ui: Canvas, column: Column, view: MomentView, scheme: Scheme) -> None:
    position, name = view.position, order_words(scheme)
    about, why_not, width = _prospect(position, scheme), check(position, scheme), column.width - 24
    area = column.take(ui.height_of(about, theme.SMALL, width) + 36, 6)
    tip = _returns(position) if scheme.deed is Deed.INVEST else ""
    card(ui, area, name, partial(view.context.give, scheme), tip=tip, why_not=why_not)
    words = Column(FRect(area.left + 12, area.top + 7, width, area.height))
    row, cost = words.take(20, 2), influence_cost(position.numbers, scheme)
    used = ui.text(
        str(cost or "free"), row.midright, theme.LABEL.colored(palette.FAINT if why_not else palette.GOLD), RIGHT
    )
    ui.fitted_text(name, row.midleft, theme.LABEL.colored(palette.FAINT if why_not else palette.TEXT), width - used - 8)
    prose(ui, words, about, theme.SMALL)


def _returns(position: WarPosition) -> str:
    chances = income.investment_chances(position, position.side)
    return "\n".join(f"{percent(float(chance))}: it returns {amount}" for amount, chance in chances.items())


def _prospect(position: WarPosition, scheme: Scheme) -> str:
    side, space = position.side, scheme.space
    match scheme.deed:
        case Deed.INVEST:
            chances, cost = income.investment_chances(position, side), position.numbers.investment_cost
            mean, loss = (
                sum(n * chance for n, chance in chances.items()),
                sum(c for n, c in chances.items() if n < cost),
            )
            return f"Returns {float(mean):.1f} on average, and less than it cost {percent(float(loss))} of the time."
        case Deed.ASSASSINATE:
            rank, chance = position.rank(side.enemy), plots.chance_of(position.aptitudes(side).assassination_needs)
            gain, lost = (
                plots.assassin_gain(position, side.enemy, rank),
                plots.renown_at_stake(position, side.enemy, rank),
            )
            harm = f"{lost} renown and " * bool(lost) + "its own income this year"
            return f"{percent(float(chance))}: you gain {gain}, and the enemy loses {harm}."
        case Deed.SEARCH:
            return "If the enemy controls these people, it gets nothing from them this year. Your garrison counts half."
        case Deed.EXTORT:
            gain = income.extortion(position, side, space, position.rank(side))
            return f"You gain {gain}, if you control these people once the sway is counted."
    return _prospect_at_works(position, scheme)


def _prospect_at_works(position: WarPosition, scheme: Scheme) -> str:
    needs, mean = plots.sabotage_needs(position, scheme.space), number(plots.mean_yield(position, scheme.space))
    now, guarded = (percent(float(plots.chance_of(each))) for each in (needs, needs + 1))
    if scheme.deed is Deed.GUARD:
        return f"A saboteur's chance falls from {now} to {guarded}, for good."
    if scheme.deed is Deed.REPAIR:
        return f"They yield again, {mean} a year on average."
    return f"{now}, unless it is guarded now: you take their yield, {mean} on average, and they stop until repaired."
