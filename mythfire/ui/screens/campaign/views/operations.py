"""Operations: a side picks a force and a goal, and marches; or it passes."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from mythfire.ai.campaign.advisers import Counsel
from mythfire.campaign.model.orders import March, Pass
from mythfire.campaign.model.position import Readiness, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.model.troops import Troop, points_of
from mythfire.campaign.rules.legal_orders import unmarched
from mythfire.campaign.rules.year_end.fortunes import states_at_war
from mythfire.campaign.rules.year_end.revenue import coming_will_changes
from mythfire.common.words import counted
from mythfire.play.campaign.march_editor import MarchEditor, forces_at_hand
from mythfire.ui.chart.marks import ChartMarks, ChartTarget, Feature, Journey
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Press
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, cut_left, grid
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs import confirm
from mythfire.ui.screens.campaign.event_rows import draw_events
from mythfire.ui.screens.campaign.views.march_panel import MarchPanel, draw_troop
from mythfire.ui.screens.campaign.views.view import WarContext, WarView, draw_reason


class OperationsView(WarView):
    def __init__(self, context: WarContext, position: WarPosition) -> None:
        super().__init__(context, position)
        self._at_hand = frozenset(forces_at_hand(position))
        self._panel: MarchPanel | None = None

    @property
    def _editor(self) -> MarchEditor | None:
        return self._panel.editor if self._panel else None

    @property
    def _in_hand(self) -> ChartTarget | None:
        editor = self._editor
        return ChartTarget(editor.start, Feature.FLEET if editor.prefers_sea else Feature.HOST) if editor else None

    @property
    def subject(self) -> tuple[str, ...]:
        return self._editor.march.path if self._editor and self._editor.march else ()

    def take_advice(self, advice: Sequence[Counsel]) -> None:
        order = advice[0].order
        self.advice = advice
        self._panel = MarchPanel(self, MarchEditor.of(self.position, order)) if isinstance(order, March) else None

    def let_go(self) -> bool:
        had, self._panel = bool(self._panel), None
        return super().let_go() or had

    def click(self, target: ChartTarget | None, press: Press) -> None:
        panel = self._panel
        if target is None or press.secondary:
            self.let_go()
            return
        self.advice, refusal = (), None
        if panel and panel.editor.march and (press.shift or panel.picks_a_way):
            panel.picks_a_way, refusal = False, panel.editor.go_through(target.space)
        elif panel is None or target.space == panel.editor.start:
            self._pick_up(target)
        elif (refusal := panel.editor.aim(target.space)) and target.space in self._at_hand:
            refusal = None
            self._pick_up(target)
        if refusal:
            self.app.messages.complain(refusal)

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        if not self._panel:
            return ChartMarks(zones_of=self.side.enemy, reach=self._at_hand)
        editor, threatened = self._panel.editor, self._panel.threatened()
        if editor.march:
            journeys = [Journey(self.side, editor.march.path, editor.by_sea)]
        else:
            journeys = (
                [Journey(self.side, *editor.way_to(pointed.space))] if pointed and pointed.space in editor.goals else []
            )
        return ChartMarks(
            zones_of=self.side.enemy,
            chosen=self._in_hand,
            reach=editor.goals,
            threatened=threatened,
            journeys=tuple(journeys),
        )

    def guidance(self) -> str:
        if self._editor and self._editor.march:
            return (
                "The general, the units and the path are only proposed. The panel has the cost and every chance: point "
                "at a figure to ask why. Space marches."
            )
        if self._editor:
            return (
                "Click a goal. Ravaging a fortress of an enemy's home costs it will. So do battles that it loses, "
                "and trade that a fleet cuts."
            )
        if self.position.generals_of(self.side, Readiness.USED):
            return (
                "March again under another general, or pass. When both sides pass in a row, the year's fighting is "
                "over."
            )
        return "Now the sides take turns to march. Click one of your hosts or fleets, or press H to hear your advisers."

    def draw(self, ui: Canvas, column: Column) -> None:
        if self._panel and self._panel.editor.march:
            self._panel.draw(ui, column, self._panel.editor.march)
            return
        if editor := self._editor:
            title(ui, column, f"The {'fleet' if editor.prefers_sea else 'host'} at {named(editor.start)}")
            words = "Click where it should go. The bright places are within its reach."
            prose(
                ui, column, words if editor.goals else "No road leads from here. Ships must fetch it.", theme.BODY, 12
            )
            button(ui, column.take_bottom(theme.BUTTON), "Cancel", self.let_go, "Esc")
        else:
            self._draw_turn(ui, column)
        with scrolled(ui, "Operations", column.rest) as rows:
            self._draw_coming(ui, rows)
            if news := self.context.news():
                heading(ui, rows, "The latest")
                draw_events(ui, rows, news, self.setup, self.figures)
                rows.skip(6)
            self._draw_forces(ui, rows)

    def _draw_turn(self, ui: Canvas, column: Column) -> None:
        self.draw_title(ui, column, " marches")
        self.advisers_button(ui, column.take_bottom(theme.BUTTON))
        label = "Pass, and end the year" if self.position.has_passed else "Pass"
        # Passing is not the first thing to suggest to someone who has yet to march.
        is_likely = self.advice or self.position.generals_of(self.side, Readiness.USED) or not self._at_hand
        keys, look = "Space Enter" if self.advice else "Enter", ButtonStyle.MAIN if is_likely else ButtonStyle.PLAIN
        self.main_button(
            ui, column, label, partial(self.context.give, Pass()) if is_likely else self._pass_early, keys, look=look
        )
        if self.advice:
            draw_reason(ui, column, f"Pass. {self.advice[0].reason}")
        else:
            prose(ui, column, "Click one of your hosts or fleets, and then its goal.", theme.BODY)
        ready = self.position.generals_of(self.side, Readiness.READY)
        prose(
            ui, column, f"Ready to lead: {', '.join(f'{named(each.name)} ({each.skill})' for each in ready)}.", gap=12
        )

    def _pass_early(self) -> None:
        give = partial(self.context.give, Pass())
        if self.app.settings.confirmations == "all":
            then = "That ends" if self.position.has_passed else "If the enemy passes too, that ends"
            confirm(self.app, "Pass?", f"You have not marched this year. {then} the year's operations.", "Pass", give)
        else:
            give()

    def _draw_coming(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "Will, if the year ended now")
        changes = [
            (state, line)
            for state in states_at_war(self.position)
            for line in coming_will_changes(self.position, state)
        ]
        for state, line in changes:
            self.figures.line(ui, column, line._replace(label=named(state.name)), "F1", "will", is_signed=True)
        if not changes:
            prose(ui, column, "Nobody's would change.", gap=0)
        column.skip(12)

    def _draw_forces(self, ui: Canvas, column: Column) -> None:
        """The greatest first."""
        position, forces = self.position, []
        for feature, by_space in ((Feature.HOST, position.troops.hosts), (Feature.FLEET, position.troops.fleets)):
            ready = {space: unmarched(position, troops) for space, troops in by_space.items() if space in self._at_hand}
            sizes = {space: points_of(troops) or len(troops) for space, troops in ready.items() if troops}
            forces += [
                (ChartTarget(space, feature), ready[space]) for space in sorted(sizes, key=lambda at: -sizes[at])
            ]
        if forces:
            heading(ui, column, "Yet to march")
        for cell, (target, troops) in zip(grid(column, len(forces), 2, 40, 5), forces, strict=True):
            self._draw_force(ui, cell, target, troops)

    def _draw_force(self, ui: Canvas, cell: FRect, target: ChartTarget, troops: list[Troop]) -> None:
        name = f"The {target.feature} at {named(target.space)}"
        card(ui, cell, name, partial(self._pick_up, target), chosen=self._in_hand == target)
        self.figures.point_to(name, (target.space,))
        picture, words = cut_left(cell, 42)
        greatest = max(troops, key=lambda troop: troop.points)
        draw_troop(ui, picture.center, greatest, self.side, self.setup.tables)
        size = counted(len(troops), "ship") if greatest.is_ship else counted(points_of(troops), "point")
        ui.fitted_text(named(target.space), (words.left, cell.centery - 8), theme.LABEL.sized(14), words.width - 6)
        ui.text(size, (words.left, cell.centery + 9), theme.SMALL)

    def _pick_up(self, target: ChartTarget) -> None:
        position, space = self.position, target.space
        if space in self._at_hand:
            editor = MarchEditor(position, space, prefers_sea=target.feature is Feature.FLEET)
            is_again = self._editor and (self._editor.start, self._editor.prefers_sea) == (space, editor.prefers_sea)
            self._panel = None if is_again else MarchPanel(self, editor)
        elif position.holders[space] is self.side and (position.troops.host(space) or position.troops.fleet(space)):
            self.app.messages.complain(f"All at {named(space)} have marched this year (rule O2).")
        else:
            self.app.messages.complain(f"You have no host or fleet at {named(space)}. Click one of yours first.")
