"""What the map editor writes: maps, scenarios, and the drafts that it keeps between visits."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import TypeAdapter, ValidationError

from mythfire.files import recent, storage
from mythfire.files.amending import amended, with_comments_of
from mythfire.files.battle_file import BattleFile, read_battle
from mythfire.files.battle_text import setup_data
from mythfire.files.document import Kind, document_of, open_document
from mythfire.files.faults import FileError
from mythfire.files.folders import Shelf, files_in, home
from mythfire.files.map_file import map_data, read_map
from mythfire.files.parsing import Value
from mythfire.files.references import follow
from mythfire.files.tables_file import standard_tables, tables_data
from mythfire.files.text import read_text
from mythfire.files.tile_file import read_tile
from mythfire.files.writing import Data, to_yaml
from mythfire.rules.board import Board
from mythfire.rules.deployment import numbered
from mythfire.rules.setup import Setup
from mythfire.rules.sides import Side
from mythfire.rules.tiles import Map

_NOTES = "# The editor's notes: "
"""They stand in a comment, so that a draft is a scenario like any other."""
_OVERLAYS = ("terrain", "roads")
_STALE = "\0"
"""Differs from any value, so that its key is written anew or dropped."""


@dataclass(frozen=True)
class Origin:
    """The file that a draft was opened from, or last saved as."""

    name: str
    """Of the player's file. Empty for a shipped one."""
    fingerprint: str | None
    text: str
    drafted: Data
    """What the editor made of it. Only what differs from this is written anew."""


Origins = Mapping[Shelf, Origin]


@dataclass(frozen=True)
class Notes:
    origins: Origins
    is_saved: bool = False
    """Whether a map or a scenario holds all that the draft does."""


class Saving(NamedTuple):
    text: str
    loss: str = ""
    """What of the original the text lacks, as a sentence."""


def drafts_folder() -> Path:
    return home() / "editor"


def kept_drafts() -> list[Path]:
    return recent.latest_first(files_in(drafts_folder()))


def draft_text(setup: Setup, notes: Notes | None = None) -> str:
    """A scenario that holds every tile, so that it opens the same whatever happens to their files."""
    text = to_yaml(setup_data(setup) | _house_rules(setup) | {"map": map_data(setup.board.map)})
    if notes is None:
        return text
    origins = {shelf.value: asdict(origin) for shelf, origin in notes.origins.items()}
    return f"{text}{_NOTES}{json.dumps({'origins': origins, 'is_saved': notes.is_saved})}\n"


def open_draft(path: Path) -> tuple[Setup, Notes]:
    text, notes = read_text(path), Notes({})
    with suppress(ValidationError):
        notes = TypeAdapter(Notes).validate_json(text.rpartition(f"\n{_NOTES}")[2].partition("\n")[0])
    return read_battle(document_of(path, text, Kind.BATTLE)).setup, notes


def origin_of(shelf: Shelf, path: Path, text: str, setup: Setup) -> Origin:
    """`text` is what `path` holds, and `setup` what it means."""
    name = path.name if path.parent == shelf.folder else ""
    return Origin(name, storage.fingerprint(path), text, _drafted(shelf, setup))


def read_scenario(text: str) -> BattleFile:
    """As it would read among the player's scenarios."""
    return read_battle(document_of(_unsaved(Shelf.SCENARIOS), text, Kind.BATTLE))


def saving(shelf: Shelf, setup: Setup, origin: Origin | None) -> Saving:
    """A map or a scenario, with all of its origin that the editor has not changed."""
    if origin is None:
        return Saving(_whole_text(shelf, setup))
    wanted = _drafted(shelf, setup)
    for way in _ways_to_keep(shelf, setup, origin):
        with suppress(FileError):
            if _drafted(shelf, _meaning(shelf, way.text, setup)) == wanted:
                return way
    return Saving(_whole_text(shelf, setup), "The file is written anew, with only what the editor shows.")


def relinked(shelf: Shelf, setup: Setup, origin: Origin) -> tuple[Setup, Origin] | None:
    """The draft under what its origin's tables, map and tiles have become, if they have changed and it still fits."""
    with suppress(FileError, yaml.YAMLError):
        unedited = _meaning(shelf, origin.text, setup)
        drafted = _drafted(shelf, unedited)
        if (unedited.tables, drafted) != (setup.tables, origin.drafted):
            text = amended(origin.text, *_change(shelf, setup, origin))
            return _meaning(shelf, text, setup), replace(origin, drafted=drafted)
    return None


def seed_of(origins: Origins) -> int | None:
    """The one that a hand-written scenario gives."""
    with suppress(FileError, KeyError):
        battle = read_scenario(origins[Shelf.SCENARIOS].text)
        return None if battle.is_save else battle.setup.seed
    return None


def why_orders_fail(text: str) -> str:
    battle = read_scenario(text)
    if battle.orders and (empty := battle.setup.sides_without_units):
        return f"{empty[0].label} has no units, so they cannot be played."
    stop = battle.replay()[1] if battle.orders else None
    return f"Order {stop.number}, “{battle.orders[stop.number - 1]}”, is refused. {stop.refusal}" if stop else ""


def without_orders(text: str) -> str:
    return amended(text, dict.fromkeys(("orders", "taken_up"), _STALE), {})


def _ways_to_keep(shelf: Shelf, setup: Setup, origin: Origin) -> Iterator[Saving]:
    """The most faithful first."""
    before, after = _change(shelf, setup, origin)
    with suppress(yaml.YAMLError):
        yield Saving(amended(origin.text, before, after))
    # Aliases and odd spellings defeat that. Every value and comment can still be kept, in another layout.
    text, loss = to_yaml(_plain(document_of(_unsaved(shelf), origin.text, None).value)), ""
    try:
        text = with_comments_of(origin.text, text)
    except yaml.YAMLError:
        loss = "Its comments cannot be kept."

    def rewritten(keys: list[str], data: Data) -> str:
        return amended(text, dict.fromkeys(keys, _STALE), {key: data[key] for key in keys if key in data})

    changed = [key for key in after | before if _as_json(before.get(key)) != _as_json(after.get(key))]
    yield Saving(rewritten(changed, after), loss)
    whole = _data(shelf, setup)
    changed += [*_OVERLAYS, "map", "tiles", "sheets"]
    gone = "A file that it links to has gone or no longer fits it, so it gets a copy of its own."
    yield Saving(rewritten(changed, whole), f"{gone} {loss}".strip())
    if shelf is Shelf.SCENARIOS:
        yield Saving(rewritten([*changed, "tables"], whole | _house_rules(setup)), f"{gone} {loss}".strip())


def _change(shelf: Shelf, setup: Setup, origin: Origin) -> tuple[Data, Data]:
    """Before and after, in the terms of the origin's text, where a scenario's map may be a link with paint over it."""
    before, after = dict(origin.drafted), _data(shelf, setup)
    if shelf is Shelf.MAPS:
        return before, after
    if before.get("first") != after.get("first"):
        before["first_roll"] = _STALE
    if before["map"] == _as_json(after["map"]):
        return before, after
    with suppress(FileError):
        node = document_of(_unsaved(Shelf.SCENARIOS), origin.text, Kind.BATTLE)
        is_painted_over = any(node[key].value for key in _OVERLAYS)
        if isinstance(node["map"].value, dict) and not is_painted_over:
            return before, after
        base = read_map(follow(node["map"], Kind.MAP), setup.tables.terrain)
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


def _meaning(shelf: Shelf, text: str, setup: Setup) -> Setup:
    """A map is put under the rest of `setup`. Raises FileError."""
    if shelf is Shelf.SCENARIOS:
        return read_scenario(text).setup
    plan = read_map(document_of(_unsaved(shelf), text, Kind.MAP), setup.tables.terrain)
    return replace(setup, board=Board(plan, setup.tables.terrain), title=plan.title)


def _whole_text(shelf: Shelf, setup: Setup) -> str:
    return to_yaml(_data(shelf, setup) | ({} if shelf is Shelf.MAPS else _house_rules(setup)))


def _drafted(shelf: Shelf, setup: Setup) -> Data:
    return dict(_as_json(_data(shelf, setup)))


def _data(shelf: Shelf, setup: Setup) -> Data:
    """All that the editor edits."""
    if shelf is Shelf.MAPS:
        return {"mythfire": Kind.MAP.header} | _portable(replace(setup.board.map, title=setup.title.strip()))
    undecided = replace(setup, first=None, first_roll=None) if setup.first_roll else setup
    tidy = replace(undecided, units=numbered(setup.units), title=setup.title.strip(), briefing=setup.briefing.strip())
    return setup_data(tidy) | {"map": _portable(setup.board.map)}


def _house_rules(setup: Setup) -> Data:
    return {} if setup.tables == standard_tables() else {"tables": tables_data(setup.tables)}


def _portable(plan: Map) -> Data:
    """Only shipped tiles go by name, since another machine has no others."""
    files, shipped = Shelf.TILES.shipped(), []
    for name in {laid.tile.name for laid in plan.tiles} & files.keys():
        with suppress(FileError):
            shipped.append(read_tile(open_document(files[name], Kind.TILE), name, standard_tables().terrain))
    return map_data(plan, by_name=shipped)


def _unsaved(shelf: Shelf) -> Path:
    return shelf.folder / "the draft.yaml"


def _as_json(value: object) -> Any:
    """The form in which a draft's notes bring it back."""
    return json.loads(json.dumps(value))


def _plain(value: Value) -> Any:
    if isinstance(value, dict):
        # A key left blank is absent, but a side must be there.
        return {key: _plain(each) if each else {} for key, each in value.items() if each or key in list(Side)}
    return [_plain(each) for each in value] if isinstance(value, list) else str(value)
