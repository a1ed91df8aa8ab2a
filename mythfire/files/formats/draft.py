"""What the map editor writes: maps, scenarios, and the drafts that it keeps between visits."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.rules.deployment import numbered, with_units
from mythfire.files.errors import FileError
from mythfire.files.formats.battle.reading import BattleFile, read_battle
from mythfire.files.formats.battle.writing import setup_data
from mythfire.files.formats.header import document_of, open_document
from mythfire.files.formats.map import map_data, read_map
from mythfire.files.formats.references import follow
from mythfire.files.formats.tables import OfferedTables, Precedence, standard_tables
from mythfire.files.formats.tables_writing import tables_data
from mythfire.files.formats.tile import read_tile
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage import autosave, disk
from mythfire.files.storage.drafts import notes_in, with_notes
from mythfire.files.storage.folders import Folder, files_in, home
from mythfire.files.yaml.amending import amended, with_comments_of
from mythfire.files.yaml.parsing import Value
from mythfire.files.yaml.text import read_text
from mythfire.files.yaml.writing import Data, to_yaml

_OVERLAYS = ("terrain", "roads")
_WITH_IDS = ("west", "east", "goals")
_STALE = "\0"
"""Differs from any value, so that its key is written anew or dropped."""


@dataclass(frozen=True)
class DraftOrigin:
    """The file that a draft was opened from, or last saved as."""

    name: str
    """Of the player's file. Empty for a shipped one."""
    fingerprint: str | None
    text: str
    drafted: Data
    """What the editor made of it. Only what differs from this is written anew."""


Origins = Mapping[Folder, DraftOrigin]


@dataclass(frozen=True)
class DraftNotes:
    origins: Origins
    is_saved: bool = False
    """Whether a map or a scenario holds all that the draft does."""


class SaveText(NamedTuple):
    text: str
    loss: str = ""
    """What of the original the text lacks, as a sentence."""


def drafts_folder() -> Path:
    return home() / "editor"


def kept_drafts() -> list[Path]:
    return autosave.latest_first(files_in(drafts_folder()))


def draft_text(setup: Setup, notes: DraftNotes | None = None) -> str:
    """A scenario that holds every tile, so that it opens the same whatever happens to their files."""
    text = to_yaml(setup_data(setup) | _house_rules(setup) | {"map": map_data(setup.board.map)})
    if notes is None:
        return text
    origins = {folder.value: asdict(origin) for folder, origin in notes.origins.items()}
    return with_notes(text, {"origins": origins, "is_saved": notes.is_saved})


def open_draft(path: Path) -> tuple[Setup, DraftNotes]:
    text = read_text(path)
    return read_battle(document_of(path, text, FileKind.BATTLE)).setup, notes_in(text, DraftNotes({}))


def origin_of(folder: Folder, path: Path, text: str, setup: Setup) -> DraftOrigin:
    """`text` is what `path` holds, and `setup` what it means."""
    name = path.name if path.parent == folder.path else ""
    drafted = _drafted(folder, setup)
    if not document_of(path, text, None)["tables"].value:
        # It was read under the player's house rules, and is to be saved with them.
        drafted.pop("tables", None)
    return DraftOrigin(name, disk.fingerprint(path), text, drafted)


def under_tables(setup: Setup, tables: Tables) -> Setup:
    """As it would read if it named these. Raises FileError if they lack something that it has."""
    text = to_yaml(setup_data(setup) | {"map": map_data(setup.board.map)})
    node = document_of(_unsaved(Folder.SCENARIOS), text, FileKind.BATTLE)
    return read_battle(node, OfferedTables("", tables, Precedence.ALL)).setup


def _read_scenario(text: str) -> BattleFile:
    """As it would read among the player's scenarios."""
    return read_battle(document_of(_unsaved(Folder.SCENARIOS), text, FileKind.BATTLE))


def text_to_save(folder: Folder, setup: Setup, origin: DraftOrigin | None) -> SaveText:
    """A map or a scenario, with all of its origin that the editor has not changed."""
    if origin is None:
        return SaveText(_whole_text(folder, setup))
    wanted = _drafted(folder, setup)
    for way in _ways_to_keep(folder, setup, origin):
        with suppress(FileError):
            if _drafted(folder, _meaning(folder, way.text, setup)) == wanted:
                return way
    return SaveText(_whole_text(folder, setup), "The file is written anew, with only what the editor shows.")


def relinked(folder: Folder, setup: Setup, origin: DraftOrigin) -> tuple[Setup, DraftOrigin] | None:
    """The draft under what its origin's tables, map and tiles have become, if they have changed and it still fits."""
    with suppress(FileError, yaml.YAMLError):
        unedited = _meaning(folder, origin.text, setup)
        drafted = _drafted(folder, unedited)
        if drafted != origin.drafted:
            text = amended(origin.text, *_change(folder, setup, origin))
            return _meaning(folder, text, setup), replace(origin, drafted=drafted)
    return None


def seed_of(origins: Origins) -> int | None:
    """The one that a hand-written scenario gives."""
    with suppress(FileError, KeyError):
        battle = _read_scenario(origins[Folder.SCENARIOS].text)
        return None if battle.is_save else battle.setup.seed
    return None


def why_orders_fail(text: str) -> str:
    battle = _read_scenario(text)
    if battle.orders and (empty := battle.setup.sides_without_units):
        return f"{empty[0].label} has no units, so they cannot be played."
    stop = battle.replay()[1] if battle.orders else None
    return f"Order {stop.number}, “{battle.orders[stop.number - 1]}”, is refused. {stop.refusal}" if stop else ""


def without_orders(text: str) -> str:
    return amended(text, dict.fromkeys(("orders", "taken_up"), _STALE), {})


def _ways_to_keep(folder: Folder, setup: Setup, origin: DraftOrigin) -> Iterator[SaveText]:
    """The most faithful first."""
    before, after = _change(folder, setup, origin)
    with suppress(yaml.YAMLError):
        yield SaveText(amended(origin.text, before, after))
    # Aliases and odd spellings defeat that. Every value and comment can still be kept, in another layout.
    text, loss = to_yaml(_plain(document_of(_unsaved(folder), origin.text, None).value)), ""
    try:
        text = with_comments_of(origin.text, text)
    except yaml.YAMLError:
        loss = "Its comments cannot be kept."

    def rewritten(keys: list[str], data: Data) -> str:
        return amended(text, dict.fromkeys(keys, _STALE), {key: data[key] for key in keys if key in data})

    changed = [
        key
        for key in after | before
        if before.get(key) == _STALE or _as_json(before.get(key)) != _as_json(after.get(key))
    ]
    yield SaveText(rewritten(changed, after), loss)
    whole = _data(folder, setup) | {key: after[key] for key in after.keys() & {"tables"}}
    changed += [*_OVERLAYS, "map", "tiles", "sheets"]
    gone = "A file that it links to has gone or no longer fits it, so it gets a copy of its own."
    yield SaveText(rewritten(changed, whole), f"{gone} {loss}".strip())
    if folder is Folder.SCENARIOS:
        yield SaveText(rewritten([*changed, "tables"], whole | _house_rules(setup)), f"{gone} {loss}".strip())


def _has_other_ids(text: str) -> bool:
    """The editor lists each rider after its mount. Where a file does not, its ids may not be the editor's."""
    with suppress(FileError):
        units = _read_scenario(text).setup.units
        return units != numbered(units)
    return False


def _change(folder: Folder, setup: Setup, origin: DraftOrigin) -> tuple[Data, Data]:
    """Before and after, in the terms of the origin's text, where a scenario's map may be a link with paint over it."""
    before, after = dict(origin.drafted), _data(folder, setup)
    if folder is Folder.MAPS:
        return before, after
    if before.pop("tables", None) != _fingerprint(setup).get("tables"):
        before, after = before | {"tables": _STALE}, after | _house_rules(setup)
    if before.get("first") != after.get("first"):
        before["first_roll"] = _STALE
    if any(before.get(key) != _as_json(after.get(key)) for key in _WITH_IDS) and _has_other_ids(origin.text):
        before |= {str(side): before[side] | dict.fromkeys(("units", "identities"), _STALE) for side in Side}
        before["goals"] = _STALE
    if before["map"] == _as_json(after["map"]):
        return before, after
    with suppress(FileError):
        node = document_of(_unsaved(Folder.SCENARIOS), origin.text, FileKind.BATTLE)
        is_painted_over = any(node[key].value for key in _OVERLAYS)
        if isinstance(node["map"].value, dict) and not is_painted_over:
            return before, after
        base = read_map(follow(node["map"], FileKind.MAP), setup.tables.terrain)
        if (paint := _paint_over(base, setup.board.map)) is not None:
            old = {key: _plain(node[key].value) for key in _OVERLAYS if node[key].value}
            return before | old | {"map": after["map"]}, after | paint
    return before | dict.fromkeys(["map", *_OVERLAYS], _STALE), after


def _paint_over(base: Map, plan: Map) -> Data | None:
    """The terrain and roads that make `plan` of `base`, if any can."""
    terrain = {place: kind for place, kind in plan.terrain.items() if base.terrain.get(place) != kind}
    painted = base.overlaid(terrain, roads := plan.roads[len(base.roads) :])
    if map_data(painted) != map_data(plan):
        return None
    data = map_data(replace(plan, terrain=terrain, roads=roads))
    return {key: data[key] for key in _OVERLAYS if key in data}


def _meaning(folder: Folder, text: str, setup: Setup) -> Setup:
    """A map is put under the rest of `setup`. Raises FileError."""
    if folder is Folder.SCENARIOS:
        return _read_scenario(text).setup
    plan = read_map(document_of(_unsaved(folder), text, FileKind.MAP), setup.tables.terrain)
    return replace(setup, board=Board(plan, setup.tables.terrain), title=plan.title)


def _whole_text(folder: Folder, setup: Setup) -> str:
    return to_yaml(_data(folder, setup) | ({} if folder is Folder.MAPS else _house_rules(setup)))


def _drafted(folder: Folder, setup: Setup) -> Data:
    return dict(_as_json(_data(folder, setup))) | ({} if folder is Folder.MAPS else _fingerprint(setup))


def _fingerprint(setup: Setup) -> Data:
    """Of its house rules, which are too large to be noted whole."""
    return {key: disk.fingerprint_of(to_yaml(tables)) for key, tables in _house_rules(setup).items()}


def _data(folder: Folder, setup: Setup) -> Data:
    """All that the editor edits."""
    if folder is Folder.MAPS:
        return {"mythfire": FileKind.MAP.header} | _portable(replace(setup.board.map, title=setup.title.strip()))
    undecided = replace(setup, first=None, first_roll=None) if setup.first_roll else setup
    tidy = replace(with_units(undecided, setup.units), title=setup.title.strip(), briefing=setup.briefing.strip())
    return setup_data(tidy) | {"map": _portable(setup.board.map)}


def _house_rules(setup: Setup) -> Data:
    return {} if setup.tables == standard_tables() else {"tables": tables_data(setup.tables)}


def _portable(plan: Map) -> Data:
    """Only shipped tiles go by name, since another machine has no others."""
    files, shipped = Folder.TILES.shipped(), []
    for name in {laid.tile.name for laid in plan.tiles} & files.keys():
        with suppress(FileError):
            shipped.append(read_tile(open_document(files[name], FileKind.TILE), name, standard_tables().terrain))
    return map_data(plan, by_name=shipped)


def _unsaved(folder: Folder) -> Path:
    return folder.path / "the draft.yaml"


def _as_json(value: object) -> Any:
    """The form in which a draft's notes bring it back."""
    return json.loads(json.dumps(value))


def _plain(value: Value) -> Any:
    if isinstance(value, dict):
        # A key left blank is absent, but a side must be there.
        return {key: _plain(each) if each else {} for key, each in value.items() if each or key in list(Side)}
    return [_plain(each) for each in value] if isinstance(value, list) else str(value)
