"""Name the scenarios, maps, armies and lessons: the shipped ones and the player's own."""

import argparse
import json
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from mythfire.files.faults import FileError
from mythfire.rules.words import counted, one_line

if TYPE_CHECKING:
    from mythfire.files.catalog import Listed

Content = TypeVar("Content")
Row = dict[str, Any]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    from mythfire.files.army_file import open_army
    from mythfire.files.battle_file import open_battle
    from mythfire.files.catalog import catalog, maps
    from mythfire.files.folders import Shelf
    from mythfire.files.lesson_file import open_lesson
    from mythfire.files.tables_file import standard_tables

    shelves = {
        Shelf.SCENARIOS: _rows(
            catalog(Shelf.SCENARIOS, lambda path: open_battle(path).setup),
            lambda setup: {
                "title": setup.title,
                "points": max(player.points for player in setup.players.values()),
                "tiles": len(setup.board.map.tiles),
            },
        ),
        Shelf.MAPS: _rows(maps(standard_tables()), lambda plan: {"title": plan.title, "tiles": len(plan.tiles)}),
        Shelf.ARMIES: _rows(catalog(Shelf.ARMIES, open_army), lambda army: {"title": army.name, "points": army.points}),
        Shelf.LESSONS: _rows(catalog(Shelf.LESSONS, open_lesson), lambda lesson: {"title": lesson.setup.title}),
    }
    if arguments.json:
        print(json.dumps({shelf.name.lower(): rows for shelf, rows in shelves.items()}))
        return 0
    for shelf, rows in shelves.items():
        print(f"{shelf.name.title()} (your own go in {shelf.folder})", *map(_line, rows), "", sep="\n")
    return 0


def _rows(items: "Iterable[Listed[Content]]", describe: Callable[[Content], Row]) -> list[Row]:
    return [
        {"name": item.name, "own": item.is_own, "path": str(item.path)}
        | ({"error": str(item.content)} if isinstance(item.content, FileError) else describe(item.content))
        for item in items
    ]


def _line(row: Row) -> str:
    if "error" in row:
        return f"  {one_line(row['name']):26} cannot be read:\n" + "\n".join(
            f"      {line}" for line in row["error"].splitlines()
        )
    facts = [counted(row[key], key[:-1]) for key in ("points", "tiles") if key in row] + ["your own"] * row["own"]
    return one_line(f"  {row['name']:26} {row['title']:30} {', '.join(facts)}").rstrip()
