"""The arithmetic of an attack, what each face of the die will do, and the dice once they have fallen."""

from collections.abc import Sequence

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.dice import Keep
from mythfire.battle.model.events import Event, Rolled
from mythfire.battle.model.rolls import Roll
from mythfire.battle.rules.forecast import PossibleResult
from mythfire.battle.text import forecast_words
from mythfire.common import words
from mythfire.common.words import signed
from mythfire.ui.board.animation.dice_tray import draw_rolled
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.buttons import rule_link
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, inset, split

_DIE = 22
_DICE_ACROSS = 3
_STRIPES = {True: palette.GOLD, False: palette.WARNING, None: palette.LINE_LIT}
_COLUMN = "A column of the combat table says what each face of the die does."
_HERO_DICE = {
    Keep.HIGHER: "A Hero attacks: two dice, keep the higher.",
    Keep.LOWER: "A Hero defends: two dice, keep the lower.",
}


def draw_sum(ui: Canvas, column: Column, roll: Roll, ladder: Sequence[int]) -> None:
    plate = column.take(58, 6)
    ui.box(plate, palette.CARD_LIT if rule_link(ui, plate, "C6", "the sum") else palette.CARD)
    terms = [
        ("", str(roll.attack), "Attack", palette.LIVERY[roll.attackers[0].side].text),
        (":", str(roll.defense), "Defense", palette.LIVERY[roll.targets[0].side].text),
        ("=", signed(roll.odds), "Odds", palette.TEXT),
    ]
    if roll.shifted_by.shift:
        terms.append(("", signed(roll.shifted_by.shift), roll.shifted_by.name.title(), palette.TEXT))
    terms.append(("→", signed(roll.column), "Column", palette.GOLD))
    for cell, (sign, value, name, color) in zip(split(inset(plate, 4), len(terms), 0), terms, strict=True):
        ui.text(sign, (cell.left, cell.top + 17), theme.ROW.colored(palette.MUTED), CENTER)
        ui.text(value, (cell.centerx, cell.top + 17), theme.NUMBER.colored(color), CENTER)
        ui.text(name, (cell.centerx, cell.top + 40), theme.SMALL, CENTER, cell.width)
    for cell, rung in zip(split(column.take(24, 5), len(ladder), 4 if len(ladder) < 12 else 1), ladder, strict=True):
        is_used = rung == roll.column
        ui.box(
            cell,
            palette.GOLD if is_used else palette.CARD,
            palette.TEXT if rung == roll.odds != roll.column else None,
            4,
        )
        if is_used or len(ladder) < 14:
            ui.text(signed(rung), cell.center, theme.LABEL.colored(palette.INK) if is_used else theme.NOTE, CENTER)
    prose(ui, column, f"{forecast_words.odds_in_words(roll)} {_COLUMN}", theme.SMALL, 4)


def draw_possible_results(
    ui: Canvas, column: Column, roll: Roll, results: Sequence[PossibleResult], fell: int | None = None
) -> None:
    """`fell` is the face that came up, once it is known."""
    if roll.is_extra:
        heading(ui, column, forecast_words.roll_purpose(roll))
        ground = f", {signed(roll.shifted_by.shift)} for the {roll.shifted_by.name}" * bool(roll.shifted_by.shift)
        words = f"{roll.attack} against {roll.defense} is {signed(roll.odds)}{ground}: column {signed(roll.column)}."
        prose(ui, column, words, theme.SMALL, 4)
    else:
        heading(ui, column, "What the die will do" if fell is None else "What the die could do")
    prose(ui, column, _about_the_dice(roll), theme.SMALL, 4)
    dice_width = min(_DICE_ACROSS, max(len(each.faces) for each in results)) * (_DIE + 3) + 18
    for result in results:
        _result_row(ui, column, roll, result, dice_width, lit=fell in result.faces)
    column.skip(4)


def _about_the_dice(roll: Roll) -> str:
    notes = [_HERO_DICE.get(roll.keep, "Hero against Hero: one die." * roll.is_duel)]
    if cover := roll.covered_by.cover:
        notes.append(f"Cover in the {roll.covered_by.name} ({signed(cover)} to the die) is counted below.")
    return " ".join(notes).strip()


def _result_row(
    ui: Canvas, column: Column, roll: Roll, result: PossibleResult, dice_width: float, *, lit: bool
) -> None:
    headline, note = forecast_words.result_headline(result, roll), forecast_words.result_details(result)
    width = column.width - dice_width - 66
    text_height = ui.height_of(headline, theme.LABEL, width) + ui.height_of(note, theme.SMALL, width)
    dice_height = -(-len(result.faces) // _DICE_ACROSS) * (_DIE + 3)
    row = column.take(max(40, text_height + 6, dice_height + 8), 4)
    is_pointed_at = rule_link(ui, row, forecast_words.rule_behind(result, roll), f"{roll.targets[0].id} {result.faces}")
    ui.box(row, palette.CARD_LIT if lit or is_pointed_at else palette.CARD, palette.GOLD if lit else None, width=2)
    stripe = _STRIPES[forecast_words.favors(result, roll.attackers[0].side)]
    ui.box(FRect(row.left, row.top + 5, 3, row.height - 10), stripe, radius=1)
    for at, face in enumerate(result.faces):
        down, across = divmod(at, _DICE_ACROSS)
        center = row.left + 23 + across * (_DIE + 3), row.centery - dice_height / 2 + (down + 0.5) * (_DIE + 3)
        ui.image(icons.die(face, ui.px(_DIE)), center)
    text = Column(FRect(row.left + dice_width, row.centery - text_height / 2, width, text_height))
    prose(ui, text, headline, theme.LABEL, 0)
    prose(ui, text, note, theme.SMALL)
    ui.text(words.exact_percent(result.chance), (row.right - 10, row.centery - 8), theme.ROW, RIGHT)
    ui.text(f"{result.ways} in {result.out_of}", (row.right - 10, row.centery + 9), theme.SMALL.sized(12), RIGHT)


def draw_last_attack(ui: Canvas, column: Column, attack: Sequence[Event]) -> None:
    if attack:
        heading(ui, column, "The last attack")
        draw_rolled_rows(ui, column, attack)
        column.skip(8)


def draw_rolled_rows(ui: Canvas, column: Column, attack: Sequence[Event]) -> None:
    for event in attack:
        if isinstance(event, Rolled):
            row = column.take(48, 5)
            ui.box(row)
            draw_rolled(ui, row, event, attack, 28)
