"""Where a war stands, in the JSON form that scripts read (docs/commands.md)."""

from typing import Any

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import WarPosition
from mythfire.files.formats.battle.state_json import plain_number
from mythfire.files.formats.campaign.theatre import NEUTRAL

_STATE_KEYS = ("treasury", "revenue", "will", "rate", "resentment")


def war_json(position: WarPosition) -> dict[str, Any]:
    outcome = position.outcome
    return {
        "year": position.year,
        "phase": str(position.phase),
        "side": None if outcome else str(position.side),
        "waiting": position.waiting and str(position.waiting),
        "states": {name: {key: getattr(each, key) for key in _STATE_KEYS} for name, each in position.states.items()},
        "sides": {str(side): _side(position, side) for side in Side},
        "spaces": {space: _space(position, space) for space in position.holders},
        "units": {troop.id: troop.space for troop in position.troops},
        "outcome": outcome and {"winner": outcome.winner and str(outcome.winner), "kind": str(outcome.kind)},
        "refused": None,
    }


def _side(position: WarPosition, side: Side) -> dict[str, Any]:
    standing = position.sides[side]
    own = (general.name for general in position.theatre.generals.values() if general.side is side)
    return {
        "influence": standing.influence,
        "renown": standing.renown,
        "dominant": standing.dominant,
        "generals": {name: str(position.generals[name]) for name in own},
    }


def _space(position: WarPosition, space: str) -> dict[str, Any]:
    data: dict[str, Any] = {"holder": str(position.holders[space] or NEUTRAL), "ravaged": space in position.ravaged}
    if people := position.people.get(space):
        data |= {
            "stakes": {key: plain_number(stake / 100) for key, stake in people.stakes._asdict().items()},
            "controller": people.controller and str(people.controller),
            "share": people.stakes.share,
            "manpower": plain_number(people.manpower),
        }
    if space in position.theatre.works:
        data |= {"guard": position.guards.get(space, 0), "sabotaged": space in position.sabotaged}
    return data
