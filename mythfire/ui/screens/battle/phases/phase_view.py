"""What the battle screen asks of each phase. A phase works out what a click comes to, and the screen carries it out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pygame import FRect

from mythfire.battle.model.events import Event
from mythfire.battle.model.orders import Move, Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.threats import Threat, threat_of
from mythfire.battle.text.unit_names import UnitNames, names_of
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.counters import CounterMarks
from mythfire.ui.board.overlays import LineStyle, Wash
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.view import Pointing
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts.screen import App


@dataclass(frozen=True)
class Confirm:
    order: Order | list[Move] | list[Order]
    headline: str
    text: str
    yes: str
    is_reminder: bool = False
    """It only points out something left undone, so the settings can turn it off."""


@dataclass(frozen=True)
class AmbiguousClick:
    """A click that could mean several things, each with its label."""

    meanings: Sequence[tuple[str, Callable[[], "Intent"]]]


Intent = Order | list[Move] | list[Order] | Refusal | Confirm | AmbiguousClick | None
"""A list is a group's orders, which are given and taken back as one."""


@dataclass
class StandingOrders:
    """What has been asked for that outlasts a position. No rule reads it, and it is not saved."""

    holding: dict[str, Hex] = field(default_factory=dict)
    """Units that are to stay where they are, by id."""
    stayed_with_group: dict[str, tuple[int, str]] = field(default_factory=dict)
    """Those whose place was where they stood: by id, the turn and one of the group that did move."""
    shares_attacks_in: tuple[int, Side] | None = None
    required_attacks: Collection[tuple[str, str]] = ()
    """The attackers and targets that a lesson waits for, by id."""


class PhaseContext(NamedTuple):
    """What a phase may reach of the screen around it."""

    app: App
    camera: Camera
    respond: Callable[[Intent], None]
    last_rolls: list[Event]
    """The events of the latest attack until something else is done, as far as the dice have been seen to fall."""
    standing: StandingOrders


class PhaseView(ABC):
    """Lives as long as one position."""

    def __init__(self, position: Position, context: PhaseContext) -> None:
        self.position, self.context = position, context
        self.player = position.setup.name_of(position.chooser)
        self._threats: dict[str, Threat] = {}

    @cached_property
    def names(self) -> UnitNames:
        return UnitNames(self.position.all_units())

    @property
    def focus(self) -> Unit | None:
        """The unit whose card is shown while none is pointed at."""
        return None

    @property
    def cursor_start(self) -> Hex | None:
        """Where the arrow keys take up."""
        return self.focus.hex if self.focus else None

    @property
    def on_box(self) -> Callable[[FRect], object] | None:
        """What a box drawn on the board does, if anything."""
        return None

    @abstractmethod
    def click(self, pointing: Pointing, *, shift: bool) -> Intent: ...

    @abstractmethod
    def draw_panel(self, ui: Canvas, column: Column) -> None: ...

    def pick_up(self, unit: Unit) -> bool:
        """At the start of a drag on its counter. False leaves the drag to pan the board."""
        return False

    def put_down(self, pointing: Pointing) -> Intent:
        return None

    def carry_on_from(self, earlier: Position) -> None:
        """Called when this position follows another of the same phase, to keep in hand what the player will want."""
        return

    def cancel(self) -> bool:
        """Lets go of what is selected. False if nothing was."""
        return False

    def marks(self) -> CounterMarks:
        return CounterMarks()

    def draw_under(self, pen: Pen, pointing: Pointing) -> None:
        """On the board, below the counters."""
        return

    def draw_over(self, pen: Pen, pointing: Pointing) -> None:
        return

    def act(self, action: Callable[[], Intent]) -> Action:
        return lambda: self.context.respond(action())

    def end_button(
        self,
        ui: Canvas,
        column: Column,
        name: str,
        action: Callable[[], Intent],
        look: ButtonStyle = ButtonStyle.MAIN,
        label: str = "",
    ) -> None:
        # Each phase's button has a name of its own, so that a double click cannot end two.
        label, name = label or name, f"{name}, {self.position.side} {self.position.turn}"
        button(ui, column.take_bottom(theme.MAIN_BUTTON), label, self.act(action), "Enter", look, name=name)

    def draw_threat(self, pen: Pen, enemy: Unit) -> None:
        ground = self._threat(enemy).ground
        pen.wash(ground, Wash.DANGER)
        pen.outline(ground, LineStyle.THREAT)

    def threat_words(self, enemy: Unit) -> str:
        threat = self._threat(enemy)
        if not threat.ground:
            return "It can strike nowhere next turn."
        return (
            f"Next turn it could strike inside the dashed line{', fliers too' if threat.air else ', but not fliers'}."
        )

    def reveal(self, *places: Hex) -> None:
        self.context.camera.reveal(places)

    def _threat(self, enemy: Unit) -> Threat:
        if enemy.id not in self._threats:
            self._threats[enemy.id] = threat_of(self.position, enemy)
        return self._threats[enemy.id]


def next_unit(unit: Unit | None, units: list[Unit]) -> Unit | None:
    """The next of `units`, going round."""
    if not units:
        return None
    return units[(units.index(unit) + 1) % len(units)] if unit in units else units[0]


def confirm_stranding(order: Order | list[Move] | list[Order], stranded: Sequence[Unit]) -> Intent:
    if not stranded:
        return order
    text = (
        f"This leaves the {names_of(stranded)} out of command before moving (rule L1)."
        " Followers usually move first, and their leader last."
    )
    return Confirm(order, "Leave followers behind?", text, "Move anyway", is_reminder=True)
