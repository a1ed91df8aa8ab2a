"""Reading an order from text. Letter case and extra spaces do not matter."""

import re

from mythfire.battle.model.orders import (
    Attack,
    Attacker,
    Buy,
    End,
    Enter,
    Exit,
    Move,
    Order,
    Prayer,
    Rally,
    Resign,
    Retreat,
    Truce,
)
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.common.words import listed, shortened, suggestion
from mythfire.geometry.hexes import Hex, parse_hex

FORMS = {
    "walk": "walk UNIT HEX",
    "fly": "fly UNIT HEX",
    "rally": "rally UNIT [pray N] [rolls N]",
    "attack": "attack TARGET... with ATTACKER... [pray N [on UNIT]] [rolls N...]",
    "retreat": "retreat UNIT HEX",
    "buy": "buy KIND HEX",
    "enter": "enter UNIT HEX",
    "exit": "exit UNIT",
    "end": "end",
    "resign": "resign SIDE",
    "truce": "truce",
}

_MOST_WORDS = 10_000
"""More than an attack by a whole army needs, with every die of its fire."""

_ATTACKER = re.compile(r"([\w-]+)(?:\.([\w-]+))?(?:\*([1-9][0-9]{0,2}))?")


class _MisreadError(Exception):
    """Holds a sentence on what is wrong, or nothing if the order's form says it best."""


def parse_order(text: str) -> Order | Refusal:
    verb, *words = text.lower().split(maxsplit=_MOST_WORDS) or [""]
    if len(words) >= _MOST_WORDS:
        return Refusal("T2", f"The order is longer than the limit of {_MOST_WORDS:,} words.")
    if verb not in FORMS:
        hint = suggestion(shortened(verb), FORMS) or f" An order begins with {listed(FORMS, 'or')}."
        return Refusal("T2", f"'{shortened(text)}' is not an order.{hint}")
    try:
        return _order(verb, words)
    except _MisreadError as misread:
        return Refusal("T2", str(misread) or f"'{shortened(text)}' should have the form: {FORMS[verb]}.")


def _order(verb: str, words: list[str]) -> Order:
    match verb, words:
        case "walk" | "fly", [unit, place]:
            return Move(unit, _hex(place), flying=verb == "fly")
        case "retreat", [unit, place]:
            return Retreat(unit, _hex(place))
        case "buy", [kind, place]:
            return Buy(kind, _hex(place))
        case "enter", [unit, place]:
            return Enter(unit, _hex(place))
        case "exit", [unit]:
            return Exit(unit)
        case "end", []:
            return End()
        case "truce", []:
            return Truce()
        case "resign", ["west" | "east" as side]:
            return Resign(Side(side))
        case "rally" | "attack", _:
            return _order_with_dice(verb, words)
    raise _MisreadError


def _order_with_dice(verb: str, words: list[str]) -> Order:
    words, faces = _split(words, "rolls")
    words, plea = _split(words, "pray")
    rolls, prayer = tuple(map(_face, faces)), _prayer(plea)
    if verb == "rally" and len(words) == 1 and not (prayer and prayer.on):
        return Rally(words[0], prayer, rolls)
    targets, attackers = _split(words, "with")
    if verb == "attack" and targets and attackers:
        return Attack(tuple(targets), tuple(map(_attacker, attackers)), prayer, rolls)
    raise _MisreadError


def _split(words: list[str], keyword: str) -> tuple[list[str], list[str]]:
    if keyword not in words:
        return words, []
    at = words.index(keyword)
    if at == len(words) - 1:
        raise _MisreadError
    return words[:at], words[at + 1 :]


def _prayer(words: list[str]) -> Prayer | None:
    match words:
        case []:
            return None
        case [face]:
            return Prayer(_face(face))
        case [face, "on", unit]:
            return Prayer(_face(face), unit)
    raise _MisreadError


def _face(word: str) -> int:
    if word not in ("1", "2", "3", "4", "5", "6"):
        raise _MisreadError(f"A die shows 1 to 6, not '{shortened(word)}'.")
    return int(word)


def _hex(word: str) -> Hex:
    if (place := parse_hex(word)) is None:
        raise _MisreadError(f"'{shortened(word)}' is not a hex. A hex is its column and row, such as 1110.")
    return place


def _attacker(word: str) -> Attacker:
    if not (found := _ATTACKER.fullmatch(word)):
        raise _MisreadError(f"'{shortened(word)}' is not an attacker such as ogre1, chimera1.lion or hydra1*3.")
    return Attacker(found[1], found[2] or "", int(found[3] or 1))
