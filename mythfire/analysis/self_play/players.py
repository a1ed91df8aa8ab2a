"""From a player's name to the player, built in or the user's own."""

import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TypeVar

from mythfire.ai.battle.players import LEVELS, Agent, make_player
from mythfire.ai.battle.random_player import RandomPlayer
from mythfire.ai.battle.resignation import ResigningPlayer
from mythfire.analysis.self_play.view import PlayerView, checked_order
from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.common.words import listed, shortened, suggestion

_Order = TypeVar("_Order")

_BUILT_IN = ("random", *LEVELS)


class PlayerError(Exception):
    """A player cannot be found, or has failed in a battle."""


def player_named(name: str, seed: int) -> Agent:
    """`name` is `random`, a level or `module:function`."""
    if name == "random":
        return RandomPlayer(seed)
    if name in LEVELS:
        return ResigningPlayer(make_player(name, seed))
    return _UserPlayer(Guest(name, seed))


class Guest:
    """The user's own function, in a battle or a war."""

    def __init__(self, name: str, seed: int) -> None:
        self._name, self._function, self.chance = name, _imported(name), Random(seed)

    def order(self, view: object, when: str, checked: Callable[[str], _Order | Refusal]) -> _Order:
        try:
            text = self._function(view)
        except (Exception, SystemExit) as error:
            raise PlayerError(f"{self._name} failed in {when}.\n{_trace(error)}") from error
        if not isinstance(text, str):
            raise PlayerError(f"{self._name} must return an order as text, not {shortened(repr(text))}.")
        order = checked(text)
        if isinstance(order, Refusal):
            raise PlayerError(f"{self._name} ordered '{shortened(text, 80)}' in {when}. {order}")
        return order


class _UserPlayer:
    def __init__(self, guest: Guest) -> None:
        self._guest = guest

    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        view = PlayerView(position, self._guest.chance)
        return self._guest.order(view, f"turn {position.turn}", partial(checked_order, position))


def _imported(name: str) -> Callable[[object], object]:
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
    function: Callable[[object], object] | None = getattr(module, function_name, None)
    if not callable(function):
        # An installed module wins over the player's own of the same name.
        found = f" It was found at {file}." if (file := getattr(module, "__file__", None)) else ""
        raise PlayerError(f"The module '{module_name}' has no function '{function_name}'.{found}")
    return function


def _trace(error: BaseException) -> str:
    """From the guest's own function down."""
    own = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, own)).rstrip()
