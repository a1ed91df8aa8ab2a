"""Small battles for tests, written as files and opened as a player would.

Most are fought around 1110, the center of seven clear tiles. Column 11 is a straight line from north to south.

          1109
      1010    1210
          1110
      1011    1211
          1111
"""

import json
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml

import mythfire
from mythfire.battle.record import Record
from mythfire.files.formats.battle import open_battle

SAMPLES = Path(__file__).parent / "samples"


def battle_text(west: str, east: str, **keys: object) -> str:
    """One key a line. A side is its units with commas between; a key that is None is left out."""
    entries = {
        "mythfire": "battle 1",
        "map": str(SAMPLES / "plain.yaml"),
        "tables": str(SAMPLES / "tables.yaml"),
        "first": "west",
        "west": {"units": west.split(", ")},
        "east": {"units": east.split(", ")},
    } | keys
    return "".join(
        f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in entries.items() if value is not None
    )


def written(folder: Path, text: str, name: str = "battle.yaml") -> Path:
    (folder / name).write_bytes(text.encode())
    return folder / name


def link(path: Path, target: Path) -> Path:
    """Skips the test where links cannot be made, as on Windows without the privilege."""
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("needs symbolic links")
    return path


def battle(west: str, east: str, **keys: object) -> mythfire.Battle:
    """West is to move."""
    with TemporaryDirectory() as folder:
        return mythfire.load(written(Path(folder), battle_text(west, east, **keys)))


def fight(west: str, east: str, **keys: object) -> mythfire.Battle:
    """West is to attack."""
    return battle(west, east, orders=["end"], **keys)


def record(west: str, east: str, **keys: object) -> Record:
    """For the parts of the engine that only the window uses."""
    with TemporaryDirectory() as folder:
        played, stop = open_battle(written(Path(folder), battle_text(west, east, **keys))).replay()
    assert stop is None
    return played


def tables_with(**sections: dict) -> dict:
    """The frozen tables, with entries added or replaced."""
    tables = yaml.safe_load((SAMPLES / "tables.yaml").read_text(encoding="utf-8"))
    for section, entries in sections.items():
        tables[section] |= entries
    return tables


def play(game: mythfire.Battle, *orders: str) -> mythfire.Battle:
    for order in orders:
        game.play(order)
    return game


def end_turn(game: mythfire.Battle) -> mythfire.Battle:
    turn = game.state()["turn"]
    while not game.outcome and game.state()["turn"] == turn:
        game.play("end")
    return game


def refused(game: mythfire.Battle, order: str) -> str:
    """The rule that refuses an order, which must come with a sentence and change nothing."""
    before = game.state(), game.orders
    with pytest.raises(mythfire.IllegalOrderError) as error:
        game.play(order)
    assert game.check(order) == mythfire.Refusal(error.value.rule, error.value.reason)
    assert error.value.reason.endswith((".", "?"))
    assert (game.state(), game.orders) == before
    return error.value.rule


def allowed(game: mythfire.Battle, order: str) -> bool:
    return game.check(order) is None


def rolls(game: mythfire.Battle, order: str) -> list[dict]:
    """Plays an attack and gives its rolls."""
    earlier = len(game.state()["rolls"])
    return play(game, order).state()["rolls"][earlier:]


def results(game: mythfire.Battle, order: str) -> list[str]:
    """Plays an attack and gives what the table said of each roll."""
    return [roll["result"] for roll in rolls(game, order)]


def where(game: mythfire.Battle, unit_id: str) -> str:
    """As in '1110', '1110 flying', 'on centaur1' or 'dead'."""
    unit = game.state()["units"].get(unit_id)
    if unit is None:
        return "dead"
    return f"on {unit['riding']}" if unit["riding"] else unit["hex"] + " flying" * unit["flying"]


def waiting(game: mythfire.Battle) -> str | None:
    """As in 'ogre1: 1011 1111'."""
    task = game.state()["waiting"]
    return task and f"{task['unit']}: {' '.join(task['options'])}"


def ends(game: mythfire.Battle, verb: str, unit_id: str) -> list[str]:
    return game.state()["moves"][unit_id][verb]


def hexes(names: str) -> list[str]:
    return sorted(names.split())


def own_scenario(folder: Path) -> Path:
    """One that needs the files beside it: a map, a tile, house rules and a picture."""
    folder.mkdir(exist_ok=True)
    written(folder, '<svg viewBox="0 0 8 8"><path d="M0 8L4 0L8 8Z"/></svg>', "gorgon.svg")
    gorgon = "{cost: 4, size: medium, defense: 2, walk: 4, attacks: {strength: 3}, picture: gorgon.svg}"
    written(folder, f"mythfire: tables 1\nextends: standard\ncreatures:\n  gorgon: {gorgon}\n", "rules.yaml")
    written(folder, "mythfire: tile 1\nterrain: {hills: [0403, 0404]}\n", "knoll.yaml")
    written(folder, "mythfire: map 1\ntitle: The Knoll\ntiles: [knoll 0000, plain 0100]\n", "field.yaml")
    sides = "west: {units: [gorgon 0403]}\neast: {units: [hero 0405]}\n"
    return written(
        folder, f"mythfire: battle 1\ntitle: Her Lair\nseed: 7\nmap: field\ntables: rules\n{sides}", "lair.yaml"
    )
