"""A scenario's words and terms."""

from dataclasses import replace

from mythfire.battle.model.setup import Player
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import POINTS_STEP
from mythfire.common import limits
from mythfire.mapgen.editing.draft import Draft, Edit
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import choices, stepper, stepper_bounds
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, cut_left, cut_right
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.kit.text_box import text_area, text_box
from mythfire.ui.parts.roster_picker import RosterPicker
from mythfire.ui.screens.editor.tools.ending import draw_ending
from mythfire.ui.screens.editor.tools.tool import Tool, sides_or
from mythfire.ui.screens.editor.workspace import Workspace

_LONGEST_BRIEFING = 1000
_ROW = 34
_STEPPER_WIDTH = 124


class ScenarioTool(Tool):
    name = "Scenario"
    headline = "Set the scene"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._players = RosterPicker.for_a_new_battle(workspace.app)

    def fill(self, ui: Canvas, column: Column) -> None:
        column.skip(8)
        with scrolled(ui, "scenario", column.rest) as rows:
            self._draw_story(ui, rows)
            heading(ui, rows, "The sides’ names and points")
            for side in Side:
                self._draw_player(ui, rows, side)
            rows.skip(6)
            self._draw_terms(ui, rows)
            rows.skip(6)
            draft = self.workspace.draft
            self._players.draw(ui, rows, draft.setup.seats if draft.sets_seats else None)

    def _draw_story(self, ui: Canvas, rows: Column) -> None:
        draft = self.workspace.draft
        heading(ui, rows, "Title and briefing")
        title = self.field("Title", draft.title, lambda text: Edit(replace(self.workspace.draft, title=text)))
        text_box(ui, rows.take(theme.BUTTON), "Title", title, "Untitled")
        briefing = self.field(
            "Briefing",
            draft.briefing,
            lambda text: Edit(replace(self.workspace.draft, briefing=text)),
            _LONGEST_BRIEFING,
        )
        text_area(ui, rows.take(140, 14), "Briefing", briefing, "What is at stake, and what should each side try?")

    def _draw_player(self, ui: Canvas, rows: Column, side: Side) -> None:
        def with_player(player: Player) -> Draft:
            return replace(self.workspace.draft, players={**self.workspace.draft.players, side: player})

        def renamed(text: str) -> Edit:
            return Edit(with_player(replace(self.workspace.draft.players[side], name=text)))

        def step(by: int) -> None:
            self._change(points, with_player(replace(player, points=player.points + by * POINTS_STEP)))

        player, name, points = self.workspace.draft.players[side], f"{side.label}'s name", f"{side.label}'s points"
        mark, row = cut_left(rows.take(_ROW), 26)
        box, number = cut_right(row, _STEPPER_WIDTH, 8)
        ui.image(token(side, ui.px(18)), (mark.left + 9, mark.centery))
        text_box(ui, box, name, self.field(name, player.name, renamed), side.label)
        stepper(ui, number, points, str(player.points), step, stepper_bounds(player.points, POINTS_STEP, limits.POINTS))

    def _draw_terms(self, ui: Canvas, rows: Column) -> None:
        draft = self.workspace.draft

        def set_first(first: Side | None) -> None:
            self._change("", replace(draft, first=first))

        draw_ending(ui, rows, self.workspace)
        label, row = cut_right(rows.take(_ROW), 220)
        ui.text("Who starts", label.midleft)
        choices(ui, row, "First", sides_or("A die"), draft.first, set_first)

    def _change(self, topic: str, draft: Draft) -> None:
        self.workspace.apply(Edit(draft), topic)
