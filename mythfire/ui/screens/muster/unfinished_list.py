"""Every muster that is under way. It shows nothing of the armies."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.battle.model.sides import Side
from mythfire.files.catalog import CatalogEntry, LazyCatalog
from mythfire.files.errors import FileError
from mythfire.files.formats.muster import Muster, open_muster, unfinished_musters
from mythfire.files.storage.disk import trash
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import cut_right, inset
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.chrome import page
from mythfire.ui.parts.dialogs.dialog import CANCEL, Answer, Question
from mythfire.ui.parts.file_actions import try_or_inform
from mythfire.ui.parts.file_rows import faulty_row, list_row
from mythfire.ui.parts.screen import Screen
from mythfire.ui.screens.muster.army_files import reveal_secret_armies
from mythfire.ui.screens.muster.flow import resume_muster

_LeftMuster = tuple[Muster, str]
"""With when it was left."""


class MusterListScreen(Screen):
    def on_show(self) -> None:
        self._listing = LazyCatalog(_rows())
        self._listing.work()

    def update(self, seconds: float) -> bool:
        return self._listing.work()

    def draw(self, ui: Canvas) -> None:
        with scrolled(ui, "Musters", page(ui, "Unfinished musters", self.app.pop, width=900).rest) as rows:
            for at, item in enumerate(self._listing.items, start=1):
                self._draw_row(ui, rows.take(52, 6), at, item)

    def _draw_row(self, ui: Canvas, area: FRect, at: int, item: CatalogEntry[_LeftMuster]) -> None:
        row, cell = cut_right(area, 110, 8)
        if isinstance(item.content, FileError):
            faulty_row(ui, self.app, row, item)
        else:
            (muster, left), resume = item.content, partial(resume_muster, self.app, item.path)
            setup = muster.setup
            sides = " against ".join(f"{setup.name_of(side)} ({setup.players[side].points})" for side in Side)
            note = f"{sides} · {setup.name_of(muster.side)} is raising an army"
            list_row(ui, row, setup.title or "Muster", note, left, resume, key=f"Muster {at}", chosen=False)
        give_up = partial(self._ask_to_give_up, item)
        button(ui, inset(cell, 0, 8), "Give up", give_up, look=ButtonStyle.RISKY, name=f"Give up {at}")

    def _ask_to_give_up(self, item: CatalogEntry[_LeftMuster]) -> None:
        """It offers no undo, by which a player could look at the other's saved army and then go on."""

        def give_up() -> None:
            try_or_inform(self.app, "It could not be moved", partial(trash, item.path))
            # Two windows may have gone on from one muster, and then its secrets wait for both.
            if (vault := _vault_of(item)) and vault not in map(_vault_of, _rows()):
                reveal_secret_armies(self.app, vault)
            self.on_show()

        text = "It goes to the trash. Any army that was saved during it is then listed under Armies."
        answers = [CANCEL, Answer("Give it up", give_up, look=ButtonStyle.RISKY)]
        self.app.push(Question(self.app, "Give up this muster?", text, answers))


def _rows() -> Iterator[CatalogEntry[_LeftMuster]]:
    for path in unfinished_musters():
        try:
            if muster := open_muster(path)[1]:
                yield CatalogEntry(path, True, (muster, _left(path)))
        except FileError as error:
            yield CatalogEntry(path, True, error)


def _vault_of(item: CatalogEntry[_LeftMuster]) -> Path | None:
    return None if isinstance(item.content, FileError) else item.content[0].vault_folder


def _left(path: Path) -> str:
    with suppress(OSError):
        return f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
    return ""
