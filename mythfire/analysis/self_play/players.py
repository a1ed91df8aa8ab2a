"""From a player's name to the player, built in or the user's own.

What the user's own is shown of a battle is public (docs/computer.md): add to it, never change it.
"""

import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from random import Random

from mythfire.ai.battle.players import LEVELS, Agent, make_player
from mythfire.ai.battle.random_player import RandomPlayer
from mythfire.battle.model.orders import Order, Resign, Truce, dice_of
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.rules import referee
from mythfire.battle.rules.legal_orders import legal_orders
from mythfire.battle.text.notation import parse_order
from mythfire.common.words import listed, shortened, suggestion
from mythfire.geometry import hexes


@dataclass(frozen=True)
class UnitView:
    id: str
    kind: str
    side: str
    hex: str
    flying: bool
    riding: str | None


class PlayerView:
    def __init__(self, position: Position, chance: Random) -> None:
        self._position = position._replace(setup=replace(position.setup, seed=0))
        self.side = str(position.chooser)
        self.turn = position.turn
        self.phase = str(position.phase)
        self.random = chance

    @property
    def units(self) -> dict[str, UnitView]:
        return {
            unit.id: UnitView(
                unit.id, unit.creature.kind, str(unit.side), hexes.hex_name(unit.hex), unit.flying, unit.mount
            )
            for unit in self._position.forces
        }

    def legal_orders(self) -> list[str]:
        """Every order but attacks and giving up, and for each target the one attack by all who can join."""
        return [str(order) for order in legal_orders(self._position) if not isinstance(order, Resign | Truce)]

    def check(self, order: str) -> Refusal | None:
        """Why `order` would be refused, or None if it can be given."""
        verdict = _checked_order(self._position, order)
        return verdict if isinstance(verdict, Refusal) else None

    def terrain(self, place: str) -> str:
        return self._position.board.terrain[self._hex(place)].name

    def distance(self, first: str, second: str) -> int:
        return hexes.distance(self._hex(first), self._hex(second))

    def _hex(self, name: str) -> hexes.Hex:
        place = hexes.parse_hex(name)
        if place is None or place not in self._position.board:
            raise ValueError(f"There is no hex {name!r} on this board.")
        return place


def _checked_order(position: Position, text: str) -> Order | Refusal:
    """The referee's check, and a bar on what a file may say but a player may not."""
    order = parse_order(text)
    if isinstance(order, Refusal):
        return order
    if dice_of(order):
        return Refusal("T2", "A player may not say what its dice roll.")
    if order in (Truce(), Resign(position.chooser.enemy)):
        return Refusal("T2", "A player may not end the battle on its opponent's behalf.")
    return referee.check(position, order) or order


_BUILT_IN = ("random", *LEVELS)


class PlayerError(Exception):
    """A player cannot be found, or has failed in a battle."""


def player_named(name: str, seed: int) -> Agent:
    """`name` is `random`, a level or `module:function`."""
    if name == "random":
        return RandomPlayer(seed)
    if name in LEVELS:
        return make_player(name, seed)
    return _UserPlayer(name, _imported(name), Random(seed))


class _UserPlayer:
    def __init__(self, name: str, function: Callable[[PlayerView], object], chance: Random) -> None:
        self._name, self._function, self._chance = name, function, chance

    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        try:
            text = self._function(PlayerView(position, self._chance))
        except (Exception, SystemExit) as error:
            raise PlayerError(f"{self._name} failed in turn {position.turn}.\n{_trace(error)}") from error
        if not isinstance(text, str):
            raise PlayerError(f"{self._name} must return an order as text, not {shortened(repr(text))}.")
        order = _checked_order(position, text)
        if isinstance(order, Refusal):
            raise PlayerError(f"{self._name} ordered '{shortened(text, 80)}' in turn {position.turn}. {order}")
        return order


def _imported(name: str) -> Callable[[PlayerView], object]:
    module_name, _, function_name = name.partition(":")
    if not (module_name and function_name):
        hint = suggestion(name, _BUILT_IN) or f" A player is {listed([*_BUILT_IN, 'module:function'], 'or')}."
        raise PlayerError(f"There is no player called '{shortened(name)}'.{hint}")
    # An installed command does not look for modules in the current folder by itself.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        cause = "".join(traceback.format_exception_only(error)).rstrip()
        raise PlayerError(f"The module '{module_name}' cannot be imported. {cause}") from error
    function: Callable[[PlayerView], object] | None = getattr(module, function_name, None)
    if not callable(function):
        # An installed module wins over the player's own of the same name.
        found = f" It was found at {file}." if (file := getattr(module, "__file__", None)) else ""
        raise PlayerError(f"The module '{module_name}' has no function '{function_name}'.{found}")
    return function


def _trace(error: BaseException) -> str:
    """From the guest's own function down."""
    own = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, own)).rstrip()
