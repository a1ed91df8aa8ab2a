"""What the chronicle may tell so far, and the units of an entry marked on the board."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.events import Note
from mythfire.battle.model.units import Unit
from mythfire.battle.transcript import Chronicle, ChronicleLine
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.screens.battle.display import BattleDisplay

_GHOST = 0.55


def seen_lines(chronicle: Chronicle, lines: Sequence[ChronicleLine], display: BattleDisplay) -> int:
    """How many of these lines, which run to the end of the battle, give nothing away that is still to be animated."""
    seen = len(lines)
    for at in reversed(range(len(lines))):
        if isinstance(event := chronicle.event(lines[at]), Note):
            continue
        if not display.animations.is_unseen(event):
            break
        seen = at
    return seen


class EntryMarks:
    """Pointing at an entry marks its units where they stand now, or where they fell. A click also goes there."""

    def __init__(self, display: BattleDisplay, camera: Camera) -> None:
        self._display, self._camera = display, camera
        self._by_control: dict[str | None, Sequence[Unit]] = {}
        self._picked: Sequence[Unit] = ()
        self._picked_in: object = None

    def add_row(
        self,
        ui: Canvas,
        row: FRect,
        line: ChronicleLine,
        units: Sequence[Unit],
        then: Callable[[], object] | None = None,
    ) -> None:
        """Lights the row if it is pointed at, so it comes before the entry's words."""
        if not (units and ui.shows(row)):
            return
        control = Control(f"Entry {line.at}.{line.nth}", row, partial(self._pick, units, then), is_aside=True)
        self._by_control[control.id] = units
        if ui.add(control) or ui.focus == control.id:
            ui.box(row, palette.CARD_LIT, palette.TEXT if ui.focus == control.id else None)

    def marked(self, ui: Canvas) -> list[Unit]:
        if self._picked_in != self._moment:
            self._picked = ()
        return self._as_now(self._by_control.get(ui.hovered) or self._by_control.get(ui.focus) or self._picked)

    def draw(self, ui: Canvas) -> None:
        """Over the board, which is drawn afresh in each frame."""
        if self._display.animations.current or not (units := self.marked(ui)):
            return
        forces = self._display.phase.position.forces
        fallen = [unit._replace(mount=None) for unit in units if unit.id not in forces and not forces.at(unit.hex)]
        with ui.clipped(self._camera.area):
            ghosts = CounterMarks(opacity={unit.id: _GHOST for unit in fallen})
            draw_counters(ui, lay_out_counters(fallen, self._camera), ghosts)
            pen = Pen(ui, self._camera)
            for place in {unit.hex for unit in units}:
                pen.outline([place], LineStyle.KEYS)

    @property
    def _moment(self) -> object:
        """A picked entry stays marked until the player picks a unit, or the battle goes on."""
        return self._display.phase, self._display.phase.focus

    def _as_now(self, units: Sequence[Unit]) -> list[Unit]:
        known = {unit.id: unit for unit in self._display.phase.position.ever_fielded()} if units else {}
        return [known[unit.id] for unit in units if unit.id in known]

    def _pick(self, units: Sequence[Unit], then: Callable[[], object] | None) -> None:
        self._picked, self._picked_in = units, self._moment
        if now := self._as_now(units):
            self._camera.reveal(unit.hex for unit in now)
        if then:
            then()
