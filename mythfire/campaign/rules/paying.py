"""Y3: whose talents pay for what."""

from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import State, named
from mythfire.campaign.rules.holding import is_in_rebellion, tributaries
from mythfire.campaign.rules.resolution import Resolution


def held_back(position: WarPosition, state: State) -> int:
    """Its reserve, unless the emergency has come."""
    reserve = state.reserve
    if reserve is None or any(position.holders[space] is state.side.enemy for space in reserve.unless_lost):
        return 0
    rebels = sum(is_in_rebellion(position, area) for area in tributaries(position, state))
    return 0 if reserve.unless_rebels is not None and rebels >= reserve.unless_rebels else reserve.talents


def spendable(position: WarPosition, state: State) -> int:
    return max(0, position.states[state.name].treasury - held_back(position, state))


def funds(position: WarPosition, side: Side) -> int:
    return sum(spendable(position, state) for state in position.theatre.states_of[side])


def why_not_pay(position: WarPosition, payers: tuple[State, ...], cost: int) -> Refusal | None:
    at_hand = sum(spendable(position, state) for state in payers)
    if cost <= at_hand:
        return None
    who = f"{named(payers[0].name)} {'and its partners have' if payers[1:] else 'has'}"
    kept = sum(min(held_back(position, state), position.states[state.name].treasury) for state in payers)
    reserve = f", besides a reserve of {kept:,}" if kept else ""
    return Refusal("Y3", f"That costs {cost:,} talents, and {who} {at_hand:,}{reserve}.")


def pay(war: Resolution, payers: tuple[State, ...], cost: int) -> None:
    """Each in turn gives what it can."""
    for state in payers:
        share = min(cost, spendable(war.position, state))
        war.change_state(state.name, treasury=war.position.states[state.name].treasury - share)
        cost -= share
