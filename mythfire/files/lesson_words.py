"""A lesson's conditions and pointers, as in `man1 reaches 0403` and `[ogre1, 0403, roll]`."""

import re
from collections.abc import Callable

from mythfire.files.document import Node
from mythfire.files.text import plain_dashes
from mythfire.rules.hexes import Hex, parse_hex
from mythfire.rules.setup import Setup
from mythfire.rules.words import listed, shortened, suggestion
from mythfire.teaching import conditions
from mythfire.teaching.conditions import Condition
from mythfire.teaching.lesson import Button, Pointers

FORMS = {
    "reaches": "UNIT reaches HEX...",
    "retreats": "UNIT retreats HEX...",
    "threatens": "UNIT threatens UNIT",
    "mounts": "UNIT mounts UNIT",
    "rallies": "UNIT rallies",
    "begins": "combat begins",
    "attacks": "UNIT attacks UNIT",
    "burns": "UNIT burns UNIT",
    "faces": "UNIT faces COLUMN",
    "prays": "UNIT prays",
    "falls": "UNIT falls [trapped]",
}
_OF_ONE: dict[str, Callable[[str], Condition]] = {
    "rallies": conditions.Rallies,
    "prays": conditions.Prays,
    "falls": conditions.Falls,
}
_OF_TWO: dict[str, Callable[[str, str], Condition]] = {
    "threatens": conditions.Threatens,
    "mounts": conditions.Mounts,
    "attacks": conditions.Attacks,
    "burns": conditions.Burns,
}


class WordReader:
    """Blames what it cannot read, so what it gives is of use only if the file turns out to have no faults."""

    def __init__(self, setup: Setup) -> None:
        self._board, self._ids = setup.board, [unit.id for unit in setup.units]

    def condition(self, text: str, node: Node) -> Condition | None:
        match text.lower().split():
            case ["combat", "begins"]:
                return conditions.CombatBegins()
            case [unit, "reaches" | "retreats" as verb, *names] if names:
                kind = conditions.Reaches if verb == "reaches" else conditions.Retreats
                return kind(self.unit(unit, node), frozenset(self._hexes(names, node)))
            case [unit, "faces", column] if re.fullmatch("[+-]?[1-9][0-9]?", plain_dashes(column)):
                return conditions.Faces(self.unit(unit, node), int(plain_dashes(column)))
            case [unit, "falls", "trapped"]:
                return conditions.Falls(self.unit(unit, node), only_if_trapped=True)
            case [unit, verb] if verb in _OF_ONE:
                return _OF_ONE[verb](self.unit(unit, node))
            case [unit, verb, other] if verb in _OF_TWO:
                return _OF_TWO[verb](self.unit(unit, node), self.unit(other, node))
            case [_, verb, *_] if verb in FORMS:
                node.blame(f"'{shortened(text)}' should have the form: {FORMS[verb]}.")
            case words:
                hint = suggestion("".join(words[1:2]), FORMS) or f" Its second word should be {listed(FORMS, 'or')}."
                node.blame(f"'{shortened(text)}' is not a condition.{hint}")
        return None

    def pointers(self, words: list[str], node: Node) -> Pointers:
        buttons = [word for word in words if word in list(Button)]
        hexes = [word for word in words if word.isdigit()]
        units = [word for word in words if word in self._ids]
        for word in set(words) - {*buttons, *hexes, *units}:
            hint = suggestion(word, [*self._ids, *Button]) or f" The buttons are {listed(Button)}."
            node.blame(f"'{shortened(word)}' is no unit, hex or button to point at.{hint}")
        return Pointers(tuple(units), tuple(self._hexes(hexes, node)), tuple(map(Button, buttons)))

    def unit(self, word: str, node: Node) -> str:
        if word not in self._ids:
            node.blame(f"There is no unit '{shortened(word)}'.{suggestion(word, self._ids)}")
        return word

    def _hexes(self, names: list[str], node: Node) -> list[Hex]:
        found = []
        for name in names:
            if (place := parse_hex(name)) is not None and place in self._board:
                found.append(place)
            else:
                node.blame(f"'{shortened(name)}' is not a hex of this board.")
        return found
