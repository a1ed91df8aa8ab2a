"""The other side's answer to a march, asked for by name: to intercept it, and to stand against it."""

from collections.abc import Sequence
from functools import partial

from mythfire.ai.campaign.advisers import Counsel
from mythfire.campaign.model.orders import Allow, Intercept, Stand, WarOrder, Withdraw
from mythfire.campaign.model.position import Readiness, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.model.troops import points_of
from mythfire.campaign.text.chronicle import party_words
from mythfire.common.words import counted, listed, percent
from mythfire.play.campaign.march_outlook import MarchOutlook
from mythfire.ui.chart.marks import ChartMarks, ChartTarget
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, grid
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.line_up import draw_line_up
from mythfire.ui.screens.campaign.order_marks import march_marks
from mythfire.ui.screens.campaign.views import march_chances
from mythfire.ui.screens.campaign.views.view import MomentView, WarContext, draw_reason


class _AnswerView(MomentView):
    def __init__(self, context: WarContext, position: WarPosition) -> None:
        super().__init__(context, position)
        assert position.march
        self.march = position.march.order
        self.outlook = MarchOutlook(position, position.march.side, self.march)

    @property
    def subject(self) -> tuple[str, ...]:
        return self.march.path

    def draw_question(
        self, ui: Canvas, column: Column, question: str, answers: dict[str, tuple[WarOrder, str]]
    ) -> None:
        """Neither answer is the main one, until the advisers have spoken."""
        self.draw_title(ui, column, question)
        party = self.position.party(self.march)
        way = f"{'sails for' if party.ships else 'marches on'} {named(self.march.goal)}"
        prose(ui, column, f"{named(self.march.general)} {way} with {party_words(party)}.", theme.BODY)
        self.advisers_button(ui, column.take_bottom(theme.BUTTON))
        advised = self.advice[0].order if self.advice else None
        for label, (order, key) in reversed(answers.items()):
            is_advised = type(order) is type(advised)
            keys, look = (f"Space {key}", ButtonStyle.MAIN) if is_advised else (key, ButtonStyle.ACCENT)
            name = f"{label}, {len(self.context.session.record.steps)}"
            button(ui, column.take_bottom(44, 6), label, partial(self.context.give, order), keys, look, name=name)
        if self.advice:
            draw_reason(ui, column, self.advice[0].reason)


class InterceptionView(_AnswerView):
    def __init__(self, context: WarContext, position: WarPosition) -> None:
        super().__init__(context, position)
        self._at = self.outlook.at_sea[0]

    def take_advice(self, advice: Sequence[Counsel]) -> None:
        super().take_advice(advice)
        if isinstance(order := advice[0].order, Intercept):
            self._at = self.outlook.off(order.space)

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        return march_marks(self.position, frozenset({self._at.space}))

    def guidance(self) -> str:
        return (
            "A fleet is passing yours. Winning at sea turns it back and counts as a success. Losing costs ships, and "
            "is a success for the enemy."
        )

    def draw(self, ui: Canvas, column: Column) -> None:
        answers: dict[str, tuple[WarOrder, str]] = {
            f"Intercept off {named(self._at.space)}": (Intercept(self._at.space), "I"),
            "Let it pass": (Allow(), "A"),
        }
        self.draw_question(ui, column, ", intercept?", answers)
        with scrolled(ui, "Interception", column.rest) as rows:
            heading(ui, rows, "At sea")
            places = self.outlook.at_sea if self.outlook.at_sea[1:] else []
            for cell, each in zip(grid(rows, len(places), 2, 28, 4), places, strict=True):
                label = f"{named(each.space)} {percent(each.chances[self.side])}"
                look = ButtonStyle.ACCENT if each.battle == self._at.battle else ButtonStyle.PLAIN
                button(ui, cell, label, partial(setattr, self, "_at", each), look=look, name=f"Off {each.space}")
            fleet = self._at.battle.fleets[self.side]
            harbors = listed(dict.fromkeys(named(ship.space) for ship in fleet))
            prose(ui, rows, f"You would come out with {counted(len(fleet), 'ship')}, from {harbors}.", gap=4)
            march_chances.draw_at_sea(ui, rows, self, self._at, self.side.enemy)
            prose(
                ui,
                rows,
                "If it gets through:" if self.outlook.is_attack else "If it gets through, it stays there.",
                theme.LABEL,
            )
            march_chances.draw_on_arrival(ui, rows, self, self.outlook)


class DefenseView(_AnswerView):
    def __init__(self, context: WarContext, position: WarPosition) -> None:
        super().__init__(context, position)
        self._general = self.outlook.best_defender()

    def take_advice(self, advice: Sequence[Counsel]) -> None:
        super().take_advice(advice)
        if isinstance(order := advice[0].order, Stand):
            self._general = order.general

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        return march_marks(self.position)

    def guidance(self) -> str:
        return (
            "Stand, and there is a battle of Mythfire: its winner gains successes, and fallen creatures are lost. "
            "Withdraw, and you risk the place but not the battle."
        )

    def draw(self, ui: Canvas, column: Column) -> None:
        under = f" under {named(self._general)}" * bool(self._general)
        answers: dict[str, tuple[WarOrder, str]] = {
            f"Stand{under}": (Stand(self._general), "F"),
            "Withdraw": (Withdraw(), "W"),
        }
        self.draw_question(ui, column, ", stand?", answers)
        with scrolled(ui, "Defense", column.rest) as rows:
            self._draw_stand(ui, rows)
            self._draw_withdrawal(ui, rows)
            creatures = self.setup.tables.creatures
            hosts = {
                self.side.enemy: self.position.party(self.march).creatures,
                self.side: self.position.troops.host(self.march.goal),
            }
            for side, host in hosts.items():
                heading(
                    ui,
                    rows,
                    f"{'Your host' if side is self.side else 'The march'} · {counted(points_of(host), 'point')}",
                )
                draw_line_up(ui, rows.take(36), [creatures[troop.kind] for troop in host], side)

    def _draw_stand(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "If you stand")
        march_chances.draw_in_the_field(ui, column, self, self.outlook.in_the_field(self._general))
        march_chances.draw_last_stand(ui, column, self.outlook)
        generals = self.position.generals_of(self.side, Readiness.READY, Readiness.USED)
        labels = {each.name: f"{named(each.name)} {each.skill}" for each in generals} | {"": "No general"}
        for cell, (general, label) in zip(grid(column, len(labels), 3, 26, 4), labels.items(), strict=True):
            look = ButtonStyle.ACCENT if general == self._general else ButtonStyle.PLAIN
            tip = "He takes the field and may die there, but can still lead a march." * bool(general)
            button(
                ui, cell, label, partial(setattr, self, "_general", general), look=look, name=f"Under {label}", tip=tip
            )
        column.skip(6)

    def _draw_withdrawal(self, ui: Canvas, column: Column) -> None:
        outlook, goal, theatre = self.outlook, named(self.march.goal), self.position.theatre
        heading(ui, column, "If you withdraw")
        if siege := outlook.at_the_walls(with_its_host=True):
            march_chances.draw_at_the_walls(ui, column, self, siege, f"{goal} falls, with your host")
        elif outlook.cannot_be_taken:
            prose(ui, column, f"{goal} is safe while you are dominant, but stays ravaged.", gap=2)
        elif not outlook.is_on_the_capital:
            prose(ui, column, f"{goal} is lost, and your host goes to {named(theatre.capital(self.side))}.", gap=2)
        march_chances.draw_capital_at_stake(ui, column, outlook)
        shame = "is a success" if outlook.is_withdrawal_shameful else "before so great a force is no success"
        prose(ui, column, f"Withdrawing {shame} for the enemy.", theme.SMALL, 12)
