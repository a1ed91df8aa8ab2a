"""From a player's name to the player."""

import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random

from mythfire.ai.drifter import Drifter
from mythfire.ai.players import LEVELS, Player, make_player
from mythfire.lab.view import View, judged
from mythfire.rules.orders import Order
from mythfire.rules.position import Position
from mythfire.rules.refusal import Refusal
from mythfire.rules.words import listed, shortened, suggestion

_BUILT_IN = ("random", *LEVELS)


class ContestantError(Exception):
    """A player cannot be found, or has failed in a battle."""


def contestant(name: str, seed: int) -> Player:
    """`name` is `random`, a level or `module:function`."""
    if name == "random":
        return Drifter(seed)
    if name in LEVELS:
        return make_player(name, seed)
    return _Guest(name, _imported(name), Random(seed))


class _Guest:
    def __init__(self, name: str, function: Callable[[View], object], chance: Random) -> None:
        self._name, self._function, self._chance = name, function, chance

    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        try:
            text = self._function(View(position, self._chance))
        except (Exception, SystemExit) as error:
            raise ContestantError(f"{self._name} failed in turn {position.turn}.\n{_trace(error)}") from error
        if not isinstance(text, str):
            raise ContestantError(f"{self._name} must return an order as text, not {shortened(repr(text))}.")
        order = judged(position, text)
        if isinstance(order, Refusal):
            raise ContestantError(f"{self._name} ordered '{shortened(text, 80)}' in turn {position.turn}. {order}")
        return order


def _imported(name: str) -> Callable[[View], object]:
    module_name, _, function_name = name.partition(":")
    if not (module_name and function_name):
        hint = suggestion(name, _BUILT_IN) or f" A player is {listed([*_BUILT_IN, 'module:function'], 'or')}."
        raise ContestantError(f"There is no player called '{shortened(name)}'.{hint}")
    # An installed command does not look for modules in the current folder by itself.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        cause = "".join(traceback.format_exception_only(error)).rstrip()
        raise ContestantError(f"The module '{module_name}' cannot be imported. {cause}") from error
    function: Callable[[View], object] | None = getattr(module, function_name, None)
    if not callable(function):
        # An installed module wins over the player's own of the same name.
        found = f" It was found at {file}." if (file := getattr(module, "__file__", None)) else ""
        raise ContestantError(f"The module '{module_name}' has no function '{function_name}'.{found}")
    return function


def _trace(error: BaseException) -> str:
    """From the guest's own function down."""
    own = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, own)).rstrip()
