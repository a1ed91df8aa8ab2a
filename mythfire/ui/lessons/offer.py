"""The title screen's card for someone who has yet to fight a battle."""

from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from mythfire.files.errors import FileError
from mythfire.files.formats.progress import lessons_done
from mythfire.files.storage.folders import Folder, files_in
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import cut_right, inset


class Offer(NamedTuple):
    path: Path
    number: int
    done: int
    out_of: int


def offer_to_a_newcomer() -> Offer | None:
    """The first lesson that is not done."""
    if files_in(Folder.AUTOSAVES.path):
        return None
    try:
        done = lessons_done()
    except FileError:  # The list of lessons reports it.
        done = frozenset()
    lessons = Folder.LESSONS.shipped()
    left = [(path, number) for number, (name, path) in enumerate(lessons.items(), start=1) if name not in done]
    return Offer(*left[0], len(lessons) - len(left), len(lessons)) if left else None


def draw_offer(ui: Canvas, plate: FRect, offer: Offer, accept: Action) -> None:
    if offer.done:
        headline, label = "Go on learning", f"Start lesson {offer.number}"
        about = f"You have done {offer.done} of the {offer.out_of} lessons."
    else:
        headline, label = "New here? Learn by playing", "Start learning"
        about = f"{offer.out_of} short lessons take you from your first move to your first battle."
    ui.box(plate, theme.PANEL, theme.GOLD, radius=10, width=1.5)
    words, start = cut_right(inset(plate, 22, 20), 240, 16)
    ui.text(headline, (words.left, words.top + 12), theme.TITLE)
    ui.fitted_text(about, (words.left, words.bottom - 8), theme.BODY.sized(16).colored(theme.MUTED), words.width)
    button(ui, start, label, accept, "Enter", Look.MAIN)
