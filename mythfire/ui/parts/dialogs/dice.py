"""Entering the faces of dice that the players rolled themselves."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from mythfire.art import palette
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.orders import Attack, Order, Rally
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.rules import combat
from mythfire.battle.text.forecast_words import roll_purpose
from mythfire.play.dice import fresh_dice
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.buttons import ButtonStyle, card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, cut_right, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs.dialog import CANCEL, Answer, Dialog
from mythfire.ui.parts.screen import App

_ROW = 46
_MOST_ROWS_IN_VIEW = 9


def with_dice(app: App, position: Position, order: Order, then: Callable[[Order], object]) -> None:
    """Hands on the order, with the players' own dice in it if they roll their own."""
    if app.settings.dice == "real" and isinstance(order, Attack | Rally) and (purposes := _purposes(position, order)):
        app.push(DiceDialog(app, purposes, lambda faces: then(replace(order, rolls=faces))))
    else:
        then(order)


def with_first_die(app: App, setup: Setup, then: Callable[[Setup], object]) -> None:
    if app.settings.dice == "real" and not (setup.first or setup.first_roll):
        who_begins = "Who goes first: 1 to 3 West, 4 to 6 East"
        dialog = DiceDialog(app, [who_begins], lambda faces: then(replace(setup, first_roll=faces[0])))
        # Both players look at this die, and a secret deployment may lie behind it.
        dialog.backdrop = 0
        app.push(dialog)
    else:
        then(setup.with_first_settled(fresh_dice))


def _purposes(position: Position, order: Attack | Rally) -> list[str]:
    """What each die is for, in the order that the rules take them."""
    if isinstance(order, Rally):
        return [] if order.prayer else [f"The {position.forces[order.unit].name}'s rally"]
    plan = combat.check_attack(position, order)
    if isinstance(plan, Refusal):
        return []
    return [
        roll_purpose(roll) + f", die {die + 1} of 2" * (roll.keep.dice > 1)
        for at, roll in enumerate(plan.rolls)
        if at not in plan.named
        for die in range(roll.keep.dice)
    ]


class DiceDialog(Dialog):
    width = 660

    def __init__(self, app: App, purposes: Sequence[str], accept: Callable[[tuple[int, ...]], object]) -> None:
        super().__init__(app)
        self._purposes, self._accept = purposes, accept
        self._faces: dict[int, int] = {}

    def fill(self, ui: Canvas, column: Column) -> None:
        count = len(self._purposes)
        title(ui, column, "Roll a die" if count == 1 else f"Roll {count} dice")
        prose(ui, column, "Click the face that came up, or type it. Backspace takes one back.", gap=12)
        with scrolled(ui, "Dice", column.take(min(count, _MOST_ROWS_IN_VIEW) * (_ROW + 6))) as rows:
            for at, words in enumerate(self._purposes):
                label, faces = cut_right(rows.take(_ROW, 6), 6 * _ROW + 20, 10)
                ui.fitted_text(words, label.midleft, theme.LABEL, label.width)
                for cell, face in zip(split(faces, len(FACES), 4), FACES, strict=True):
                    is_chosen = self._faces.get(at) == face
                    card(ui, cell, f"Die {at + 1}: {face}", partial(self._faces.update, {at: face}), chosen=is_chosen)
                    color = palette.GOLD if is_chosen else palette.FAINT if at in self._faces else palette.IVORY
                    ui.image(icons.die(face, ui.px(32), color), cell.center)
        blank = next((at for at in range(count) if at not in self._faces), None)
        for face in FACES:
            ui.shortcut(
                str(face), "Enter a face", partial(self._faces.update, {count - 1 if blank is None else blank: face})
            )
        ui.shortcut("Backspace", "Take a face back", lambda: self._faces.pop(max(self._faces, default=0), None))
        done = partial(self._accept, tuple(face for _, face in sorted(self._faces.items())))
        missing = blank is not None and "Every die needs its face."
        self.answers(ui, column, [CANCEL, Answer("Done", done, "Enter", ButtonStyle.MAIN, missing)])
