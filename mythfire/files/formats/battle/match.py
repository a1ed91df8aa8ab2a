"""A save's `match` key: which battle it is, and its place in a series or on the ladder."""

from typing import Annotated

from pydantic import Field

from mythfire.battle.model.setup import WINS_FOR_A_SERIES, MatchInfo, Seat
from mythfire.battle.model.sides import Side
from mythfire.files.yaml.schema import Flag, Form, Several, Word, number_in, one_of
from mythfire.files.yaml.writing import Data, Inline, without_empty

SideName = Annotated[Side, one_of(Side)]
SeatName = Annotated[Seat, one_of(Seat)]
GameNumber = Annotated[int, number_in(1, 10**6)]


class MatchForm(Form):
    id: Word
    series: Flag = False
    game: GameNumber = 1
    wins: dict[SideName, Annotated[int, number_in(0, WINS_FOR_A_SERIES - 1)]] = Field(default={})
    bought: Several[SideName] = Field(default=[])
    scenario: str = ""
    seats: dict[SideName, SeatName] = Field(default={})


def match_of(form: MatchForm) -> MatchInfo:
    bought = tuple(side for side in Side if side in form.bought)
    return MatchInfo(form.id, form.series, form.game, form.wins, bought, form.scenario, form.seats)


def match_data(match: MatchInfo) -> Data:
    return without_empty(
        id=match.id,
        series=match.is_series,
        game=match.game > 1 and match.game,
        wins=Inline({str(side): wins for side, wins in match.wins.items()}),
        bought=tuple(map(str, match.bought)),
        scenario=match.scenario,
        seats=Inline({str(side): str(seat) for side, seat in match.seats.items()}),
    )
