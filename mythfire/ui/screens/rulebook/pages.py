"""What the rulebook's pages hold. The tables and creatures are drawn from the tables in use."""

from collections.abc import Sequence

from mythfire.art import palette
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.text.abilities import abilities, distinctions
from mythfire.battle.text.terrain_words import terrain_effects
from mythfire.common.words import counted, signed
from mythfire.files.formats.rulebook import Article, RulebookPassage, articles
from mythfire.ui.board.terrain.stills import terrain_swatch
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.labels import heading, pill, prose
from mythfire.ui.kit.layout import Column, cut_left, inset, split
from mythfire.ui.parts.tables.results import draw_result
from mythfire.ui.parts.unit_card import unit_card
from mythfire.ui.screens.rulebook import diagrams

_TEXT = theme.BODY.sized(17)
_CELL = theme.BODY.sized(16)
_CELL_MARGINS = 14, 5
_LIST_INDENT = 24
_RULING = "(ruling)"


def draw_article(ui: Canvas, column: Column, article: Article, *, is_lit: bool = False) -> None:
    if article.rule:
        row = column.take(34, 2)
        fill, color = (palette.GOLD, palette.INK) if is_lit else (palette.CARD, palette.MUTED)
        pill(ui, article.rule, (row.left + 16, row.centery), fill, color)
        ui.text(article.title, (row.left + 44, row.centery), theme.NAME.sized(22))
    for passage in article.passages:
        if passage.diagram:
            picture, caption = cut_left(column.take(diagrams.SIZE[1], 10), diagrams.SIZE[0], 16)
            if ui.shows(picture):
                ui.image(diagrams.diagram(passage.diagram, ui.scale), picture.center)
            ui.paragraph(passage.text, inset(caption, 0, 170), _TEXT.colored(palette.MUTED))
        elif passage.rows:
            _draw_rows(ui, column, passage.rows)
        else:
            _draw_passage(ui, column, passage)
    column.skip(14)


def draw_combat_table(ui: Canvas, column: Column, tables: Tables) -> None:
    prose(ui, column, "Find the odds column, roll a die, and read the result.", _TEXT, 14)
    shares = [0.6, *[1.0] * len(tables.columns)]
    for cell, odds in zip(split(column.take(30, 4), shares, 4)[1:], tables.columns, strict=True):
        ui.fitted_text(signed(odds), cell.center, theme.NUMBER.sized(20), cell.width, CENTER)
    for face in FACES:
        die, *cells = split(column.take(66, 4), shares, 4)
        ui.image(icons.die(face, ui.px(min(32, die.width))), die.center)
        for cell, odds in zip(cells, tables.columns, strict=True):
            draw_result(ui, cell, tables.combat[odds][face - 1])
    column.skip(18)
    _draw_rules(ui, column, ["C6", "C7"])


def draw_terrain_table(ui: Canvas, column: Column, tables: Tables) -> None:
    for terrain in tables.terrain.values():
        row = column.take(62, 4)
        ui.box(row)
        ui.image(terrain_swatch(terrain.name, ui.px(52)), (row.left + 44, row.centery))
        ui.fitted_text(terrain.name.title(), (row.left + 92, row.centery), theme.NAME.sized(21), 130)
        ui.fitted_text(terrain_effects(terrain), (row.left + 230, row.centery), theme.BODY.sized(16), row.width - 240)
    column.skip(18)
    _draw_rules(ui, column, ["B4"])


def draw_creature(ui: Canvas, column: Column, creature: Creature, tables: Tables) -> None:
    card, rest = cut_left(column.take(420, 20), 290, 24)
    unit_card(ui, card, creature, Side.WEST, [(counted(creature.cost, "point"), theme.NOTE)])
    facts = Column(rest)
    mounts = [each.name for each in tables.creatures.values() if creature.kind in each.carries]
    for sentence in [*distinctions(creature, tables), *(f"Can ride the {name}." for name in mounts)]:
        prose(ui, facts, sentence, _TEXT, 4)
    _draw_rules(ui, column, [ability.rule for ability in abilities(creature)])


def _draw_rules(ui: Canvas, column: Column, rules: Sequence[str]) -> None:
    if rules:
        heading(ui, column, "Its rules")
    for article in articles():
        if article.rule in rules:
            draw_article(ui, column, article)


def _draw_passage(ui: Canvas, column: Column, passage: RulebookPassage) -> None:
    indent = _LIST_INDENT if passage.is_listed else 0
    for row, line in enumerate(ui.lines(passage.text, _TEXT, column.width - indent)):
        x, y = column.take(_TEXT.line + 3, 0).move(indent, 0).midleft
        if indent and not row:
            ui.text("•", (x - indent / 2, y), _TEXT.colored(palette.GOLD), CENTER)
        for at, placed in enumerate(line.split(_RULING)):
            x += ui.text(_RULING, (x, y), _TEXT.colored(palette.GOLD)) if at else 0
            x += ui.text(placed, (x, y), _TEXT)
    column.skip(10)


def _draw_rows(ui: Canvas, column: Column, rows: Sequence[Sequence[str]]) -> None:
    """As wide as its words. If that is more than the page, its widest column wraps."""
    across, down = _CELL_MARGINS
    widths = [max(ui.width_of(text, theme.ROW) for text in cells) + 2 * across for cells in zip(*rows, strict=True)]
    widths[widths.index(max(widths))] -= max(0, sum(widths) - column.width)
    for at, row in enumerate(rows):
        style = _CELL if at else theme.ROW.colored(palette.MUTED)
        height = max(ui.height_of(text, style, width - 2 * across) for text, width in zip(row, widths, strict=True))
        area, _ = cut_left(column.take(height + 2 * down, 2), sum(widths))
        if at:
            ui.box(area)
        for text, cell in zip(row, split(area, widths, 0), strict=True):
            ui.paragraph(text, inset(cell, across - 1, down), style)
    column.skip(12)
