"""A file as a row of a list."""

from functools import partial
from typing import TypeVar

from pygame import FRect

from mythfire.art import palette
from mythfire.files.catalog import CatalogEntry
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.scrolling import keep_in_view
from mythfire.ui.parts.dialogs.dialog import inform
from mythfire.ui.parts.screen import App

Content = TypeVar("Content")


def list_row(ui: Canvas, row: FRect, name: str, note: str, tag: str, pick: Action, *, key: str, chosen: bool) -> None:
    card(ui, row, key, pick, chosen=chosen)
    if chosen:
        keep_in_view(ui, key, row)
    tag_width = ui.text(tag, (row.right - 12, row.centery - 9), theme.SMALL.colored(palette.GOLD), RIGHT)
    ui.text(name, (row.left + 14, row.centery - 9), theme.ROW, most=row.width - 36 - tag_width)
    ui.text(note, (row.left + 14, row.centery + 11), theme.SMALL, most=row.width - 28)


def faulty_row(ui: Canvas, app: App, row: FRect, item: CatalogEntry[Content]) -> None:
    """A click shows every fault in full."""
    card(ui, row, item.key, partial(inform, app, "This file cannot be read", item.content))
    ui.icon("alert", (row.left + 22, row.centery), 18)
    first = str(item.content).partition("\n")[0].removeprefix(str(item.path)).lstrip(",: ")
    ui.text(item.path.name, (row.left + 42, row.centery - 9), theme.ROW.colored(palette.WARNING), most=row.width - 54)
    ui.text(first, (row.left + 42, row.centery + 11), theme.SMALL, most=row.width - 54)
