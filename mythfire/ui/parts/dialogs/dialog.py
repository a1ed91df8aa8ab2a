"""Screens that float over another and ask one thing."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action, Control
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, centered, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.kit.text.text_field import TextField
from mythfire.ui.kit.text_box import text_box
from mythfire.ui.parts.screen import App, Screen

_MARGIN = 28


class Answer(NamedTuple):
    label: str
    action: Action | None = None
    keys: str = ""
    look: ButtonStyle = ButtonStyle.PLAIN
    why_not: object = None
    closes: bool = True


CANCEL = Answer("Cancel", keys="Esc")


class Dialog(Screen):
    """A plate in the middle of the window, as tall as what `fill` puts on it."""

    backdrop: float | None = 0.42
    width = 480.0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._height = 0.0

    @abstractmethod
    def fill(self, ui: Canvas, column: Column) -> None: ...

    def draw(self, ui: Canvas) -> None:
        plate = centered(ui.rect.center, self.width, self._height)
        ui.add(Control("outside", ui.rect))
        ui.box(plate, palette.PANEL, palette.LINE_LIT, radius=10)
        column = Column(inset(plate, _MARGIN))
        self.fill(ui, column)
        height = column.top - theme.GAP + _MARGIN - plate.top
        ui.is_stale |= abs(height - self._height) > 0.5
        self._height = height

    def answer(self, ui: Canvas, rect: FRect, answer: Answer) -> None:
        action = answer.action if answer.action and not answer.closes else partial(self.close, answer.action)
        button(ui, rect, answer.label, action, answer.keys, answer.look, why_not=answer.why_not)

    def answers(self, ui: Canvas, column: Column, answers: Sequence[Answer]) -> None:
        column.skip(12)
        shares = [ui.width_of(each.label, theme.LABEL) + (110 if each.keys else 70) for each in answers]
        for rect, each in zip(split(column.take(theme.BUTTON + 4), shares), answers, strict=True):
            self.answer(ui, rect, each)

    def close(self, then: Action | None = None) -> None:
        self.app.pop()
        if then:
            then()


class Question(Dialog):
    def __init__(self, app: App, headline: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self._headline, self._text, self._answers = headline, text, answers
        self.width = 640 if len(text) > 240 or len(answers) > 2 else 480

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, self._headline)
        height = min(ui.height_of(self._text, theme.BODY, column.width), ui.rect.height - 300)
        with scrolled(ui, "text", column.take(height)) as text:
            prose(ui, text, self._text, theme.BODY)
        self.answers(ui, column, self._answers)


def confirm(app: App, headline: str, text: str, yes: str, action: Action) -> None:
    app.push(Question(app, headline, text, [CANCEL, Answer(yes, action, "Enter", ButtonStyle.MAIN)]))


def inform(app: App, headline: str, text: object) -> None:
    app.push(Question(app, headline, str(text), [Answer("OK", None, "Enter Esc", ButtonStyle.MAIN)]))


class NamePrompt(Dialog):
    def __init__(
        self,
        app: App,
        headline: str,
        name: str,
        yes: str,
        accept: Callable[[str], object],
        why_not: Callable[[str], str] = lambda name: "",
    ) -> None:
        super().__init__(app)
        self._headline, self._yes, self._accept = headline, yes, accept
        self._why_not = lru_cache(maxsize=1)(why_not)
        self._field = TextField(name)
        self._field.all_selected = True

    def on_show(self) -> None:
        self.app.router.focus = "Name"

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, self._headline)
        column.skip(6)
        text_box(ui, column.take(theme.BUTTON), "Name", self._field)
        name = self._field.text.strip()
        why_not = self._why_not(name) if name else "Type a name first."
        if name:
            prose(ui, column, why_not, theme.NOTE.colored(palette.WARNING))
        accept = Answer(self._yes, partial(self._accept, name), "Enter", ButtonStyle.MAIN, why_not)
        self.answers(ui, column, [CANCEL, accept])


class PopUp(Dialog):
    """A short list of things that a click could mean, beside the pointer or whatever has the focus."""

    backdrop = 1.0
    width = 270.0

    def __init__(self, app: App, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self._answers = answers
        self._corner = app.router.spot

    def draw(self, ui: Canvas) -> None:
        ui.add(Control("outside", ui.rect, keys=("Esc",), action=self.close, on_click=lambda _: self.close()))
        height = min(len(self._answers) * 42 + 12, ui.rect.height - 40)
        plate = FRect(self._corner[0] + 14, self._corner[1] + 14, self.width, height).clamp(inset(ui.rect, 16))
        ui.box(plate, palette.PANEL, palette.GOLD, radius=8)
        with scrolled(ui, "Choices", inset(plate, 8)) as column:
            self.fill(ui, column)

    def fill(self, ui: Canvas, column: Column) -> None:
        for number, each in enumerate(self._answers, start=1):
            self.answer(ui, column.take(38, 4), each._replace(keys=str(number) * (number < 10)))
