"""A war's events as rows of a panel."""

from collections.abc import Iterable

from pygame import FRect

from mythfire.art import palette
from mythfire.campaign.model import events as ev
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.text.chronicle import sentence
from mythfire.play.campaign.history import Happening, places_of, side_of
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Column
from mythfire.ui.screens.campaign.figures import Figures, side_color

_INDENT = 26
_ICONS: dict[type, str] = {
    ev.MarchBegan: "arrow",
    ev.MarchEnded: "back",
    ev.HostWithdrew: "back",
    ev.Ravaged: "flame",
    ev.HelotsRose: "flame",
    ev.TributaryRebelled: "flame",
    ev.SpaceTaken: "flag",
    ev.AreaJoined: "flag",
    ev.BattleDecided: "bolt",
    ev.GeneralDied: "skull",
    ev.TroopsLost: "skull",
    ev.TroopsRaised: "plus",
    ev.YearBegan: "hourglass",
}
_RULES = {
    "I1": (ev.CouncilRevealed,),
    "I2": (ev.AssassinationTried,),
    "I3": (ev.WorksGuarded, ev.WorksRepaired, ev.SabotageTried),
    "I6": (ev.ControlChanged,),
    "I8": (ev.IncomeGained, ev.InvestmentsReturned),
    "O1": (ev.SidePassed,),
    "O2": (ev.MarchBegan,),
    "O5": (ev.FleetAllowed, ev.SeaBattleFought),
    "O6": (ev.Ravaged, ev.HostWithdrew, ev.HostStood, ev.MarchEnded),
    "O7": (ev.BattleDecided, ev.GeneralDied),
    "O8": (ev.SiegeLaid, ev.SpaceTaken),
    "F1": (ev.SuccessesCounted, ev.WillChanged),
    "F3": (ev.HelotsRose,),
    "F4": (ev.StateDeclined, ev.PeaceMade),
    "F5": (ev.WarEnded,),
    "E1": (ev.RevenueCollected,),
    "E4": (ev.RateMoved, ev.TributaryRebelled),
    "E6": (ev.TroopsRaised,),
    "E7": (ev.ResentmentChanged, ev.ShipsKept),
    "E8": (ev.HorseOrdered,),
    "E9": (ev.GeneralCame,),
    "Y5": (ev.YearBegan,),
    "Y6": (ev.AreaJoined, ev.TroopsFled, ev.TroopsLost),
}
_RULE_OF = {kind: rule for rule, kinds in _RULES.items() for kind in kinds}

NEWS = theme.BODY
CHRONICLE = theme.SMALL.colored(palette.TEXT)


def events_height(
    ui: Canvas, told: Iterable[Happening], setup: WarSetup, width: float, style: theme.TextStyle
) -> float:
    heights = (ui.height_of(sentence(event, setup), style, width - _INDENT) for _, event in told)
    return sum(height + 6 for height in heights if height)


def draw_events(
    ui: Canvas,
    column: Column,
    told: Iterable[Happening],
    setup: WarSetup,
    figures: Figures,
    style: theme.TextStyle = NEWS,
) -> None:
    for place, (at, event) in enumerate(told):
        if not (words := sentence(event, setup)):
            continue
        row = column.take(ui.height_of(words, style, column.width - _INDENT), 6)
        if ui.shows(row):
            name = f"event {at}.{place} {style.size}"
            rule = (isinstance(event, ev.WillChanged) and event.change.rule) or _RULE_OF[type(event)]
            figures.ask_why(ui, row.inflate(0, 4), name, _why(event), rule, places_of(event, setup.theatre))
            _draw_mark(ui, (row.left + 9, row.top + style.line / 2), event, setup)
            ui.paragraph(words, FRect(row.left + _INDENT, row.top, row.width - _INDENT, row.height), style)


def _why(event: ev.WarEvent) -> str:
    if isinstance(event, ev.SiegeLaid):
        return "\n".join(f"{line.label} {line.amount:+}" for line in event.modifiers)
    if isinstance(event, ev.IncomeGained | ev.RevenueCollected):
        return ", ".join(f"{line.label} {line.amount:,}" for line in event.lines if line.amount)
    return ""


def _draw_mark(ui: Canvas, at: tuple[float, float], event: ev.WarEvent, setup: WarSetup) -> None:
    side = side_of(event, setup.theatre)
    if isinstance(event, ev.SiegeLaid | ev.AssassinationTried | ev.SabotageTried):
        ui.image(icons.die(event.die, ui.px(19)), at)
    elif name := _ICONS.get(type(event)):
        ui.icon(name, at, 16, side_color(side))
    elif side:
        ui.image(token(side, ui.px(13)), at)
