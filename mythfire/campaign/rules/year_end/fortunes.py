"""F: the fortunes of war."""

from mythfire.battle.model.position import Victory
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import (
    Fate,
    HelotsRose,
    LedgerLine,
    PeaceMade,
    StateDeclined,
    SuccessesCounted,
    WillChanged,
)
from mythfire.campaign.model.position import WarEnding, WarOutcome, WarPosition
from mythfire.campaign.model.theatre import State, named
from mythfire.campaign.rules.resolution import Resolution
from mythfire.common.frozen import FrozenDict
from mythfire.common.words import counted


def states_at_war(position: WarPosition, *sides: Side) -> list[State]:
    states = position.theatre.states.values()
    return [state for state in states if state.side in (sides or Side) and not position.states[state.name].at_peace]


def blemishes(position: WarPosition, side: Side, area: str) -> LedgerLine | None:
    """What keeps an area from being whole (E1), if anything does."""
    for space in position.theatre.fortresses[area]:
        holder = position.holders[space]
        if holder is not side or space in position.ravaged:
            how = "ravaged" if holder is side else "unfriendly" if holder else "neutral"
            return LedgerLine(named(area), 0, f"{named(space)} is {how}", (space,))
    return None


def will_changes(position: WarPosition, state: State) -> list[LedgerLine]:
    """F1 and F2, if the year ended now."""
    numbers, lines = position.numbers, []
    own, enemy = (position.sides[side].successes for side in (state.side, state.side.enemy))
    if position.theatre.leader(state.side) is state:
        score = f"{counted(own, 'success')} against {enemy}"
        if own < enemy:
            lines.append(LedgerLine("Successes", -min(enemy - own, numbers.most_will_lost), score))
        elif own - enemy >= numbers.margin_to_gain_will:
            lines.append(LedgerLine("Successes", numbers.will_gained, score))
    if blemish := blemishes(position, state.side, state.home):
        lines.append(blemish._replace(label="Home", amount=-numbers.will_lost_at_home, rule="F2"))
    return lines


def helot_raisers(position: WarPosition, state: State) -> list[str]:
    """F3: the spaces whose enemy hosts make its helots rise. None unless they are enough."""
    spaces = (space for area in state.helots for space in position.theatre.areas[area].spaces)
    held = [space for space in spaces if position.has_host(state.side.enemy, space)]
    return held if len(held) >= position.numbers.helot_spaces else []


def outcome_of_year(position: WarPosition) -> WarOutcome | None:
    """F5."""
    if broken := [side for side in Side if not position.will(side)]:
        is_both = len(broken) > 1
        return WarOutcome(
            None if is_both else broken[0].enemy, Victory.DRAW if is_both else Victory.MAJOR, WarEnding.WILL
        )
    if position.year < position.setup.years:
        return None
    west, east = ((position.will(side), position.sides[side].renown) for side in Side)
    if west == east:
        return WarOutcome(None, Victory.DRAW, WarEnding.LAST_YEAR)
    return WarOutcome(Side.WEST if west > east else Side.EAST, Victory.MINOR, WarEnding.LAST_YEAR)


def change_will(war: Resolution, state: State, change: LedgerLine) -> None:
    will = max(0, min(war.numbers.most_will, war.position.states[state.name].will + change.amount))
    war.change_state(state.name, will=will)
    war.tell(WillChanged(state.name, change, will))


def turn_fortunes(war: Resolution) -> None:
    position = war.position
    war.tell(SuccessesCounted(FrozenDict({side: position.sides[side].successes for side in Side})))
    for state in states_at_war(position):
        for change in will_changes(position, state):
            change_will(war, state, change)
    for state in states_at_war(position):
        if helot_raisers(position, state):
            war.tell(HelotsRose(state.name))
        _decline(war, state)
    if outcome := outcome_of_year(war.position):
        war.end_war(outcome)


def _decline(war: Resolution, state: State) -> None:
    """F4."""
    side, will = state.side, war.position.states[state.name].will
    if war.theatre.leader(side) is not state:
        if not will:
            war.change_state(state.name, at_peace=True, treasury=0)
            war.tell(PeaceMade(state.name))
            war.lose(side, war.position.troops.ships_of(state.name), Fate.DISBANDED)
    elif will <= war.numbers.decline_will and war.position.sides[side].dominant:
        war.change_side(side, dominant=False)
        war.change_state(state.name, resentment=0)
        war.tell(StateDeclined(state.name))
