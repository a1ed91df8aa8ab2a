"""What the computer would do in the player's place."""

from collections.abc import Callable
from functools import partial

from mythfire.rules.chronicle import names_of
from mythfire.rules.hexes import Hex, hex_name
from mythfire.rules.movement import route_to
from mythfire.rules.orders import Attack, Buy, Move, Order, Rally, Retreat
from mythfire.rules.position import Position
from mythfire.rules.setup import Seat
from mythfire.rules.words import with_article
from mythfire.ui.app import App
from mythfire.ui.battle.computer import Minds
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.stamps import Line
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.layout import centered, cut_right, inset, split

_ADVISER = Seat.NORMAL
"""Good, and quick enough not to be waited for."""


class Hint:
    def __init__(self, app: App, camera: Camera) -> None:
        self._camera, self._computer = camera, Minds(app)
        self._position: Position | None = None
        self._order: Order | None = None

    def ask(self, position: Position) -> None:
        self._position, self._order = position, None

    def dismiss(self) -> None:
        self._position = self._order = None
        self._computer.stop()

    def update(self) -> bool:
        """True while it is thinking, and once more when it is done."""
        if self._position is None or self._order:
            return False
        self._order = self._computer.order(self._position, _ADVISER)
        if self._order and (hexes := _hexes(self._position, self._order)):
            self._camera.reveal(hexes)
        return True

    def draw(self, pen: Pen, follow: Callable[[Order], object]) -> None:
        position, order, ui, area = self._position, self._order, pen.ui, pen.camera.area
        if position is None:
            return
        if order:
            _draw_trace(pen, position, order)
        plate = centered((area.centerx, area.bottom - 104), min(620, area.width - 24), 56)
        ui.add(Control("Hint plate", plate))
        ui.box(plate, theme.PANEL, theme.GOLD, radius=8)
        text, buttons = cut_right(inset(plate, 10), 150, 8)
        ui.fitted_text(
            _words(position, order) if order else "Thinking…", (text.left + 6, text.centery), theme.ROW, text.width - 6
        )
        yes, no = split(buttons, [3, 1], 6)
        if order:
            button(ui, yes, "Do it", partial(follow, order), "H", Look.ACCENT)
        button(ui, no, "", self.dismiss, "Esc", icon="cross", name="Close the hint", tip="Close the hint")


def _hexes(position: Position, order: Order) -> list[Hex]:
    """Where the order begins, and last where it ends."""
    forces = position.forces
    match order:
        case Move(unit, to) | Retreat(unit, to):
            return [forces[unit].hex, to]
        case Rally(unit):
            return [forces[unit].hex]
        case Attack(targets, attackers):
            return [*(forces[each.unit].hex for each in attackers), forces[targets[0]].hex]
        case Buy(_, at):
            return [at]
    return []


def _draw_trace(pen: Pen, position: Position, order: Order) -> None:
    hexes = _hexes(position, order)
    pen.outline(hexes[-1:], Line.TARGET if isinstance(order, Attack) else Line.REACH)
    if isinstance(order, Move):
        pen.path(route_to(position, position.forces[order.unit], order.to, order.flying).hexes)
    elif isinstance(order, Attack | Retreat):
        for start in set(hexes[:-1]) - {hexes[-1]}:
            pen.arrow(start, hexes[-1])


def _words(position: Position, order: Order) -> str:
    forces = position.forces
    match order:
        case Move(unit, to, flying):
            return f"{'Fly' if flying else 'Walk'} the {forces[unit].name} to {hex_name(to)}"
        case Retreat(unit, to):
            return f"Take the {forces[unit].name} to {hex_name(to)}"
        case Rally(unit, prayer):
            return f"Rally the {forces[unit].name}" + ", by prayer" * bool(prayer)
        case Attack(targets, attackers, prayer):
            foes, friends = (
                names_of(forces[each] for each in targets),
                names_of(forces[each.unit] for each in attackers),
            )
            return f"Attack the {foes} with the {friends}" + (f", and pray for a {prayer.face}" if prayer else "")
        case Buy(kind, at):
            return f"Buy {with_article(position.setup.tables.creatures[kind].name)} at {hex_name(at)}"
    return "End the phase"
