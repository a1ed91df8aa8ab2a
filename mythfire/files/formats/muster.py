"""The muster format: the terms of a new battle, and the armies if they are still being raised."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from mythfire.battle.model.setup import DEFAULT_POINTS, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.deployment import numbered
from mythfire.common import limits
from mythfire.files.errors import FileError
from mythfire.files.formats.army import Counts, counted_creatures, counts_of
from mythfire.files.formats.battle import read_battle, whole_setup_data
from mythfire.files.formats.header import open_document, up_to_date
from mythfire.files.formats.references import is_file
from mythfire.files.formats.unit_list import UnitReader, unit_entries
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage import autosave
from mythfire.files.storage.folders import files_in, home
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Flag, Form, Nested, Points, Several, number_in, one_of, validated
from mythfire.files.yaml.writing import Data, to_yaml
from mythfire.mapgen.field_shape import SIZES
from mythfire.mapgen.themes import THEMES

_VAULTS = 10**12


class WayToWin(StrEnum):
    DEATH = "death"
    BREAKING = "breaking"
    CENTER = "center"
    LEADER = "leader"


@dataclass(frozen=True)
class Terms:
    west: str = ""
    east: str = ""
    """Names that the New battle screen takes over into the settings, where every way into a battle finds them."""
    west_points: int = DEFAULT_POINTS
    east_points: int = DEFAULT_POINTS
    replacements: bool = False
    victory: WayToWin = WayToWin.DEATH
    last_turn: int = 0
    """0 for none or, where the way to win needs one, for the one that suits the field."""
    tables: str = ""
    """As earlier releases kept the choice. The New battle screen takes it over into the settings."""
    map: str = ""
    """Empty for a generated field."""
    theme: str = "mixed"
    tiles: int = 7
    fair: bool = True
    field_seed: int = 1
    own_tiles: bool = False
    """Whether a generated field may use the player's own tiles."""


@dataclass(frozen=True)
class Muster:
    setup: Setup
    """Holds the units of a side only if a scenario gave them."""
    side: Side
    is_deploying: bool = False
    armies: Mapping[Side, tuple[Creature, ...]] = field(default_factory=dict)
    placed: Mapping[Side, tuple[Unit, ...]] = field(default_factory=dict)
    is_scenario: bool = False
    vault: int = field(default_factory=lambda: secrets.randbelow(_VAULTS))
    """Names the folder where the armies that are saved in secret wait for the reveal."""

    @property
    def vault_folder(self) -> Path:
        return musters_folder() / f"armies {self.vault}"


class _TermsForm(Form):
    west: str = ""
    east: str = ""
    west_points: Points = DEFAULT_POINTS
    east_points: Points = DEFAULT_POINTS
    replacements: Flag = False
    victory: Annotated[WayToWin, one_of(WayToWin)] = Terms.victory
    last_turn: Annotated[int, number_in(0, limits.TURNS)] = 0
    tables: str = ""
    map: str = ""
    theme: Annotated[str, one_of(THEMES)] = Terms.theme
    tiles: Annotated[int, one_of([str(size) for size in SIZES]), AfterValidator(int)] = Terms.tiles
    fair: Flag = True
    field_seed: Annotated[int, number_in(0, 10**9)] = 1
    own_tiles: Flag = False


class _SecretsForm(Form):
    army: Counts = Field(default={})
    placed: Several[str] = Field(default=[], max_length=limits.UNITS_A_SIDE)


class _MusterForm(Form):
    mythfire: str
    terms: _TermsForm = _TermsForm()
    side: Annotated[Side, one_of(Side)] = Side.WEST
    deploying: Flag = False
    scenario: Flag = False
    seed: Annotated[int, number_in(-(10**29), 10**29)] | None = None
    vault: Annotated[int, number_in(0, _VAULTS)] | None = None
    west: _SecretsForm = _SecretsForm()
    east: _SecretsForm = _SecretsForm()
    battle: Nested = None


def musters_folder() -> Path:
    return home() / "musters"


def terms_path() -> Path:
    return home() / "cache" / "terms.yaml"


def last_terms() -> Terms:
    for path in (terms_path(), _lone_muster_path()):
        with suppress(FileError):
            return open_muster(path)[0]
    return Terms()


def unfinished_musters() -> list[Path]:
    """The one that was worked on last comes first. Some may not open."""
    paths, lone = files_in(musters_folder()), _lone_muster_path()
    with suppress(FileError):
        if not is_file(lone) or not open_document(lone, FileKind.MUSTER)["battle"].value:
            return autosave.latest_first(paths)
    return autosave.latest_first([*paths, lone])


def muster_of_game(match: str, game: int) -> Path | None:
    for path in unfinished_musters():
        with suppress(FileError):
            muster = open_muster(path)[1]
            if muster and (found := muster.setup.match) and (found.id, found.game) == (match, game):
                return path
    return None


def _lone_muster_path() -> Path:
    """Version 0.1 kept the terms and its one muster here."""
    return home() / "muster.yaml"


def open_muster(path: Path) -> tuple[Terms, Muster | None]:
    return read_muster(open_document(path, FileKind.MUSTER))


def read_muster(node: Node) -> tuple[Terms, Muster | None]:
    form = validated(_MusterForm, node)
    node.stop_if_faulty()
    terms = Terms(**dict(form.terms))
    if form.battle is None:
        return terms, None
    # A seed inside the battle was drawn by the game, and would tell the dice to come. A scenario's own stands outside.
    setup = replace(read_battle(up_to_date(node["battle"], FileKind.BATTLE)).setup, seed=form.seed)
    if form.side not in setup.sides_without_units:
        raise node["side"].error(f"{form.side.label} has its units already.")
    armies, placed = {}, {}
    for side, chosen in ((Side.WEST, form.west), (Side.EAST, form.east)):
        armies[side] = counted_creatures(chosen.army, setup.tables, node[side]["army"])
        reader = UnitReader(setup.board, setup.tables)
        for at, text in enumerate(chosen.placed):
            reader.read(text, side, node[side]["placed"][at])
        placed[side] = tuple(reader.forces)
    node.stop_if_faulty()
    muster = Muster(setup, form.side, form.deploying, armies, placed, form.scenario)
    return terms, muster if form.vault is None else replace(muster, vault=form.vault)


def muster_text(terms: Terms, muster: Muster | None) -> str:
    data: Data = {"mythfire": FileKind.MUSTER.header, "terms": asdict(terms) | {"victory": str(terms.victory)}}
    if muster:
        data |= {"side": str(muster.side), "deploying": muster.is_deploying, "scenario": muster.is_scenario}
        data |= {"vault": muster.vault} | ({} if muster.setup.seed is None else {"seed": muster.setup.seed})
        for side in Side:
            placed = unit_entries(numbered(muster.placed.get(side, ())), side)
            data[str(side)] = {"army": counts_of(muster.armies.get(side, ())), "placed": placed}
        data["battle"] = whole_setup_data(replace(muster.setup, seed=None))
    return to_yaml(data)
