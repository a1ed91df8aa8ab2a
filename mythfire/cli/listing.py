"""Name the scenarios, maps, armies, lessons, campaigns, theatres and tables: the shipped ones and the player's own."""

import argparse
import json
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from mythfire.cli.console import add_tables_option
from mythfire.common.words import counted, one_line
from mythfire.files.errors import FileError

if TYPE_CHECKING:
    from mythfire.files.catalog import CatalogEntry

Content = TypeVar("Content")
Row = dict[str, Any]

_COUNTED_KEYS = ("points", "tiles", "years", "spaces")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_tables_option(parser)


def run(arguments: argparse.Namespace) -> int:
    from mythfire.files.catalog import catalog, maps
    from mythfire.files.formats.army import open_army
    from mythfire.files.formats.battle.reading import open_battle
    from mythfire.files.formats.campaign.campaign import open_campaign
    from mythfire.files.formats.campaign.theatre import open_theatre
    from mythfire.files.formats.lesson import open_lesson
    from mythfire.files.formats.tables import open_tables, standard_tables
    from mythfire.files.games import open_under
    from mythfire.files.house_rules import house_rules_words, tables_asked_for
    from mythfire.files.storage.folders import Folder

    offered = tables_asked_for(arguments.tables)
    tables = offered.tables if offered else standard_tables()
    folders = {
        Folder.SCENARIOS: _rows(
            catalog(Folder.SCENARIOS, lambda path: open_under(offered, open_battle, path).setup),
            lambda setup: {
                "title": setup.title,
                "points": max(player.points for player in setup.players.values()),
                "tiles": len(setup.board.map.tiles),
            },
        ),
        Folder.MAPS: _rows(maps(tables), lambda plan: {"title": plan.title, "tiles": len(plan.tiles)}),
        Folder.ARMIES: _rows(
            catalog(Folder.ARMIES, open_army), lambda army: {"title": army.name, "points": army.points}
        ),
        Folder.LESSONS: _rows(catalog(Folder.LESSONS, open_lesson), lambda lesson: {"title": lesson.setup.title}),
        Folder.CAMPAIGNS: _rows(
            catalog(Folder.CAMPAIGNS, lambda path: open_under(offered, open_campaign, path).setup),
            lambda setup: {"title": setup.title, "years": setup.years - setup.year + 1},
        ),
        Folder.THEATRES: _rows(
            catalog(Folder.THEATRES, lambda path: open_theatre(path, tables)),
            lambda theatre: {"title": theatre.title, "spaces": len(theatre.spaces)},
        ),
        Folder.TABLES: _rows(
            catalog(Folder.TABLES, open_tables),
            lambda each: {"title": house_rules_words(each) or "The standard tables"},
        ),
    }
    if arguments.json:
        print(json.dumps({folder.name.lower(): rows for folder, rows in folders.items()}))
        return 0
    for folder, rows in folders.items():
        print(f"{folder.name.title()} (your own go in {folder.path})", *map(_line, rows), "", sep="\n")
    return 0


def _rows(items: "Iterable[CatalogEntry[Content]]", describe: Callable[[Content], Row]) -> list[Row]:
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
    facts = [counted(row[key], key[:-1]) for key in _COUNTED_KEYS if key in row] + ["your own"] * row["own"]
    return one_line(f"  {row['name']:26} {row['title']:30} {', '.join(facts)}").rstrip()
