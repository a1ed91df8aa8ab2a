"""The tables in use: creatures, combat and terrain."""

from mythfire.art.palette import INK
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Result, Tables
from mythfire.battle.text.abilities import abilities, attack_label, range_label, speed_label
from mythfire.battle.text.terrain_words import terrain_defense
from mythfire.common.words import number, signed
from mythfire.geometry.tiles import CLEAR
from mythfire.printing import styles
from mythfire.printing.counters import UnitCounter
from mythfire.printing.flow import Flow, TableColumn
from mythfire.printing.keys import draw_swatch
from mythfire.printing.styles import CENTERED, GRAY, RULE, TINT, WHITE, PrintFace

_FIGURE = styles.NUMBER.sized(9.3)
_CREATURE_COLUMNS = (
    TableColumn("", 10),
    TableColumn("Creature", 19, styles.STRONG),
    TableColumn("Cost", 7, _FIGURE),
    TableColumn("Attack", 14, _FIGURE),
    TableColumn("Defense", 9, _FIGURE),
    TableColumn("Speed", 8, _FIGURE),
    TableColumn("Range", 9, _FIGURE),
    TableColumn("Size", 12, styles.SMALL.aligned(CENTERED)),
    TableColumn("Special rules", 84, styles.SMALL.sized(7.8)),
)
_TERRAIN_COLUMNS = (
    TableColumn("", 12),
    TableColumn("Terrain", 24, styles.STRONG),
    TableColumn("Cost to enter", 20, _FIGURE),
    TableColumn("Odds shift", 16, _FIGURE),
    TableColumn("Cover", 14, _FIGURE),
    TableColumn("A unit on the ground there", 88),
)
_CREATURE_KEY = (
    "A counter's top row is attack, defense and speed, and its disc is a range above 1."
    " A hits fliers. A speed like 3/6 is on the ground and in the air."
)
_MEANINGS = {
    Result.AX: "Attackers destroyed",
    Result.AR2: "Attackers retreat 2",
    Result.AR1: "Attackers retreat 1",
    Result.NR: "No result",
    Result.DR1: "Targets retreat 1",
    Result.DR2: "Targets retreat 2",
    Result.DX: "Targets destroyed",
}
_SHADES = {Result.AX: "#f0cdc4", Result.AR2: "#fbeeea", Result.AR1: "#fbeeea", Result.DX: "#d5e5c6"}
_ODDS = (
    "Divide the greater of attack and defense by the lesser, and round down. The odds are + if the attack is greater,"
    " and otherwise −. Shift them for the target's terrain, and only then cap them (C6)."
)
_LONGEST_UNBROKEN_ATTACK = 8
_MOST_ODDS_ACROSS = 14
_CELL_HEIGHT = 6.6
_TIGHT_ROW, _ROOMY_ROW, _TABLE_HEAD = 8.0, 10.8, 5.5
_MOST_ROWS_KEPT_TOGETHER = 20


def print_tables(flow: Flow, tables: Tables, changes: str) -> None:
    """`changes` says how they differ from the standard ones."""
    flow.new_page("The tables", "House rules" if changes else "The standard tables")
    flow.begin_part("The creature, combat and terrain tables")
    flow.paragraph(changes, styles.STRONG, 0)
    flow.heading("Creatures")
    flow.paragraph(_CREATURE_KEY, styles.NOTE, 0.5)
    creatures = list(tables.creatures.values())
    for (picture, *_), creature in zip(
        flow.table(_CREATURE_COLUMNS, map(_creature_row, creatures), 10), creatures, strict=True
    ):
        UnitCounter(creature, Side.WEST).draw(flow.pdf, picture.center + 0.6j, 10.4)
    _print_combat(flow, tables)
    _print_terrain(flow, tables)


def _creature_row(creature: Creature) -> list[str]:
    attack = attack_label(creature)
    attack = attack if len(attack) <= _LONGEST_UNBROKEN_ATTACK else attack.replace("·", "· ")
    numbers = number(creature.cost), attack, str(creature.defense), speed_label(creature)
    special = " ".join(dict.fromkeys(f"{each.text.removesuffix('.')} ({each.rule})." for each in abilities(creature)))
    words = "\n".join(filter(None, [creature.description, special]))
    return ["", creature.name, *numbers, range_label(creature), creature.size, words]


def _print_combat(flow: Flow, tables: Tables) -> None:
    pdf = flow.pdf
    flow.heading("Combat", room_below=11 * _CELL_HEIGHT)
    flow.paragraph(_ODDS, styles.NOTE)
    for start in range(0, len(tables.columns), _MOST_ODDS_ACROSS):
        columns = tables.columns[start : start + _MOST_ODDS_ACROSS]
        shares, faces = [0.7] + [1.0] * len(columns), list(zip(*(tables.combat[odds] for odds in columns), strict=True))
        flow.make_room((len(faces) + 1) * _CELL_HEIGHT)
        head = flow.take(_CELL_HEIGHT)
        pdf.box(head, TINT)
        for words, cell in zip(["Die", *map(signed, columns)], head.split(shares), strict=True):
            pdf.text(words, cell.center, styles.NUMBER.sized(11))
        for die, results in enumerate(faces, start=1):
            first, *cells = flow.take(_CELL_HEIGHT).split(shares)
            pdf.box(first, TINT, RULE, 0.15)
            pdf.text(str(die), first.center, styles.NUMBER.sized(11))
            for result, cell in zip(results, cells, strict=True):
                pdf.box(cell, _SHADES.get(result, WHITE), RULE, 0.15)
                face = PrintFace.BOLD if result in (Result.AX, Result.DX) else PrintFace.REGULAR
                pdf.text(result, cell.center, styles.NUMBER._replace(face=face))
        pdf.line(head.at(0, 1), head.at(1, 1), INK, 0.3)
        pdf.box(head._replace(height=(len(faces) + 1) * _CELL_HEIGHT), edge=INK, width=0.3)
        flow.skip(2)
    for (result, meaning), cell in zip(_MEANINGS.items(), flow.take(8).split([1] * len(_MEANINGS)), strict=True):
        pdf.text(result, cell.at(0.5, 0.25), _FIGURE)
        pdf.text(meaning, cell.at(0.5, 0.72), styles.NOTE.sized(7.8).aligned(CENTERED).colored(GRAY))


def _print_terrain(flow: Flow, tables: Tables) -> None:
    rows = [
        [
            "",
            name.capitalize(),
            str(terrain.cost or "impassable"),
            *(signed(by) if by else "–" for by in (terrain.shift, terrain.cover)),
            terrain_defense(terrain).capitalize(),
        ]
        for name, terrain in tables.terrain.items()
    ]
    rows.append(["", "Road", "1 along it", "", "", "Has the shift and cover of the hex's own terrain (B4)"])
    names = [*tables.terrain, ""]
    # Its rows close up a little, or it all moves on, rather than leave the last few alone on a page.
    flow.heading("Terrain", room_below=_TABLE_HEAD + min(len(rows), _MOST_ROWS_KEPT_TOGETHER) * _TIGHT_ROW)
    share = (flow.rest.height - _TABLE_HEAD) / len(rows)
    height = min(max(share, _TIGHT_ROW), _ROOMY_ROW)
    for (picture, *_), name in zip(flow.table(_TERRAIN_COLUMNS, rows, height), names, strict=True):
        draw_swatch(flow.pdf, name or CLEAR, picture.inset(0, 0.7), road=not name)
