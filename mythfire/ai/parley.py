"""The computer's answer to a truce."""

from mythfire.rules.position import Ending, Position
from mythfire.rules.sides import Side
from mythfire.rules.victory import call_it_a_day


def accepts_truce(position: Position, side: Side) -> bool:
    outcome = call_it_a_day(position, Ending.TRUCE).position.outcome
    return outcome is not None and outcome.winner is side
