"""Reading a campaign's order from text. Letter case and extra spaces do not matter."""

from collections.abc import Callable
from typing import NamedTuple

from mythfire.battle.model.orders import End, Resign
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import (
    Allow,
    Build,
    Deed,
    Horse,
    Intercept,
    March,
    Pass,
    Recruit,
    Report,
    Scheme,
    Scrap,
    SetRate,
    Stand,
    Sway,
    WarOrder,
    Withdraw,
)
from mythfire.common.words import listed, shortened, suggestion

FORMS = {
    "sway": "sway CITY N",
    "search": "search CITY",
    "extort": "extort CITY",
    "guard": "guard SPACE",
    "repair": "repair SPACE",
    "sabotage": "sabotage SPACE",
    "invest": "invest",
    "assassinate": "assassinate",
    "march": "march GENERAL SPACE SPACE... with UNIT...",
    "pass": "pass",
    "allow": "allow",
    "intercept": "intercept SPACE",
    "stand": "stand [GENERAL]",
    "withdraw": "withdraw",
    "result": "result west|east|draw [fallen UNIT-OR-GENERAL...]",
    "rate": "rate STATE N",
    "build": "build STATE [for AREA]",
    "scrap": "scrap SHIP",
    "recruit": "recruit KIND CITY [to capital]",
    "horse": "horse SPACE",
    "end": "end",
    "resign": "resign SIDE",
}

KEYWORDS = ("with", "rolls")
"""Nothing in a theatre may have one of these as its name."""

_MOST_WORDS = 5_000
"""More than a march of every unit through every space needs."""

_ALONE: dict[str, WarOrder] = {
    str(order): order
    for order in (Scheme(Deed.INVEST), Scheme(Deed.ASSASSINATE), Pass(), Allow(), Stand(), Withdraw(), End())
}
_NAMING_ONE: dict[str, Callable[[str], WarOrder]] = {
    "intercept": Intercept,
    "stand": Stand,
    "build": Build,
    "scrap": Scrap,
    "horse": Horse,
}


class WrittenOrder(NamedTuple):
    order: WarOrder
    rolls: tuple[int, ...] = ()


def parse_war_order(text: str) -> WrittenOrder | Refusal:
    verb, *words = text.lower().split(maxsplit=_MOST_WORDS) or [""]
    if len(words) >= _MOST_WORDS:
        return Refusal("Y5", f"The order is longer than the limit of {_MOST_WORDS:,} words.")
    if verb not in FORMS:
        hint = suggestion(shortened(verb), FORMS) or f" An order begins with {listed(FORMS, 'or')}."
        return Refusal("Y5", f"'{shortened(text)}' is not an order.{hint}")
    rolls: list[str] = []
    if "rolls" in words:
        words, rolls = words[: words.index("rolls")], words[words.index("rolls") + 1 :]
        if not rolls or not all(map(_is_number, rolls)):
            return Refusal("Y5", f"In '{shortened(text)}', whole numbers should follow 'rolls'.")
    order = (
        (_with_one_word(verb, words[0]) if len(words) == 1 else _with_more(verb, words)) if words else _ALONE.get(verb)
    )
    if order is None:
        return Refusal("Y5", f"'{shortened(text)}' should have the form: {FORMS[verb]}.")
    return WrittenOrder(order, tuple(map(int, rolls)))


def _with_one_word(verb: str, word: str) -> WarOrder | None:
    match verb, word:
        case "search" | "extort" | "guard" | "repair" | "sabotage", _:
            return Scheme(Deed(verb), word)
        case "result", "west" | "east" | "draw":
            return Report(_winner(word))
        case "resign", "west" | "east":
            return Resign(Side(word))
    return _NAMING_ONE[verb](word) if verb in _NAMING_ONE else None


def _with_more(verb: str, words: list[str]) -> WarOrder | None:
    match verb, words:
        case "sway", [city, amount] if _is_number(amount):
            return Sway(city, int(amount))
        case "march", [general, *rest] if "with" in rest[1:-1]:
            return March(general, tuple(rest[: rest.index("with")]), tuple(rest[rest.index("with") + 1 :]))
        case "result", ["west" | "east" | "draw" as winner, "fallen", *fallen] if fallen:
            return Report(_winner(winner), tuple(fallen))
        case "rate", [state, rate] if _is_number(rate):
            return SetRate(state, int(rate))
        case "build", [state, "for", area]:
            return Build(state, area)
        case "recruit", [kind, city] | [kind, city, "to", "capital"]:
            return Recruit(kind, city, to_capital=len(words) > 2)
    return None


def _winner(word: str) -> Side | None:
    return None if word == "draw" else Side(word)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 9
