"""A whole war in words: a log of each order, and where things stand."""

from collections.abc import Iterator

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import Readiness, Waiting, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.record import WarRecord
from mythfire.campaign.text.chronicle import outcome_words, sentence
from mythfire.common.words import counted, one_line

_AWAITED = {
    Waiting.INTERCEPTION: "{side} must allow or intercept the fleet bound for {goal}",
    Waiting.DEFENSE: "{side} must stand or withdraw at {goal}",
    Waiting.BATTLE: "the battle of {goal} awaits its result",
}


def war_log_lines(record: WarRecord) -> Iterator[str]:
    setup = record.setup
    yield one_line(f"{setup.name_of(Side.WEST)} (West) against {setup.name_of(Side.EAST)} (East).")
    for number, step in enumerate(record.steps, start=1):
        yield f"{number:4}  {step}"
        sentences = (sentence(event, setup) for event in step.events)
        yield from (" " * 8 + one_line(words) for words in sentences if words)


def war_standing(position: WarPosition) -> str:
    """In a few words that give away no secret, such as "Year 3 of 4, council"."""
    if position.outcome:
        return outcome_words(position.outcome, position.setup).removesuffix(".")
    return f"Year {position.year} of {position.setup.years}, {position.phase}"


def war_status_lines(position: WarPosition) -> Iterator[str]:
    yield one_line(war_standing(position) + ("." if position.outcome else f": {_awaited(position)}."))
    for side in Side:
        standing = position.sides[side]
        generals = ", ".join(general.name for general in position.generals_of(side, Readiness.READY)) or "none"
        held = counted(sum(holder is side for holder in position.holders.values()), "space")
        yield f"{side.label}: {standing.influence} influence, {standing.renown} renown, {held}"
        yield f"  generals ready: {generals}"
        for state in position.theatre.states_of[side]:
            own = position.states[state.name]
            yield f"  {named(state.name)}: will {own.will}, {own.treasury:,} talents" + ", at peace" * own.at_peace
        yield from _force_lines(position, side)


def _awaited(position: WarPosition) -> str:
    side, march = position.side.label, position.march
    if march and march.waiting:
        return _AWAITED[march.waiting].format(side=side, goal=named(march.order.goal))
    return f"{side} to act"


def _force_lines(position: WarPosition, side: Side) -> Iterator[str]:
    for space, holder in position.holders.items():
        if holder is side and (troops := position.troops.host(space) + position.troops.fleet(space)):
            yield f"  at {space}: {' '.join(troop.id for troop in troops)}"
