"""The battle screen with a coach: prompts above the board, rings on it, and a verdict in place of a victory."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.battle.model.orders import End, Order
from mythfire.battle.model.position import Position
from mythfire.files.errors import FileError
from mythfire.files.formats.progress import all_lessons, note_done, progress_path
from mythfire.files.storage.folders import Folder
from mythfire.lessons.judging import Failed, InProgress, Passed
from mythfire.lessons.lesson import Lesson, Pointers, Prompt
from mythfire.play.lesson import LessonInPlay
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts.dialogs import Answer, Dialog
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.settings_dialog import SettingsDialog
from mythfire.ui.screens.battle.lesson.coach import Rings, draw_coach
from mythfire.ui.screens.battle.lesson.result_view import LessonResult, LessonResultView
from mythfire.ui.screens.battle.phases.phase_view import Confirm, Intent, PhaseView, StandingOrders
from mythfire.ui.screens.battle.screen import BattleScreen


class LessonScreen(BattleScreen):
    def __init__(self, app: App, lesson: Lesson, path: Path) -> None:
        self._lesson, self._place, self._rings = lesson, _PlaceInCourse(app, path), Rings()
        self.in_play = LessonInPlay(lesson)
        super().__init__(app, self.in_play.session, StandingOrders(required_attacks=lesson.required_attacks))
        self.board.camera.fit()

    @property
    def prompt(self) -> Prompt | None:
        if not isinstance(self._status, InProgress):
            return None
        in_hand = self.display.phase.focus
        return self._lesson.prompt_for(self._status.task, in_hand.id if in_hand else None)

    @property
    def advice(self) -> Order | None:
        return next(iter(self._status.way), None) if isinstance(self._status, InProgress) else None

    def respond(self, intent: Intent) -> None:
        # Nobody needs to be asked whether they mean to do what they were just told to.
        super().respond(End() if isinstance(intent, Confirm) and intent.order == End() == self.advice else intent)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        return self._rings.update(math.inf if self.app.settings.animation == "none" else seconds) or changed

    def draw(self, ui: Canvas) -> None:
        self._rings.point_at(Pointers() if self.display.is_behind else self._pointers)
        super().draw(ui)
        self._rings.draw_on_buttons(ui)
        if rule := self.app.messages.rule:
            # While a refusal is in view, F1 leads to its rule and not to the prompt's.
            ui.shortcut("F1", "Rules", partial(ui.explain, rule))

    @property
    def _pointers(self) -> Pointers:
        """A correction may speak of whatever its prompt ringed on the board."""
        if isinstance(self._status, Failed):
            return replace(self._status.task.pointers, buttons=())
        return prompt.pointers if (prompt := self.prompt) else Pointers()

    def _draw_save_and_menu(self, ui: Canvas, save: FRect, menu: FRect) -> None:
        button(ui, save, "Retry", self._start_again, "Ctrl+R", tip="Start the lesson again")
        button(ui, menu, "Menu", self._open_menu, tip="Other lessons, settings (Esc)")

    def _draw_above_board(self, ui: Canvas, area: FRect) -> FRect:
        rest = draw_coach(ui, area, self._place.headline(self._lesson), self._lesson, self._status, self.prompt)
        return super()._draw_above_board(ui, rest) if self._lesson.setup.goals else rest

    def _draw_standing(self, pen: Pen, position: Position) -> None:
        if not self.display.animations.current:
            self._rings.draw_on_board(pen, position.forces)

    def _ask_for_hint(self, position: Position) -> None:
        """The computer would play to win, so a lesson's hint is the next order on the way to its goal."""
        if order := self.advice:
            self._hint.suggest(position, order, f"It is the next step to the goal: {self._lesson.goal.text}")
        else:
            self.app.messages.tell("There is no order to suggest now.")

    def _give(self, *orders: Order) -> None:
        """With the lesson's own dice, whatever the settings say."""
        self._play(*orders)
        if isinstance(self.in_play.status, Passed):
            self._place.note_done()

    def _view_of(self, position: Position) -> PhaseView:
        # Taken here, the coach's words wait for the dice to be seen.
        self._status = self.in_play.status
        if isinstance(self._status, InProgress):
            return super()._view_of(position)
        # Left on the board, the keys' cursor would take the Enter that leads on.
        self.app.router.give_focus(None)
        return LessonResultView(position, self._context, self._result())

    def _result(self) -> LessonResult:
        lessons = Answer("All lessons", self.app.navigation.show_lessons, "T")
        if isinstance(self._status, Failed):
            back = Answer("Take it back", partial(self._go_back, self.in_play.take_back), "Enter")
            why = f"{obstacle.reason}\n" if (obstacle := self.in_play.obstacle) else ""
            text = f"{why}No harm done: take back your last order, and try another."
            return LessonResult("Not quite", text, [back, Answer("Start again", self._start_again), lessons])
        ways_on = [self._place.way_on(), Answer("Play it again", self._start_again), lessons]
        return LessonResult("Well done!", "You have met the goal.", ways_on, self._lesson.likeness, self._lesson.rules)

    def _start_again(self) -> None:
        self._go_back(self.in_play.start_again)

    def _go_back(self, rewind: Action) -> None:
        rewind()
        self._catch_up()

    def _show_result(self) -> None:
        self.display.result_is_due = False

    def _open_menu(self) -> None:
        self.app.push(LessonMenu(self.app, self._lesson, self._start_again))


class _PlaceInCourse:
    """Where a lesson stands in the course, and what follows it."""

    def __init__(self, app: App, path: Path) -> None:
        self._app = app
        self._name = next((name for name, known in all_lessons().items() if known.resolve() == path.resolve()), None)
        """None for a file from elsewhere."""
        self._shipped = Folder.LESSONS.shipped()
        self._number = list(self._shipped).index(self._name) + 1 if self._name in self._shipped else None

    def headline(self, lesson: Lesson) -> str:
        return f"Lesson {self._number} of {len(self._shipped)} · " * bool(self._number) + lesson.setup.title

    def way_on(self) -> Answer:
        if self._number is None:
            return Answer("Choose a lesson", self._app.navigation.show_lessons, "Enter")
        if later := list(self._shipped.values())[self._number :]:
            return Answer("Next lesson", partial(self._app.navigation.begin_lesson, later[0]), "Enter")
        return Answer("Fight your first battle", self._app.navigation.begin_first_battle, "Enter")

    def note_done(self) -> None:
        try:
            if self._name:
                note_done(self._name)
        except OSError as error:
            self._app.messages.complain(f"This lesson could not be remembered as done: {error.strerror}.")
        except FileError:
            self._app.messages.complain(f"To have your lessons remembered, mend or remove {progress_path()}.")


class LessonMenu(Dialog):
    def __init__(self, app: App, lesson: Lesson, start_again: Action) -> None:
        super().__init__(app)
        self._lesson, self._start_again = lesson, start_again

    def fill(self, ui: Canvas, column: Column) -> None:
        app = self.app
        title(ui, column, self._lesson.setup.title)
        prose(ui, column, self._lesson.goal.text, gap=16)
        for answer in (
            Answer("Back to the lesson", None, "Esc", ButtonStyle.MAIN),
            Answer("Start again", self._start_again),
            Answer("All lessons", app.navigation.show_lessons, "T"),
            Answer("Settings", partial(app.push, SettingsDialog(app))),
            Answer("Title screen", app.go_home),
            Answer("Quit", app.navigation.ask_to_quit),
        ):
            self.answer(ui, column.take(theme.BUTTON), answer)
