"""From a player's name to the player, built in or the user's own."""

import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random

from mythfire.ai.battle.players import LEVELS, Agent, make_player
from mythfire.ai.battle.random_player import RandomPlayer
from mythfire.ai.battle.resignation import ResigningPlayer
from mythfire.analysis.self_play.view import PlayerView, checked_order
from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.common.words import listed, shortened, suggestion

_BUILT_IN = ("random", *LEVELS)


class PlayerError(Exception):
    """A player cannot be found, or has failed in a battle."""


def player_named(name: str, seed: int) -> Agent:
    """`name` is `random`, a level or `module:function`."""
    if name == "random":
        return RandomPlayer(seed)
    if name in LEVELS:
        return ResigningPlayer(make_player(name, seed))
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
        order = checked_order(position, text)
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
