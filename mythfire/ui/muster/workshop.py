"""Making and keeping armies from the title screen, with no battle in mind."""

from functools import partial
from pathlib import Path

from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import Army, army_faults
from mythfire.files.formats.tables import standard_tables
from mythfire.ui.dialogs import CANCEL, Answer, Question
from mythfire.ui.kit.buttons import Look
from mythfire.ui.muster.army_shelf import ArmyShelf
from mythfire.ui.muster.builder import Builder, Commission
from mythfire.ui.parts.chrome import bar_with_back
from mythfire.ui.screen import App
from mythfire.ui.storing import attempt


def open_workshop(app: App) -> None:
    edit = partial(_edit, app)
    app.push(ArmyShelf(app, standard_tables(), Side.WEST, "Open", edit, create=partial(edit, None)))


def _edit(app: App, path: Path | None) -> None:
    def leave() -> None:
        army = builder.recruiting.army
        if not builder.unsaved_work():
            app.pop()
            return
        fault = next(iter(army_faults(army)), None)
        save = Answer("Save", partial(builder.ask_to_save, app.pop), "Enter", Look.MAIN, fault)
        answers = [CANCEL, Answer("Discard", app.pop, look=Look.RISKY), save]
        app.push(Question(app, "Save this army?", builder.unsaved_work(), answers))

    commission = Commission(
        "Raise an army", Side.WEST, standard_tables(), partial(bar_with_back, back=leave), lambda _: None
    )
    builder = Builder(app, commission, Army("", DEFAULT_POINTS, ()))
    if path is None or attempt(app, "This file cannot be read", partial(builder.load, path)):
        app.push(builder)
