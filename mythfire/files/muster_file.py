"""The muster format: the terms of the last new battle, and the armies if they are still being raised."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field

from mythfire.files import limits
from mythfire.files.army_file import Counts, counted_creatures, counts_of
from mythfire.files.battle_file import read_battle
from mythfire.files.battle_text import whole_setup_data
from mythfire.files.document import Kind, Node, open_document
from mythfire.files.folders import home
from mythfire.files.references import is_file
from mythfire.files.schema import Flag, Form, Nested, Points, Several, filled, number_in, one_of
from mythfire.files.unit_list import UnitReader, unit_entries
from mythfire.files.writing import Data, to_yaml
from mythfire.rules.deployment import numbered
from mythfire.rules.setup import DEFAULT_POINTS, Setup
from mythfire.rules.sides import Side
from mythfire.rules.tables import Creature
from mythfire.rules.units import Unit


@dataclass(frozen=True)
class Terms:
    west: str = ""
    east: str = ""
    west_points: int = DEFAULT_POINTS
    east_points: int = DEFAULT_POINTS
    replacements: bool = False
    last_turn: int = 0
    """0 for none."""
    tables: str = ""
    """One of the player's own, or empty for the standard ones."""
    map: str = ""
    """Empty for a generated field."""
    theme: str = "mixed"
    tiles: int = 7
    fair: bool = True
    field_seed: int = 1


@dataclass(frozen=True)
class Muster:
    setup: Setup
    """Holds the units of a side only if a scenario gave them."""
    side: Side
    is_deploying: bool = False
    armies: Mapping[Side, tuple[Creature, ...]] = field(default_factory=dict)
    placed: Mapping[Side, tuple[Unit, ...]] = field(default_factory=dict)
    is_scenario: bool = False


class _TermsForm(Form):
    west: str = ""
    east: str = ""
    west_points: Points = DEFAULT_POINTS
    east_points: Points = DEFAULT_POINTS
    replacements: Flag = False
    last_turn: Annotated[int, number_in(0, limits.TURNS)] = 0
    tables: str = ""
    map: str = ""
    theme: str = Terms.theme
    tiles: Annotated[int, number_in(1, limits.TILES)] = Terms.tiles
    fair: Flag = True
    field_seed: Annotated[int, number_in(0, 10**9)] = 1


class _SecretsForm(Form):
    army: Counts = Field(default={})
    placed: Several[str] = Field(default=[], max_length=limits.UNITS_A_SIDE)


class _MusterForm(Form):
    mythfire: str
    terms: _TermsForm = _TermsForm()
    side: Annotated[Side, one_of(Side)] = Side.WEST
    deploying: Flag = False
    scenario: Flag = False
    west: _SecretsForm = _SecretsForm()
    east: _SecretsForm = _SecretsForm()
    battle: Nested = None


def muster_path() -> Path:
    return home() / "muster.yaml"


def load_muster() -> tuple[Terms, Muster | None]:
    path = muster_path()
    return read_muster(open_document(path, Kind.MUSTER)) if is_file(path) else (Terms(), None)


def read_muster(node: Node) -> tuple[Terms, Muster | None]:
    form = filled(_MusterForm, node)
    node.stop_if_faulty()
    terms = Terms(**dict(form.terms))
    if form.battle is None:
        return terms, None
    setup = read_battle(node["battle"]).setup
    if form.side not in setup.sides_without_units:
        raise node["side"].error(f"{form.side.label} has its units already.")
    armies, placed = {}, {}
    for side, secrets in ((Side.WEST, form.west), (Side.EAST, form.east)):
        armies[side] = counted_creatures(secrets.army, setup.tables, node[side]["army"])
        reader = UnitReader(setup.board, setup.tables)
        for at, text in enumerate(secrets.placed):
            reader.read(text, side, node[side]["placed"][at])
        placed[side] = tuple(reader.forces)
    node.stop_if_faulty()
    return terms, Muster(setup, form.side, form.deploying, armies, placed, form.scenario)


def muster_text(terms: Terms, muster: Muster | None) -> str:
    data: Data = {"mythfire": Kind.MUSTER.header, "terms": asdict(terms)}
    if muster:
        data |= {"side": str(muster.side), "deploying": muster.is_deploying, "scenario": muster.is_scenario}
        for side in Side:
            placed = unit_entries(numbered(muster.placed.get(side, ())), side)
            data[str(side)] = {"army": counts_of(muster.armies.get(side, ())), "placed": placed}
        data["battle"] = whole_setup_data(muster.setup)
    return to_yaml(data)
