"""How the draft stands: its size, its armies and its flaws, in a panel and on the board."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import Army, army_faults, cost_of
from mythfire.common.words import counted, number
from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing.goal_checks import arrival_flaw, goal_flaw
from mythfire.mapgen.editing.terrain_edits import use_usual_zones
from mythfire.mapgen.map_checks import MapFlaw
from mythfire.ui.board.counter_art import token
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen, draw_zone
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, card, switch
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import heading, notice, pill, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.line_up import draw_line_up
from mythfire.ui.screens.editor.draft_tables import DraftTables
from mythfire.ui.screens.editor.workspace import Workspace

_TITLE = theme.TITLE.sized(24)
_FLAW_TEXT = theme.NOTE.colored(palette.TEXT)


class Overview:
    def __init__(self, workspace: Workspace, tables: DraftTables) -> None:
        self._workspace, self._tables = workspace, tables
        self._shows_zones = True

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        draft, failure = self._workspace.draft, self._workspace.draft_autosave.autosave.failure
        title = draft.title.strip() or "Untitled"
        ui.paragraph(title, column.take(min(2 * _TITLE.line, ui.height_of(title, _TITLE, column.width)), 4), _TITLE)
        prose(ui, column, f"{counted(len(draft.plan.tiles), 'tile')} · {len(draft.board.hexes):,} hexes", gap=14)
        self._tables.draw(ui, column.take(32, 12))
        if failure:
            notice(ui, column, "The draft is not being kept", f"{failure.strerror}. Every edit tries again.")
        heading(ui, column, "Armies")
        for side in Side:
            self._draw_army(ui, column, side)
        self._draw_goal_count(ui, column)
        row = column.take_bottom(theme.SMALL.line, 6)
        ui.fitted_text("Right drag pans · the wheel zooms", row.midleft, theme.SMALL, row.width)
        if draft.plan.edges or draft.plan.zones:
            tip = "This map lists its own edges and zones. The usual ones follow its outline."
            button(ui, column.take_bottom(32), "Use the usual zones", self._use_usual_zones, tip=tip)
        tip = "Where each side deploys an army that it has bought (H)"
        switch(ui, column.take_bottom(28), "Show the home zones", self._shows_zones, self._show_zones, tip)
        ui.shortcut("H", "Show the home zones", partial(self._show_zones, not self._shows_zones))
        self._draw_flaws(ui, column)

    def draw_zones(self, pen: Pen, *, anyway: bool) -> None:
        for side in Side if self._shows_zones or anyway else ():
            draw_zone(pen, self._workspace.draft.board, side)

    def mark_flaws(self, pen: Pen) -> None:
        # A road and a river may break off at one seam, and then share a tag.
        numbers: dict[Hex, list[str]] = {}
        for at, flaw in enumerate(self._workspace.draft.draft_map.flaws, start=1):
            if pen.ui.hovered == _flaw_id(at):
                pen.hatch(flaw.hexes, 0.85)
            pen.outline(flaw.hexes, LineStyle.TARGET)
            numbers.setdefault(min(flaw.hexes, key=lambda place: pen.spot(place)[1]), []).append(str(at))
        for topmost, shared in numbers.items():
            x, y = pen.spot(topmost)
            pen.tag(
                ", ".join(shared), (x, y - pen.camera.hex_height / 2 - 4), palette.DANGER, palette.IVORY, palette.IVORY
            )

    def _draw_army(self, ui: Canvas, column: Column, side: Side) -> None:
        draft = self._workspace.draft
        creatures, points = draft.creatures_of(side), draft.players[side].points
        faults = army_faults(Army("", points, tuple(creatures))) if creatures else []
        row = column.take(22, 4)
        ui.image(token(side, ui.px(15)), (row.left + 8, row.centery))
        spent = f"{number(cost_of(creatures))} of {points} points"
        width = ui.text(spent, row.midright, theme.NOTE.colored(palette.WARNING if faults else palette.MUTED), RIGHT)
        style = theme.LABEL.colored(palette.LIVERY[side].text)
        ui.text(draft.name_of(side), (row.left + 23, row.centery), style, most=row.width - width - 31)
        row = column.take(30 if creatures else 16, 12)
        draw_line_up(ui, row, creatures, side)
        if not creatures:
            ui.text("No units: buys an army before battle.", row.midleft, theme.SMALL, most=row.width)
        warnings = [fault.reason for fault in faults]
        if unled := sum(unit.side is side and unit.id in draft.leaderless for unit in draft.units):
            warnings.append(f"Out of command: {counted(unled, 'unit')}.")
        for warning in warnings:
            prose(ui, column, warning, theme.SMALL.colored(palette.WARNING), 6)

    def _draw_goal_count(self, ui: Canvas, column: Column) -> None:
        draft = self._workspace.draft
        flaws = [*map(partial(goal_flaw, draft), draft.goals), *map(partial(arrival_flaw, draft), draft.arrivals)]
        if flaws:
            heading(ui, column, "Goals")
            prose(ui, column, f"{counted(len(draft.goals), 'goal')} · {counted(len(draft.arrivals), 'arrival')}", gap=6)
        if flawed := sum(map(bool, flaws)):
            words = f"In need of work: {flawed}. See Goals and Arrivals."
            prose(ui, column, words, theme.SMALL.colored(palette.WARNING), 6)

    def _draw_flaws(self, ui: Canvas, column: Column) -> None:
        flaws = self._workspace.draft.draft_map.flaws
        column.skip(4)
        heading(ui, column, f"Flaws · {len(flaws)}" if flaws else "Flaws")
        with scrolled(ui, "flaws", column.rest) as rows:
            if not flaws:
                notice(ui, rows, "None found", "Roads and rivers meet, and the zones are joined on foot.", warns=False)
            for at, flaw in enumerate(flaws, start=1):
                self._draw_flaw(ui, rows, at, flaw)

    def _draw_flaw(self, ui: Canvas, rows: Column, at: int, flaw: MapFlaw) -> None:
        width = rows.width - 52
        row = rows.take(ui.height_of(flaw.sentence, _FLAW_TEXT, width) + 18, 6)
        card(ui, row, _flaw_id(at), partial(self._workspace.view.camera.frame, flaw.hexes))
        pill(ui, str(at), (row.left + 21, row.top + 19), palette.DANGER)
        ui.paragraph(flaw.sentence, FRect(row.left + 42, row.top + 9, width, row.height), _FLAW_TEXT)

    def _show_zones(self, is_on: bool) -> None:
        self._shows_zones = is_on

    def _use_usual_zones(self) -> None:
        self._workspace.apply(use_usual_zones(self._workspace.draft))


def _flaw_id(at: int) -> str:
    return f"Flaw {at}"
