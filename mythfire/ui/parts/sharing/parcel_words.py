"""What a parcel is and holds, in words."""

from mythfire.battle.model.board import Board
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.rules.armies import Army, cost_of
from mythfire.common.words import counted, listed, number
from mythfire.files.formats.tables import standard_tables
from mythfire.files.sharing.parcel import Parcel, ParcelKind
from mythfire.ui.parts.line_up import points_of

_PARTS = {
    ParcelKind.SCENARIO: ["its map"],
    ParcelKind.BATTLE: ["its map", "every order and die"],
    ParcelKind.MAP: ["its tiles"],
    ParcelKind.CAMPAIGN: ["its theatre"],
    ParcelKind.WAR: ["its theatre", "its battles", "both sides' orders"],
}


def contents_words(parcel: Parcel) -> str:
    parts = list(_PARTS.get(parcel.kind, []))
    if parcel.comments:
        parts.append(counted(parcel.comments, "comment"))
    if "tables" in parcel.data:
        parts.append("its tables" if parcel.tables == standard_tables() else "its house rules")
    if pictures := sum(bool(each.picture) for each in parcel.tables.creatures.values()):
        parts.append(counted(pictures, "picture"))
    return f"One file holds the {parcel.kind.noun}{f', with {listed(parts)}' if parts else ''}."


def facts_words(parcel: Parcel) -> str:
    """A line under its title. It does not tell how a battle ended."""
    match subject := parcel.subject:
        case Position() if parcel.kind is ParcelKind.BATTLE:
            stage = f"Over in turn {subject.turn}" if subject.outcome else f"Under way, in turn {subject.turn}"
            facts = [" against ".join(map(subject.setup.name_of, Side)), stage]
        case Position():
            points = dict.fromkeys(number(points_of(subject.setup, side)) for side in Side)
            facts = [f"{' against '.join(points)} points", counted(len(subject.board.map.tiles), "tile")]
        case Board():
            facts = [counted(len(subject.map.tiles), "tile"), f"{len(subject.hexes):,} hexes"]
        case Army():
            facts = [counted(cost_of(subject.creatures), "point"), counted(len(subject.creatures), "unit")]
        case Tables():
            facts = [counted(len(subject.creatures), "creature"), counted(len(subject.terrain), "terrain")]
        case _:
            years = counted(subject.setup.years - subject.setup.year + 1, "year")
            stage = f"{'Over' if subject.outcome else 'Under way,'} in year {subject.year}" if parcel.tail else years
            facts = [" against ".join(map(subject.setup.name_of, Side)), stage]
    return " · ".join([*facts, *[counted(parcel.comments, "comment")] * bool(parcel.comments)])
