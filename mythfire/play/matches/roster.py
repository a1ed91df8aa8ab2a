"""Who plays a battle, and on what terms."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from mythfire.battle.model.setup import Seat, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.files.formats.settings import Settings


@dataclass(frozen=True)
class Roster:
    seats: Mapping[Side, Seat]
    names: Mapping[Side, str]
    """As typed. One for a side that the computer has is kept for the day that a person has it again."""
    advice: bool = True
    is_series: bool = False

    @classmethod
    def usual(cls, settings: Settings) -> "Roster":
        """Those who played last."""
        seats = {Side.WEST: Seat(settings.west), Side.EAST: Seat(settings.east)}
        names = {Side.WEST: settings.west_name, Side.EAST: settings.east_name}
        return cls(seats, names, settings.advice == "on", settings.series == "on")

    @classmethod
    def of(cls, setup: Setup) -> "Roster":
        names = {side: player.person for side, player in setup.players.items()}
        return cls(setup.seats, names, setup.advice, bool(setup.match and setup.match.is_series))

    def as_settings(self) -> dict[str, str]:
        seats = {str(side): str(seat) for side, seat in self.seats.items()}
        names = {f"{side}_name": name for side, name in self.names.items()}
        return seats | names | {"advice": "on" if self.advice else "off", "series": "on" if self.is_series else "off"}

    @property
    def people(self) -> list[Side]:
        return [side for side, seat in self.seats.items() if seat is Seat.PERSON]

    def person(self, side: Side) -> str:
        """West and East are nobody's names."""
        name = self.names[side].strip()
        return name if side in self.people and name.lower() not in list(Side) else ""

    def over(self, usual: "Roster") -> "Roster":
        """With the usual name kept for a side that the computer has here, unless that person plays the other."""
        kept = {side: "" if name in self.names.values() else name for side, name in usual.names.items()}
        return replace(self, names=kept | {side: self.names[side] for side in self.people})

    def swapped(self) -> "Roster":
        seats = {side: self.seats[side.enemy] for side in Side}
        return replace(self, seats=seats, names={side: self.names[side.enemy] for side in Side})

    def put_into(self, setup: Setup) -> Setup:
        players = {side: replace(setup.players[side], seat=self.seats[side]) for side in Side}
        named = {side: player.played_by(self.person(side)) for side, player in players.items()}
        return replace(setup, players=named, advice=self.advice)


NO_REVIEW_YET = "Hints and review are off for this battle. It can be reviewed once it is over."


def why_not_review(record: Record) -> str:
    return "" if record.setup.advice or record.position.outcome else NO_REVIEW_YET
