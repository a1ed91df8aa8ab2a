"""The Export button: it asks once who the author is, writes the file, and says where that lies."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.common import limits
from mythfire.files.errors import FileError
from mythfire.files.sharing.filing import Filed, write_export
from mythfire.files.sharing.parcel import Parcel
from mythfire.files.storage import disk
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, cut_left, cut_right, inset
from mythfire.ui.kit.text.text_field import TextField
from mythfire.ui.kit.text_box import text_box
from mythfire.ui.parts import chrome
from mythfire.ui.parts.dialogs.dialog import CANCEL, Answer, Dialog, inform
from mythfire.ui.parts.file_actions import show_folder, try_or_inform
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.sharing.parcel_words import contents_words
from mythfire.ui.parts.tables.picker import TABLES_BUTTON

ANONYMOUS = "Anonymous"
_WIDTH_IN_BAR = 170
_TIP = "Export: one file to send to a friend"

Packer = Callable[[], Parcel]


def export_button(
    ui: Canvas, app: App, rect: FRect, pack: Packer, *, key: str = "", label: str = "Export", why_not: object = None
) -> None:
    """`key` tells the rows of a list apart. The only button of a screen has none, and takes Ctrl+E."""
    action, name, keys = partial(export, app, pack), f"Export {key}".strip(), "" if key else "Ctrl+E"
    button(ui, rect, label, action, keys, icon="send", tip=_TIP, name=name, why_not=why_not)


def export_button_in_bar(ui: Canvas, app: App, pack: Packer, why_not: str) -> FRect:
    """Beside the choice of tables. Gives the place for one more button beside it."""
    place = chrome.beside_back(ui, _WIDTH_IN_BAR + theme.GAP + TABLES_BUTTON)
    export_button(ui, app, cut_left(place, _WIDTH_IN_BAR)[0], pack, why_not=why_not)
    return FRect(place.left - theme.GAP - _WIDTH_IN_BAR, place.top, _WIDTH_IN_BAR, place.height)


def export(app: App, pack: Packer) -> None:
    try:
        parcel = pack()
    except FileError as error:
        inform(app, "It cannot be exported", error)
        return
    if author := parcel.author or app.settings.author:
        _write(app, parcel, author)
    else:
        app.push(AuthorPrompt(app, "", partial(_write, app, parcel)))


def _write(app: App, parcel: Parcel, author: str) -> None:
    def write() -> None:
        app.push(ExportedDialog(app, parcel, author, write_export(parcel, author)))

    try_or_inform(app, "It could not be exported", write)


class AuthorPrompt(Dialog):
    width = 520.0

    def __init__(self, app: App, name: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self._field, self._accept = TextField(name, limits.AUTHOR), accept
        self._field.all_selected = True

    def on_show(self) -> None:
        self.app.router.focus = "Author"

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "Who is it from?")
        prose(ui, column, "The name goes into the file as its author, and is remembered for the next.", gap=12)
        text_box(ui, column.take(theme.BUTTON), "Author", self._field, ANONYMOUS)
        self.answers(ui, column, [CANCEL, Answer("Export", self._sign, "Enter", ButtonStyle.MAIN)])

    def _sign(self) -> None:
        name = " ".join(self._field.text.split()) or ANONYMOUS
        self.app.change_setting("author", name)
        self._accept(name)


class ExportedDialog(Dialog):
    width = 600.0

    def __init__(self, app: App, parcel: Parcel, author: str, written: Filed) -> None:
        super().__init__(app)
        self._parcel, self._author, self._written = parcel, author, written

    def fill(self, ui: Canvas, column: Column) -> None:
        path, app = self._written.path, self.app
        title(ui, column, "Ready to send")
        words = f"{contents_words(self._parcel)} Your friend drops it on the game's window."
        prose(ui, column, words, theme.BODY, 14)
        folder = f"In {path.parent}"
        plate = column.take(70 + ui.height_of(folder, theme.SMALL, column.width - 64))
        ui.box(plate, palette.CARD, radius=8)
        ui.icon("send", (plate.left + 25, plate.top + 24), 22, palette.GOLD)
        lines = Column(FRect(plate.left + 48, plate.top + 10, plate.width - 64, plate.height))
        ui.fitted_text(path.name, lines.take(26, 0).midleft, theme.ROW, lines.width)
        by, change = cut_right(lines.take(24, 2), 150, 8)
        ui.text(f"by {self._author}", by.midleft, theme.BODY, most=by.width)
        ask = partial(app.push, AuthorPrompt(app, self._author, self._sign_anew))
        button(ui, inset(change, 0, -1), "Change the author", ask)
        prose(ui, lines, folder, theme.SMALL)
        show = Answer("Show the folder", partial(show_folder, app, path.parent), "F", ButtonStyle.ACCENT)
        self.answers(ui, column, [show, Answer("Done", None, "Enter Esc", ButtonStyle.MAIN)])

    def _sign_anew(self, author: str) -> None:
        if self._written.is_new:
            with suppress(OSError):
                disk.trash(self._written.path)
        self.close(partial(_write, self.app, self._parcel, author))
