"""The figures of a war's panels. Pointing at one says why and lights its places, and a click opens its rule."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import LedgerLine
from mythfire.campaign.model.setup import Stakes, WarSetup
from mythfire.common.words import percent, signed
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.layout import Column, inset, split

OLD_ORDER = "#9a927e"
ROW = 22

_GISTS = {
    "I6": "A city's old order is its own rulers, who are on nobody's side.",
    "I8": "Influence comes from the people that a side controls, its works and its vocation.",
    "O2": "A march is paid for as it sets out, by its points and its ships.",
    "O6": "Ravage lasts until spring. In a fortress it costs revenue, and at home also will.",
    "O7": "The fallen are lost. Unless the march wins, it turns back.",
    "F1": "Battles won, a first fortress taken and an enemy's withdrawal are successes. The side with fewer loses "
    "will.",
    "F2": "A state loses will while a fortress of its home is ravaged or lost.",
    "E1": "An area pays in full only if all its fortresses are friendly and unravaged.",
    "E2": "A route is cut by enemy ships on it or one sea path away. A state with none open loses will.",
    "E3": "A bounty is paid every year to whoever holds enough of the area.",
    "E9": "A side that is short of generals gets one of its dead back each spring.",
}
"""For the rules that a newcomer meets first."""


def side_color(side: Side | None) -> str:
    return palette.LIVERY[side].text if side else palette.MUTED


def stake_words(hundredths: int) -> str:
    return f"{hundredths / 100:,.2f}".rstrip("0").rstrip(".")


def talents(amount: int) -> str:
    return f"{amount:,}".replace("-", "−")


class Figures:
    def __init__(self) -> None:
        self._places: dict[str, tuple[str, ...]] = {}
        """By control. It outlasts a frame, since a panel is not drawn in every one."""

    def lit(self, ui: Canvas) -> frozenset[str]:
        return frozenset(self._places.get(ui.hovered or "") or self._places.get(ui.focus or "", ()))

    def point_to(self, control_id: str, spaces: tuple[str, ...]) -> None:
        self._places[control_id] = spaces

    def ask_why(self, ui: Canvas, rect: FRect, name: str, why: str, rule: str, spaces: tuple[str, ...] = ()) -> None:
        tip = "\n".join(filter(None, (why, _GISTS.get(rule), f"Click for rule {rule}.")))
        control = Control(f"Why: {name}", rect, partial(ui.explain, rule), tip=tip, is_aside=True)
        if ui.add(control):
            ui.box(rect.inflate(8, 0), palette.CARD_LIT, radius=4)
        ui.focus_ring(control)
        self.point_to(control.id, spaces)

    def row(
        self, ui: Canvas, column: Column, label: str, value: str, why: str, rule: str, spaces: tuple[str, ...] = ()
    ) -> None:
        """Its reason shows only when it is pointed at."""
        rect = column.take(ROW + 2, 0)
        self.ask_why(ui, rect, f"{label} {value} {rule}", why, rule, spaces)
        room = max(rect.width / 3, rect.width - ui.width_of(label, theme.BODY) - 8)
        used = ui.fitted_text(value, rect.midright, theme.LABEL, room, RIGHT)
        ui.text(label, rect.midleft, theme.BODY, most=rect.width - used - 6)

    def line(
        self, ui: Canvas, column: Column, line: LedgerLine, rule: str, of: str, *, is_signed: bool = False
    ) -> None:
        """With its reason beside it. `of` tells it from a like line of another sum."""
        rect = column.take(ROW, 0)
        why = f"{line.label}: {line.why}." if line.why else ""
        self.ask_why(ui, rect, f"{of} {line.label} {line.why}", why, line.rule or rule, line.spaces)
        color = palette.WARNING if line.amount < 0 else palette.TEXT if line.amount else palette.FAINT
        value = signed(line.amount) if is_signed and abs(line.amount) < 1000 else talents(line.amount)
        used = ui.text(value, rect.midright, theme.LABEL.sized(14).colored(color), RIGHT)
        spans = [(line.label, theme.NOTE.colored(palette.TEXT)), (f"  {line.why}", theme.SMALL)]
        ui.spans(spans, rect.midleft, rect.width - used - 8)

    def chances(
        self, ui: Canvas, column: Column, setup: WarSetup, chances: Mapping[Side | None, float], why: str, rule: str
    ) -> None:
        """Each side's to win, and a draw's between them."""
        area = column.take(36, 4)
        self.ask_why(ui, area, f"chances {rule} {why}", why, rule)
        words = FRect(area.left, area.top + 2, area.width, 18)
        for side, at, align in ((Side.WEST, words.midleft, 0.0), (Side.EAST, words.midright, RIGHT)):
            style, figure = theme.LABEL.colored(side_color(side)), f" {percent(chances[side])}"
            name = ui.elided(setup.players[side].side_name, style, area.width * 0.38 - ui.width_of(figure, style))
            ui.text(name + figure, at, style, align)
        if chances.get(None, 0) >= 0.005:
            ui.text(f"draw {percent(chances[None])}", words.center, theme.SMALL, CENTER)
        shares_bar(ui, FRect(area.left, area.top + 24, area.width, 8), chances)


def shares_bar(ui: Canvas, rect: FRect, shares: Mapping[Side | None, float]) -> None:
    """West's from the left, East's from the right, and nobody's between."""
    ui.box(rect, palette.LINE, radius=3)
    parts = [(side, shares[side]) for side in (Side.WEST, None, Side.EAST) if shares.get(side, 0) > 0]
    for cell, (side, _) in zip(split(rect, [share for _, share in parts] or 1, 1), parts, strict=False):
        color = OLD_ORDER if side is None else palette.LIVERY[side].ground if side is Side.WEST else "#3f8ec9"
        if cell.width >= 1:
            ui.box(cell, color, radius=3)


def stakes_bar(ui: Canvas, area: FRect, stakes: Stakes) -> None:
    """With the three stakes under it. It takes 30 in height."""
    shares_bar(
        ui, FRect(area.topleft, (area.width, 9)), {Side.WEST: stakes.west, None: stakes.old, Side.EAST: stakes.east}
    )
    row, style = inset(FRect(area.left, area.top + 12, area.width, 18), 0), theme.LABEL.sized(14)
    ui.text(stake_words(stakes.west), row.midleft, style.colored(side_color(Side.WEST)))
    ui.text(stake_words(stakes.east), row.midright, style.colored(side_color(Side.EAST)), RIGHT)
    if stakes.old:
        ui.text(f"old order {stake_words(stakes.old)}", row.center, theme.SMALL, CENTER)
