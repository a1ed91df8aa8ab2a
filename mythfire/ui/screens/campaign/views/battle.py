"""A battle waits: it is fought at the screen, settled by the computer, or its result is entered."""

from mythfire.ai.campaign.battle_estimate import estimate_battle
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.model.troops import points_of
from mythfire.common.background_task import StoppableTask
from mythfire.common.words import counted
from mythfire.play.campaign.fighting import PendingBattle
from mythfire.ui.board.minimap import draw_preview
from mythfire.ui.chart.marks import ChartMarks, ChartTarget
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.parts.dialogs.dialog import confirm
from mythfire.ui.parts.line_up import draw_line_up
from mythfire.ui.screens.campaign.figures import side_color
from mythfire.ui.screens.campaign.order_marks import march_marks
from mythfire.ui.screens.campaign.views.march_chances import draw_in_the_field
from mythfire.ui.screens.campaign.views.result_dialog import TableResultDialog
from mythfire.ui.screens.campaign.views.view import MomentView, WarContext


class PendingBattleView(MomentView):
    def __init__(self, context: WarContext, position: WarPosition) -> None:
        super().__init__(context, position)
        self._battle = PendingBattle(context.session)
        self._estimate = estimate_battle(self.setup.tables, position.numbers, self._battle.encounter)
        self._settling: StoppableTask[Record] | None = None

    @property
    def moment(self) -> object:
        return self._settling, self._battle.record.order_count

    @property
    def subject(self) -> tuple[str, ...]:
        return (self._battle.encounter.space,)

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        return march_marks(self.position)

    def guidance(self) -> str:
        return (
            "Fight it out at Mythfire, or let the computer settle it in a moment and watch that later. The survivors "
            "come back to the map."
        )

    def update(self, seconds: float) -> bool:
        if self._settling and (settled := self._settling.result):
            self._settling = None
            self._battle.keep(settled)
        if report := self._battle.report:
            self.context.give(report)
        elif not (self._settling or self.context.session.people):
            self._settle()
        return bool(report or self._settling)

    def close(self) -> None:
        if self._settling:
            self._settling.stop()
            self._settling = None

    def draw(self, ui: Canvas, column: Column) -> None:
        battle, setup = self._battle, self._battle.record.setup
        title(ui, column, f"The battle of {named(battle.encounter.space)}")
        self._draw_buttons(ui, column)
        if battle.record.steps:
            prose(ui, column, f"It is in turn {battle.record.position.turn}. As it began, the chances were:")
        draw_in_the_field(ui, column, self, self._estimate)
        for side in (battle.encounter.attacker, battle.encounter.attacker.enemy):
            self._draw_army(ui, column, side)
        if column.rest.height > 80:
            draw_preview(ui, column.rest, setup.board, battle.record.position.forces, battle.record.position)

    def _draw_army(self, ui: Canvas, column: Column, side: Side) -> None:
        encounter = self._battle.encounter
        general, points = encounter.generals[side], counted(points_of(encounter.hosts[side]), "point")
        name = self.setup.players[side].side_name, theme.LABEL.colored(side_color(side))
        escort = (
            f" and {counted(general.skill, named(self.position.numbers.soldier_kind))}"
            if general and general.skill
            else ""
        )
        under = f" · {points}, with {named(general.name) + escort if general else 'no general'}", theme.NOTE
        ui.spans([name, under], column.take(22, 2).midleft, column.width)
        army = [unit.creature for unit in self._battle.record.setup.units if unit.side is side]
        draw_line_up(ui, column.take(36, 10), army, side)

    def _draw_buttons(self, ui: Canvas, column: Column) -> None:
        if self._settling:
            if self.context.session.people:
                button(ui, column.take_bottom(theme.BUTTON), "Stop", self.close, "Esc")
            prose(ui, Column(column.take_bottom(24)), "The computer is fighting it out…", theme.BODY)
        else:
            has_begun = bool(self._battle.record.steps)
            settle, table = split(column.take_bottom(theme.BUTTON), 2)
            tip = "The computer plays both sides with the real rules. You can watch it later."
            button(ui, settle, "Settle the rest" if has_begun else "Settle it", self._ask_to_settle, "A", tip=tip)
            tip, why_not = (
                "For a battle fought on a table, with paper counters.",
                "It has begun at the screen." * has_begun,
            )
            button(ui, table, "Enter a result", self._enter_a_result, "T", tip=tip, why_not=why_not)
            self.main_button(ui, column, "Go on with the battle" if has_begun else "Fight", self._fight, "Enter")

    def _enter_a_result(self) -> None:
        self.app.push(TableResultDialog(self.app, self.setup, self._battle.encounter, self.context.give))

    def _fight(self) -> None:
        self.app.navigation.show_war_battle(self._battle.session(self.app.wait_for_frame))

    def _ask_to_settle(self) -> None:
        if len(self.context.session.people) < len(Side):
            self._settle()
            return
        names = " and ".join(map(self.setup.name_of, Side))
        text = f"{names}: the computer would play both your hosts, and the result would stand."
        confirm(self.app, "Do you both agree?", text, "Settle it", self._settle)

    def _settle(self) -> None:
        self._settling = StoppableTask(self._battle.settled, self.app.wait_for_frame)
